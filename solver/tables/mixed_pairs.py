"""Mixing two strategies in a table of pairs: what each player expects, and the mixed equilibrium."""

from dataclasses import dataclass
from fractions import Fraction

from ..game import Player, Vector
from ..intervals import Interval, common, not_negative
from ..methods.graphical import Equating, Line, equate
from .pairs import Pairs

PROBABILITIES = Interval(Fraction(0), Fraction(1), True, True)


def expectation(pairs: Pairs, mixer: Player, used: tuple[int, int], reply: int, payee: Player) -> Line:
    """What `payee` expects if `mixer` plays the two `used` strategies as (p, 1 - p) against `reply`."""
    first, second = (pairs.payoff(payee, mixer.cell(own, reply)) for own in used)
    return Line(first, second)


def at_least(left: Line, right: Line, *, strictly: bool = False) -> Interval | None:
    """The probabilities at which `left` is at least `right`, or `strictly` more."""
    gap = Line(left.first - right.first, left.second - right.second)
    return common([PROBABILITIES, not_negative(gap.second, gap.slope, strictly=strictly)])


@dataclass(frozen=True)
class MixedEquilibrium:
    """In a 2 × 2 table, each player mixes so that the opponent expects the same from both strategies."""

    row: Equating  # For the row player's probability, in the column player's pay-offs.
    column: Equating

    def equating(self, player: Player) -> Equating:
        return self.row if player is Player.ROW else self.column

    def mixes(self, player: Player) -> bool:
        """Whether exactly one mix, using both strategies, leaves the opponent indifferent."""
        p = self.equating(player).p
        return p is not None and 0 < p < 1

    @property
    def exists(self) -> bool:
        """Whether there is an isolated equilibrium in which both mix. If not, the rest has no meaning."""
        return all(map(self.mixes, Player))

    def strategy(self, player: Player) -> Vector:
        p = self.equating(player).p
        assert p is not None
        return p, 1 - p

    def payoff(self, player: Player) -> Fraction:
        return self.equating(player.opponent).left.at(self.strategy(player.opponent)[0])


def mixed_equilibrium(pairs: Pairs) -> MixedEquilibrium:
    if pairs.form.shape != (2, 2):
        raise ValueError("The mixed equilibrium is found for a 2 × 2 table.")
    row, column = (
        equate(*(expectation(pairs, player, (0, 1), reply, player.opponent) for reply in (0, 1)))
        for player in Player
    )
    return MixedEquilibrium(row, column)
