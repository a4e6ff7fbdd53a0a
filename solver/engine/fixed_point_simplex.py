"""When floats are too coarse to choose the strategies: the simplex method again, with more binary places.

Numbers here are integers that count units of 2 ** -bits. They stay that long, whereas exact pivoting's grow
with every pivot. They are rounded, so the result is only another proposal.
"""

from collections.abc import Iterator

from flint import fmpz_mat

from ..game import Game
from .basis import Basis

_ATTEMPTS = 4  # Each has twice the places of the one before.
_PIVOTS_PER_STRATEGY = 20
_BATCH = 24


def refinements(game: Game, start: Basis | None) -> Iterator[Basis]:
    """Yield guesses at ever higher precision. Each starts from the last, so it needs few pivots."""
    ratios = [[entry.as_integer_ratio() for entry in row] for row in game.payoffs]
    low = min(n // d for row in ratios for n, d in row)
    span = 1 + max(n // d for row in ratios for n, d in row) - low
    bits = 96 + 2 * (span * max(d for row in ratios for _, d in row)).bit_length()
    for _ in range(_ATTEMPTS):
        # Shifted and scaled to lie between 1 and 2.
        tableau = _Tableau(
            [[(n + (span - low) * d << bits) // (d * span) for n, d in row] for row in ratios], bits
        )
        if start:
            tableau.move_to(start)
        tableau.optimise()
        start = tableau.basis
        yield start
        bits *= 2


class _Tableau:
    """The condensed tableau of: maximise the sum of y subject to Ay <= 1.

    A pivot subtracts a column times a row from it. Those pairs wait in `_left` and `_right`, and FLINT
    applies a batch of them as one matrix product, which is several times quicker.
    """

    def __init__(self, entries: list[list[int]], bits: int) -> None:
        self.height, self.width, self.bits = len(entries), len(entries[0]), bits
        self.one, self.noise = 1 << bits, 1 << bits * 2 // 5
        self._entries = entries
        self._start_batch()
        self.outside = list(range(self.width))  # Variables 0 .. width - 1 are y; the rest are the slacks.
        self.inside = list(range(self.width, self.width + self.height))
        self.values, self.costs = [self.one] * self.height, [-self.one] * self.width
        self.value_slopes, self.cost_slopes = [0] * self.height, [0] * self.width

    @property
    def basis(self) -> Basis:
        return Basis(
            tuple(sorted(k - self.width for k in self.outside if k >= self.width)),
            tuple(sorted(k for k in self.inside if k < self.width)),
        )

    def move_to(self, basis: Basis) -> None:
        """Pivot in as much of `basis` as is not singular."""
        free = set(basis.rows)
        for j in basis.columns:
            column = self._column(j)
            i = max(free, key=lambda i: abs(column[i]), default=None)
            if i is not None and abs(column[i]) > self.noise:
                free.remove(i)
                self._pivot(i, j, self._row(i), column)

    def optimise(self) -> None:
        """Dantzig's self-dual method, which can start anywhere.

        Add t times a slope to every value and cost, so that the basis is optimal for a large t. Then lower t
        to 0, and pivot whenever something would turn negative. Uneven slopes break the ties.
        """
        slopes = [self.one + self.one * pow(48271, k + 9, 2**31 - 1) // 2**31 for k in range(1000)]
        self.value_slopes, self.cost_slopes = slopes[: self.height], slopes[-self.width :]
        for _ in range(_PIVOTS_PER_STRATEGY * (self.height + self.width)):
            row_time, i = self._first_negative(self.values, self.value_slopes)
            column_time, j = self._first_negative(self.costs, self.cost_slopes)
            if row_time == column_time == 0:
                return
            if row_time > column_time:
                row = self._row(i)
                if (j := self._least_ratio(self.costs, self.cost_slopes, row_time, [-a for a in row])) < 0:
                    return
                column = self._column(j)
            else:
                column = self._column(j)
                if (i := self._least_ratio(self.values, self.value_slopes, column_time, column)) < 0:
                    return
                row = self._row(i)
            self._pivot(i, j, row, column)

    def _first_negative(self, levels: list[int], slopes: list[int]) -> tuple[int, int]:
        """The greatest t at which one of these reaches 0, and which one."""
        times = (
            ((-level << self.bits) // slope, k)
            for k, (level, slope) in enumerate(zip(levels, slopes, strict=True))
            if level < -self.noise and slope > 0
        )
        return max(times, default=(0, -1))

    def _least_ratio(self, levels: list[int], slopes: list[int], time: int, rates: list[int]) -> int:
        ratios = (
            (((level << self.bits) + time * slope) // rate, k)
            for k, (level, slope, rate) in enumerate(zip(levels, slopes, rates, strict=True))
            if rate > self.noise
        )
        return min(ratios, default=(0, -1))[1]

    def _row(self, i: int) -> list[int]:
        waiting = fmpz_mat(1, _BATCH, [self._left[i, k] for k in range(_BATCH)]) * self._right
        return self._less(self._entries[i], waiting)

    def _column(self, j: int) -> list[int]:
        waiting = self._left * fmpz_mat(_BATCH, 1, [self._right[k, j] for k in range(_BATCH)])
        return self._less([row[j] for row in self._entries], waiting)

    def _less(self, entries: list[int], products: fmpz_mat) -> list[int]:
        bits = self.bits
        return [a - int(b >> bits) for a, b in zip(entries, products.entries(), strict=True)]

    def _pivot(self, i: int, j: int, row: list[int], column: list[int]) -> None:
        bits, pivot = self.bits, row[j]
        column[i] -= self.one
        row[j] += self.one
        row = [(a << bits) // pivot for a in row]
        for side in (self.values, self.value_slopes):
            factor = (side[i] << bits) // pivot
            side[:] = [a - (b * factor >> bits) for a, b in zip(side, column, strict=True)]
        for side in (self.costs, self.cost_slopes):
            factor = side[j]
            side[:] = [a - (b * factor >> bits) for a, b in zip(side, row, strict=True)]
        self.inside[i], self.outside[j] = self.outside[j], self.inside[i]
        for k, entry in enumerate(column):
            self._left[k, self._waiting] = entry
        for k, entry in enumerate(row):
            self._right[self._waiting, k] = entry
        self._waiting += 1
        if self._waiting == _BATCH:
            products = (self._left * self._right).tolist()
            self._entries = [
                [a - int(b >> bits) for a, b in zip(old, change, strict=True)]
                for old, change in zip(self._entries, products, strict=True)
            ]
            self._start_batch()

    def _start_batch(self) -> None:
        self._left, self._right = fmpz_mat(self.height, _BATCH), fmpz_mat(_BATCH, self.width)
        self._waiting = 0
