"""A table with letters in it: the sliders that set them, and the view that each lesson gains."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

import streamlit as st

from lessons.course.record import LETTER_VIEW, ForLetter, Lesson
from lessons.course.solve.any_table import prefaced
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.course.unknown_entry.value import ValueExplainer
from lessons.document.axes import ticks
from lessons.document.blocks import Working
from lessons.links.letter_values import write_values
from pages.ui import state
from pages.ui.controls.settings import field, literal, pick, problem
from solver import InputError
from solver.entries import exact, spell
from solver.game import Player
from solver.table import PayoffTable, centred
from solver.tables.unknown_ranges import Unknown, landmarks
from solver.tables.unknown_value import Given, has_formulas, regimes

_MARGIN = 4  # How far the slider runs beyond the last value at which anything changes.
_MOST_STOPS = 60


def view_labels(lesson: Lesson) -> dict[str, str]:
    """The label for each of the lesson's tabs. Ranges are what a letter is typed for, so they come first."""
    visit = state.current()
    views = {view.key: view.label for view in lesson.views}
    if visit.game is None:  # A table of pairs has one working, whichever view is open.
        views = {lesson.views[0].key: lesson.title}
    if not (lesson.letter and visit.form and visit.form.letters):
        return views
    k = _free(visit)
    if lesson.letter.ranges:
        only = dict.fromkeys(views, f"One value of {k}") if len(views) == 1 else views
        return {LETTER_VIEW: f"Ranges of {k}", **only}
    return views if _open(visit).column_payoffs else {**views, LETTER_VIEW: f"In terms of {k}"}


def sliders(open_view: ForLetter | None = None) -> None:
    """A slider for each letter, except one whose ranges the open view is finding."""
    visit = state.current()
    if not visit.form:
        return
    if open_view and len(visit.form.letters) > 1:
        pick("Unknown", "letter", {_key(k): k for k in visit.form.letters})
    for letter in visit.form.letters:
        if not (open_view and open_view.ranges and letter == _free(visit)):
            _slider(visit, letter)


def working(view: ForLetter) -> Working:
    """The working for the letter's view, with any widgets that it needs."""
    visit = state.current()
    assert visit.form is not None
    table, free = _open(visit), _free(visit)
    if view.ranges:
        found = view.ranges(RangesExplainer(Unknown(table)))
    else:
        stops = _stops(table, visit.values[free])
        given = _given(table) if has_formulas(table) else None
        found = ValueExplainer(table, (stops[0], stops[-1]), visit.values[free]).working(given)
    return prefaced(found, visit.form, _others(visit, free))


def _key(letter: str) -> str:
    """A choice in a link ignores case, so a capital is written twice."""
    return letter if letter.islower() else letter.lower() * 2


def _free(visit: state.Visit) -> str:
    letters = list(visit.values)
    return next((k for k in letters if _key(k) == visit.settings.get("letter", "").lower()), letters[0])


def _others(visit: state.Visit, letter: str) -> dict[str, Fraction]:
    return {k: value for k, value in visit.values.items() if k != letter}


def _open(visit: state.Visit, letter: str | None = None) -> PayoffTable:
    """The table with every letter but one set by its slider."""
    assert visit.form is not None
    return centred(visit.form.let(_others(visit, letter or _free(visit))))


@lru_cache(maxsize=32)
def _changes(table: PayoffTable) -> list[Fraction]:
    found = landmarks(table)
    if not table.column_payoffs and has_formulas(table) and max(table.shape) <= 4:
        found |= {end for regime in regimes(table) for end in regime.interval.ends}
    return sorted(found)


def _stops(table: PayoffTable, now: Fraction) -> list[Fraction]:
    """Round numbers, and the values at which something changes, so that the slider can land on a tie."""
    changes = _changes(table)
    low, high = floor(min([Fraction(0), *changes])) - _MARGIN, ceil(max([Fraction(0), *changes])) + _MARGIN
    span = Fraction(low), Fraction(high)
    exactly = changes if len(changes) <= _MOST_STOPS else []
    return sorted({*ticks(span, min(2 * (high - low), _MOST_STOPS)), *span, *exactly, now})


def _slider(visit: state.Visit, letter: str) -> None:
    def moved(typed: str) -> None:
        try:
            visit.set("let", write_values(visit.values | {letter: exact(typed)}))
        except InputError as error:
            visit.notices = [f"{letter} was not changed: {error}"]

    now = visit.values[letter]
    stops = list(map(spell, _stops(_open(visit, letter), now)))
    with st.container(horizontal=True, vertical_alignment="bottom", key=f"letter_{letter}"):
        st.select_slider(f"Value of {letter}", stops, **state.bind(f"slide_{letter}", spell(now), moved))
        st.text_input(
            f"Or type {letter}",
            width=100,
            autocomplete="off",
            **state.bind(f"type_{letter}", spell(now), moved),
        )


def _given(table: PayoffTable) -> Given | None:
    visit = state.current()
    subjects: dict[str, tuple[str, Player | None, int]] = {"v": ("the value", None, 0)}
    for player, names in zip(Player, (table.rows, table.columns), strict=True):
        who = table.players[player is Player.COLUMN]
        subjects |= {
            f"{player.value[0]}{i + 1}": (f"{who}’s probability of {name}", player, i)
            for i, name in enumerate(names)
        }
    chosen = visit.settings.get("given", "v")
    chosen = chosen if chosen in subjects else "v"
    st.selectbox(
        literal(f"Find {table.letters[0]}, given"),
        list(subjects),
        format_func=lambda key: subjects[key][0],
        width=250,
        **state.bind("given", chosen, lambda key: visit.set("given", None if key == "v" else key)),
    )
    typed = field("which is", "equals", width=130, placeholder="such as 3/8")
    _, whose, index = subjects[chosen]
    try:
        number = exact(typed) if typed.strip() else None
    except InputError as error:
        problem(str(error))
        return None
    if whose and number is not None and not 0 <= number <= 1:
        problem("A probability lies between 0 and 1.")
        return None
    return None if number is None else Given(number, whose, index)
