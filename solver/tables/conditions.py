"""Conditions on any number of letters, as alternatives that are each a set of linear inequalities.

Whether inequalities can hold together is decided exactly, by eliminating one letter at a time
(Fourier-Motzkin). For a letter that is an integer, its own bounds are rounded inwards.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil, floor

from ..errors import InputError
from ..intervals import Interval, Range, common, not_negative, union
from ..table import Amount, Linear

_MOST_CASES = 40
_MOST_INEQUALITIES = 400
_TOO_MANY = (
    "These letters give too many cases to write out. Give some of them values, or say more about them."
)


@dataclass(frozen=True)
class Inequality:
    """`amount` is at least 0, or with `strict` more than 0."""

    amount: Amount
    strict: bool = False

    @property
    def letters(self) -> tuple[str, ...]:
        return tuple(letter for letter, _ in self.amount.terms) if isinstance(self.amount, Linear) else ()

    @property
    def opposite(self) -> Inequality:
        return Inequality(-self.amount, not self.strict)

    def size(self, letter: str) -> Fraction:
        return dict(self.amount.terms if isinstance(self.amount, Linear) else ()).get(letter, Fraction(0))

    def holds(self, values: Mapping[str, Fraction]) -> bool:
        number = self.amount.let(values) if isinstance(self.amount, Linear) else self.amount
        assert isinstance(number, Fraction)
        return number > 0 or (number == 0 and not self.strict)

    @property
    def interval(self) -> Interval | None:
        """For an inequality in one letter."""
        assert isinstance(self.amount, Linear)
        return not_negative(self.amount.constant, self.amount.terms[0][1], strictly=self.strict)

    def tidied(self, integers: frozenset[str]) -> Inequality:
        """With a first coefficient of 1 or -1, so that equal inequalities look equal."""
        if not isinstance(self.amount, Linear):
            return self
        amount = self.amount * (1 / abs(self.amount.terms[0][1]))
        assert isinstance(amount, Linear)
        if all(letter in integers and size.denominator == 1 for letter, size in amount.terms):
            whole = ceil(amount.constant) - 1 if self.strict else floor(amount.constant)
            return Inequality(Linear(amount.terms, Fraction(whole)))
        return Inequality(amount, self.strict)


def at_least(first: Amount, second: Amount, *, strictly: bool = False) -> Inequality:
    return Inequality(first + -second, strictly)


Case = tuple[Inequality, ...]  # They all hold.


@dataclass(frozen=True)
class Condition:
    """At least one of the `cases` holds. With no cases it is never true, and by default it is always true.

    >>> k = Linear((("k", Fraction(1)),), Fraction(0))
    >>> below_three = Condition(integers=frozenset("k")).given(at_least(Fraction(3), k, strictly=True))
    >>> below_three.range("k")[0].high
    Fraction(2, 1)
    """

    cases: tuple[Case, ...] = ((),)
    integers: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        """Whether it can be true."""
        return bool(self.cases)

    def given(self, *inequalities: Inequality) -> Condition:
        """This condition, and all of these."""
        return self.given_one_of([inequalities])

    def given_one_of(self, alternatives: Iterable[Iterable[Inequality]]) -> Condition:
        """This condition, and all the inequalities of at least one alternative."""
        tidy = [[each.tidied(self.integers) for each in case] for case in alternatives]
        return self._of((*case, *more) for case, more in product(self.cases, tidy))

    def within(self, letter: str, allowed: Range) -> Condition:
        """This condition, with `letter` in the range."""
        k = Linear(((letter, Fraction(1)),), Fraction(0))
        return self.given_one_of(
            [
                *([] if each.low is None else [at_least(k, each.low, strictly=not each.has_low)]),
                *([] if each.high is None else [at_least(each.high, k, strictly=not each.has_high)]),
            ]
            for each in allowed
        )

    def either(self, others: Iterable[Condition]) -> Condition:
        """Any of `others`, each of which already includes this condition."""
        return self._of(case for other in others for case in other.cases)

    def unless(self, other: Condition) -> Condition:
        """This condition, and not `other`."""
        result = self
        for case in other.cases:
            result = result.given_one_of([each.opposite] for each in case)
        return result

    def implies(self, *inequalities: Inequality) -> bool:
        return all(_implies(case, inequalities, self.integers) for case in self.cases)

    def holds(self, values: Mapping[str, Fraction]) -> bool:
        whole = all(values[letter].denominator == 1 for letter in self.integers)
        return whole and any(all(each.holds(values) for each in case) for case in self.cases)

    def beyond(self, known: Condition) -> tuple[Case, ...]:
        """The cases, without the inequalities that go without saying once `known` is."""
        return tuple(tuple(each for each in case if not known.implies(each)) for case in self.cases)

    def range(self, letter: str) -> Range:
        """The values of `letter` for which the other letters can make this true."""
        left = (_eliminated(case, letter) or () for case in self.cases)
        return self.joined(
            letter, (common(each.tidied(self.integers).interval for each in case) for case in left)
        )

    def settled(self, amount: Amount) -> Amount:
        """The amount, with a number for each letter that this condition leaves only one value."""
        if not isinstance(amount, Linear):
            return amount
        ranges = {letter: self.range(letter) for letter, _ in amount.terms}
        points = {letter: found[0].point for letter, found in ranges.items() if len(found) == 1}
        return amount.let({letter: point for letter, point in points.items() if point is not None})

    def joined(self, letter: str, intervals: Iterable[Interval | None]) -> Range:
        """Their union. For an integer, 1 to 2 and 3 to 4 join up too."""
        if letter not in self.integers:
            return union(intervals)
        wider = (
            replace(x, high=None if x.high is None else x.high + 1, has_high=False) for x in intervals if x
        )
        return tuple(replace(x, high=None if x.high is None else x.high - 1).closed() for x in union(wider))

    def _of(self, cases: Iterable[Case]) -> Condition:
        """Leaves out impossible cases, cases that another covers, and inequalities that add nothing."""
        kept: list[Case] = []
        for case in dict.fromkeys(cases):
            if _eliminated(case) is None or any(_implies(case, other, self.integers) for other in kept):
                continue
            case = _shortest(case, self.integers)
            kept = [*(other for other in kept if not _implies(other, case, self.integers)), case]
            if len(kept) > _MOST_CASES:
                raise InputError(_TOO_MANY)
        return replace(self, cases=tuple(kept))


def _implies(case: Case, inequalities: Iterable[Inequality], integers: frozenset[str]) -> bool:
    return all(x in case or _eliminated((*case, x.opposite.tidied(integers))) is None for x in inequalities)


def _shortest(case: Case, integers: frozenset[str]) -> Case:
    kept = list(_tightest(case) or ())
    for inequality in reversed(kept[:]):
        others = tuple(each for each in kept if each != inequality)
        if _implies(others, [inequality], integers):
            kept = list(others)
    return tuple(kept)


def _tightest(case: Iterable[Inequality]) -> Case | None:
    """One inequality for each left-hand side. None if one with no letter in it is false."""
    best: dict[object, tuple[tuple[Fraction, bool], Inequality]] = {}
    for each in case:
        if not isinstance(each.amount, Linear):
            if not each.holds({}):
                return None
            continue
        slack = each.amount.constant, not each.strict
        if each.amount.terms not in best or slack < best[each.amount.terms][0]:
            best[each.amount.terms] = slack, each
    return tuple(each for _, each in best.values())


@lru_cache(maxsize=4096)
def _eliminated(case: Case, keep: str = "") -> Case | None:
    """What the case says about the letter `keep` alone. None if it is found to be impossible."""
    left = _tightest(case)
    while left and (letters := {letter for each in left for letter in each.letters} - {keep}):
        letter = min(letters)
        below, above = ([each for each in left if sign * each.size(letter) > 0] for sign in (1, -1))
        if len(below) * len(above) > _MOST_INEQUALITIES:
            raise InputError(_TOO_MANY)
        sums = (
            Inequality(a.amount * -b.size(letter) + b.amount * a.size(letter), a.strict or b.strict)
            for a, b in product(below, above)
        )
        others = (each for each in left if not each.size(letter))
        left = _tightest((*others, *(each.tidied(frozenset()) for each in sums)))
    return left
