"""A game with one letter: how its value and its probabilities are named and written."""

from dataclasses import dataclass

from lessons.boards import letter, other_letter
from lessons.document.blocks import Inline, Text
from lessons.document.maths import Maths, Quotient, Symbol, join, numbered
from lessons.steps.scene import ROW, Scene
from lessons.steps.table_scene import TableScene
from solver.cached import cached_property
from solver.game import Player
from solver.table import Amount, Linear, PayoffTable
from solver.tables.unknown_value import Ratio


@dataclass(frozen=True)
class ValueScene:
    form: PayoffTable

    @cached_property
    def view(self) -> TableScene:
        return TableScene(self.form)

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def v(self) -> Symbol:
        return Symbol("V" if self.form.letters == ("v",) else "v")

    def say(self, template: str, player: Player = ROW, **values: Inline) -> Text:
        return self.scene.say(template, player, k=self.view.k, v=self.v, **values)

    def ratio(self, ratio: Ratio) -> Maths:
        if isinstance(ratio.bottom, Linear):
            return join(Quotient(self._plain(ratio.top), self._plain(ratio.bottom)))
        top, bottom = ratio.whole
        return (
            self._plain(ratio.top)
            if ratio.constant or bottom == 1
            else join(Quotient(self._plain(top), join(bottom)))
        )

    def _plain(self, amount: Amount) -> Maths:
        return self.view.amount(amount) if isinstance(amount, Linear) else join(amount)

    def symbols(self, player: Player) -> tuple[Symbol, ...]:
        """The letters for `player`'s probabilities, changed if the unknown is itself p or q."""
        taken = self.view.k.letter.lower() in map(letter, Player)
        return numbered(other_letter(player) if taken else letter(player), self.scene.kept(player))
