"""Patterns in a matrix that give the value, or the strategies, with no solving."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement

from ..engine.certificate import Solution
from ..game import Cell, Game, Player, Vector


@dataclass(frozen=True)
class Mirror:
    """An entry on or above the leading diagonal, and its mirror image."""

    cell: Cell
    entry: Fraction
    image: Fraction

    @property
    def total(self) -> Fraction:
        return self.entry + self.image


@dataclass(frozen=True)
class Skew:
    """A square matrix is skew-symmetric about `centre` if every entry and its image average `centre`."""

    mirrors: tuple[Mirror, ...]

    @property
    def centre(self) -> Fraction:
        return self.mirrors[0].entry

    @property
    def breach(self) -> Mirror | None:
        return next((mirror for mirror in self.mirrors if mirror.total != 2 * self.centre), None)

    @property
    def symmetric(self) -> bool:
        """The matrix is its own transpose, which is easily mistaken for the useful pattern."""
        return all(mirror.entry == mirror.image for mirror in self.mirrors)


def skew(game: Game) -> Skew | None:
    """Compare the matrix with its mirror image in the leading diagonal. None unless it is square."""
    if len(game.rows) != len(game.columns):
        return None
    pairs = combinations_with_replacement(range(len(game.rows)), 2)
    return Skew(tuple(Mirror((i, j), game.payoffs[i][j], game.payoffs[j][i]) for i, j in pairs))


@dataclass(frozen=True)
class Cycle:
    """Three strategies that beat each other in a ring, each weighted by the others' winning margin."""

    stakes: Vector
    total: Fraction
    mix: Vector


def cycle(game: Game) -> Cycle | None:
    """The ring of three strategies in a skew-symmetric game, as in rock, paper, scissors, or None."""
    if game.shape != (3, 3):
        return None
    (centre, a, _), (_, _, b), (c, _, _) = game.payoffs
    margins = b - centre, c - centre, a - centre
    if min(margins) <= 0 <= max(margins):
        return None
    stakes = tuple(map(abs, margins))
    total = sum(stakes, Fraction(0))
    return Cycle(stakes, total, tuple(stake / total for stake in stakes))


@dataclass(frozen=True)
class Totals:
    rows: Vector
    columns: Vector

    def of(self, player: Player) -> Vector:
        return self.rows if player is Player.ROW else self.columns

    def equal(self, player: Player) -> bool:
        return len(set(self.of(player))) == 1

    def even_payoff(self, player: Player) -> Fraction:
        """What `player`'s even mix gives against the opponent's first strategy."""
        return self.of(player.opponent)[0] / len(self.of(player))

    @property
    def solution(self) -> Solution | None:
        """If the rows have one total and the columns have one total, both even mixes are optimal."""
        if not all(map(self.equal, Player)):
            return None
        row, column = ((Fraction(1, len(sums)),) * len(sums) for sums in (self.rows, self.columns))
        return Solution(self.even_payoff(Player.ROW), row, column)


def totals(game: Game) -> Totals:
    return Totals(*(tuple(sum(line, Fraction(0)) for line in game.lines(player)) for player in Player))
