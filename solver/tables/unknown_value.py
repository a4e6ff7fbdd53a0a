"""The value and the optimal mixes in terms of a letter, and the letter from them.

When the letter stands in one cell, one row or one column, every determinant of the matrix is linear in it.
So while the same strategies are in use, each figure is one linear expression over another.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import gcd

from ..algebra import (
    against_columns,
    averages,
    cleared,
    common_denominator,
    places_of,
    rank,
    spread,
    support,
    whole_numbers,
)
from ..engine.certificate import Solution
from ..engine.solve import solve
from ..game import Game, Player, transpose
from ..intervals import EVERYWHERE, Interval, Range, common, not_negative, pieces, union
from ..methods.play_safe import play_safe
from ..table import Amount, PayoffTable, linear
from .unknown_ranges import at, meeting, parts

ONE = Fraction(1)
_MAX_WORK = 150_000  # A 12 x 12 game of three-digit fractions.


@dataclass(frozen=True)
class Ratio:
    """A quotient of two amounts in lowest terms. `bottom` is 1 unless it contains the letter."""

    top: Amount
    bottom: Amount = ONE

    def at(self, k: Fraction) -> Fraction:
        return at(self.top, k) / at(self.bottom, k)

    @property
    def constant(self) -> bool:
        return isinstance(self.top, Fraction) and isinstance(self.bottom, Fraction)

    @property
    def whole(self) -> tuple[Amount, Fraction]:
        """`top` with whole numbers in it, and what it must then be divided by."""
        denominator = Fraction(common_denominator(parts(self.top)))
        return self.top * denominator, denominator


@dataclass(frozen=True)
class Limit:
    """At `end`, a strategy that is `used` falls to probability 0, or one that is not becomes as good."""

    end: Fraction
    player: Player
    index: int
    used: bool


@dataclass(frozen=True)
class Regime:
    """A range of the letter over which the same strategies are equalised."""

    interval: Interval
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    value: Ratio
    row_strategy: tuple[Ratio, ...]
    column_strategy: tuple[Ratio, ...]
    limits: tuple[Limit, ...]  # Why the formulas stop being right, at each end where they do.

    def strategy(self, player: Player) -> tuple[Ratio, ...]:
        return self.row_strategy if player is Player.ROW else self.column_strategy

    def used(self, player: Player) -> tuple[int, ...]:
        return self.rows if player is Player.ROW else self.columns

    def figure(self, given: Given) -> Ratio:
        return self.value if given.player is None else self.strategy(given.player)[given.index]


@dataclass(frozen=True)
class Given:
    """The value of the game, or else the probability with which `player` uses strategy `index`."""

    number: Fraction
    player: Player | None = None
    index: int = 0


@dataclass(frozen=True)
class Attempt:
    """One regime's formula set equal to the given number: top = number * bottom."""

    regime: Regime
    root: Fraction | None
    found: Interval | None


@dataclass(frozen=True)
class Recovery:
    attempts: tuple[Attempt, ...]
    found: Range  # Every value of the letter at which some optimal play fits.

    @property
    def from_formulas(self) -> Range:
        return union(attempt.found for attempt in self.attempts)


def equated(first: Sequence[Amount], second: Sequence[Amount]) -> tuple[Amount, Amount]:
    """ap + c(1 - p) = bp + d(1 - p), collected: the coefficient of p, leading with a plus, and the rest."""
    (a, c), (b, d) = first, second
    coefficient, rest = a + -b + -c + d, d + -c
    return (-coefficient, -rest) if next(filter(None, parts(coefficient))) < 0 else (coefficient, rest)


def is_heavy(form: PayoffTable) -> bool:
    """Whether the table is so large, with such long numbers, that solving it repeatedly takes seconds."""
    rows = (whole_numbers([part for amount in row for part in parts(amount)]) for row in form.payoffs)
    bits = sum(max(scale, *map(abs, wholes)).bit_length() for wholes, scale in rows)
    return bits * min(form.shape) ** 2 > _MAX_WORK


def has_formulas(form: PayoffTable) -> bool:
    return not is_heavy(form) and rank([[parts(amount)[1] for amount in row] for row in form.payoffs]) <= 1


def game_at(form: PayoffTable, k: Fraction) -> Game:
    return form.let(dict.fromkeys(form.letters, k)).game


def values(form: PayoffTable, places: Iterable[Fraction]) -> dict[Fraction, Fraction]:
    """The value of the game with the letter at each of these places."""
    return {k: solve(game_at(form, k)).value for k in places}


