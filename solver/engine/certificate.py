"""A solution, and the check that proves it optimal."""

from dataclasses import dataclass
from fractions import Fraction

from ..algebra import against_all, against_columns, averages, is_mix
from ..game import Game, Player, Vector


@dataclass(frozen=True)
class Solution:
    """The value of a game to the row player, and an optimal strategy for each player."""

    value: Fraction
    row_strategy: Vector
    column_strategy: Vector

    def strategy(self, player: Player) -> Vector:
        return self.row_strategy if player is Player.ROW else self.column_strategy

    def value_to(self, player: Player) -> Fraction:
        return player.sign * self.value

    def seen_by(self, player: Player) -> "Solution":
        """The solution of `game.seen_by(player)`. Done twice, it gives this one back."""
        return Solution(self.value_to(player), self.strategy(player), self.strategy(player.opponent))


@dataclass(frozen=True)
class Certificate:
    """Each player's mix against every pure strategy of the other, as pay-offs to the row player."""

    solution: Solution
    against_columns: Vector
    against_rows: Vector

    def results(self, player: Player) -> Vector:
        return self.against_columns if player is Player.ROW else self.against_rows

    @property
    def holds(self) -> bool:
        """One mix wins at least the value and the other concedes at most the value, so both are optimal."""
        mixes = self.solution.row_strategy, self.solution.column_strategy
        return all(map(is_mix, mixes)) and (
            min(self.against_columns) == self.solution.value == max(self.against_rows)
        )


def check(game: Game, solution: Solution) -> Certificate:
    if (len(solution.row_strategy), len(solution.column_strategy)) != game.shape:
        raise ValueError("This is not a solution of a game of this size.")
    if game.whole:
        return Certificate(
            solution, *against_all(solution.row_strategy, solution.column_strategy, game.whole)
        )
    return Certificate(
        solution,
        against_columns(solution.row_strategy, game.payoffs),
        averages(solution.column_strategy, game.payoffs),
    )


def certify(game: Game, solution: Solution) -> Certificate:
    """Check a solution that ought to be optimal. Raises `ArithmeticError` if it is not, which is a bug."""
    certificate = check(game, solution)
    if not certificate.holds:
        raise ArithmeticError("A solution failed its own check.")
    return certificate
