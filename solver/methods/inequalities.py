"""The weights of a mix of two or of three strategies that satisfy some linear inequalities."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .graphical import ONE, ZERO, Line


@dataclass(frozen=True)
class Limit:
    """`line` is at least `target` if `sign` is 1, and at most `target` if it is -1."""

    line: Line
    sign: int
    target: Fraction

    @property
    def bound(self) -> Fraction | None:
        """The t at which the line reaches the target. None if the line is level."""
        return (self.target - self.line.second) / self.line.slope if self.line.slope else None

    @property
    def lower(self) -> bool:
        """The limit says t >= bound, not t <= bound."""
        return self.sign * self.line.slope > 0


@dataclass(frozen=True)
class Span:
    """Every t from `low` to `high` meets all the limits, and no other probability does."""

    limits: tuple[Limit, ...]
    low: Fraction
    high: Fraction


def span(limits: tuple[Limit, ...]) -> Span | None:
    low, high = ZERO, ONE
    for limit in limits:
        if (bound := limit.bound) is not None:
            low, high = (max(low, bound), high) if limit.lower else (low, min(high, bound))
        if low > high or (bound is None and limit.sign * (limit.line.first - limit.target) < 0):
            return None
    return Span(limits, low, high)


@dataclass(frozen=True)
class Edge:
    """A bound on t in terms of s: a lower bound if `lower`, and otherwise an upper one."""

    line: Line
    lower: bool

    def at(self, s: Fraction) -> Limit:
        return Limit(Line(ONE, ZERO), 1 if self.lower else -1, self.line.at(s))


@dataclass(frozen=True)
class Room:
    """A lower and an upper bound on t. Some t fits only for those s at which `low` is at most `high`."""

    low: Line
    high: Line

    @property
    def limit(self) -> Limit:
        return Limit(Line(self.high.first - self.low.first, self.high.second - self.low.second), 1, ZERO)


@dataclass(frozen=True)
class Elimination:
    conditions: tuple[Edge | Limit, ...]  # What each inequality says about t; or about s, if t is not in it.
    rooms: tuple[Room, ...]  # Those that fix an end of `first` which no inequality fixes by itself.
    first: Span  # Each s for which some t works.

    def second(self, s: Fraction) -> Span:
        """Each t that works with this s, which must be in `first`."""
        found = span(tuple(edge.at(s) for edge in _edges(self.conditions)))
        assert found is not None
        return found


def eliminate(payoffs: Iterable[Sequence[Fraction]], sign: int, targets: Iterable[Fraction]) -> Elimination:
    """Find the weights s, t and 1 - s - t with which each triple of pay-offs averages at least its target.

    With `sign` -1 it is at most the target. The caller must know that such weights exist.
    """
    conditions = tuple(
        _condition(three, sign, target) for three, target in zip(payoffs, targets, strict=True)
    )
    edges = _edges(conditions)
    rooms = [Room(a.line, b.line) for a in edges if a.lower for b in edges if not b.lower]
    direct = tuple(condition for condition in conditions if isinstance(condition, Limit))
    loose, first = span(direct), span((*direct, *(room.limit for room in rooms)))
    assert loose is not None
    assert first is not None
    tightest = (
        next(room for room in rooms if room.limit.bound == end and room.limit.lower == lower)
        for lower, end, known in ((True, first.low, loose.low), (False, first.high, loose.high))
        if end != known
    )
    return Elimination(conditions, tuple(tightest), first)


def _condition(payoffs: Sequence[Fraction], sign: int, target: Fraction) -> Edge | Limit:
    a, b, c = payoffs
    if b == c:
        return Limit(Line(a, c), sign, target)
    return Edge(Line((target - a) / (b - c), (target - c) / (b - c)), sign * (b - c) > 0)


def _edges(conditions: Iterable[Edge | Limit]) -> list[Edge]:
    """The bounds on t, including 0 <= t <= 1 - s so that no weight is negative."""
    own = (condition for condition in conditions if isinstance(condition, Edge))
    return [*own, Edge(Line(ZERO, ZERO), lower=True), Edge(Line(ZERO, ONE), lower=False)]
