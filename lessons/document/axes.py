"""Axes for a `Drawing`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from solver.algebra import round_numbers
from solver.entries import as_decimal

from .blocks import Inline, Text, text
from .drawing import Align, Drawing, Ink, Label, Shape, Spot, Stroke

Real = Fraction | float
Span = tuple[Real, Real]


@dataclass(frozen=True)
class Axes:
    """Each span must have some length: `padded` makes one that does."""

    x: Span
    y: Span
    width: float = 480
    height: float = 300
    left: float = 56
    right: float = 20
    top: float = 32
    bottom: float = 52

    def spot(self, x: Real, y: Real) -> Spot:
        return (
            self.left + _share(x, self.x) * (self.width - self.left - self.right),
            self.top + (1 - _share(y, self.y)) * (self.height - self.top - self.bottom),
        )

    def spots(self, points: Iterable[tuple[Real, Real]]) -> tuple[Spot, ...]:
        return tuple(self.spot(x, y) for x, y in points)

    def drawing(self, x_title: Text, y_title: Text, shapes: Iterable[Shape], description: Text) -> Drawing:
        return Drawing(self.width, self.height, (*self.frame(x_title, y_title), *shapes), description)

    def frame(self, x_title: Text, y_title: Text) -> Iterator[Shape]:
        (left, floor_), (right, top) = self.spots(zip(self.x, self.y, strict=True))
        for x in ticks(self.x):
            across, _ = self.spot(x, self.y[0])
            yield Stroke(((across, top), (across, floor_)), Ink.GRID, 1)
            yield Label((across, floor_ + 14), text(_tick(x)), Ink.MUTED)
        for y in ticks(self.y):
            _, down = self.spot(self.x[0], y)
            yield Stroke(((left, down), (right, down)), Ink.GRID if y else Ink.FAINT, 1)
            yield Label((left - 7, down), text(_tick(y)), Ink.MUTED, Align.END)
        yield Stroke(((left, top), (left, floor_), (right, floor_)), width=1.2)
        yield Label(((left + right) / 2, floor_ + 38), x_title)
        yield Label((4, 12), y_title, align=Align.START)


def padded(values: Iterable[Real], share: Fraction = Fraction(1, 10)) -> tuple[Fraction, Fraction]:
    """A span that holds all the values, with some room at each end."""
    exact = [Fraction(value) for value in values]
    low, high = min(exact), max(exact)
    room = (high - low) * share or Fraction(1)
    return low - room, high + room


def ticks(span: Span, most: int = 6) -> list[Fraction]:
    return round_numbers(Fraction(span[0]), Fraction(span[1]), most)


def _share(value: Real, span: Span) -> float:
    return float((value - span[0]) / (span[1] - span[0]))


def _tick(value: Fraction) -> Inline:
    decimal = as_decimal(value)
    return decimal if decimal is not None and len(f"{decimal:f}") <= 7 else f"{float(value):.3g}"
