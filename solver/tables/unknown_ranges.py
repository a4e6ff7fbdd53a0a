"""A table with one letter in it: the exact ranges over which each fact holds.

Everything is worked out in each player's own pay-offs, so it serves tables of pairs as well.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations, permutations, product
from typing import Any

from ..algebra import places_of
from ..cached import cached_property
from ..errors import InputError
from ..game import Cell, Player
from ..intervals import Case, Interval, Range, cases, common, not_negative, union, where
from ..route import MAX_WORKING
from ..table import Amount, Linear, PayoffTable

Envelope = tuple[Case[None, Amount], ...]


def parts(amount: Amount) -> tuple[Fraction, Fraction]:
    """The constant term of `amount`, and the coefficient of its letter."""
    return (amount.constant, amount.terms[0][1]) if isinstance(amount, Linear) else (amount, Fraction(0))


def at(amount: Amount, k: Fraction) -> Fraction:
    return amount.constant + amount.terms[0][1] * k if isinstance(amount, Linear) else amount


def meeting(first: Amount, second: Amount) -> Fraction | None:
    """The one value of the letter that makes the two equal, if there is just one."""
    constant, slope = parts(first + -second)
    return -constant / slope if slope else None


def least(amounts: Iterable[Amount]) -> Envelope:
    """Which of the amounts is the least, range by range."""
    distinct = list(dict.fromkeys(amounts))
    breaks = (k for pair in combinations(distinct, 2) if (k := meeting(*pair)) is not None)
    return cases(breaks, lambda k: (None, min(distinct, key=partial(at, k=k))))


def settled(case: Case[Any, Any]) -> tuple[Amount, ...]:
    """A case's amounts, as numbers if the case is a single value of the letter."""
    k = case.interval.point
    return tuple(amount if k is None else at(amount, k) for amount in case.formula)


def _pick(envelope: Envelope, k: Fraction) -> Amount:
    return next(case.formula for case in envelope if k in case.interval)


def _corners(envelopes: Iterable[Envelope]) -> set[Fraction]:
    return {end for envelope in envelopes for case in envelope for end in case.interval.ends}


@dataclass(frozen=True)
class Caution:
    """One player's worst cases and play-safe choices."""

    worst: tuple[Envelope, ...]  # For each strategy.

    @cached_property
    def breaks(self) -> set[Fraction]:
        stretches = (pair for envelopes in combinations(self.worst, 2) for pair in product(*envelopes))
        return _corners(self.worst) | {
            k
            for one, other in stretches
            if (k := meeting(one.formula, other.formula)) is not None
            and k in one.interval
            and k in other.interval
        }

    @cached_property
    def cases(self) -> tuple[Case[tuple[int, ...], tuple[Amount, ...]], ...]:
        """The play-safe choices, and the worst case of every strategy."""
        return cases(self.breaks, self._judge)

    def at(self, k: Fraction) -> tuple[tuple[int, ...], Amount]:
        """The play-safe choices when the letter is `k`, and the pay-off that they guarantee."""
        case = next(case for case in self.cases if k in case.interval)
        return case.verdict, case.formula[case.verdict[0]]

    def play_safe(self, index: int, *, alone: bool = False) -> Range:
        return where(self.cases, lambda choices: choices == (index,) if alone else index in choices)

    def _judge(self, k: Fraction) -> tuple[tuple[int, ...], tuple[Amount, ...]]:
        worst = tuple(_pick(envelope, k) for envelope in self.worst)
        values = [at(amount, k) for amount in worst]
        return places_of(max(values), values), worst


@dataclass(frozen=True)
class Condition:
    """Against one reply, the better strategy's pay-off must be at least the worse one's."""

    against: int
    better: Amount
    worse: Amount

    def holds(self, *, strictly: bool = False) -> Interval | None:
        return not_negative(*parts(self.better + -self.worse), strictly=strictly)


@dataclass(frozen=True)
class Rivalry:
    """The values of the letter for which strategy `better` dominates strategy `worse`."""

    player: Player
    better: int
    worse: int
    conditions: tuple[Condition, ...]

    @cached_property
    def weak(self) -> Interval | None:
        return common(condition.holds() for condition in self.conditions)

    @cached_property
    def strict(self) -> Interval | None:
        return self.weak and common(condition.holds(strictly=True) for condition in self.conditions)

    @property
    def obstacle(self) -> tuple[Condition, ...]:
        """A condition that never holds, or two that never hold together. Empty if there is none."""
        groups = (group for size in (1, 2) for group in combinations(self.conditions, size))
        return next((group for group in groups if not common(c.holds() for c in group)), ())


