"""The end of a lesson: a question on it, and a check of the visitor's own answer."""

from lessons.course.record import LETTER_VIEW, ForLetter, Lesson, View
from lessons.practice.own_game import check_askable, question_on
from lessons.views.setup import Setup
from lessons.views.worked import tabs_of
from pages.ui.controls.html_buttons import button
from pages.ui.controls.settings import problem
from pages.ui.practice.question_panel import QuestionPanel
from pages.ui.state import Visit
from solver import InputError
from solver.game import Player


def hides_answer(visit: Visit) -> bool:
    """While the visitor checks their own answer, the lesson must not show it."""
    return visit.settings.get("try") == "own"


def invitation(lesson: Lesson, visit: Visit) -> str:
    """A button for each thing that the open view offers. A second press closes what the first opened."""
    chosen, view = visit.settings.get("try"), _open_view(lesson, visit)
    offers = {"question": view.topics, "own": view.homework or chosen == "own"}
    buttons = "".join(
        button(
            label,
            f"try:{word}",
            {"try": None if word == chosen else word},
            f'aria-pressed="{str(word == chosen).lower()}"',
        )
        for word, label in {"question": "Answer a question", "own": "Check my own answer"}.items()
        if offers[word]
    )
    return buttons and f'<div class="ps-try"><h2>Try it yourself</h2>{buttons}</div>'


def try_it(lesson: Lesson, visit: Visit) -> None:
    choice = visit.settings.get("try")
    if choice == "question" and (topics := [topic.key for topic in _open_view(lesson, visit).topics]):
        QuestionPanel(visit).endless(f"lesson/{','.join(topics)}", topics, None)
    elif choice == "own":
        _own(lesson, visit)


def _open_view(lesson: Lesson, visit: Visit) -> View | ForLetter:
    """With a letter in the matrix, some lessons open on its ranges."""
    key = visit.settings.get("view", "").lower()
    if visit.form and not key:
        key = next(iter(tabs_of(lesson, Setup(visit.form, visit.board, visit.settings))))
    return lesson.letter if lesson.letter and key == LETTER_VIEW else lesson.view(key)


def _own(lesson: Lesson, visit: Visit) -> None:
    form, view = visit.draft.form if visit.draft else None, _open_view(lesson, visit)
    if form is None:
        problem("Finish the matrix first: every cell needs an entry.")
        return
    if isinstance(view, View) or len(form.letters) > 1:
        form = form.let(visit.values)
    player = next((each for each in Player if each.value == visit.settings.get("player")), None)
    try:
        check_askable(form)  # Before a huge table is hashed for the cache.
        key = view.key if isinstance(view, View) else LETTER_VIEW
        QuestionPanel(visit).single(question_on(form, visit.board, lesson.slug, key, player), "Your own game")
    except InputError as error:
        problem(str(error))
