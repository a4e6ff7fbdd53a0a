"""When each fact holds in a table with one or more letters, given what is assumed about them.

Everything is in each player's own pay-offs, so it serves tables of pairs too. Every condition returned
includes the assumption.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from ..cached import cached_property
from ..game import Cell, Player
from ..table import Amount, Amounts, Linear, PayoffTable
from .conditions import Condition, Inequality, at_least

_LEVEL = "level"  # No table has this among its letters.


@dataclass(frozen=True)
class Lettered:
    form: PayoffTable
    assumed: Condition = field(default_factory=Condition)

    @cached_property
    def own(self) -> dict[Player, Amounts]:
        return {player: self.form.own(player) for player in Player}

    def least(self, amounts: Iterable[Amount]) -> tuple[Amount, ...]:
        """Those that may be the least. Each of the others is always at least one of these."""
        kept: list[Amount] = []
        for amount in amounts:
            if not any(self.assumed.implies(at_least(amount, other)) for other in kept):
                kept = [*(x for x in kept if not self.assumed.implies(at_least(x, amount))), amount]
        return tuple(kept)

    @cached_property
    def worst(self) -> dict[Player, tuple[tuple[Amount, ...], ...]]:
        """For each strategy, the pay-offs that may be its worst."""
        return {player: tuple(map(self.least, self.own[player])) for player in Player}

    def rivals(self, player: Player, index: int | None = None) -> list[tuple[Amount, ...]]:
        """The worst cases of all strategies but `index`, without any that is never better than another."""
        kept: list[tuple[Amount, ...]] = []
        for k, worst in enumerate(self.worst[player]):
            if k != index and not any(self._never_above(worst, other) for other in kept):
                kept = [*(other for other in kept if not self._never_above(other, worst)), worst]
        return kept

    def _never_above(self, first: tuple[Amount, ...], second: tuple[Amount, ...]) -> bool:
        return all(any(self.assumed.implies(at_least(b, a)) for a in first) for b in second)

    def play_safe(self, player: Player, index: int, *, alone: bool = False) -> Condition:
        found, own = self.assumed, self.worst[player][index]
        for rival in self.rivals(player, index):
            found = found.given_one_of([at_least(x, low, strictly=alone) for x in own] for low in rival)
        return found

    def level(self, player: Player) -> Amount | None:
        """What playing safe makes sure of, if one expression always gives it."""
        for index, worst in enumerate(self.worst[player]):
            if len(worst) == 1 and self.always(self.play_safe(player, index)):
                return worst[0]
        return None

    def level_bound(self, player: Player) -> Fraction | None:
        """A number that what playing safe makes sure of never exceeds, if there is one."""
        level = Linear(((_LEVEL, Fraction(1)),), Fraction(0))
        reached = self.assumed.given_one_of(
            [at_least(x, level) for x in worst] for worst in self.rivals(player)
        )
        return reached.range(_LEVEL)[-1].high

    def lowest(self, amount: Amount) -> Fraction | None:
        """The greatest number that `amount` is never below, if there is one."""
        level = Linear(((_LEVEL, Fraction(1)),), Fraction(0))
        return self.assumed.given(at_least(level, amount)).range(_LEVEL)[0].low

    def best_reply(self, player: Player, cell: Cell) -> list[Inequality]:
        """What makes `player`'s choice in `cell` a best reply to the opponent's."""
        own, reply = player.cell(*cell)
        return [at_least(self.own[player][own][reply], other[reply]) for other in self.own[player]]

    def equilibrium(self, cell: Cell) -> Condition:
        """In a zero-sum game, this is when the cell is a saddle point."""
        return self.assumed.given(*(each for player in Player for each in self.best_reply(player, cell)))

    @cached_property
    def equilibria(self) -> dict[Cell, Condition]:
        """The cells that can be one."""
        cells = product(range(len(self.form.rows)), range(len(self.form.columns)))
        return {(i, j): found for i, j in cells if (found := self.equilibrium((i, j)))}

    @cached_property
    def stable_at(self) -> dict[Cell, Condition]:
        """When each cell is an equilibrium at which both play safe. A saddle point always is."""
        if not self.form.column_payoffs:
            return self.equilibria
        found = {}
        for cell, when in self.equilibria.items():
            for player, index in zip(Player, cell, strict=True):
                when = when.given_one_of(self.play_safe(player, index).cases)
            found[cell] = when
        return {cell: when for cell, when in found.items() if when}

    @property
    def stable(self) -> Condition:
        return self.assumed.either(self.stable_at.values())

    def dominates(self, player: Player, better: int, worse: int, replies: Iterable[int]) -> Condition:
        """When `better` is at least as good as `worse` against each of `replies`."""
        own = self.own[player]
        return self.assumed.given(*(at_least(own[better][k], own[worse][k]) for k in replies))

    def always(self, condition: Condition) -> bool:
        return not self.assumed.unless(condition)
