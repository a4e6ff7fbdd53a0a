"""What happens on average when one mix meets another. Amounts are pay-offs to the row player."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from ..algebra import against_columns, averages, places_of, support
from ..engine.certificate import Solution, certify
from ..engine.solve import solve
from ..game import Cell, Game, Player, Vector
from ..methods.extreme_optima import optima


@dataclass(frozen=True)
class Term:
    """One cell's part of x'Gy."""

    cell: Cell
    contribution: Fraction
    count: Fraction  # How often the cell is expected to come up.


@dataclass(frozen=True)
class Meeting:
    row_mix: Vector
    column_mix: Vector
    rounds: int
    terms: tuple[Term, ...]  # Only the cells that can come up.
    against_columns: Vector
    against_rows: Vector
    expected: Fraction  # In one round.

    def mix(self, player: Player) -> Vector:
        return self.row_mix if player is Player.ROW else self.column_mix

    def results(self, player: Player) -> Vector:
        """`player`'s mix against each of the other's strategies."""
        return self.against_columns if player is Player.ROW else self.against_rows

    def counts(self, player: Player) -> Vector:
        return tuple(self.rounds * share for share in self.mix(player))

    @property
    def total(self) -> Fraction:
        return self.rounds * self.expected


def meet(game: Game, row_mix: Vector, column_mix: Vector, rounds: int = 1) -> Meeting:
    chances = {(i, j): row_mix[i] * column_mix[j] for i, j in product(support(row_mix), support(column_mix))}
    terms = tuple(Term((i, j), p * game.payoffs[i][j], rounds * p) for (i, j), p in chances.items())
    expected = sum((term.contribution for term in terms), Fraction(0))
    results = against_columns(row_mix, game.payoffs), averages(column_mix, game.payoffs)
    return Meeting(row_mix, column_mix, rounds, terms, *results, expected)


@dataclass(frozen=True)
class Habit:
    """A mix of the columns that was optimal before the row player had more choices."""

    meeting: Meeting  # With the row player's new optimal mix.
    punished_by: tuple[int, ...]
    punishment: Fraction


@dataclass(frozen=True)
class Advantage:
    """What some extra rows are worth."""

    extra: tuple[int, ...]
    before: Solution
    after: Solution
    habits: tuple[Habit, ...]  # One for each extreme old optimum, the least punished first.

    @property
    def worth(self) -> Fraction:
        return self.after.value - self.before.value

    @property
    def extra_share(self) -> Fraction:
        return sum((self.after.row_strategy[i] for i in self.extra), Fraction(0))


def advantage(game: Game, old_rows: int) -> Advantage:
    """Compare `game` with the one in which the row player has only the first `old_rows` rows."""
    height, width = game.shape
    old = game.keeping(range(old_rows), range(width))
    before, after = solve(old), solve(game)

    def habit(mix: Vector) -> Habit:
        meeting = meet(game, after.row_strategy, mix)
        most = max(meeting.against_rows)
        return Habit(meeting, places_of(most, meeting.against_rows), most)

    habits = map(habit, optima(old, certify(old, before), Player.COLUMN).mixes)
    return Advantage(
        tuple(range(old_rows, height)), before, after, tuple(sorted(habits, key=lambda h: h.punishment))
    )
