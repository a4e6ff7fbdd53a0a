"""Try it: a new question on the lesson, or a check of the visitor's answer to their own. No working shows."""

from fractions import Fraction
from functools import partial

from lessons.course.record import EXAM_VIEW, LETTER_VIEW, ForLetter, Lesson, View
from lessons.exam.details import DETAILS
from lessons.examples import example_of
from lessons.practice.own_game import check_askable, homework_on
from lessons.views.setup import Setup
from lessons.views.worked import tabs_of
from pages.ui.controls import html_buttons
from pages.ui.controls.settings import field, pick, pick_player, problem, tabs
from pages.ui.practice.question_panel import QuestionPanel
from pages.ui.state import Visit
from solver import InputError
from solver.entries import exact
from solver.game import Player
from solver.route import has_working

from .unknown_controls import sliders

QUESTION, OWN = "question", "own"
_LABELS = {QUESTION: "Answer a question", OWN: "Check my own answer"}
_HOW = "Type your question’s matrix in place of this one, then give your answers. The working stays hidden."


def choose_task(lesson: Lesson, visit: Visit) -> str:
    """What the link's `try` asks for. If it does not say, a visitor with their own game gets to check it."""
    offered = _offered(lesson.views)
    if visit.settings["try"] not in offered:
        has_own = visit.chosen is not None and example_of(visit.chosen) is None
        visit.set("try", offered[-1 if has_own else 0])
    return visit.settings["try"]


def tasks_html(lesson: Lesson, task: str) -> str:
    options = {word: (_LABELS[word], {"try": word}) for word in _offered(lesson.views)}
    how = f'<p class="ps-how">{_HOW}</p>' if task == OWN else ""
    return html_buttons.radios("What to try", "try", options, task, "tabs") + how


def invitation(lesson: Lesson) -> str:
    """For the foot of the working."""
    words = _offered(lesson.views)
    buttons = "".join(html_buttons.button(_LABELS[word], f"try:{word}", {"try": word}) for word in words)
    return buttons and f'<div class="ps-try"><h2>Try it yourself</h2>{buttons}</div>'


def pick_view(lesson: Lesson, visit: Visit) -> View | ForLetter:
    """Offer a tab for each kind of question. Most of a lesson's views ask the same one."""
    labels = {view.key: view.label for view in lesson.views}
    if visit.form:
        labels = tabs_of(lesson, Setup(visit.form, visit.board, visit.settings))
    views = {
        key: lesson.letter if lesson.letter and key == LETTER_VIEW else lesson.view(key) for key in labels
    }
    chosen, first = visit.settings.get("view", "").lower(), next(iter(labels))
    asking: dict[object, str] = {}
    for key in sorted(views.keys() - {EXAM_VIEW}, key=lambda key: (key != chosen, list(labels).index(key))):
        asking.setdefault((views[key].topics, views[key].homework), key)
    return views[tabs({key: label for key, label in labels.items() if key in asking.values()}, first)]


def pick_whose(view: View | ForLetter, visit: Visit) -> Player | None:
    """Offer the choice of player, if it makes a difference to what is asked."""
    game = visit.game
    if not (isinstance(view, View) and view.first_player and game and has_working(game)):
        return None
    return pick_player("Your question asks about", game, view.first_player(game, visit.board))


def pick_costs(lesson: Lesson, visit: Visit) -> None:
    """Offer the choice wherever the working does."""
    if lesson.slug == "solve" or "costs" in visit.settings:
        pick("The entries are", "costs", {"0": "Pay-offs", "1": "Costs"})


def ask_question(view: View | ForLetter, visit: Visit) -> None:
    if topics := [topic.key for topic in view.topics]:
        QuestionPanel(visit).endless(f"lesson/{','.join(topics)}", topics, None)
    else:
        problem("This topic has no questions yet.")


def check_own(lesson: Lesson, view: View | ForLetter, player: Player | None, visit: Visit) -> None:
    form = visit.draft.form if visit.draft else None
    if form is None:
        problem("Finish the matrix first: every cell needs an entry.")
        return
    try:
        if form.letters and (isinstance(view, View) or len(form.letters) > 1):
            form = form.let(visit.values)
            sliders()
        check_askable(form)  # Before a huge table is hashed for the cache.
        key = view.key if isinstance(view, View) else LETTER_VIEW
        total = _points_shared() if key == "points" and not form.column_payoffs else None
        label, example = DETAILS["assume"]
        question = partial(
            homework_on,
            form,
            slug=lesson.slug,
            view=key,
            player=player,
            total=total,
            costs=visit.costs,
            assume=field(label, "assume", width=320, placeholder=f"e.g. {example}") if form.letters else "",
            letter=visit.settings.get("prob", "").strip(),
        )
        QuestionPanel(visit).single(question(visit.board), "Your own game", question)
    except InputError as error:
        problem(str(error))


def _points_shared() -> Fraction:
    if not (
        typed := field("Points shared in each cell", "total", width=200, placeholder="such as 10").strip()
    ):
        raise InputError("Type the number of points that the players share, or put both scores in each cell.")
    return exact(typed)


def _offered(views: tuple[View, ...]) -> list[str]:
    has = {QUESTION: any(view.topics for view in views), OWN: any(view.homework for view in views)}
    return [word for word in _LABELS if has[word]]
