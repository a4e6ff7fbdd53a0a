"""Finding a mix of rows that never loses, with weights that a student could have guessed.

`gains` says how much better each row does than some rival strategy, against each reply. A mix of the rows
dominates the rival when no average is negative, so the value of `gains` as a game decides whether one does.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations, pairwise

from ..algebra import common_denominator, pure, share_out, simplest_between, spread, support, whole_numbers
from ..engine.certificate import Solution, check
from ..engine.solve import solve
from ..game import Game, Matrix, Vector, transpose
from .graphical import ZERO, Line
from .inequalities import Limit, span

_ROUGH = 10**12
_TRIED_IN_FULL = 8  # Every mix is tried with a denominator up to this. After that, the optimum is rounded.
_ROUNDED_TO = (*range(_TRIED_IN_FULL + 1, 101), *(10**power for power in range(3, 10)))


def dominating(gains: Matrix) -> bool | None:
    """True if some mix always gains, False if the best mixes only avoid losing, and None if all can lose."""
    if not gains or any(max(column) < 0 for column in transpose(gains)):
        return None
    value = _solved(gains).value
    return None if value < 0 else value > 0


def simple_mix(gains: Matrix, *, strict: bool) -> Vector:
    """A mix that always gains, or never loses if not `strict`, given that there is one.

    It uses one or two rows if it can, and otherwise no row that it could do without.
    """
    size = len(gains)
    for index, row in enumerate(gains):
        if _enough(min(row), strict):
            return pure(index, size)
    if pairs := list(_pairs(gains, strict)):
        return min(pairs, key=common_denominator)
    used = support(_solved(gains).row_strategy)
    for index in used:
        fewer = tuple(i for i in used if i != index)
        if _enough(_solved(tuple(gains[i] for i in fewer)).value, strict):
            used = fewer
    return spread(_simplified(tuple(gains[i] for i in used), strict), used, size)


@lru_cache(maxsize=128)
def _solved(gains: Matrix) -> Solution:
    """Mixes that prove the sign of the value, with a bound of that sign in its place.

    Long fractions are slow to pivot, so a rounded copy proposes the mixes first, for an exact check.
    """
    largest = max(abs(gain) for row in gains for gain in row)
    if largest * common_denominator(gain for row in gains for gain in row) > _ROUGH**3:
        rough = solve([[round(gain * _ROUGH / largest) for gain in row] for row in gains])
        checked = check(Game(gains), rough)
        if (least := min(checked.against_columns)) > 0:
            return replace(rough, value=least)
        if (most := max(checked.against_rows)) < 0:
            return replace(rough, value=most)
    return solve(gains)


def _enough(least: Fraction | int, strict: bool) -> bool:
    return least > 0 if strict else least >= 0


def _pairs(gains: Matrix, strict: bool) -> Iterator[Vector]:
    """For each two rows that can be mixed without losing, the simplest such mix."""
    failings = [{k for k, gain in enumerate(row) if not _enough(gain, strict)} for row in gains]
    for i, j in combinations(range(len(gains)), 2):
        if failings[i] & failings[j]:
            continue
        found = span(tuple(Limit(Line(a, b), 1, ZERO) for a, b in zip(gains[i], gains[j], strict=True)))
        if found and (found.low < found.high or not strict):
            t = simplest_between(found.low, found.high, strictly=strict)
            yield spread((t, 1 - t), (i, j), len(gains))


def _simplified(gains: Matrix, strict: bool) -> Vector:
    best = _solved(gains).row_strategy
    columns = [whole_numbers(column)[0] for column in transpose(gains)]
    every = (
        [b - a for a, b in pairwise((0, *cuts, total))]
        for total in range(len(gains), _TRIED_IN_FULL + 1)
        for cuts in combinations(range(1, total), len(gains) - 1)
    )
    exact = common_denominator(best)
    for parts in chain(every, (share_out(best, total) for total in _ROUNDED_TO if total < exact)):
        sums = (sum(a * b for a, b in zip(parts, column, strict=True)) for column in columns)
        if all(_enough(total, strict) for total in sums):
            return tuple(Fraction(part, sum(parts)) for part in parts)
    return best
