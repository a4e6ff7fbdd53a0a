"""Guessing which strategies a large game uses, by solving it in floating point with HiGHS."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

import highspy
import numpy as np
from numpy.typing import NDArray

from ..game import Game, Matrix
from .basis import Basis

Floats = NDArray[np.float64]

_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "presolve": "off",  # A dense game gives it nothing to remove.
    "simplex_scale_strategy": 0,
    "primal_feasibility_tolerance": 1e-9,
    "dual_feasibility_tolerance": 1e-9,
}
_USABLE = (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kIterationLimit)  # A start, at least.
_PIVOTS_PER_STRATEGY = 8  # An ordinary game takes one or two. Far more means that rounding has taken over.
_EVEN = 1e4  # Entries within this factor of each other need no rescaling.
_RESCALINGS = 10
_BALANCING_PASSES = 4
_FLOAT_BITS = 300  # Longer numbers are scaled down first, so that products of them are still floats.


@dataclass(frozen=True)
class _Estimate:
    basis: Basis
    value: float
    row_mix: Floats
    column_mix: Floats


def propose(game: Game) -> Basis | None:
    """The strategies used in the floating-point solution, or None if there is no usable one."""
    matrix, _ = _floats(game, _middle(game.payoffs))
    sizes = np.abs(matrix[matrix != 0])
    uneven = sizes.size and sizes.max() > _EVEN * sizes.min()
    found = (_by_rescaling(game) if uneven else None) or _by_highs(matrix)
    return found.basis if found else None


def _by_rescaling(game: Game) -> _Estimate | None:
    """For a game whose rows or columns are on very different scales.

    Take the value off every entry and the game is fair. Multiplying a row or a column of a fair game by a
    positive number does not change which strategies are used. So guess the value, even out the scales, solve,
    and correct the guess.
    """
    value, best = Fraction(0), None
    for _ in range(_RESCALINGS):
        matrix, unit = _floats(game, value)
        down, across = _balance(matrix)
        balanced = matrix * down[:, None] * across
        if best is None and _scatter(balanced) >= _scatter(matrix) / 2:
            return None
        found = _by_highs(balanced)
        if found is None or (best and found.basis == best.basis):
            break
        best = found
        if weight := float(found.row_mix @ down * (found.column_mix @ across)):
            value += unit * Fraction(found.value) / Fraction(weight)
    return best


def _middle(payoffs: Matrix) -> Fraction:
    """A typical entry: the median of a few that are spread over the matrix."""
    height, width = len(payoffs), len(payoffs[0])
    return sorted(payoffs[k * height // 15][k * 503 % width] for k in range(15))[7]


def _scatter(matrix: Floats) -> float:
    """By how many powers of 2 the sizes of the entries typically differ."""
    sizes = np.abs(matrix[matrix != 0])
    return float(np.log2(sizes).std()) if sizes.size else 0.0


def _floats(game: Game, middle: Fraction) -> tuple[Floats, int]:
    """Each entry less `middle`, and their unit. Subtracting before rounding keeps small differences."""
    top, bottom = middle.as_integer_ratio()
    if game.whole and game.whole.scale == 1:
        with suppress(OverflowError):
            return np.array(game.whole.rows, dtype=np.int32).astype(np.float64) - top / bottom, 1
    ratios = [entry.as_integer_ratio() for row in game.payoffs for entry in row]
    excess = max(0, max(max(ratios)[0], -min(ratios)[0]).bit_length() - _FLOAT_BITS)
    under = bottom << excess
    floats = np.array([(n * bottom - top * d) / (d * under) for n, d in ratios])
    return floats.reshape(game.shape), 1 << excess


def _balance(matrix: Floats) -> tuple[Floats, Floats]:
    """Multipliers for the rows and the columns that bring the sizes of the entries together."""
    present = matrix != 0
    sizes = np.log2(np.abs(matrix), where=present, out=np.zeros_like(matrix))
    down, across = np.zeros(matrix.shape[0]), np.zeros(matrix.shape[1])
    for _ in range(_BALANCING_PASSES):
        down = -((sizes + across) * present).sum(axis=1) / present.sum(axis=1).clip(1)
        across = -((sizes + down[:, None]) * present).sum(axis=0) / present.sum(axis=0).clip(1)
    return np.exp2((down - down.max()).clip(-_FLOAT_BITS)), np.exp2(
        (across - across.max()).clip(-_FLOAT_BITS)
    )


def _by_highs(matrix: Floats) -> _Estimate | None:
    """Minimise v subject to Ay <= v, where y is a mix."""
    height, width = matrix.shape
    sizes = np.abs(matrix[matrix != 0])
    typical = 4 * float(np.median(sizes)) if sizes.size else 1.0  # HiGHS is quickest on entries below 1.
    programme = np.zeros((height + 1, width + 1))
    # Beyond a point, making a huge entry larger still seldom changes which strategies are used.
    programme[:-1, :-1] = matrix.clip(-_EVEN * typical, _EVEN * typical) / typical
    programme[:-1, -1], programme[-1, :-1] = -1, 1
    rows, columns = np.nonzero(programme)

    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    for option, setting in _OPTIONS.items():
        highs.setOptionValue(option, setting)
    highs.setOptionValue("simplex_iteration_limit", _PIVOTS_PER_STRATEGY * (height + width))
    highs.addVars(width + 1, np.append(np.zeros(width), -np.inf), np.full(width + 1, np.inf))
    highs.changeColCost(width, 1)
    highs.addRows(
        height + 1,
        np.append(np.full(height, -np.inf), 1),
        np.append(np.zeros(height), 1),
        len(rows),
        np.searchsorted(rows, np.arange(height + 1)).astype(np.int32),
        columns.astype(np.int32),
        programme[rows, columns],
    )
    highs.run()
    if highs.getModelStatus() not in _USABLE:
        return None
    final, basic = highs.getBasis(), highspy.HighsBasisStatus.kBasic
    basis = Basis(
        tuple(i for i, status in enumerate(final.row_status[:-1]) if status != basic),
        tuple(j for j, status in enumerate(final.col_status[:-1]) if status == basic),
    )
    mixes = highs.getSolution()
    if not np.isfinite([*mixes.col_value, *mixes.row_dual]).all():
        return None
    return _Estimate(
        basis, typical * mixes.col_value[-1], np.abs(mixes.row_dual[:-1]), np.abs(mixes.col_value[:-1])
    )
