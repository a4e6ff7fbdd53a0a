"""A table with one letter, in the words and signs that each player's working uses."""

from collections.abc import Iterable
from dataclasses import dataclass

from lessons.document.blocks import Inline, Text
from lessons.document.drawing import Ink
from lessons.document.maths import Maths
from lessons.steps.scene import COLUMN, Scene
from lessons.steps.table_scene import TableScene
from solver.cached import cached_property
from solver.game import Player
from solver.intervals import Range
from solver.table import Amount
from solver.tables.unknown_ranges import Unknown

from .number_line import Lines


@dataclass(frozen=True)
class UnknownScene:
    unknown: Unknown

    @cached_property
    def view(self) -> TableScene:
        return TableScene(self.unknown.form)

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def paired(self) -> bool:
        return self.unknown.form.column_payoffs is not None

    def flipped(self, player: Player) -> bool:
        """Whether `player`'s figures are shown as losses, as the column player's are in a zero-sum game."""
        return player is COLUMN and not self.paired

    def shown(self, player: Player, own: Amount) -> Maths:
        return self.view.amount(-own if self.flipped(player) else own)

    def say(self, template: str, player: Player, **values: Inline) -> Text:
        words = (
            ("maximum", "maxima", "smallest", "minimax")
            if self.flipped(player)
            else ("minimum", "minima", "largest", "maximin")
        )
        named = dict(zip(("worst", "worsts", "best", "level"), words, strict=True))
        return self.scene.say(template, player, k=self.view.k, **named, **values)

    def lines(
        self, player: Player, ranges: Iterable[tuple[int, Range, Range]], wide: str, narrow: str
    ) -> Lines:
        """Number lines for each strategy's wider range, if it differs, and for its narrower one."""
        lines: Lines = []
        for index, wider, narrower in ranges:
            name, ink = self.scene.name(player, index), Ink(player.value)
            if wider != narrower:
                lines.append((self.say(wide, player, name=name), ink, wider))
            lines.append((self.say(narrow, player, name=name), ink, narrower))
        return lines
