"""Short cuts that make large games quicker. None of them changes a result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm

_LONGEST_SCALE = 10**45
_PLAIN = re.compile(r" ?(-?\d+)(?:\.(\d+)|/([1-9]\d*))?", re.ASCII)


@dataclass(frozen=True)
class Whole:
    """A matrix as whole numbers, each to be divided by `scale`."""

    rows: list[list[int]]
    scale: int


def whole_matrix(matrix: Sequence[Sequence[Fraction]]) -> Whole | None:
    """The matrix over one common denominator, or None if that would be very long."""
    bottoms = {entry.denominator for row in matrix for entry in row}
    scale = 1
    for bottom in bottoms:
        if (scale := lcm(scale, bottom)) > _LONGEST_SCALE:
            return None
    if scale == 1:
        return Whole([[entry.numerator for entry in row] for row in matrix], 1)
    factors = {bottom: scale // bottom for bottom in bottoms}
    return Whole([[a.numerator * factors[a.denominator] for a in row] for row in matrix], scale)


def matrix_hash(matrix: Sequence[Sequence[Fraction]]) -> int:
    """Hash each numerator and denominator, because hashing a `Fraction` is slow."""
    return hash(tuple(hash(tuple(map(Fraction.as_integer_ratio, row))) for row in matrix))


@lru_cache(maxsize=4096)
def plain_number(text: str) -> Fraction | None:
    """The quick way for the spellings that fill large files: -3, 0.25 and 3/4."""
    found = _PLAIN.fullmatch(text)
    if found is None:
        return None
    whole, places, bottom = found.groups("")
    if not (places or bottom):
        return Fraction(int(whole))
    return Fraction(int(whole + places), int(bottom) if bottom else 10 ** len(places))


def long_digits(number: int) -> str:
    """Write out a very long integer. Python's own `str` takes quadratic time, and may refuse."""
    from flint import fmpz

    return str(fmpz(number))
