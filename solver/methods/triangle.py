"""The triangle of all mixes of three strategies, and what each point of it guarantees.

A point is a mix, and a polygon is its corners in order. Pay-offs keep their printed signs for both players.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from ..algebra import averages, places_of, pure, round_numbers
from ..game import Game, Matrix, Player, Vector
from .dominance import Reduction, reduce

Polygon = tuple[Vector, ...]  # With two corners it is a segment, and with one a point.

WHOLE: Polygon = tuple(pure(index, 3) for index in range(3))
_MOST_BANDS = 7


@dataclass(frozen=True)
class Region:
    """The mixes to which `replies`, one strategy or some identical ones, are the best reply."""

    replies: tuple[int, ...]
    corners: Polygon

    @property
    def centre(self) -> Vector:
        """The centre of gravity."""
        first, *others = self.corners
        fan = [(first, b, c) for b, c in pairwise(others)]
        total = 3 * area(self.corners)
        return tuple(
            sum((area(part) * corner[k] for part in fan for corner in part), Fraction(0)) / total
            for k in range(3)
        )


@dataclass(frozen=True)
class Vertex:
    """A corner of some region, what it guarantees, and the replies that hold it to that."""

    mix: Vector
    guarantee: Fraction
    replies: tuple[int, ...]


@dataclass(frozen=True)
class Band:
    """The mixes that guarantee `level` or better."""

    level: Fraction
    corners: Polygon


@dataclass(frozen=True)
class Triangle:
    player: Player
    payoffs: Matrix  # For each opposing strategy, the coefficient of each probability.
    regions: tuple[Region, ...]
    vertices: tuple[Vertex, ...]  # The best first.
    bands: tuple[Band, ...]  # From the whole triangle inwards, at round numbers.
    optimum: Polygon

    @property
    def value(self) -> Fraction:
        return self.vertices[0].guarantee

    @property
    def idle(self) -> tuple[int, ...]:
        """The opponent's strategies that are not the best reply in any region."""
        busy = {reply for region in self.regions for reply in region.replies}
        return tuple(reply for reply in range(len(self.payoffs)) if reply not in busy)


def three_left(game: Game, player: Player, *, mixtures: bool = False) -> Reduction | None:
    """The game with just enough deleted to leave `player` three strategies, if that can be done."""
    if (size := len(game.strategies(player))) <= 3:
        return Reduction(game) if size == 3 else None
    whole = reduce(game, mixtures=mixtures)
    stages = map(whole.after, range(len(whole.deletions) + 1))
    return next((stage for stage in stages if len(stage.kept(player)) == 3), None)


def triangle(game: Game, player: Player) -> Triangle:
    payoffs = game.lines(player.opponent)
    sign = player.sign

    def no_worse_than(bar: Vector) -> Polygon:
        """Where every reply gives the player at least what `bar` does."""
        return _clipped(tuple(sign * (a - b) for a, b in zip(line, bar, strict=True)) for line in payoffs)

    def vertex(mix: Vector) -> Vertex:
        results = averages(mix, payoffs)
        worst = min(results, key=lambda result: sign * result)
        return Vertex(mix, worst, places_of(worst, results))

    regions = tuple(
        Region(tuple(j for j, other in enumerate(payoffs) if other == line), corners)
        for line in dict.fromkeys(payoffs)
        if area(corners := no_worse_than(line))
    )
    mixes = sorted({corner for region in regions for corner in region.corners}, reverse=True)
    vertices = tuple(sorted(map(vertex, mixes), key=lambda found: -sign * found.guarantee))
    best, worst = vertices[0].guarantee, vertices[-1].guarantee
    low, high = sign * worst, sign * best
    between = round_numbers(low, high, _MOST_BANDS) if low < high else []
    levels = (worst, *(sign * level for level in between if low < level < high))
    bands = tuple(Band(level, no_worse_than((level,) * 3)) for level in levels)
    return Triangle(player, payoffs, regions, vertices, bands, no_worse_than((best,) * 3))


def area(polygon: Polygon) -> Fraction:
    """The polygon's area, as a fraction of the whole triangle's."""
    return abs(sum((a[0] * b[1] - a[1] * b[0] for a, b in _edges(polygon)), Fraction(0)))


def _edges(polygon: Polygon) -> Iterable[tuple[Vector, Vector]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def _clipped(conditions: Iterable[Vector]) -> Polygon:
    """The part of the triangle where no condition averages less than 0 (Sutherland–Hodgman)."""
    polygon = WHOLE
    for condition in conditions:
        height = {corner: averages(corner, [condition])[0] for corner in polygon}
        kept = []
        for a, b in _edges(polygon):
            if height[a] >= 0:
                kept.append(a)
            if height[a] * height[b] < 0:
                share = height[a] / (height[a] - height[b])
                kept.append(tuple(x + share * (y - x) for x, y in zip(a, b, strict=True)))
        polygon = tuple(dict.fromkeys(kept))
    return polygon
