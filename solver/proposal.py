"""Large games: floating point proposes which strategies are used, and exact arithmetic does the rest."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from flint import fmpz_mat
from scipy.optimize import linprog

from .algebra import averages, spread, whole_numbers
from .certificate import Solution
from .game import Game, Matrix, Vector, transpose

_TOLERANCE = 1e-9


def propose(game: Game) -> Solution | None:
    """An exact candidate that still needs its certificate checked, or None if floats cannot offer one."""
    height, width = game.shape
    try:
        matrix = np.array([[float(entry) for entry in row] for row in game.payoffs])
    except OverflowError:
        return None
    matrix /= np.abs(matrix).max() or 1
    matrix = 1 + (matrix - matrix.min()) / (np.ptp(matrix) or 1)
    found = linprog(-np.ones(width), A_ub=matrix, b_ub=np.ones(height), method="highs")
    if found.x is None:
        return None
    x, y = -found.ineqlin.marginals, found.x
    tight_columns = np.flatnonzero(x @ matrix < 1 + _TOLERANCE).tolist()
    tight_rows = np.flatnonzero(matrix @ y > 1 - _TOLERANCE).tolist()
    columns = transpose(game.payoffs)
    row_mix = _equaliser(columns, tight_columns, np.flatnonzero(x > 0).tolist())
    column_mix = _equaliser(game.payoffs, tight_rows, np.flatnonzero(y > 0).tolist())
    if row_mix is None or column_mix is None:
        return None
    return Solution(averages(row_mix, [columns[tight_columns[0]]])[0], row_mix, column_mix)


def _equaliser(vectors: Matrix, tight: Sequence[int], used: Sequence[int]) -> Vector | None:
    """Weights on the places `used`, with sum 1, that give every tight vector the same average."""
    size = len(used)
    equations = [[1] * size + [0, 1]]
    for index in tight:
        entries, scale = whole_numbers([vectors[index][place] for place in used])
        equations.append([*entries, -scale, 0])
    reduced, denominator, rank = fmpz_mat(equations).rref()
    if rank != size + 1 or reduced[size, size] == 0:
        return None
    weights = [Fraction(int(reduced[i, size + 1]), int(denominator)) for i in range(size)]
    return spread(weights, used, len(vectors[0]))
