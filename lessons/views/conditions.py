"""Tying working to the table that it is for, so that its Result and its downloads stand alone."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from lessons.course.solve.any_table import prefaced
from lessons.document.blocks import Block, Strong, Text, Working, say, text
from lessons.document.maths import Symbol
from lessons.steps.conclusion import assignments
from lessons.steps.table_scene import TableScene
from solver.table import PayoffTable


def about(working: Working, form: PayoffTable, values: Mapping[str, Fraction]) -> Working:
    """Adapt working for the game that `form` gives when its letters have `values` and it is made zero-sum.

    The steps now start from `form`, and the Result says what was assumed.
    """
    return replace(prefaced(under_conditions(working, form, values), form, values), table=form)


def under_conditions(working: Working, form: PayoffTable, values: Mapping[str, Fraction]) -> Working:
    """With a Result that opens by giving the letters' values, and any conversion to zero-sum."""
    conditions = _conditions(form, values)
    return replace(working, result=_under(conditions, working.result)) if conditions else working


def _conditions(form: PayoffTable, values: Mapping[str, Fraction]) -> Text:
    when = text("When ", assignments(map(Symbol, values), values.values()), ",") if values else Text()
    fixed = form.let(values)
    if not (total := fixed.constant_sum):
        return when
    change = "{size} taken off" if total > 0 else "{size} added to"
    opening = "with " if when else "With "
    return when + say(opening + change + " every score,", size=TableScene(fixed).amount(abs(total) / 2))


def _under(conditions: Text, result: tuple[Block, ...]) -> tuple[Block, ...]:
    match result:
        case (Text() as first, *rest):
            return conditions + _continuing(first), *rest
    return conditions + text("the result is:"), *result


def _continuing(sentence: Text) -> Text:
    """The sentence without its capital letter. A name is not a `str`, so it keeps its own."""
    match sentence.parts:
        case (str(words), *rest):
            return Text((words[:1].lower() + words[1:], *rest))
        case (Strong(inner), *rest):
            return Text((Strong(_continuing(inner)), *rest))
    return sentence
