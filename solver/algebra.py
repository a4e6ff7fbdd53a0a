"""Small exact operations on vectors, shared by the methods."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import compress, count
from math import ceil, floor, lcm
from numbers import Rational
from operator import mul
from typing import NamedTuple, cast

from .game import Matrix, Vector, transpose
from .speed import Whole

_BY_FLINT_FROM = 1000  # Entries.


@Rational.register
class _Reduced(NamedTuple):
    numerator: int
    denominator: int


def already_reduced(top: int, bottom: int) -> Fraction:
    """`Fraction(top, bottom)` without the search for a common factor, which is slow for long numbers."""
    return Fraction(cast(Rational, _Reduced(top, bottom)))


def common_denominator(numbers: Iterable[Fraction]) -> int:
    return lcm(*{number.denominator for number in numbers})


def whole_numbers(numbers: Sequence[Fraction]) -> tuple[list[int], int]:
    """The numerators of `numbers` over their least common denominator, and that denominator."""
    ratios = [number.as_integer_ratio() for number in numbers]
    scale = lcm(*{bottom for _, bottom in ratios})
    return [top * (scale // bottom) for top, bottom in ratios], scale


def averages(mix: Sequence[Fraction], vectors: Iterable[Vector]) -> Vector:
    """The average of each vector, weighted by `mix`. The sums are of integers, which is much faster."""
    weights, total = whole_numbers(mix)
    used = list(filter(None, weights))
    scaled = (whole_numbers(list(compress(vector, weights))) for vector in vectors)
    return tuple(Fraction(sum(map(mul, used, entries)), total * scale) for entries, scale in scaled)


def against_all(row_mix: Vector, column_mix: Vector, matrix: Whole) -> tuple[Vector, Vector]:
    """The expected pay-offs of the row mix against each column, and of the column mix against each row."""
    (x, x_total), (y, y_total) = whole_numbers(row_mix), whole_numbers(column_mix)
    if len(x) * len(y) <= _BY_FLINT_FROM:
        down = [sum(map(mul, x, column)) for column in zip(*matrix.rows, strict=True)]
        across = [sum(map(mul, y, row)) for row in matrix.rows]
    else:
        from flint import fmpz_mat

        payoffs = fmpz_mat(matrix.rows)
        down = list(map(int, (fmpz_mat(1, len(x), x) * payoffs).entries()))
        across = list(map(int, (payoffs * fmpz_mat(len(y), 1, y)).entries()))
    return _over(down, x_total * matrix.scale), _over(across, y_total * matrix.scale)


def _over(tops: Sequence[int], bottom: int) -> Vector:
    reduced = {top: Fraction(top, bottom) for top in set(tops)}  # Many are the value of the game.
    return tuple(reduced[top] for top in tops)


def against_columns(mix: Sequence[Fraction], payoffs: Matrix) -> Vector:
    """The expected pay-off of a mix of the rows against each column."""
    return averages(mix, transpose(payoffs))


def is_mix(weights: Sequence[Fraction]) -> bool:
    numerators, total = whole_numbers(weights)
    return min(numerators) >= 0 and sum(numerators) == total


def spread(values: Iterable[Fraction], places: Iterable[int], size: int) -> Vector:
    """A vector of length `size` with `values` at `places` and zeros elsewhere."""
    given = dict(zip(places, values, strict=True))
    zero = Fraction(0)
    return tuple(given.get(index, zero) for index in range(size))


def pure(index: int, size: int) -> Vector:
    """The mix that always plays strategy `index`."""
    return spread([Fraction(1)], [index], size)


def where(values: Iterable[Fraction], test: Callable[[Fraction], bool]) -> tuple[int, ...]:
    return tuple(index for index, value in enumerate(values) if test(value))


def places_of(target: Fraction, values: Iterable[Fraction]) -> tuple[int, ...]:
    return where(values, lambda value: value == target)


def least(values: Sequence[Fraction], sign: int = 1) -> tuple[Fraction, tuple[int, ...]]:
    """The least value (with `sign` -1, the greatest) and its places. Much faster than `min` on fractions."""
    (top, bottom), places = values[0].as_integer_ratio(), []
    for index, value in enumerate(values):
        n, d = value.as_integer_ratio()
        excess = sign * (n * bottom - top * d)
        if excess < 0:
            top, bottom, places = n, d, [index]
        elif excess == 0:
            places.append(index)
    return values[places[0]], tuple(places)


def support(mix: Iterable[Fraction]) -> tuple[int, ...]:
    """The strategies that a mix uses."""
    return where(mix, bool)


def cleared(row: Vector, index: int, by: Vector) -> Vector:
    """Subtract the multiple of `by` that makes entry `index` of `row` zero. That entry of `by` must be 1."""
    factor = row[index]
    return tuple(a - factor * b if b else a for a, b in zip(row, by, strict=True)) if factor else row


def eliminate(equations: Iterable[Vector]) -> dict[int, Vector]:
    """Gauss-Jordan elimination of consistent equations, each given as its coefficients and then its constant.

    The result maps each unknown that was solved for to its equation. Its length is the rank.
    """
    solved: dict[int, Vector] = {}
    for equation in equations:
        for index, known in solved.items():
            equation = cleared(equation, index, known)
        if unknowns := support(equation[:-1]):
            last = unknowns[-1]
            new = tuple(a / equation[last] for a in equation)
            solved = {index: cleared(known, last, new) for index, known in solved.items()} | {last: new}
    return solved


def rank(rows: Iterable[Sequence[Fraction]]) -> int:
    return len(eliminate((*row, Fraction(0)) for row in rows))


def share_out(mix: Sequence[Fraction], total: int) -> list[int]:
    """Whole numbers that add up to `total`, as nearly as possible in the ratio of `mix`."""
    parts = [floor(share * total) for share in mix]
    for k in sorted(range(len(mix)), key=lambda k: parts[k] - mix[k] * total)[: total - sum(parts)]:
        parts[k] += 1
    return parts


def round_numbers(low: Fraction, high: Fraction, most: int) -> list[Fraction]:
    """Round numbers from `low` to `high`, going up by a step such as 0.5, 1 or 20 at most `most` times."""
    size = high - low
    smallest = (size.numerator.bit_length() - size.denominator.bit_length()) * 3 // 10 - 3
    steps = (digit * Fraction(10) ** power for power in count(smallest) for digit in (1, 2, 5))
    step = next(step for step in steps if size <= most * step)
    return [k * step for k in range(ceil(low / step), floor(high / step) + 1)]


def simplest_between(low: Fraction, high: Fraction, *, strictly: bool) -> Fraction:
    """The fraction with the smallest denominator from `low` to `high`, found by continued fractions."""
    if not strictly:
        inside = [simplest_between(low, high, strictly=True)] if low < high else []
        return min(*inside, low, high, key=lambda number: number.denominator)
    wholes = []
    while (whole := floor(low)) + 1 >= high:
        wholes.append(whole)
        if low == whole:
            low = 1 / (high - whole)
            break
        low, high = 1 / (high - whole), 1 / (low - whole)
    found = Fraction(floor(low) + 1)
    for whole in reversed(wholes):
        found = whole + 1 / found
    return found
