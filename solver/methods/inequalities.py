"""The values of one probability t that satisfy some linear inequalities."""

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

    def slack(self, t: Fraction) -> Fraction:
        return self.sign * (self.line.at(t) - self.target)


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
        if low > high or (bound is None and limit.slack(ZERO) < 0):
            return None
    return Span(limits, low, high)
