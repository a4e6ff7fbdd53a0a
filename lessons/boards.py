"""Exam boards' conventions, as data."""

from dataclasses import dataclass

from solver.game import Player

from .maths import Sign, Symbol, numbered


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
    positive: bool = False  # The shift makes every entry positive, not just non-negative.
    mixtures: bool = False  # The route also deletes a strategy that a mixture of others dominates.

    def probabilities(self, player: Player, indices: tuple[int, ...]) -> tuple[Symbol, ...]:
        if len(indices) <= len(self.letters):
            return tuple(map(Symbol, self.letters[-max(len(indices), 3) :][: len(indices)]))
        return numbered(letter(player), indices)


def letter(player: Player) -> str:
    return "p" if player is Player.ROW else "q"


BOARDS = {
    board.key: board
    for board in (
        Board("aqa", "AQA", "v", "P", value_first=False),
        Board("edexcel", "Edexcel", "V", "P"),
        Board("ocr", "OCR", "m", "M", objective_less_shift=True, letters="wxyz"),
        Board(
            "university",
            "University",
            "z",
            None,
            total=Sign.EQUALS,
            own_matrix=False,
            positive=True,
            mixtures=True,
        ),
    )
}
DEFAULT_BOARD = BOARDS["aqa"]
