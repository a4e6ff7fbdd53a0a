"""The equalising method for square games: find the mix that leaves the opponent indifferent.

Pay-offs keep their printed signs for both players, since negating both sides of an equation changes nothing.
The last probability is written as 1 minus the others, so n strategies leave n - 1 unknowns.
"""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import gcd

from ..algebra import averages, where, whole_numbers
from ..engine.certificate import Solution
from ..game import Game, Matrix, Player, Vector


@dataclass(frozen=True)
class Expression:
    """The sum of each coefficient times its unknown, plus a constant."""

    coefficients: Vector
    constant: Fraction


@dataclass(frozen=True)
class Equation:
    """The sum of each coefficient times its unknown equals the constant."""

    number: int  # From 1, so that later equations can refer to it.
    coefficients: Vector
    constant: Fraction
    scale: Fraction  # What it was multiplied by, after it was formed, to give the smallest whole numbers.
    sources: tuple[tuple[Fraction, int], ...] = ()  # Multiples of the earlier equations it was formed from.


@dataclass(frozen=True)
class Substitution:
    """Unknown `index` from `equation`, once the later unknowns, which add up to `known` there, are put in."""

    index: int
    equation: Equation
    known: Fraction
    value: Fraction


class Outcome(Enum):
    MIX = auto()
    NEGATIVE = auto()  # One solution, but it is not a list of probabilities.
    INCONSISTENT = auto()
    UNDETERMINED = auto()


@dataclass(frozen=True)
class Equalising:
    player: Player
    payoffs: Matrix  # For each opposing strategy, the coefficient of each probability.
    expressions: tuple[Expression, ...]  # The same, with the last probability replaced.
    equations: tuple[Equation, ...]  # The first expression set equal to each of the others.
    eliminations: tuple[tuple[int, tuple[Equation, ...]], ...]  # An unknown, and new equations without it.
    substitutions: tuple[Substitution, ...]
    dead_end: Equation | None  # 0 = 0 or 0 = 1, when there is no single solution.

    @property
    def weights(self) -> Vector:
        """The solution, which may have negative entries. Empty at a dead end."""
        if self.dead_end:
            return ()
        found = [substitution.value for substitution in reversed(self.substitutions)]
        return (*found, 1 - sum(found, Fraction(0)))

    @property
    def negative(self) -> tuple[int, ...]:
        return where(self.weights, lambda weight: weight < 0)

    @property
    def outcome(self) -> Outcome:
        if self.dead_end:
            return Outcome.INCONSISTENT if self.dead_end.constant else Outcome.UNDETERMINED
        return Outcome.NEGATIVE if self.negative else Outcome.MIX

    @property
    def value(self) -> Fraction:
        """The pay-off to the row player that every opposing strategy now gives."""
        return averages(self.weights, self.payoffs[:1])[0]


def equalise(game: Game, player: Player) -> Equalising:
    """Find `player`'s equalising mix by Gaussian elimination, keeping each step for the working.

    >>> print(*equalise(Game([[3, -2], [-1, 2]]), Player.ROW).weights)
    3/8 5/8
    """
    if len(game.rows) != len(game.columns):
        raise ValueError("Equalising needs a square game.")
    payoffs = game.lines(player.opponent)
    expressions = tuple(Expression(tuple(a - row[-1] for a in row[:-1]), row[-1]) for row in payoffs)
    first = expressions[0]
    equations = tuple(
        _tidy(
            number,
            tuple(a - b for a, b in zip(first.coefficients, other.coefficients, strict=True)),
            other.constant - first.constant,
        )
        for number, other in enumerate(expressions[1:], start=1)
    )
    pivots, eliminations, left = _eliminate(equations)
    dead_end = max(left, key=lambda equation: abs(equation.constant), default=None)
    substitutions = () if dead_end else _substitute(pivots)
    return Equalising(player, payoffs, expressions, equations, eliminations, substitutions, dead_end)


def equalised_solution(row: Equalising, column: Equalising) -> Solution | None:
    """The method solves the game only if it gives both players a real mix."""
    if row.outcome is column.outcome is Outcome.MIX:
        return Solution(row.value, row.weights, column.weights)
    return None


def _tidy(
    number: int, coefficients: Vector, constant: Fraction, sources: tuple[tuple[Fraction, int], ...] = ()
) -> Equation:
    wholes, denominator = whole_numbers((*coefficients, constant))
    scale = Fraction(1)
    if leading := next((coefficient for coefficient in coefficients if coefficient), None):
        scale = Fraction(denominator if leading > 0 else -denominator, gcd(*wholes))
    return Equation(number, tuple(scale * a for a in coefficients), scale * constant, scale, sources)


def _eliminate(
    equations: tuple[Equation, ...],
) -> tuple[list[Equation], tuple[tuple[int, tuple[Equation, ...]], ...], list[Equation]]:
    """The equation kept for each unknown, the new equations of each round, and those left with no unknown."""
    left, count = list(equations), len(equations)
    pivots, rounds = [], []
    for index in range(len(equations)):
        holding = [equation for equation in left if equation.coefficients[index]]
        if not holding:
            continue
        pivot = min(holding, key=lambda equation: sum(map(bool, equation.coefficients)))
        pivots.append(pivot)
        holding.remove(pivot)
        new = [_cancel(index, pivot, other, count + k) for k, other in enumerate(holding, start=1)]
        count += len(new)
        left = [equation for equation in left if not equation.coefficients[index]] + new
        if new:
            rounds.append((index, tuple(new)))
    return pivots, tuple(rounds), left


def _cancel(index: int, pivot: Equation, other: Equation, number: int) -> Equation:
    """A combination of the two equations in which unknown `index` cancels and the next is positive."""
    ratio = other.coefficients[index] / pivot.coefficients[index]
    a, b = Fraction(ratio.numerator), Fraction(-ratio.denominator)
    coefficients = tuple(a * x + b * y for x, y in zip(pivot.coefficients, other.coefficients, strict=True))
    sign = -1 if next((coefficient for coefficient in coefficients if coefficient), 0) < 0 else 1
    sources = sorted([(sign * a, pivot.number), (sign * b, other.number)], key=lambda source: source[0] < 0)
    constant = a * pivot.constant + b * other.constant
    return _tidy(number, tuple(sign * x for x in coefficients), sign * constant, tuple(sources))


def _substitute(pivots: list[Equation]) -> tuple[Substitution, ...]:
    found: list[Substitution] = []
    for index, equation in reversed(list(enumerate(pivots))):
        known = sum((equation.coefficients[done.index] * done.value for done in found), Fraction(0))
        value = (equation.constant - known) / equation.coefficients[index]
        found.append(Substitution(index, equation, known, value))
    return tuple(found)
