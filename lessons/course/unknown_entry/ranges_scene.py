"""A table with one letter, in the words and signs that each player's working uses."""

from dataclasses import dataclass

from lessons.document.blocks import Inline, Text
from lessons.document.maths import Maths
from lessons.steps.scene import COLUMN, Scene
from lessons.steps.table_scene import TableScene
from solver.cached import cached_property
from solver.game import Player
from solver.table import Amount
from solver.tables.unknown_ranges import Unknown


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
        """In a zero-sum game the column player's figures keep the signs of the printed matrix."""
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
