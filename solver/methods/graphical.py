"""The graphical method, for a player with exactly two strategies.

The player uses their first strategy with probability p. Heights are that player's own winnings, so the
method always looks for the top of the lower envelope.
"""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import combinations

from ..algebra import places_of, pure, spread
from ..cached import cached_property
from ..engine.certificate import Solution
from ..game import Game, Player, Vector, transpose

ZERO, ONE = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Line:
    """The expected pay-off first * p + second * (1 - p)."""

    first: Fraction
    second: Fraction

    @cached_property
    def slope(self) -> Fraction:
        return self.first - self.second

    def at(self, p: Fraction) -> Fraction:
        (a, b), (c, d) = self.first.as_integer_ratio(), self.second.as_integer_ratio()
        top, bottom = p.as_integer_ratio()
        return Fraction(a * d * top + c * b * (bottom - top), b * d * bottom)

    def times(self, sign: int) -> "Line":
        return self if sign == 1 else Line(sign * self.first, sign * self.second)


@dataclass(frozen=True)
class Equating:
    """Two lines set equal, and tidied to coefficient * p = constant with the coefficient not negative."""

    left: Line
    right: Line
    coefficient: Fraction
    constant: Fraction

    @cached_property
    def p(self) -> Fraction | None:
        return self.constant / self.coefficient if self.coefficient else None

    def times(self, sign: int) -> "Equating":
        return self if sign == 1 else equate(self.left.times(sign), self.right.times(sign))


def equate(left: Line, right: Line) -> Equating:
    steeper, other = (left, right) if left.slope >= right.slope else (right, left)
    return Equating(left, right, steeper.slope - other.slope, other.second - steeper.second)


@dataclass(frozen=True)
class Guarantee:
    """The least that the mix (p, 1 - p) wins on average, and the replies that hold it to that."""

    p: Fraction
    height: Fraction
    replies: tuple[int, ...]


def guarantee(lines: tuple[Line, ...], p: Fraction) -> Guarantee:
    heights = [line.at(p) for line in lines]
    lowest = min(heights)
    return Guarantee(p, lowest, places_of(lowest, heights))


@dataclass(frozen=True)
class Crossing:
    """Where two lines meet with 0 <= p <= 1, and what that p really guarantees."""

    pair: tuple[int, int]
    height: Fraction
    guarantee: Guarantee


class Peak(Enum):
    CROSSING = auto()  # One p strictly between 0 and 1.
    END = auto()  # Only p = 0, or only p = 1.
    FLAT = auto()  # A whole interval.


@dataclass(frozen=True)
class Graph:
    player: Player
    lines: tuple[Line, ...]  # One for each strategy of the opponent.
    crossings: tuple[Crossing, ...]
    envelope: tuple[Guarantee, ...]  # Its corners, from p = 0 to p = 1.
    low: Guarantee  # Every p from low.p to high.p is optimal.
    high: Guarantee

    @property
    def value(self) -> Fraction:
        """The value of the game to `player`."""
        return self.low.height

    @cached_property
    def peak(self) -> Peak:
        if self.low.p < self.high.p:
            return Peak.FLAT
        return Peak.CROSSING if 0 < self.low.p < 1 else Peak.END

    @cached_property
    def best(self) -> Guarantee:
        """The optimum to report: a pure strategy if one is optimal."""
        return self.high if self.high.p == 1 else self.low

    def rising(self, point: Guarantee) -> int:
        """The line that forms the envelope just to the left of `point`."""
        return max(point.replies, key=lambda j: self.lines[j].slope)

    def falling(self, point: Guarantee) -> int:
        """The line that forms the envelope just to the right of `point`."""
        return min(point.replies, key=lambda j: self.lines[j].slope)

    @cached_property
    def used(self) -> tuple[int, ...]:
        """The one or two strategies that the opponent needs."""
        if self.peak is Peak.CROSSING:
            return tuple(sorted((self.rising(self.low), self.falling(self.low))))
        return (self.rising(self.high) if self.high.p == 1 else self.falling(self.low),)

    @cached_property
    def reply(self) -> Equating | None:
        """The equation for the opponent's mix (q, 1 - q): `player`'s first strategy must pay the value."""
        if self.peak is not Peak.CROSSING:
            return None
        one, other = (self.lines[j] for j in self.used)
        return equate(Line(one.first, other.first), Line(self.value, self.value))

    @cached_property
    def opponent_mix(self) -> Vector:
        if self.reply is None or (q := self.reply.p) is None:
            return pure(self.used[0], len(self.lines))
        return spread((q, 1 - q), self.used, len(self.lines))

    @property
    def solution(self) -> Solution:
        p = self.best.p
        return Solution(self.value, (p, 1 - p), self.opponent_mix).seen_by(self.player)

    @cached_property
    def decoys(self) -> tuple[Crossing, ...]:
        """The crossings that are not optimal."""
        return tuple(crossing for crossing in self.crossings if crossing.guarantee.height < self.value)

    @cached_property
    def misses(self) -> dict[tuple[int, int], Equating]:
        """The pairs of lines that are parallel, or meet only where p is not a probability."""
        crossed = {crossing.pair for crossing in self.crossings}
        pairs = (pair for pair in combinations(range(len(self.lines)), 2) if pair not in crossed)
        return {(j, k): equate(self.lines[j], self.lines[k]) for j, k in pairs}

    @property
    def landmarks(self) -> tuple[Guarantee, ...]:
        """The guaranteed pay-off at p = 0, at each crossing, and at p = 1."""
        inside = {crossing.guarantee.p.as_integer_ratio(): crossing.guarantee for crossing in self.crossings}
        return tuple(({(0, 1): self.envelope[0]} | inside | {(1, 1): self.envelope[-1]}).values())


def graph_players(game: Game) -> tuple[Player, ...]:
    """The players who have exactly two strategies, and so have a graph."""
    return tuple(player for player in Player if len(game.strategies(player)) == 2)


def graph(game: Game, player: Player) -> Graph:
    """Find the lines, their lower envelope and its highest point, for a player with two strategies.

    >>> drawn = graph(Game([[3, -2], [-1, 2]]), Player.ROW)
    >>> print(drawn.best.p, drawn.value)
    3/8 1/2
    """
    lines = tuple(Line(first, second) for first, second in transpose(game.seen_by(player).payoffs))
    crossings = sorted(
        (
            Crossing((j, k), lines[j].at(p), guarantee(lines, p))
            for j, k in combinations(range(len(lines)), 2)
            if (p := equate(lines[j], lines[k]).p) is not None and 0 <= p <= 1
        ),
        key=lambda crossing: crossing.guarantee.p,
    )
    corners = {c.guarantee.p: c.guarantee for c in crossings if c.height == c.guarantee.height}
    envelope = tuple(({ZERO: guarantee(lines, ZERO)} | corners | {ONE: guarantee(lines, ONE)}).values())
    top = max(corner.height for corner in envelope)
    best = [corner for corner in envelope if corner.height == top]
    return Graph(player, lines, tuple(crossings), envelope, best[0], best[-1])
