"""The simplex method as it is done by hand: whole tableaux, in exact fractions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from ..algebra import cleared, places_of, pure, spread, where
from ..cached import cached_property
from ..engine.certificate import Solution
from ..game import Cell, Matrix, Vector
from .programme import Programme

_ZERO, _ONE = Fraction(0), Fraction(1)


class Fault(Enum):
    """Why an entry may not be the pivot."""

    OUTSIDE = auto()  # It is not in a constraint's row and a variable's column.
    FINISHED = auto()  # The tableau is optimal already.
    COLUMN = auto()  # Its column has no negative entry in the objective row.
    ZERO = auto()
    NEGATIVE = auto()
    RATIO = auto()  # Another row has a smaller ratio.


@dataclass(frozen=True)
class Tableau:
    """A column for each variable, slacks last, then the right-hand side. A cell is (constraint, variable)."""

    rows: Matrix
    objective: Vector
    basis: tuple[int, ...]  # The basic variable of each row.

    @property
    def width(self) -> int:
        """How many variables there are."""
        return len(self.objective) - 1

    @property
    def slacks(self) -> range:
        return range(self.width - len(self.rows), self.width)

    @property
    def values(self) -> Vector:
        """Each variable's value: 0 unless it is basic."""
        return spread((row[-1] for row in self.rows), self.basis, self.width)

    @property
    def improving(self) -> tuple[int, ...]:
        """The columns with a negative entry in the objective row."""
        return where(self.objective[:-1], lambda entry: entry < 0)

    @property
    def steepest(self) -> tuple[int, ...]:
        """The columns with the most negative entry in the objective row."""
        return places_of(min(self.objective[:-1]), self.objective[:-1]) if self.improving else ()

    @property
    def optimal(self) -> bool:
        return not self.improving

    def ratios(self, column: int) -> dict[int, Fraction]:
        """The ratio of each row that has a positive entry in `column`."""
        return {i: row[-1] / row[column] for i, row in enumerate(self.rows) if row[column] > 0}

    def least_rows(self, column: int) -> tuple[int, ...]:
        ratios = self.ratios(column)
        least = min(ratios.values(), default=None)
        return tuple(i for i, ratio in ratios.items() if ratio == least)

    @property
    def legal_pivots(self) -> tuple[Cell, ...]:
        return tuple((i, j) for j in self.improving for i in self.least_rows(j))

    def fault(self, cell: Cell) -> Fault | None:
        i, j = cell
        if not (0 <= i < len(self.rows) and 0 <= j < self.width):
            return Fault.OUTSIDE
        if j not in self.improving:
            return Fault.FINISHED if self.optimal else Fault.COLUMN
        if self.rows[i][j] <= 0:
            return Fault.NEGATIVE if self.rows[i][j] else Fault.ZERO
        return None if i in self.least_rows(j) else Fault.RATIO

    def pivoted(self, cell: Cell) -> Tableau:
        """The tableau after a pivot on any entry but 0, legal or not."""
        i, j = cell
        unit = tuple(entry / self.rows[i][j] for entry in self.rows[i])
        return Tableau(
            tuple(unit if k == i else cleared(row, j, unit) for k, row in enumerate(self.rows)),
            cleared(self.objective, j, unit),
            (*self.basis[:i], j, *self.basis[i + 1 :]),
        )


@dataclass(frozen=True)
class Iteration:
    """Divide the pivot's row by the pivot, then add multiples of the result to clear the pivot's column."""

    before: Tableau
    pivot: Cell
    guarded: bool = False  # Bland's rule chose it, because the usual rule would have cycled.

    @cached_property
    def after(self) -> Tableau:
        return self.before.pivoted(self.pivot)

    @property
    def entry(self) -> Fraction:
        return self.before.rows[self.pivot[0]][self.pivot[1]]

    @property
    def ratio(self) -> Fraction:
        return self.before.rows[self.pivot[0]][-1] / self.entry

    @property
    def multiples(self) -> Vector:
        """For each row, the objective row last: how much of the new pivot row is added to it.

        For the pivot's own row, what it is multiplied by.
        """
        i, j = self.pivot
        rows = (*self.before.rows, self.before.objective)
        return tuple(1 / row[j] if k == i else -row[j] for k, row in enumerate(rows))


