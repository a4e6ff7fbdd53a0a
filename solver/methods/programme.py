"""A player's problem as a linear programme."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from ..algebra import against_columns, averages, places_of, rank, support
from ..engine.certificate import Solution
from ..game import Game, Matrix, Player, Vector, transpose


class Shift(Enum):
    """Whether a shift of the entries is valid. It is valid exactly when the shifted value is positive."""

    SAFE = auto()  # It leaves no negative entry, and the value is positive.
    LUCKY = auto()  # It leaves a negative entry, but the value turns out to be positive.
    ZERO_VALUE = auto()
    NEGATIVE_VALUE = auto()

    @property
    def valid(self) -> bool:
        return self in (Shift.SAFE, Shift.LUCKY)


@dataclass(frozen=True)
class Programme:
    """Choose a mix and a bound V on its shifted pay-off against each opposing strategy.

    When `maximising`, the entries are the player's own winnings and V is at most every pay-off. Otherwise
    they are the player's losses and V, to be minimised, is at least every pay-off: the dual.
    """

    player: Player
    maximising: bool
    unshifted: Game
    least: Fraction  # The least entry before the shift.
    shift: Fraction
    zero_column: int | None  # A column that the least shift would leave all zero, making V = 0.
    constraints: Matrix  # For each opposing strategy, the coefficient of each probability.
    mix: Vector
    value: Fraction  # V at the optimum, shift included.
    usual_shift: Fraction

    def with_shift(self, shift: Fraction) -> "Programme":
        """The same programme with any other shift. See `verdict` before using it."""
        more = shift - self.shift
        constraints = tuple(tuple(entry + more for entry in row) for row in self.constraints)
        return replace(self, shift=shift, constraints=constraints, value=self.value + more)

    def shift_giving(self, constraints: Matrix) -> Fraction | None:
        """The shift with which this programme has those constraints, if there is one."""
        shift = self.shift + constraints[0][0] - self.constraints[0][0]
        return shift if self.with_shift(shift).constraints == constraints else None

    @property
    def payee(self) -> Player:
        """The player whose winnings the coefficients are."""
        return self.player if self.maximising else self.player.opponent

    @property
    def shifted_least(self) -> Fraction:
        return self.least + self.shift

    @property
    def verdict(self) -> Shift:
        if self.value <= 0:
            return Shift.NEGATIVE_VALUE if self.value else Shift.ZERO_VALUE
        return Shift.LUCKY if self.shifted_least < 0 else Shift.SAFE

    @property
    def shifted(self) -> Game:
        return self.unshifted.shifted(self.shift)

    @property
    def unshifted_value(self) -> Fraction:
        return self.value - self.shift

    @property
    def payoffs(self) -> Vector:
        """The left side of each constraint at the optimum."""
        return averages(self.mix, self.constraints)

    @property
    def tight(self) -> tuple[int, ...]:
        return places_of(self.value, self.payoffs)

    @property
    def scaled(self) -> Vector:
        """The optimum of the x = p / V form."""
        return tuple(probability / self.value for probability in self.mix)

    @property
    def scaled_total(self) -> Fraction:
        return 1 / self.value


def programme(
    game: Game, solution: Solution, player: Player, *, own_matrix: bool = True, positive: bool = False
) -> Programme:
    """The programme for `player`, with its optimum taken from `solution`.

    Without `own_matrix` the column player keeps the printed matrix and minimises. The shift is the least
    that leaves no entry negative, and one more if V would then be 0 or every entry must be `positive`.

    >>> from .. import solve
    >>> game = Game([[3, -2], [-1, 2]])
    >>> lp = programme(game, solve(game), Player.ROW)
    >>> print(lp.shift, lp.value, *lp.constraints[0])
    2 5/2 5 1
    """
    maximising = own_matrix or player is Player.ROW
    owner = player if maximising else Player.ROW
    unshifted = game.seen_by(owner)
    columns = transpose(unshifted.payoffs)
    least = min(map(min, columns))
    shift = max(-least, Fraction(0))
    # With no negative entry, an even mix wins something against any column that is not all zero.
    zero_column = next((j for j, column in enumerate(columns) if max(column) + shift == 0), None)
    if zero_column is not None or (positive and least + shift == 0):
        shift += 1
    shifted = unshifted.shifted(shift).payoffs
    return Programme(
        player,
        maximising,
        unshifted,
        least,
        shift,
        zero_column,
        transpose(shifted) if maximising else shifted,
        solution.strategy(player),
        solution.value_to(owner) + shift,
        shift,
    )


@dataclass(frozen=True)
class ReplyEquations:
    """Each row in use must pay exactly the value against the column player's mix over `columns`."""

    columns: tuple[int, ...]  # Those that hold the row player's mix to the value.
    determined: bool  # With the probabilities adding up to 1, the equations have just one solution.


def reply_equations(game: Game, solution: Solution) -> ReplyEquations:
    columns = places_of(solution.value, against_columns(solution.row_strategy, game.payoffs))
    coefficients = game.keeping(support(solution.row_strategy), columns).payoffs
    return ReplyEquations(columns, rank([*coefficients, [Fraction(1)] * len(columns)]) == len(columns))