@dataclass(frozen=True)
class Facts:
    play_safe_rows: tuple[int, ...]
    play_safe_columns: tuple[int, ...]
    equilibria: tuple[Cell, ...]  # In a zero-sum game these are the saddle points.

    @property
    def stable(self) -> bool:
        """Both can play safe, and neither then gains by switching."""
        return any(i in self.play_safe_rows and j in self.play_safe_columns for i, j in self.equilibria)


@dataclass(frozen=True)
class Unknown:
    form: PayoffTable

    def __post_init__(self) -> None:
        if len(self.form.letters) != 1:
            raise ValueError("Ranges are for a table with exactly one letter.")
        if max(self.form.shape) > MAX_WORKING:
            raise InputError(
                f"The table has the letter {self.letter} in it. Ranges for a letter are found in games up to "
                f"{MAX_WORKING} × {MAX_WORKING}, so give it a value."
            )

    @property
    def letter(self) -> str:
        return self.form.letters[0]

    @cached_property
    def caution(self) -> dict[Player, Caution]:
        return {player: Caution(tuple(map(least, self.form.own(player)))) for player in Player}

    @cached_property
    def rivalries(self) -> tuple[Rivalry, ...]:
        return tuple(rivalry for player in Player for rivalry in _rivalries(player, self.form.own(player)))

    def dominated(self, player: Player, index: int, *, strictly: bool = False) -> Range:
        rivals = (r for r in self.rivalries if (r.player, r.worse) == (player, index))
        return union(rival.strict if strictly else rival.weak for rival in rivals)

    def twins(self, player: Player) -> list[tuple[int, int, Interval]]:
        """Pairs of strategies with the same pay-offs, and when. Each then dominates the other."""
        weak = {(r.better, r.worse): r.weak for r in self.rivalries if r.player is player}
        return [(i, j, both) for i, j in sorted(weak) if i < j and (both := common([weak[i, j], weak[j, i]]))]

    @cached_property
    def cases(self) -> tuple[Case[Facts, None], ...]:
        return cases(self._breaks, lambda k: (self._facts(k), None))

    @cached_property
    def stability(self) -> tuple[Case[tuple[Cell, ...], tuple[Amount, Amount]], ...]:
        """The equilibria, and what each player is sure of by playing safe."""

        def judge(k: Fraction) -> tuple[tuple[Cell, ...], tuple[Amount, Amount]]:
            row, column = (self.caution[player].at(k)[1] for player in Player)
            return next(case for case in self.cases if k in case.interval).verdict.equilibria, (row, column)

        return cases(self._breaks, judge)

    @property
    def stable(self) -> Range:
        return where(self.cases, lambda facts: facts.stable)

    def equilibrium(self, cell: Cell) -> Range:
        return where(self.cases, lambda facts: cell in facts.equilibria)

    @cached_property
    def _regrets(self) -> dict[Player, tuple[Envelope, ...]]:
        """Against each opposing strategy, the negative of the best that the player can get."""
        return {
            player: tuple(least(-x for x in column) for column in zip(*self.form.own(player), strict=True))
            for player in Player
        }

    @cached_property
    def _breaks(self) -> set[Fraction]:
        safety = {end for side in self.caution.values() for case in side.cases for end in case.interval.ends}
        return safety | _corners(envelope for side in self._regrets.values() for envelope in side)

    @cached_property
    def _own(self) -> dict[Player, Sequence[Sequence[Amount]]]:
        return {player: self.form.own(player) for player in Player}

    def _facts(self, k: Fraction) -> Facts:
        row, column = (
            {
                player.cell(own, reply)
                for reply, envelope in enumerate(self._regrets[player])
                for own in places_of(-at(_pick(envelope, k), k), (at(x[reply], k) for x in self._own[player]))
            }
            for player in Player
        )
        rows, columns = (self.caution[player].at(k)[0] for player in Player)
        return Facts(rows, columns, tuple(sorted(row & column)))


def _rivalries(player: Player, own: Sequence[Sequence[Amount]]) -> Iterator[Rivalry]:
    for worse, better in permutations(range(len(own)), 2):
        yield Rivalry(
            player, better, worse, tuple(map(Condition, range(len(own[0])), own[better], own[worse]))
        )


def landmarks(form: PayoffTable) -> set[Fraction]:
    """The values of the letter at which two entries in a row, or two in a column, change places."""
    lines = (line for player in Player for line in (*form.own(player), *zip(*form.own(player), strict=True)))
    pairs = (pair for line in lines for pair in combinations(set(line), 2) if Linear in map(type, pair))
    return {k for pair in pairs if (k := meeting(*pair)) is not None}