@dataclass(frozen=True)
class Run:
    initial: Tableau
    iterations: tuple[Iteration, ...] = ()

    @property
    def tableaux(self) -> tuple[Tableau, ...]:
        return (self.initial, *(iteration.after for iteration in self.iterations))

    @property
    def last(self) -> Tableau:
        return self.iterations[-1].after if self.iterations else self.initial

    def repeats(self, count: int) -> int | None:
        """The index of an earlier tableau with the same basis as the one after `count` pivots, if any."""
        *earlier, basis = (set(tableau.basis) for tableau in self.tableaux[: count + 1])
        return earlier.index(basis) if basis in earlier else None

    def finished(self) -> Run:
        """Continue to the optimum by the usual rule, or by Bland's rule if the usual one would cycle."""
        rest = _iterate(self.last, _usual) or _iterate(self.last, _guarded)
        return Run(self.initial, self.iterations + rest)


def follow(initial: Tableau, pivots: Iterable[Cell] = ()) -> Run:
    """Take the chosen pivots in order, stopping at the first that is not legal.

    >>> from .. import Game, solve
    >>> from ..game import Player
    >>> from .programme import programme
    >>> game = Game([[3, -2], [-1, 2]])
    >>> lp = programme(game, solve(game), Player.ROW)
    >>> run = follow(initial_tableau(lp)).finished()
    >>> print(len(run.iterations), read(lp, run.last).solution.value)
    3 1/2
    """
    run = Run(initial)
    for pivot in pivots:
        if run.last.fault(pivot):
            break
        run = Run(initial, (*run.iterations, Iteration(run.last, pivot)))
    return run


def initial_tableau(lp: Programme, *, less_shift: bool = False) -> Tableau:
    """For a maximising programme the variables are V and the probabilities, and the objective is V, or V
    `less_shift`. A minimising one is put in the y = q / V form: maximise the sum of y.
    """
    count = len(lp.mix)
    if lp.maximising:
        lines = [((_ONE, *(-a for a in row)), _ZERO) for row in lp.constraints]
        lines.append(((_ZERO, *[_ONE] * count), _ONE))
        costs = (-_ONE, *[_ZERO] * count)
    else:
        lines = [(row, _ONE) for row in lp.constraints]
        costs = (-_ONE,) * count
    return Tableau(
        tuple((*left, *pure(i, len(lines)), right) for i, (left, right) in enumerate(lines)),
        (*costs, *[_ZERO] * len(lines), -lp.shift if less_shift and lp.maximising else _ZERO),
        tuple(range(len(costs), len(costs) + len(lines))),
    )


@dataclass(frozen=True)
class Reading:
    """What a final tableau says. In the y form, `own` and `prices` are the mixes divided by `value`."""

    own: Vector  # The variables that stand for the player's strategies.
    prices: Vector  # The objective row under the slack of each opposing strategy.
    value: Fraction  # V, shift included.
    solution: Solution


def read(lp: Programme, final: Tableau) -> Reading:
    count = len(lp.mix)
    prices = tuple(final.objective[j] for j in final.slacks[: len(lp.constraints)])
    if lp.maximising:
        value, own = final.values[0], final.values[1 : count + 1]
        return Reading(own, prices, value, Solution(value - lp.shift, own, prices).seen_by(lp.player))
    value, own = 1 / final.objective[-1], final.values[:count]
    row, column = (tuple(value * part for part in parts) for parts in (prices, own))
    return Reading(own, prices, value, Solution(value - lp.shift, row, column))


def _iterate(tableau: Tableau, rule: Callable[[Tableau], Iteration]) -> tuple[Iteration, ...]:
    """The iterations to the optimum, or none if `rule` cycles."""
    iterations: list[Iteration] = []
    seen = set()
    while not tableau.optimal:
        if (basis := frozenset(tableau.basis)) in seen:
            return ()
        seen.add(basis)
        iterations.append(rule(tableau))
        tableau = iterations[-1].after
    return tuple(iterations)


def _usual(tableau: Tableau) -> Iteration:
    """The most negative column and the least ratio, with ties going to the left and to the top."""
    column = tableau.steepest[0]
    return Iteration(tableau, (tableau.least_rows(column)[0], column))


def _guarded(tableau: Tableau) -> Iteration:
    """Use Bland's rule for a pivot that gains nothing. Only such pivots can form a cycle."""
    usual = _usual(tableau)
    column = tableau.improving[0]
    pivot = min(tableau.least_rows(column), key=tableau.basis.__getitem__), column
    return usual if usual.ratio or pivot == usual.pivot else Iteration(tableau, pivot, guarded=True)
