"""Small exact operations on vectors, shared by the methods."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import lcm

from .game import Matrix, Vector, transpose


def common_denominator(numbers: Iterable[Fraction]) -> int:
    return lcm(*{number.denominator for number in numbers})


def whole_numbers(numbers: Sequence[Fraction]) -> tuple[list[int], int]:
    """The numerators of `numbers` over their least common denominator, and that denominator."""
    scale = common_denominator(numbers)
    return [number.numerator * (scale // number.denominator) for number in numbers], scale


def averages(mix: Sequence[Fraction], vectors: Iterable[Vector]) -> Vector:
    """The average of each vector, weighted by `mix`. The sums are of integers, which is much faster."""
    weights, total = whole_numbers(mix)
    used = [index for index, weight in enumerate(weights) if weight]

    def average(vector: Vector) -> Fraction:
        entries, scale = whole_numbers([vector[index] for index in used])
        weighted = sum(weights[index] * entry for index, entry in zip(used, entries, strict=True))
        return Fraction(weighted, total * scale)

    return tuple(map(average, vectors))


def against_columns(mix: Sequence[Fraction], payoffs: Matrix) -> Vector:
    """The expected pay-off of a mix of the rows against each column."""
    return averages(mix, transpose(payoffs))


def spread(values: Iterable[Fraction], places: Iterable[int], size: int) -> Vector:
    """`values` put at `places` in a vector of `size` zeros."""
    given = dict(zip(places, values, strict=True))
    return tuple(given.get(index, Fraction(0)) for index in range(size))


def pure(index: int, size: int) -> Vector:
    """The mix that always plays strategy `index`."""
    return spread([Fraction(1)], [index], size)


def where(values: Iterable[Fraction], test: Callable[[Fraction], bool]) -> tuple[int, ...]:
    return tuple(index for index, value in enumerate(values) if test(value))


def places_of(target: Fraction, values: Iterable[Fraction]) -> tuple[int, ...]:
    return where(values, lambda value: value == target)


def support(mix: Iterable[Fraction]) -> tuple[int, ...]:
    """The strategies that a mix uses."""
    return where(mix, bool)


def rank(rows: Iterable[Sequence[Fraction]]) -> int:
    left, count = [list(row) for row in rows], 0
    while left := [row for row in left if any(row)]:
        pivot, *others = left
        k = support(pivot)[0]
        left = [[a - b * row[k] / pivot[k] for a, b in zip(row, pivot, strict=True)] for row in others]
        count += 1
    return count
