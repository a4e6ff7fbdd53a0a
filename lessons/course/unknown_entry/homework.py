"""What each lesson asks about the visitor's own table when it has a letter in it."""

from collections.abc import Iterable

from lessons.course.record import Topic
from lessons.practice.question import Part
from solver import InputError
from solver.game import Player
from solver.intervals import EVERYWHERE
from solver.tables.unknown_ranges import Unknown
from solver.tables.unknown_value import has_formulas

from .formula_questions import formula_parts
from .questions import KEY, dominated_part, question, safe_part, stable_part
from .value_scene import ValueScene

TOPIC = Topic(KEY, "An unknown entry", question)
_MAX_PARTS = 26  # One for each letter of the alphabet.


def stability(unknown: Unknown) -> list[Part]:
    rows = range(unknown.form.shape[0])
    return [*(safe_part(unknown, Player.ROW, row, alone=False) for row in rows), stable_part(unknown)]


def play_safe(unknown: Unknown) -> list[Part]:
    parts = (safe_part(unknown, *each, alone=x) for each in _strategies(unknown) for x in (True, False))
    return _varying(parts)


def dominance(unknown: Unknown) -> list[Part]:
    parts = (dominated_part(unknown, p, k, f"dominated-{p.value}-{k}") for p, k in _strategies(unknown))
    return _varying(parts)


def formulae(unknown: Unknown) -> list[Part]:
    form = unknown.form
    if form.column_payoffs or not has_formulas(form):
        raise InputError(
            f"Questions in terms of {unknown.letter} are set on zero-sum games with {unknown.letter} in just "
            "one row or one column. Choose another tab to check your answer for one value."
        )
    parts = list(formula_parts(ValueScene(form)))
    varying = [part for part in parts if not all(formula.constant for formula in part.scheme.answer)]
    return (varying or parts)[:_MAX_PARTS]


def _strategies(unknown: Unknown) -> list[tuple[Player, int]]:
    return [(side, k) for side, count in zip(Player, unknown.form.shape, strict=True) for k in range(count)]


def _varying(parts: Iterable[Part]) -> list[Part]:
    """The parts whose answer depends on the letter. If none does, all of them."""
    every = list(parts)
    varying = [part for part in every if part.scheme.answer[0] not in ((), (EVERYWHERE,))]
    return (varying or every)[:_MAX_PARTS]
