"""A set of values of an unknown entry, as a kind of answer."""

import re
from dataclasses import dataclass
from fractions import Fraction

from solver import InputError
from solver.intervals import EVERYWHERE, Interval, Range, common, not_negative, union

from ..document import Text, listed, text
from ..maths import Maths, Piece, Sign, Symbol, join
from .kinds import ZERO
from .reading import CONSTANT, RELATION, added, terms, tidy

_EVERY = r"(all|any|every|always)( real)?( values?| numbers?)?( of)?( [a-z])?|([a-z] ?(in|∈) ?)?r"
_NONE = r"none|never|∅|no( values?| such)?( of)?( [a-z])?"
_BRACKETS = re.compile(r"(?:[a-z] ?(?:in|∈) ?)?([\[(])([^,]+),([^,]+)([\])])")


@dataclass(frozen=True)
class Values:
    letter: str

    @property
    def example(self) -> str:
        return f"Type a range such as {self.letter} > 10 or 10 <= {self.letter} < 20, or “all” or “none”."

    @property
    def keys(self) -> tuple[str, ...]:
        return self.letter, "<", "≤", ">", "≥", "−"

    def read(self, typed: str) -> Range:
        words = re.sub(r"\{ ?[a-z] ?[:|]([^{}]*)\}", r"\1", tidy(typed))  # Set notation.
        if re.fullmatch(f"{_EVERY}|{_NONE}", words):
            return (EVERYWHERE,) if re.fullmatch(_EVERY, words) else ()
        return union(
            each for part in re.split(" or | u |\u222a", words) for each in self._clause(part.strip())
        )

    def show(self, value: Range) -> Text:
        if value in ((), (EVERYWHERE,)):
            return text("every value" if value else "no value")
        return listed(map(self._maths, value), "or")

    def _clause(self, words: str) -> Range:
        if found := _BRACKETS.fullmatch(words):
            return self._chain(
                f"{found[2]}<{'=' * (found[1] == '[')}{self.letter}<{'=' * (found[4] == ']')}{found[3]}"
            )
        ranges = [self._chain(part) for part in re.split(" and |[,;&]", words)]
        both = _overlap(ranges)
        return both or union(each for found in ranges for each in found)  # "k < 1, k > 3" means either.

    def _chain(self, words: str) -> Range:
        pieces = RELATION.split(words)
        if len(pieces) not in (3, 5):
            raise InputError(f"It needs {self.letter} and a sign such as < or >=.")
        return _overlap([self._compared(*pieces[k : k + 3]) for k in range(0, len(pieces) - 1, 2)])

    def _compared(self, left: str, sign: str, right: str) -> Range:
        if "<" in sign:
            left, right = right, left
        if re.fullmatch(r" ?\+? ?inf(inity)? ?", left) or re.fullmatch(" ?- ?inf(inity)? ?", right):
            return (EVERYWHERE,)
        larger, smaller = (terms(side, {self.letter.lower(): "k"}) for side in (left, right))
        found = added(larger, smaller, -1)
        constant, slope = found.get(CONSTANT, ZERO), found.get("k")
        if not slope:
            raise InputError(f"Each sign must compare {self.letter} with a number.")
        if sign == "=":
            return (Interval.at(-constant / slope),)
        if sign == "!=":
            return Interval(None, -constant / slope), Interval(-constant / slope, None)
        return union([not_negative(constant, slope, strictly="=" not in sign)])

    def _maths(self, interval: Interval) -> Maths:
        k = Symbol(self.letter)
        if interval.point is not None:
            return join(k, Sign.EQUALS, interval.point)
        if interval.low is not None and interval.high is None:
            return join(k, Sign.AT_LEAST if interval.has_low else Sign.GREATER, interval.low)
        pieces: list[Piece] = [
            k,
            Sign.AT_MOST if interval.has_high else Sign.LESS,
            interval.high or Fraction(0),
        ]
        if interval.low is not None:
            pieces[:0] = [interval.low, Sign.AT_MOST if interval.has_low else Sign.LESS]
        return join(*pieces)


def _overlap(ranges: list[Range]) -> Range:
    found: Range = (EVERYWHERE,)
    for other in ranges:
        found = union(common((a, b)) for a in found for b in other)
    return found
