"""A set of values of an unknown entry, as a kind of answer."""

import re
from dataclasses import dataclass

from lessons.document.blocks import Text, listed, text
from lessons.document.maths import Symbol
from lessons.practice.answer_kinds import ZERO
from lessons.steps.table_scene import inequality
from lessons.typed.expressions import RELATION, Rounded, terms, tidy
from lessons.typed.linear import CONSTANT, added, letters_in
from solver import InputError
from solver.intervals import EVERYWHERE, Interval, Range, common, union

_EVERY = r"(all|any|every|always)( reals?)?( values?| numbers?)?( of)?( [a-z])?|([a-z] ?(in|∈) ?)?r"
_NONE = (
    r"none|never|impossible|empty( set)?|[∅ø]|\{ ?\}|no( real)?( values?| solutions?| such)?( of)?( [a-z])?"
)
_BRACKETS = re.compile(r"(?:[a-z] ?(?:in|∈) ?)?([\[\](])([^,;]+)[,;]([^,;]+)([\[\])])")
_OR = re.compile(r"(?<![a-z])or(?![a-z])| u |(?<=[\])]) ?u ?(?=[\[(])|\u222a")
_KIND = r"(?:[a-z] ?(?:in|∈) ?[rz]|[a-z] (?:is )?(?:an? )?(?:integer|whole number)|integer [a-z])"
_SET_OF = re.compile(r"\{ ?([a-z])(?: ?(?:in|∈) ?[rz])? ?[:|]([^{}]*)\}")
_LISTED = re.compile(r"\{([-\d/., ]*\d[-\d/., ]*)\}")
_REWORDINGS = (
    (r"^(for|when|if) | only$", ""),
    (r"^[a-z] ?= ?(?=\{|[\[(][^,;()]+[,;])|^[a-z] ?(in|∈) ?(?=\{)", ""),  # The name of a set.
    (rf"(,| and|,? where|,? for| ?\() ?{_KIND}\)?(?=\}}|$)|(?<=[:|]) ?{_KIND}(,| and)|^{_KIND}(,| and)", ""),
    ("∩", " and "),
    (r"\boo\b", "inf"),
    (r"( is)? ((greater|more) than or equal to|at least) ", ">="),
    (r"( is)? (less than or equal to|at most) ", "<="),
    (r"( is)? (greater|more) than ", ">"),
    (r"( is)? less than ", "<"),
)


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
        words = tidy(typed)
        for pattern, plainer in _REWORDINGS:
            words = re.sub(pattern, plainer, words)
        letter = self.letter.lower()
        words = _SET_OF.sub(lambda found: re.sub(f"(?<![a-z]){found[1]}(?![a-z])", letter, found[2]), words)
        words = _LISTED.sub(lambda found: " or ".join(f"{letter}={x}" for x in found[1].split(",")), words)
        if re.fullmatch(f"{_EVERY}|{_NONE}", words):
            return (EVERYWHERE,) if re.fullmatch(_EVERY, words) else ()
        if found := re.fullmatch(r"([a-z] ?=)((?:[-\d/. ]+(?:, |or))+[-\d/. ]+)", words):  # k = 1, 2 or 3
            words = " or ".join(found[1] + each for each in re.split(", |or", found[2]))
        return union(each for part in _OR.split(words) for each in self._clause(part.strip()))

    def show(self, value: Range) -> Text:
        if value in ((), (EVERYWHERE,)):
            return text("every value" if value else "no value")
        return listed((inequality(Symbol(self.letter), each) for each in value), "or")

    def _clause(self, words: str) -> Range:
        if found := _BRACKETS.fullmatch(words):
            low, high = "<" + "=" * (found[1] == "["), "<" + "=" * (found[4] == "]")
            return self._chain(f"{found[2]}{low}{self.letter.lower()}{high}{found[3]}")
        parts = re.split(" and |[,;&]", words)
        ranges = [self._chain(part) for part in parts]
        # "k <= 1, 1 <= k < 3" is a list of cases, since the second is complete in itself.
        whole = any(len(each.ends) == 2 for found in ranges for each in found)
        cases = whole and not re.search("!=| and |&", words)
        both = () if cases else _overlap(ranges)
        return both or union(each for found in ranges for each in found)  # "k < 1, k > 3" means either.

    def _chain(self, words: str) -> Range:
        pieces = RELATION.split(words)
        if len(pieces) not in (3, 5) or self.letter.lower() not in letters_in(words):
            raise InputError(f"It needs {self.letter} and a sign such as < or >=.")
        found = _overlap([self._compared(*pieces[k : k + 3]) for k in range(0, len(pieces) - 1, 2)])
        if not found:
            raise InputError("No number fits both of those signs. For two separate ranges, use “or”.")
        return found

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
        end = -constant / slope
        for side in (larger, smaller):
            if abs(slope) == 1 and isinstance(typed := side.get(CONSTANT), Rounded):
                end = Rounded.of(end, typed.unit)
        if sign == "=":
            return (Interval.at(end),)
        if sign == "!=":
            return Interval(None, end), Interval(end, None)
        closed = "=" in sign
        return (Interval(end, None, has_low=closed) if slope > 0 else Interval(None, end, has_high=closed),)


def _overlap(ranges: list[Range]) -> Range:
    found: Range = (EVERYWHERE,)
    for other in ranges:
        found = union(common((a, b)) for a in found for b in other)
    return found
