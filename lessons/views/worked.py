"""The working for a lesson, a table and a link's settings. The page draws it and decides nothing."""

from dataclasses import replace
from functools import partial

from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import EXAM_VIEW, LETTER_VIEW, Lesson
from lessons.course.solve.any_table import explain_form
from lessons.document.blocks import Working, text
from lessons.exam.notation import Notation
from solver import InputError
from solver.route import MAX_WORKING
from solver.tables.pairs import Pairs

from .conditions import about
from .controls import ConstraintsBox, Control, Conversion, Pivoting
from .costs import as_costs, offer_costs
from .exam import exam_working
from .letters import letter_working, offer_sliders, with_letter_tab
from .setup import Setup, WithSwitches
from .symbols import Lettering

TOO_LARGE = (
    f"This lesson shows no steps, because the game is larger than {MAX_WORKING} × {MAX_WORKING}. "
    "Nobody would work one so large by hand."
)


def tabs_of(lesson: Lesson, setup: Setup) -> dict[str, str]:
    """The label for each view that suits this table."""
    tabs = {view.key: view.label for view in lesson.views}
    if not setup.has_game:  # A table of pairs has one working, whichever view is open.
        tabs = {lesson.views[0].key: lesson.title}
    tabs = with_letter_tab(tabs, lesson.letter, setup) if lesson.letter and setup.values else tabs
    return tabs | {EXAM_VIEW: "Exam answer"} if lesson.has_exam else tabs


def default_tab(lesson: Lesson, setup: Setup) -> str:
    """The first, unless the link brings Solve an exam question."""
    asks = lesson.slug == "solve" and "ask" in setup.settings
    return EXAM_VIEW if asks else next(iter(tabs_of(lesson, setup)))


def work(lesson: Lesson, setup: Setup) -> Working:
    """The open view's whole working. The switches that it offers are left in `setup.controls`."""
    small = max(setup.form.shape) <= MAX_WORKING
    if small and setup.word("view", tabs_of(lesson, setup), default_tab(lesson, setup)) == EXAM_VIEW:
        return exam_working(lesson, setup)
    if offer_costs(lesson, setup):
        return as_costs(partial(_full_working, lesson), setup, solved=lesson.slug == "solve")
    return _full_working(lesson, setup)


def _full_working(lesson: Lesson, setup: Setup) -> Working:
    if max(setup.form.shape) > MAX_WORKING:
        if lesson.slug != "solve":
            raise InputError(TOO_LARGE)
        return replace(explain_form(setup.form, setup.board), table=setup.form)
    lettering = _lettering(setup)
    working = _open_view(lesson, setup)
    # Typed constraints are about another game, and keep the letters that they were typed in.
    if working.table is setup.form and (changes := lettering.changes(working)):
        setup.controls = [_relettered(control, changes) for control in setup.controls]
        return changes.applied(working)
    return working


def _lettering(setup: Setup) -> Lettering:
    lettering = Lettering(setup.form, setup.board, setup.settings.get("prob", "").strip())
    try:
        setup.board = lettering.board()
    except InputError as error:
        setup.remark(text(str(error)))
        lettering = replace(lettering, own_letter="")
        setup.board = lettering.board()
    return lettering


def _relettered(control: Control, changes: Notation) -> Control:
    if isinstance(control, Pivoting):
        return replace(control, notation=changes)
    return changes.applied(control) if isinstance(control, ConstraintsBox) else control


def _open_view(lesson: Lesson, setup: Setup) -> Working:
    key = setup.word("view", tabs_of(lesson, setup))
    letter_view = lesson.letter if key == LETTER_VIEW else None
    offer_sliders(setup, letter_view)
    if setup.form.constant_sum is not None:
        setup.offer(Conversion(setup.form))
    if letter_view:
        return letter_working(letter_view, setup)
    if not setup.has_game:
        for_pairs = lesson.pairs.explain if lesson.pairs else PairsExplainer.no_method
        working = for_pairs(PairsExplainer(Pairs(setup.in_numbers)))
    elif isinstance(explain := lesson.view(key).explain, WithSwitches):
        working = explain.work(setup)
    else:
        working = explain(setup.game, setup.board)
    # A view that names its own table has not worked on `setup.game`.
    return working if working.table else about(working, setup.form, setup.values)
