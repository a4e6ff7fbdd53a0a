"""Any game solved exactly by the simplex method, in integers."""

from fractions import Fraction

from ..algebra import whole_numbers
from ..game import Game
from .certificate import Solution


def by_pivoting(game: Game) -> Solution:
    """Maximise the sum of y subject to Ay <= 1, where A is the matrix shifted to be positive.

    The condensed tableau holds integers over one common denominator, the previous pivot, so every
    division is exact and no fraction is ever reduced (Edmonds' integer pivoting).
    """
    height, width = game.shape
    if game.whole and game.whole.scale == 1:
        scaled = [(list(row), 1) for row in game.whole.rows]
    else:
        scaled = [whole_numbers(row) for row in game.payoffs]  # A scale for each row keeps the numbers short.
    shift = 1 - min(min(row) // scale for row, scale in scaled)
    tableau = [[entry + shift * scale for entry in row] + [scale] for row, scale in scaled]
    tableau.append([-1] * width + [0])
    outside = list(range(width))  # Variables 0 .. width - 1 are y; the rest are the rows' slacks.
    basis = list(range(width, width + height))
    denominator = 1
    stalled = False
    while improving := [j for j in range(width) if tableau[-1][j] < 0]:
        # After a pivot that gains nothing, Bland's rule takes over: it cannot cycle.
        column = min(improving, key=outside.__getitem__ if stalled else tableau[-1].__getitem__)
        row = _least_ratio(tableau, column, basis)
        stalled = tableau[row][-1] == 0
        denominator = _pivot(tableau, row, column, denominator)
        basis[row], outside[column] = outside[column], basis[row]

    total = tableau[-1][-1]
    primal = {variable: tableau[i][-1] for i, variable in enumerate(basis)}
    dual = {variable - width: tableau[-1][j] for j, variable in enumerate(outside)}
    return Solution(
        Fraction(denominator, total) - shift,
        tuple(Fraction(dual.get(i, 0) * scale, total) for i, (_, scale) in enumerate(scaled)),
        tuple(Fraction(primal.get(j, 0), total) for j in range(width)),
    )


def _least_ratio(tableau: list[list[int]], column: int, basis: list[int]) -> int:
    best, *others = (i for i in range(len(basis)) if tableau[i][column] > 0)
    for i in others:
        excess = tableau[i][-1] * tableau[best][column] - tableau[best][-1] * tableau[i][column]
        if excess < 0 or (excess == 0 and basis[i] < basis[best]):
            best = i
    return best


def _pivot(tableau: list[list[int]], row: int, column: int, denominator: int) -> int:
    """Pivot in place, and return the new common denominator."""
    pivot_row = tableau[row]
    pivot = pivot_row[column]
    for i, old in enumerate(tableau):
        if i != row:
            factor = old[column]
            tableau[i] = [
                (a * pivot - factor * b) // denominator for a, b in zip(old, pivot_row, strict=True)
            ]
            tableau[i][column] = -factor
    pivot_row[column] = denominator
    return pivot
