"""A game with one letter: how its value and its probabilities are named and written."""

from lessons.boards import letter, other_letter
from lessons.document.blocks import Inline, Text
from lessons.document.maths import Maths, Quotient, Symbol, join, numbered
from lessons.steps.scene import ROW
from lessons.steps.table_scene import TableScene
from solver.game import Player
from solver.table import Amount, Linear
from solver.tables.unknown_value import Ratio


class ValueScene(TableScene):
    @property
    def v(self) -> Symbol:
        return Symbol("V" if self.form.letters == ("v",) else "v")

    def say(self, template: str, player: Player = ROW, **values: Inline) -> Text:
        return self.scene.say(template, player, k=self.k, v=self.v, **values)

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
        return self.amount(amount) if isinstance(amount, Linear) else join(amount)

    def symbols(self, player: Player) -> tuple[Symbol, ...]:
        """The letters for `player`'s probabilities, changed if the unknown is itself p or q."""
        taken = self.k.letter.lower() in map(letter, Player)
        return numbered(other_letter(player) if taken else letter(player), self.scene.kept(player))
