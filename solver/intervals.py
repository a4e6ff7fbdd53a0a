"""Intervals of the real line, and splitting the line into cases."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import Generic, TypeVar

Verdict = TypeVar("Verdict")
Formula = TypeVar("Formula")


@dataclass(frozen=True)
class Interval:
    """A non-empty interval. An end of None is infinite; `has_low` and `has_high` say which are included."""

    low: Fraction | None = None
    high: Fraction | None = None
    has_low: bool = False
    has_high: bool = False

    @classmethod
    def at(cls, point: Fraction) -> Interval:
        return cls(point, point, True, True)

    @property
    def point(self) -> Fraction | None:
        return self.low if self.low == self.high else None

    @property
    def ends(self) -> tuple[Fraction, ...]:
        return tuple(end for end in (self.low, self.high) if end is not None)

    @property
    def sample(self) -> Fraction:
        """A number in the interval, away from its ends unless it is a single point."""
        if self.low is None:
            return Fraction(0) if self.high is None else self.high - 1
        return self.low + 1 if self.high is None else (self.low + self.high) / 2

    def __contains__(self, number: Fraction) -> bool:
        above = self.low is None or number > self.low or (self.has_low and number == self.low)
        return above and (self.high is None or number < self.high or (self.has_high and number == self.high))

    def closed(self) -> Interval:
        return Interval(self.low, self.high, self.low is not None, self.high is not None)

    def through(self, later: Interval) -> Interval:
        return replace(self, high=later.high, has_high=later.has_high)


Range = tuple[Interval, ...]  # In order, with a gap between each and the next.
EVERYWHERE = Interval()


def common(intervals: Iterable[Interval | None]) -> Interval | None:
    """The numbers that lie in all the intervals. None stands for an empty one."""
    given = list(intervals)
    real = [interval for interval in given if interval]
    if len(real) < len(given):
        return None
    first, last = max(real, key=_start, default=EVERYWHERE), min(real, key=_end, default=EVERYWHERE)
    return first.through(last) if _start(first) < _end(last) else None


def not_negative(constant: Fraction, slope: Fraction, *, strictly: bool = False) -> Interval | None:
    """Where constant + slope * k is at least 0, or `strictly` more."""
    if not slope:
        return EVERYWHERE if constant > 0 or (constant == 0 and not strictly) else None
    root = -constant / slope
    return (
        Interval(root, None, not strictly, False) if slope > 0 else Interval(None, root, False, not strictly)
    )


def pieces(breaks: Iterable[Fraction]) -> Iterator[Interval]:
    """Split the real line at `breaks`, into single points and the open intervals between them."""
    for low, high in pairwise([None, *sorted(set(breaks)), None]):
        yield Interval(low, high)
        if high is not None:
            yield Interval.at(high)


def union(intervals: Iterable[Interval | None]) -> Range:
    joined: list[Interval] = []
    for interval in sorted(filter(None, intervals), key=_start):
        if not joined or _end(joined[-1]) < _start(interval):
            joined.append(interval)
        elif _end(joined[-1]) < _end(interval):
            joined[-1] = joined[-1].through(interval)
    return tuple(joined)


def without(whole: Range, part: Range) -> Range:
    breaks = (end for interval in (*whole, *part) for end in interval.ends)
    return union(
        piece
        for piece in pieces(breaks)
        if any(piece.sample in each for each in whole) and not any(piece.sample in each for each in part)
    )


def _start(interval: Interval) -> tuple[Fraction | float, bool]:
    """Where it starts: a number, and whether just after it. These sort along the line."""
    return -inf if interval.low is None else interval.low, not interval.has_low


def _end(interval: Interval) -> tuple[Fraction | float, bool]:
    return inf if interval.high is None else interval.high, interval.has_high


@dataclass(frozen=True)
class Case(Generic[Verdict, Formula]):
    interval: Interval
    verdict: Verdict
    formula: Formula


def cases(
    breaks: Iterable[Fraction], judge: Callable[[Fraction], tuple[Verdict, Formula]]
) -> tuple[Case[Verdict, Formula], ...]:
    """The line in as few cases as will do, given that nothing changes between breaks.

    A formula is continuous, so it also holds at the ends of its interval. A break therefore joins a
    neighbour that has its verdict, and stands alone only if neither has.
    """
    found: list[Case[Verdict, Formula]] = []
    for piece in pieces(breaks):
        case = Case(piece, *judge(piece.sample))
        if found and (last := found[-1]).verdict == case.verdict:
            if last.interval.point is not None:
                case = replace(case, interval=found.pop().interval.through(piece))
            elif piece.point is not None or last.formula == case.formula:
                case = replace(last, interval=found.pop().interval.through(piece))
        found.append(case)
    return tuple(found)


def where(found: Iterable[Case[Verdict, Formula]], test: Callable[[Verdict], bool]) -> Range:
    return union(case.interval for case in found if test(case.verdict))
