"""Two short cuts for square games: the 2 × 2 formula, and oddments for 2 × 2 and 3 × 3.

Both assume that every strategy is used, so each result comes with the check that says whether it is right.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from ..algebra import against_columns
from ..engine.certificate import Solution
from ..game import Game, Matrix, Player, Vector


@dataclass(frozen=True)
class Formula:
    """For the matrix (a, b; c, d), the tops of p, q and v, and the bottom that they share."""

    tops: Vector  # d - c, d - b and ad - bc.
    bottom: Fraction  # a - b - c + d.

    @property
    def results(self) -> Vector:
        """p, q and v. Empty if the bottom is 0."""
        return tuple(top / self.bottom for top in self.tops) if self.bottom else ()

    @property
    def impossible(self) -> tuple[int, ...]:
        """Which of p and q are not probabilities."""
        return tuple(k for k, share in enumerate(self.results[:2]) if not 0 <= share <= 1)


def formula(game: Game) -> Formula:
    (a, b), (c, d) = game.payoffs
    return Formula((d - c, d - b, a * d - b * c), a - b - c + d)


@dataclass(frozen=True)
class Oddments:
    player: Player
    payoffs: Matrix  # A row for each of the player's strategies, in the printed signs.
    differences: Matrix  # For each strategy, each entry less the next.
    signed: Vector  # For each strategy, the determinant of the other strategies' differences.

    @property
    def sizes(self) -> Vector:
        return tuple(map(abs, self.signed))

    @property
    def total(self) -> Fraction:
        return sum(self.sizes, Fraction(0))

    @property
    def mix(self) -> Vector:
        """Empty if every oddment is 0."""
        return tuple(size / self.total for size in self.sizes) if self.total else ()

    @property
    def results(self) -> Vector:
        """The mix against each opposing strategy."""
        return against_columns(self.mix, self.payoffs)

    @property
    def guarantee(self) -> Fraction:
        return min(self.results, key=lambda result: self.player.sign * result)

    def minor(self, index: int) -> Matrix:
        return _without(self.differences, index)


def oddments(game: Game, player: Player) -> Oddments:
    """Find `player`'s oddments. `oddments_solution` checks whether they solve the game.

    >>> print(*oddments(Game([[3, -2], [-1, 2]]), Player.ROW).sizes)
    3 5
    """
    if game.shape not in ((2, 2), (3, 3)):
        raise ValueError("Oddments need a 2 × 2 or 3 × 3 game.")
    payoffs = game.lines(player)
    differences = tuple(tuple(a - b for a, b in pairwise(line)) for line in payoffs)
    signed = tuple(_determinant(_without(differences, index)) for index in range(len(payoffs)))
    return Oddments(player, payoffs, differences, signed)


def oddments_solution(row: Oddments, column: Oddments) -> Solution | None:
    """The mixes solve the game only if their guarantees meet."""
    if row.mix and column.mix and row.guarantee == column.guarantee:
        return Solution(row.guarantee, row.mix, column.mix)
    return None


def _without(matrix: Matrix, index: int) -> Matrix:
    return matrix[:index] + matrix[index + 1 :]


def _determinant(matrix: Matrix) -> Fraction:
    if len(matrix) == 1:
        return matrix[0][0]
    (a, b), (c, d) = matrix
    return a * d - b * c