@lru_cache(maxsize=8)
def regimes(form: PayoffTable) -> tuple[Regime, ...]:
    """Split the letter's values into regimes, by solving at a value not yet covered until none is left."""
    found: list[Regime] = []
    gaps = [EVERYWHERE]
    while gaps:
        gap = gaps.pop()
        regime = _regime(form, gap.sample)
        covered = common([regime.interval, gap.closed()])
        assert covered is not None
        if covered.point is None:  # At a single point, the neighbours' formulas hold too.
            found.append(replace(regime, interval=covered))
        gaps += [Interval(gap.low, covered.low)] * (covered.low != gap.low)
        gaps += [Interval(covered.high, gap.high)] * (covered.high != gap.high)
    joined: list[Regime] = []
    for regime in sorted(found, key=lambda regime: regime.interval.sample):
        if joined and _formulas(last := joined[-1]) == _formulas(regime):
            regime = replace(
                last,
                interval=joined.pop().interval.through(regime.interval),
                limits=(*last.limits, *regime.limits),
            )
        joined.append(regime)
    return tuple(map(_trimmed, joined))


def recover(form: PayoffTable, given: Given) -> Recovery:
    attempts = tuple(_attempt(regime, given) for regime in regimes(form))
    if given.player is None:
        return Recovery(attempts, union(attempt.found for attempt in attempts))
    return Recovery(attempts, allowing(form, given.player, {given.index: given.number}))


def _attempt(regime: Regime, given: Given) -> Attempt:
    figure = regime.figure(given)
    if figure.constant:
        return Attempt(regime, None, regime.interval if figure.top == given.number else None)
    root = meeting(figure.top, figure.bottom * given.number)
    return Attempt(regime, root, Interval.at(root) if root is not None and root in regime.interval else None)


def allowing(form: PayoffTable, player: Player, shares: Mapping[int, Fraction]) -> Range:
    """The values of the letter for which some optimal mix gives these strategies these probabilities."""
    own, rest = form.own(player), 1 - sum(shares.values(), Fraction(0))
    others = [row for k, row in enumerate(own) if k not in shares] or [own[0]] * (rest == 0)
    if not others or min(rest, *shares.values()) < 0:
        return ()
    fixed = [sum((line[k] * p for k, p in shares.items()), Fraction(0)) for line in zip(*own, strict=True)]
    held = tuple(tuple(a + b * rest for a, b in zip(fixed, row, strict=True)) for row in others)
    free, bound = (
        regimes(form),
        regimes(PayoffTable(held, ("",) * len(held), ("",) * len(held[0]), form.players)),
    )

    def values(k: Fraction) -> tuple[Ratio, Ratio]:
        best, restricted = (next(r.value for r in side if k in r.interval) for side in (free, bound))
        return replace(best, top=best.top * Fraction(player.sign)), restricted

    breaks = {end for regime in (*free, *bound) for end in regime.interval.ends}
    breaks |= {k for piece in pieces(breaks) if (k := _touching(*values(piece.sample))) is not None}
    return union(
        piece
        for piece in pieces(breaks)
        for k in [piece.sample]
        for a, b in [values(k)]
        if a.at(k) == b.at(k)
    )


def _touching(first: Ratio, second: Ratio) -> Fraction | None:
    """The value of the letter at which two formulae that never cross are equal, if there is one."""
    (a, b), (c, d), (e, f), (g, h) = map(parts, (first.top, second.bottom, second.top, first.bottom))
    square, single = b * d - f * h, a * d + b * c - e * h - f * g
    return -single / (2 * square) if square else None


def _formulas(regime: Regime) -> object:
    return regime.value, regime.row_strategy, regime.column_strategy


def _trimmed(regime: Regime) -> Regime:
    """Give an end that two regimes share to the earlier one."""
    limits = tuple(limit for limit in regime.limits if limit.end in regime.interval.ends)
    return replace(regime, interval=replace(regime.interval, has_low=False), limits=limits)


