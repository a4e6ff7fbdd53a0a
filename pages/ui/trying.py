"""The end of a lesson: a question on it, and a check of the visitor's own answer.

A lesson draws this at every edit, so until it is opened it is one widget, and imports nothing.
"""

import streamlit as st

from lessons.curriculum import Lesson
from solver import InputError

from . import letters, state
from .controls import problem
from .state import Visit

_CHOICES = {"question": "Answer a question", "own": "Check my own answer"}


def hides_answer(visit: Visit) -> bool:
    """While the visitor checks their own answer, the lesson must not show it."""
    return visit.settings.get("try") == "own"


def try_it(lesson: Lesson, visit: Visit) -> None:
    choice = visit.settings.get("try")
    choice = choice if choice in _CHOICES else None
    st.segmented_control(
        "Try it yourself",
        list(_CHOICES),
        format_func=_CHOICES.__getitem__,
        **state.bind("try", choice, lambda new: visit.set("try", new)),
    )
    if choice == "question":
        _question(lesson, visit)
    elif choice == "own":
        _own(lesson, visit)


def _view(lesson: Lesson, visit: Visit) -> str:
    """With a letter in the matrix, some lessons open on its ranges."""
    return visit.settings.get("view") or next(iter(letters.with_topic(lesson.slug, {"": ""})))


def _question(lesson: Lesson, visit: Visit) -> None:
    from lessons.practice.topics import for_lesson

    from .desk import Desk

    topics = for_lesson(lesson.slug, _view(lesson, visit))
    Desk(visit).endless(f"lesson/{','.join(topics)}", topics, None)


def _own(lesson: Lesson, visit: Visit) -> None:
    from lessons.practice.own import check_askable, question_on

    from .desk import Desk

    form, view = visit.draft.form if visit.draft else None, _view(lesson, visit)
    if form is None:
        problem("Finish the matrix first: every cell needs an entry.")
        return
    if view != letters.VIEW or len(form.letters) > 1:
        form = form.let(visit.values)
    try:
        check_askable(form)  # Before a huge table is hashed for the cache.
        Desk(visit).single(question_on(form, visit.board, lesson.slug, view), "Your own game")
    except InputError as error:
        problem(str(error))
