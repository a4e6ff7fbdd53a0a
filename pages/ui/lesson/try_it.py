"""The end of a lesson: a question on it, and a check of the visitor's own answer.

A lesson draws this at every edit, so until it is opened it is a line of HTML, and imports nothing.
"""

from lessons.curriculum import Lesson
from pages.ui.controls.html_buttons import button
from pages.ui.controls.settings import problem
from pages.ui.state import Visit
from solver import InputError
from solver.game import Player

from . import unknown_controls

_CHOICES = {"question": "Answer a question", "own": "Check my own answer"}


def hides_answer(visit: Visit) -> bool:
    """While the visitor checks their own answer, the lesson must not show it."""
    return visit.settings.get("try") == "own"


def invitation(visit: Visit) -> str:
    """Two buttons, of which a second press closes what the first opened."""
    chosen = visit.settings.get("try")
    buttons = (
        button(
            label,
            f"try:{word}",
            {"try": None if word == chosen else word},
            f'aria-pressed="{str(word == chosen).lower()}"',
        )
        for word, label in _CHOICES.items()
    )
    return f'<div class="ps-try"><h2>Try it yourself</h2>{"".join(buttons)}</div>'


def try_it(lesson: Lesson, visit: Visit) -> None:
    choice = visit.settings.get("try")
    if choice == "question":
        _question(lesson, visit)
    elif choice == "own":
        _own(lesson, visit)


def _view(lesson: Lesson, visit: Visit) -> str:
    """With a letter in the matrix, some lessons open on its ranges."""
    return visit.settings.get("view") or next(iter(unknown_controls.with_topic(lesson.slug, {"": ""})))


def _question(lesson: Lesson, visit: Visit) -> None:
    from lessons.practice.topics import for_lesson
    from pages.ui.practice.question_panel import QuestionPanel

    topics = for_lesson(lesson.slug, _view(lesson, visit))
    QuestionPanel(visit).endless(f"lesson/{','.join(topics)}", topics, None)


def _own(lesson: Lesson, visit: Visit) -> None:
    from lessons.practice.own_game import check_askable, question_on
    from pages.ui.practice.question_panel import QuestionPanel

    form, view = visit.draft.form if visit.draft else None, _view(lesson, visit)
    if form is None:
        problem("Finish the matrix first: every cell needs an entry.")
        return
    if view != unknown_controls.VIEW or len(form.letters) > 1:
        form = form.let(visit.values)
    player = next((each for each in Player if each.value == visit.settings.get("player")), None)
    try:
        check_askable(form)  # Before a huge table is hashed for the cache.
        QuestionPanel(visit).single(
            question_on(form, visit.board, lesson.slug, view, player), "Your own game"
        )
    except InputError as error:
        problem(str(error))