def _regime(form: PayoffTable, k: Fraction) -> Regime:
    game = game_at(form, k)
    rows, columns = _kernel(game, play_safe(game).solution or solve(game))
    here = _figures(game, rows, columns)
    step, there = next((s, f) for s in (1, 2) if (f := _figures(game_at(form, k + s), rows, columns)))
    letter = (*form.letters, "k")[0]
    slopes = [(b - a) / step for a, b in zip(here, there, strict=True)]
    bottom, value, *rest = (linear({letter: m}, a - m * k) for a, m in zip(here, slopes, strict=True))
    strategies = [(player, i) for player in Player for i in range(len(form.own(player)))]
    used = {(Player.ROW, i) for i in rows} | {(Player.COLUMN, j) for j in columns}
    sign = Fraction(1 if here[0] > 0 else -1)
    # A multiple of the determinant changes sign with it, and stands for a figure that never changes.
    bounds = [EVERYWHERE if _ratio(x, bottom).constant else not_negative(*parts(x * sign)) for x in rest]
    interval = common(bounds)
    assert interval is not None
    every = (
        Limit(end, *strategy, strategy in used)
        for strategy, bound in zip(strategies, bounds, strict=True)
        for end in (bound.ends if bound else ())
    )
    # A negative probability comes last and so is the reason given: nobody can reply to what is not a mix.
    reasons = {limit.end: limit for limit in sorted(every, key=lambda limit: limit.used)}
    mixes = [
        _ratio(x, bottom) if s in used else Ratio(Fraction(0)) for s, x in zip(strategies, rest, strict=True)
    ]
    height = len(form.rows)
    limits = tuple(reasons[end] for end in interval.ends)
    return Regime(
        interval, rows, columns, _ratio(value, bottom), tuple(mixes[:height]), tuple(mixes[height:]), limits
    )


def _kernel(game: Game, solution: Solution) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A square set of best-reply rows and columns whose equalising equations give just this solution."""
    rows, columns = support(solution.row_strategy), support(solution.column_strategy)
    if len(rows) == len(columns) and _figures(game, rows, columns):
        return rows, columns
    tight_rows = places_of(solution.value, averages(solution.column_strategy, game.payoffs))
    tight_columns = places_of(solution.value, against_columns(solution.row_strategy, game.payoffs))
    lifted = game.shifted(1 - solution.value).payoffs  # With value 1, the constant adds nothing to the rank.
    return (
        _independent([[row[j] for j in tight_columns] for row in lifted], (*rows, *tight_rows)),
        _independent(
            [[column[i] for i in tight_rows] for column in transpose(lifted)], (*columns, *tight_columns)
        ),
    )


def _independent(vectors: Sequence[Sequence[Fraction]], order: Iterable[int]) -> tuple[int, ...]:
    kept: list[int] = []
    for index in dict.fromkeys(order):
        if rank(vectors[k] for k in (*kept, index)) > len(kept):
            kept.append(index)
    return tuple(sorted(kept))


def _figures(game: Game, rows: Sequence[int], columns: Sequence[int]) -> list[Fraction]:
    """1, the value, then for each strategy its probability if used or else how far it falls short.

    All are multiplied by the determinant, which makes them linear in the letter. Empty if that is 0.
    """
    kernel = game.keeping(rows, columns).payoffs
    (determinant, x), (_, y) = _equalised(transpose(kernel)), _equalised(kernel)
    if not determinant:
        return []
    value = x.pop()
    row_mix, column_mix = spread(x, rows, len(game.rows)), spread(y[:-1], columns, len(game.columns))

    def side(mix: Sequence[Fraction], used: Sequence[int], spare: Iterable[Fraction]) -> Iterator[Fraction]:
        return (mix[k] if k in used else short for k, short in enumerate(spare))

    figures = (
        ONE,
        value,
        *side(row_mix, rows, (value - won for won in averages(column_mix, game.payoffs))),
        *side(column_mix, columns, (lost - value for lost in against_columns(row_mix, game.payoffs))),
    )
    return [determinant * figure for figure in figures]


def _equalised(vectors: Sequence[Sequence[Fraction]]) -> tuple[Fraction, list[Fraction]]:
    """Solve each vector . x = v and sum(x) = 1. Returns the determinant, and x with v after it."""
    zero, size = Fraction(0), len(vectors)
    system = [*((*vector, -ONE, zero) for vector in vectors), (*[ONE] * size, zero, ONE)]
    determinant = ONE
    for k in range(size + 1):
        found = next((i for i in range(k, size + 1) if system[i][k]), None)
        if found is None:
            return zero, []
        system[k], system[found] = system[found], system[k]
        determinant *= system[k][k] if found == k else -system[k][k]
        pivot = tuple(entry / system[k][k] for entry in system[k])
        system = [pivot if i == k else cleared(row, k, pivot) for i, row in enumerate(system)]
    return determinant, [row[-1] for row in system]


def _ratio(top: Amount, bottom: Amount) -> Ratio:
    (a, b), (c, d) = parts(top), parts(bottom)
    if not d:
        return Ratio(top * (1 / c))
    if a * d == b * c:
        return Ratio(b / d)
    wholes, denominator = whole_numbers([a, b, c, d])
    scale = Fraction(denominator if (c or d) > 0 else -denominator, gcd(*wholes))
    return Ratio(top * scale, bottom * scale)
