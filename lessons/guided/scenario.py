"""A game with its names, for writing the words of a guided lesson."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from lessons.document.blocks import Inline, Name, Text, say
from lessons.document.maths import Number
from lessons.examples import EXAMPLES
from solver.cached import cached_property
from solver.entries import as_decimal
from solver.game import Cell, Game, Player


@dataclass(frozen=True)
class Scenario:
    game: Game

    @classmethod
    def of_example(cls, key: str) -> "Scenario":
        form = EXAMPLES[key].draft.form
        assert form is not None
        return cls(form.game)

    def say(self, template: str, /, **values: Inline) -> Text:
        """Like `blocks.say`, but a name in braces, such as {Asha} or {Beach}, gets its player's colour.

        If a row and a column share a name, it means the row.
        """
        return say(template, **(self._names | values))

    @cached_property
    def _names(self) -> dict[str, Inline]:
        return {
            name: Name(name, player)
            for player in (Player.COLUMN, Player.ROW)
            for name in (self.game.name(player), *self.game.strategies(player))
        }

    def who(self, player: Player) -> Name:
        return Name(self.game.name(player), player)

    def name(self, player: Player, index: int) -> Name:
        return Name(self.game.strategies(player)[index], player)

    def at(self, cell: Cell) -> dict[str, Inline]:
        """The values {row}, {column}, {entry} and {size}, which is the entry without its sign."""
        return {
            "row": self.name(Player.ROW, cell[0]),
            "column": self.name(Player.COLUMN, cell[1]),
            "entry": self.entry(cell),
            "size": abs(self.entry(cell)),
        }

    def entry(self, cell: Cell) -> Fraction:
        return self.game.payoffs[cell[0]][cell[1]]

    @property
    def cells(self) -> tuple[Cell, ...]:
        height, width = self.game.shape
        return tuple(product(range(height), range(width)))

    def line(self, player: Player, index: int) -> tuple[Cell, ...]:
        """The cells of one row or one column."""
        others = range(len(self.game.strategies(player.opponent)))
        return tuple(player.cell(index, other) for other in others)

    def outcome(self, cell: Cell) -> Text:
        """Who wins how much, as a phrase: `Ben wins 2`."""
        entry = self.entry(cell)
        if not entry:
            return say("nobody wins")
        winner = Player.ROW if entry > 0 else Player.COLUMN
        return say("{who} wins {size}", who=self.who(winner), size=abs(entry))


def decimal(number: Fraction) -> Number:
    """As a decimal if that is exact, and otherwise as the fraction that it is."""
    return as_decimal(number) or number
