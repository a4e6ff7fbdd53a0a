"""A table that may hold letters or pairs: how its entries and its ranges are written."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.document.blocks import Inline, Marks, Table, Text, listed, say, text
from lessons.document.maths import Maths, Piece, Sign, Symbol, join, maths, with_constant
from solver.cached import cached_property
from solver.game import Cell
from solver.intervals import EVERYWHERE, Interval, Range
from solver.table import Amount, Linear, PayoffTable

from .scene import Scene


@dataclass(frozen=True)
class TableScene:
    form: PayoffTable

    @cached_property
    def scene(self) -> Scene:
        """For the names and the style of number."""
        return Scene.of(self.form.let(dict.fromkeys(self.form.letters, Fraction(0))).game)

    @property
    def k(self) -> Symbol:
        return Symbol(self.form.letters[0])

    def amount(self, amount: Amount) -> Maths:
        if not isinstance(amount, Linear):
            return join(self.scene.amount(amount))
        terms = ((self.scene.amount(size), Symbol(letter)) for letter, size in amount.terms)
        return with_constant(terms, self.scene.amount(amount.constant))

    def sum(self, amounts: Iterable[Amount], factors: Iterable[Piece]) -> Maths:
        """Like `Scene.sum`, but a coefficient may hold a letter: `2p + (k + 4)q`."""
        terms: list[tuple[Fraction, Piece]] = []
        for amount, factor in zip(amounts, factors, strict=True):
            if not isinstance(amount, Linear):
                terms.append((amount, factor))
            elif amount.constant or len(amount.terms) > 1:
                terms.append((Fraction(1), maths("({}){}", self.amount(amount), factor)))
            else:
                terms += [(size, join(Symbol(letter), factor)) for letter, size in amount.terms]
        return self.scene.sum((size for size, _ in terms), (factor for _, factor in terms))

    def entry(self, cell: Cell) -> Maths:
        first, second = self.form.payoffs, self.form.column_payoffs
        own = self.amount(first[cell[0]][cell[1]])
        return maths("({}, {})", own, self.amount(second[cell[0]][cell[1]])) if second else own

    def table(self, marks: Marks | None = None) -> Table:
        drawn = self.scene.table(marks, written=self.entry)
        caption = self.scene.say("(pay-off to {who}, pay-off to {other})")
        return replace(drawn, caption=caption) if self.form.column_payoffs else drawn

    def interval(self, interval: Interval) -> Inline:
        return inequality(self.k, interval, self.scene.amount)

    def range(self, found: Range) -> Text:
        """As it stands alone in a table."""
        if found in ((), (EVERYWHERE,)):
            return text("always" if found else "never")
        match found:
            case (Interval(None, Fraction() as end), Interval(start, None)) if end == start:
                return text(join(self.k, Sign.UNEQUAL, self.scene.amount(end)))
        return listed(map(self.interval, found), "or")

    def when(self, found: Range) -> Text:
        """As it ends a sentence."""
        if found in ((), (EVERYWHERE,)):
            return say("for every value of {k}" if found else "for no value of {k}", k=self.k)
        return text("when ", self.range(found))


def inequality(k: Symbol, interval: Interval, write: Callable[[Fraction], Piece] = Fraction) -> Inline:
    """An interval as `-2 <= k < 3`, `k > 1`, `k = 2` or `any k`. `write` gives the style of number."""
    low, high = (end if end is None else write(end) for end in (interval.low, interval.high))
    below = Sign.AT_MOST if interval.has_high else Sign.LESS
    if low is None:
        return say("any {k}", k=k) if high is None else join(k, below, high)
    if high is None:
        return join(k, Sign.AT_LEAST if interval.has_low else Sign.GREATER, low)
    if low == high:
        return join(k, Sign.EQUALS, low)
    return join(low, Sign.AT_MOST if interval.has_low else Sign.LESS, k, below, high)
