"""A guess at which strategies matter, and the exact mixes that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from flint import fmpz_mat

from ..algebra import already_reduced, spread, whole_numbers
from ..game import Game, transpose
from .certificate import Solution


@dataclass(frozen=True)
class Basis:
    """A square part of the matrix. Every game is solved by some such square (Shapley and Snow)."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]


def solution_at(game: Game, basis: Basis) -> Solution | None:
    """The mixes that equalise the square, if they are mixes. They still need their certificate checked."""
    if not 0 < len(basis.rows) == len(basis.columns):
        return None
    if game.whole and game.whole.scale == 1:
        whole = [[game.whole.rows[i][j] for j in basis.columns] for i in basis.rows]
        rows, columns = (
            [(line, 1) for line in lines] for lines in (whole, map(list, zip(*whole, strict=True)))
        )
    else:
        square = tuple(tuple(game.payoffs[i][j] for j in basis.columns) for i in basis.rows)
        rows, columns = (list(map(whole_numbers, lines)) for lines in (square, transpose(square)))
    if not (down := _equaliser(columns)) or not (across := _equaliser(rows)):
        return None
    height, width = game.shape
    return Solution(
        down[-1], spread(down[:-1], basis.rows, height), spread(across[:-1], basis.columns, width)
    )


def _equaliser(vectors: Sequence[tuple[list[int], int]]) -> list[Fraction] | None:
    """Probabilities that give every vector the same average, followed by that average.

    Each vector is whole numbers and their scale.
    """
    size = len(vectors)
    equations = [[*entries, -scale] for entries, scale in vectors] + [[1] * size + [0]]
    try:
        found = fmpz_mat(equations).solve(fmpz_mat(size + 1, 1, [0] * size + [1])).entries()
    except ZeroDivisionError:
        return None
    if any(weight.p < 0 for weight in found[:-1]):
        return None
    return [already_reduced(int(number.p), int(number.q)) for number in found]
