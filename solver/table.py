"""Any table of pay-offs: it may hold letters, and it may give the column player pay-offs of their own."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from .cached import cached_property
from .entries import spell
from .errors import InputError
from .game import Cell, Game, Player


@dataclass(frozen=True)
class Linear:
    """An expression such as 2x + 3, with at least one letter. Use `linear` to build one."""

    terms: tuple[tuple[str, Fraction], ...]
    constant: Fraction

    def __add__(self, other: Amount) -> Amount:
        if isinstance(other, Fraction):
            return Linear(self.terms, self.constant + other)
        terms = dict(self.terms)
        terms |= {letter: terms.get(letter, 0) + size for letter, size in other.terms}
        return linear(terms, self.constant + other.constant)

    def __radd__(self, other: Fraction) -> Amount:
        return self + other

    def __neg__(self) -> Linear:
        return Linear(tuple((letter, -size) for letter, size in self.terms), -self.constant)

    def __mul__(self, factor: Fraction) -> Amount:
        return linear({letter: size * factor for letter, size in self.terms}, self.constant * factor)

    def let(self, values: Mapping[str, Fraction]) -> Amount:
        known = sum(size * values[letter] for letter, size in self.terms if letter in values)
        return linear({k: size for k, size in self.terms if k not in values}, self.constant + known)


Amount = Fraction | Linear
Amounts = tuple[tuple[Amount, ...], ...]


def linear(terms: Mapping[str, Fraction], constant: Fraction) -> Amount:
    kept = tuple(sorted((letter, size) for letter, size in terms.items() if size))
    return Linear(kept, constant) if kept else constant


@dataclass(frozen=True)
class PayoffTable:
    """`payoffs` go to the row player. With no `column_payoffs`, the column player gets their negatives."""

    payoffs: Amounts
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    players: tuple[str, ...]
    column_payoffs: Amounts | None = None

    @classmethod
    def of(cls, game: Game) -> PayoffTable:
        return cls(game.payoffs, game.rows, game.columns, game.players)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    @cached_property
    def letters(self) -> tuple[str, ...]:
        rows = (*self.payoffs, *(self.column_payoffs or ()))
        return tuple(sorted({k for row in rows for x in row if type(x) is Linear for k, _ in x.terms}))

    @property
    def lettered_cells(self) -> list[Cell]:
        sides = filter(None, (self.payoffs, self.column_payoffs))
        rows = (row for side in sides for row in enumerate(side))
        return [(i, j) for i, row in rows for j, amount in enumerate(row) if isinstance(amount, Linear)]

    @cached_property
    def game(self) -> Game:
        """The row player's pay-offs as a game. Every letter must have been given a value."""
        if self.letters:
            raise InputError(f"This needs a number in every cell. Give {self.letters[0]} a value.")
        return Game(self.payoffs, self.rows, self.columns, self.players)

    def own(self, player: Player) -> Amounts:
        """What `player` wins, with one row for each of that player's strategies."""
        if player is Player.ROW:
            return self.payoffs
        return tuple(zip(*(self.column_payoffs or _each(self.payoffs, lambda x: -x)), strict=True))

    def let(self, values: Mapping[str, Fraction]) -> PayoffTable:
        """The table with numbers substituted for some of its letters."""

        def put(amount: Amount) -> Amount:
            return amount.let(values) if isinstance(amount, Linear) else amount

        if not values.keys() & self.letters:
            return self
        second = self.column_payoffs and _each(self.column_payoffs, put)
        return replace(self, payoffs=_each(self.payoffs, put), column_payoffs=second)

    def keeping(self, rows: Sequence[int], columns: Sequence[int]) -> PayoffTable:
        """The smaller table with only these rows and columns."""

        def part(amounts: Amounts) -> Amounts:
            return tuple(tuple(amounts[i][j] for j in columns) for i in rows)

        names = tuple(self.rows[i] for i in rows), tuple(self.columns[j] for j in columns)
        second = self.column_payoffs and part(self.column_payoffs)
        return PayoffTable(part(self.payoffs), *names, self.players, second)

    def sum_at(self, cell: Cell) -> Amount:
        """What the two players win between them."""
        i, j = cell
        return self.payoffs[i][j] + self.column_payoffs[i][j] if self.column_payoffs else Fraction(0)

    @cached_property
    def odd_cell(self) -> Cell | None:
        """The first cell whose sum differs from that of the first cell."""
        if self.column_payoffs is None:
            return None
        first, (height, width) = self.sum_at((0, 0)), self.shape
        return next(
            ((i, j) for i in range(height) for j in range(width) if self.sum_at((i, j)) != first), None
        )

    @property
    def constant_sum(self) -> Fraction | None:
        """The number that every pair adds up to, if this is a table of pairs and there is one."""
        total = self.sum_at((0, 0))
        return total if self.column_payoffs and not self.odd_cell and isinstance(total, Fraction) else None

    @cached_property
    def _centred(self) -> PayoffTable | None:
        total = self.constant_sum
        if total is None:
            return None
        half = -total / 2
        payoffs = _each(self.payoffs, lambda share: share + half) if total else self.payoffs
        return replace(self, payoffs=payoffs, column_payoffs=None)


def _each(amounts: Amounts, change: Callable[[Amount], Amount]) -> Amounts:
    return tuple(tuple(map(change, row)) for row in amounts)


def sharing(form: PayoffTable, total: Fraction | None) -> PayoffTable:
    """The table of pairs in which each entry is the row player's share of `total`."""
    if total is None or total == form.constant_sum:
        return form
    if form.column_payoffs:
        raise InputError(f"The table gives both players’ pay-offs, and they do not add up to {spell(total)}.")
    return replace(form, column_payoffs=_each(form.payoffs, lambda share: -share + total))


def negated(form: PayoffTable) -> PayoffTable:
    """A table of costs as one of pay-offs. In a table of pairs, both numbers are costs."""
    second = form.column_payoffs and _each(form.column_payoffs, lambda cost: -cost)
    return replace(form, payoffs=_each(form.payoffs, lambda cost: -cost), column_payoffs=second)


def from_differences(form: PayoffTable, total: Fraction) -> PayoffTable:
    """Both scores, when each entry is the row player's score less the column player's."""
    own = _each(form.payoffs, lambda difference: (difference + total) * Fraction(1, 2))
    return sharing(replace(form, payoffs=own), total)


def impossible_share(form: PayoffTable) -> Cell | None:
    """If the players share a positive total, the first cell whose scores are not between 0 and it."""
    if (total := form.constant_sum) is None or total <= 0:
        return None
    cells = (((i, j), share) for i, row in enumerate(form.payoffs) for j, share in enumerate(row))
    return next((cell for cell, x in cells if isinstance(x, Fraction) and not 0 <= x <= total), None)


def centred(form: PayoffTable) -> PayoffTable:
    """Turn a constant-sum table into a zero-sum one by subtracting half the total. Others are unchanged."""
    return form._centred or form


def score(winnings: Fraction, total: Fraction) -> Fraction:
    """A player's share of `total`, from what they win in the centred game."""
    return winnings + total / 2


def zero_sum(form: PayoffTable) -> Game:
    """The zero-sum game that the table is, or converts to."""
    form = centred(form)
    if form.column_payoffs:
        raise InputError("The pairs do not all have the same sum, so the zero-sum methods do not apply.")
    return form.game
