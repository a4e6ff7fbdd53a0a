"""All of a player's optimal strategies, found as a student would: narrow them down, then solve.

Any optimal mix of the opponent narrows them (complementary slackness). A strategy that does worse than the
value against it is never used, and each strategy in it must be held to exactly the value.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ..algebra import against_columns, averages, eliminate, places_of, pure, support, whole_numbers
from ..cached import cached_property
from ..engine.certificate import Certificate
from ..game import Game, Matrix, Player, Vector, transpose
from .dominance import Reduction
from .equalising import Expression
from .extreme_optima import Optima, optima
from .graphical import ONE, ZERO, Line
from .inequalities import Limit, Span, span


@dataclass(frozen=True)
class Condition:
    """An inequality that is left once the equations are solved.

    For one of the player's own strategies, its probability is not negative. For one of the opponent's, the
    pay-off against it is as good as the value.
    """

    owner: Player
    strategy: int
    expression: Expression
    sign: int  # 1 for "at least `target`", and -1 for "at most".
    target: Fraction


@dataclass(frozen=True)
class Narrowing:
    """What the opponent's optimal mix `witness` shows about every optimal mix of `player`."""

    player: Player
    payoffs: Matrix  # A row for each of the player's strategies, in the printed signs.
    value: Fraction
    witness: Vector

    @cached_property
    def results(self) -> Vector:
        return averages(self.witness, self.payoffs)

    @property
    def usable(self) -> tuple[int, ...]:
        return places_of(self.value, self.results)

    @property
    def held(self) -> tuple[int, ...]:
        """The opposing strategies against which the pay-off must be exactly the value."""
        return support(self.witness)

    @cached_property
    def _solved(self) -> dict[int, Vector]:
        size, columns = len(self.payoffs), transpose(self.payoffs)
        unused = [pure(i, size + 1) for i in range(size) if i not in self.usable]
        return eliminate([*unused, (ONE,) * (size + 1), *((*columns[j], self.value) for j in self.held)])

    @cached_property
    def free(self) -> tuple[int, ...]:
        """The probabilities that the equations leave open."""
        return tuple(i for i in range(len(self.payoffs)) if i not in self._solved)

    @cached_property
    def general(self) -> tuple[Expression, ...]:
        """Every probability in terms of the free ones."""
        return tuple(
            Expression(tuple(-self._solved[i][k] for k in self.free), self._solved[i][-1])
            if i in self._solved
            else Expression(pure(self.free.index(i), len(self.free)), ZERO)
            for i in range(len(self.payoffs))
        )

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """The inequalities that depend on the free probabilities."""
        player = self.player
        terms = tuple((*share.coefficients, share.constant) for share in self.general)
        totals = (against_columns(column, terms) for column in transpose(self.payoffs))
        every = [Condition(player, i, share, 1, ZERO) for i, share in enumerate(self.general)] + [
            Condition(player.opponent, j, Expression(total[:-1], total[-1]), player.sign, self.value)
            for j, total in enumerate(totals)
        ]
        return tuple(condition for condition in every if any(condition.expression.coefficients))

    @property
    def segment(self) -> Span | None:
        """With one free probability: its range, with a limit for each condition."""
        if len(self.free) != 1:
            return None
        return span(
            tuple(
                Limit(Line(_at(c.expression, [ONE]), c.expression.constant), c.sign, c.target)
                for c in self.conditions
            )
        )

    def mix(self, free: Sequence[Fraction]) -> Vector:
        return tuple(_at(share, free) for share in self.general)

    def tight(self, mix: Vector) -> tuple[int, ...]:
        """The indices of the conditions that an optimal mix meets with equality."""
        results = against_columns(mix, self.payoffs)
        return tuple(
            k
            for k, condition in enumerate(self.conditions)
            if (mix if condition.owner is self.player else results)[condition.strategy] == condition.target
        )


@dataclass(frozen=True)
class OptimalSet:
    narrowing: Narrowing
    corners: Optima


@lru_cache(maxsize=16)
def optimal_sets(game: Game, certificate: Certificate) -> tuple[OptimalSet, OptimalSet]:
    """The row player's, then the column player's."""
    listed = {player: optima(game, certificate, player) for player in Player}

    def of(player: Player) -> OptimalSet:
        found = _narrowest(game, certificate, player, listed[player.opponent].mixes)
        if listed[player].unique:
            return OptimalSet(found, listed[player])
        if not found.free:
            return OptimalSet(found, Optima((found.mix([]),), complete=True))
        if ends := found.segment:
            mixes = sorted({found.mix([ends.low]), found.mix([ends.high])})
            return OptimalSet(found, Optima(tuple(mixes), complete=True))
        return OptimalSet(found, listed[player])

    return of(Player.ROW), of(Player.COLUMN)


def lost(reduction: Reduction, found: OptimalSet) -> dict[Vector, tuple[int, ...]]:
    """The optimal corners that the reduced game does not have, each with the deleted strategies it uses."""
    kept = reduction.kept(found.narrowing.player)
    gone = {mix: tuple(i for i in support(mix) if i not in kept) for mix in found.corners.mixes}
    return {mix: used for mix, used in gone.items() if used}


def _narrowest(game: Game, certificate: Certificate, player: Player, others: Iterable[Vector]) -> Narrowing:
    """Blend in each of the opponent's other optimal mixes that fixes something more.

    The blend adds numerators and denominators, as 4/7 and 3/5 give 7/12, to keep its fractions small.
    """
    payoffs = game.lines(player)
    solution = certificate.solution
    found = Narrowing(player, payoffs, solution.value, solution.strategy(player.opponent))
    for mix in others:
        other = Narrowing(player, payoffs, solution.value, mix)
        if other != found and any(
            c.strategy not in other.usable if c.owner is player else c.strategy in other.held
            for c in found.conditions
        ):
            (ours, our_total), (theirs, their_total) = whole_numbers(found.witness), whole_numbers(mix)
            blend = (Fraction(a + b, our_total + their_total) for a, b in zip(ours, theirs, strict=True))
            found = Narrowing(player, payoffs, solution.value, tuple(blend))
    return found


def _at(expression: Expression, free: Sequence[Fraction]) -> Fraction:
    return sum((a * x for a, x in zip(expression.coefficients, free, strict=True)), expression.constant)
