"""Homework on a letter, marked only over the values that the student's own question allows."""

from dataclasses import replace
from fractions import Fraction
from math import floor

from lessons.document.blocks import Text, say
from lessons.document.maths import Symbol
from lessons.exam.assumptions import read_assumptions
from lessons.exam.details import Details
from lessons.practice.parts.range_answer import Values
from lessons.practice.question import Answer, Earlier, Part, Question, whole
from lessons.steps.table_scene import TableScene
from solver.intervals import EVERYWHERE, Interval, Range, union, without
from solver.tables.conditions import Condition
from solver.tables.unknown_ranges import Unknown
from solver.tables.unknown_value import regimes

from .questions import stem


def assuming(question: Question, typed: str) -> Question:
    """`question`, for a student who was told `typed` about its letter, such as `k integer, k < 5`."""
    form, view = question.form, TableScene(question.form)
    assumed, words = read_assumptions(view, Details({"assume": typed}, view.scene.whole))
    (letter,) = form.letters
    if isinstance(question.parts[0].boxes[0].kind, Values):
        parts = [_within(part, letter, assumed) for part in question.parts]
    else:  # Each formula's key ends in the number of its range.
        possible = [
            str(n) for n, each in enumerate(regimes(form)) if assumed.within(letter, (each.interval,))
        ]
        parts = [part for part in question.parts if part.key.rpartition("-")[2] in possible]
    told = words or say("{k} is unknown", k=Symbol(letter))
    return replace(question, stem=stem(Unknown(form), told), parts=tuple(parts) or question.parts)


def _within(part: Part, letter: str, assumed: Condition) -> Part:
    """A range is right if it agrees with the true one at every allowed value.

    The student may not have said that the letter is an integer, so `k <= 2` is right for `k < 3` anyway.
    """
    kind, old, (true,) = part.boxes[0].kind, part.scheme, part.scheme.answer
    integer = Condition(integers=frozenset([letter])).given_one_of(assumed.cases)

    def allowed(found: Range, condition: Condition = assumed) -> Range:
        return condition.within(letter, found).range(letter)

    def differing(found: Range, condition: Condition = assumed) -> Range:
        return allowed(union((*without(found, true), *without(true, found))), condition)

    def accepts(given: Answer, _: Earlier) -> bool:
        whole_ends = all(end.denominator == 1 for interval in given[0] for end in interval.ends)
        return not differing(given[0]) or (whole_ends and bool(integer) and not differing(given[0], integer))

    def remark(given: Answer) -> Text:
        words = "That is right **if {k} is an integer**. If it need not be, the answer is {true}."
        return say(words, k=Symbol(letter), true=kind.show(answer)) if differing(given[0]) else Text()

    def why(given: Answer, earlier: Earlier) -> Text:
        """The usual reason, for an answer that is wrong only at allowed values."""
        wrong = differing(given[0])
        if assumed.integers:  # The value to try must be a whole number, and each end is one.
            wrong = (Interval.at(Fraction(floor(wrong[0].sample))),)
        return old.why((union((*without(true, wrong), *without(wrong, true))),), earlier)

    answer = allowed(true) if allowed(without((EVERYWHERE,), true)) else (EVERYWHERE,)
    return replace(part, scheme=replace(old, answer=(answer,), faults=whole(accepts), remark=remark, why=why))
