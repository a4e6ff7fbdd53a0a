"""Exam boards' conventions, as data."""

from dataclasses import dataclass
from fractions import Fraction

from solver.engine.certificate import Solution
from solver.game import Game, Player
from solver.methods.programme import Programme, programme

from .document.maths import Maths, Sign, Symbol, maths, numbered


@dataclass(frozen=True)
class Board:
    key: str
    name: str
    value: str  # The letter for the shifted value.
    objective: str | None  # The letter for the objective, if it has its own.
    value_first: bool = True  # V <= 2p + 5q, not 2p + 5q >= V.
    total: Sign = Sign.AT_MOST  # How the sum of the probabilities relates to 1.
    objective_less_shift: bool = False
    letters: str = ""  # Plain letters for the probabilities, used from the end while there are enough.
    own_matrix: bool = True  # The column player transposes and negates, then maximises.
    upper_envelope: bool = False  # The column player's graph keeps the row player's signs.
    positive: bool = False  # The shift makes every entry positive, not just non-negative.
    mixtures: bool = False  # The route also deletes a strategy that a mixture of others dominates.
    slacks: str = "rstuwxyz"  # Letters for the slack variables, while there are enough.
    objective_first: bool = False  # The objective has the tableau's top row, and a column of its own.
    basis_heading: str = ""  # Over the column that names the basic variables, if there is one.
    right_heading: str = "Value"

    def programme(
        self, game: Game, solution: Solution, player: Player, shift: Fraction | None = None
    ) -> Programme:
        """With the board's usual shift, unless one is given."""
        usual = programme(game, solution, player, own_matrix=self.own_matrix, positive=self.positive)
        return usual if shift is None else usual.with_shift(shift)

    def goal(self, expression: Maths) -> Maths:
        """The objective, with its own letter if it has one: `P = v`."""
        return maths("{} = {}", Symbol(self.objective), expression) if self.objective else expression

    def tableau_player(self, player: Player) -> Player:
        """Whose programme goes into the tableau. The y form is always the column player's."""
        return player if self.own_matrix else Player.COLUMN

    def probabilities(self, player: Player, indices: tuple[int, ...]) -> tuple[Symbol, ...]:
        if len(indices) <= len(self.letters):
            return tuple(map(Symbol, self.letters[-max(len(indices), 3) :][: len(indices)]))
        return numbered(letter(player), indices)


def letter(player: Player) -> str:
    return "p" if player is Player.ROW else "q"


def other_letter(player: Player) -> str:
    """For when p and q mean something else."""
    return "x" if player is Player.ROW else "y"


BOARDS = {
    board.key: board
    for board in (
        Board("aqa", "AQA", "v", "P", value_first=False, objective_first=True, right_heading="value"),
        Board("edexcel", "Edexcel", "V", "P", basis_heading="b.v."),
        Board(
            "ocr",
            "OCR",
            "m",
            "M",
            objective_less_shift=True,
            letters="wxyz",
            upper_envelope=True,
            slacks="stuvw",
            objective_first=True,
            right_heading="RHS",
        ),
        Board(
            "university",
            "University",
            "z",
            None,
            total=Sign.EQUALS,
            own_matrix=False,
            upper_envelope=True,
            positive=True,
            mixtures=True,
            slacks="",
            basis_heading="Basis",
            right_heading="value",
        ),
    )
}
DEFAULT_BOARD = BOARDS["aqa"]
