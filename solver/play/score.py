"""Keeping the score of a repeated game, and how far luck can take an average from what is expected."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

from ..algebra import against_columns, averages, common_denominator
from ..game import Cell, Game, Vector

_KEPT = 200
SPREAD = 2  # Standard deviations on each side of a band.


@dataclass(frozen=True)
class Score:
    """A match so far, for the row player."""

    rounds: int
    total: Fraction
    row_counts: tuple[int, ...]
    column_counts: tuple[int, ...]

    @property
    def average(self) -> Fraction:
        return self.total / self.rounds

    @property
    def column_shares(self) -> Vector:
        return tuple(Fraction(count, self.rounds) for count in self.column_counts)


class Tally:
    """Adds up rounds in bounded memory: as the match grows, the earlier scores are thinned out evenly."""

    def __init__(self, game: Game) -> None:
        self._scale = scale = common_denominator(entry for row in game.payoffs for entry in row)
        self._payoffs = [[int(entry * scale) for entry in row] for row in game.payoffs]
        self._rows, self._columns = [0] * len(game.rows), [0] * len(game.columns)
        self._rounds = self._total = 0
        self._stride = 1
        self._kept: list[Score] = []

    def add(self, cells: Iterable[Cell]) -> None:
        for i, j in cells:
            self._rounds += 1
            self._total += self._payoffs[i][j]
            self._rows[i] += 1
            self._columns[j] += 1
            if self._rounds % self._stride == 0:
                self._kept.append(self.score)
                if len(self._kept) == _KEPT:
                    self._kept, self._stride = self._kept[1::2], 2 * self._stride

    @property
    def score(self) -> Score:
        return Score(
            self._rounds, Fraction(self._total, self._scale), tuple(self._rows), tuple(self._columns)
        )

    @property
    def history(self) -> tuple[Score, ...]:
        """Some scores along the way, ending with the present one."""
        return (*self._kept, *([self.score] if self._rounds % self._stride else []))


@dataclass(frozen=True)
class Band:
    """The expected average of some rounds, give or take SPREAD standard deviations of that average."""

    centre: Fraction
    variance: Fraction

    @property
    def reach(self) -> Fraction:
        """Half the band's width, rounded up to two significant figures because it is a square root."""
        square, unit = SPREAD**2 * self.variance, Fraction(1)
        if square == 0:
            return square
        while square >= (100 * unit) ** 2:
            unit *= 10
        while square < (10 * unit) ** 2:
            unit /= 10
        figures = isqrt(int(square / unit**2))
        return unit * (figures + ((figures * unit) ** 2 < square))

    @property
    def ends(self) -> tuple[Fraction, Fraction]:
        reach = self.reach
        return self.centre - reach, self.centre + reach

    def holds(self, average: Fraction) -> bool:
        return abs(average - self.centre) <= self.reach


def bands(game: Game, mix: Vector, rival: Vector | None, scores: Sequence[Score]) -> tuple[Band, ...]:
    """For the row player's `mix` against the mix `rival`, after each score's number of rounds.

    An opponent who adapts has no fixed mix. With None, the columns that were really played are taken as
    given, and only the row player's own luck is counted.
    """
    means = against_columns(mix, game.payoffs)
    squares = against_columns(mix, tuple(tuple(entry**2 for entry in row) for row in game.payoffs))
    if rival is not None:
        mean, square = averages(rival, [means, squares])
        return tuple(Band(mean, (square - mean**2) / score.rounds) for score in scores)
    variances = tuple(square - mean**2 for mean, square in zip(means, squares, strict=True))
    moments = (averages(score.column_shares, [means, variances]) for score in scores)
    return tuple(
        Band(mean, variance / score.rounds) for (mean, variance), score in zip(moments, scores, strict=True)
    )
