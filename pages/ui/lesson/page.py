"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import NoReturn

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import LETTER_VIEW, Lesson, View
from lessons.course.solve.any_table import explain_form, prefaced
from lessons.curriculum import LESSONS
from lessons.document.blocks import Marks, Picture, Working
from lessons.examples import EXAMPLES
from pages.ui import state
from pages.ui.controls import html_buttons
from pages.ui.controls.settings import problem, tabs
from pages.ui.editor.grid import board, lesson_editor
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, open_page
from pages.ui.share import share_dialog
from solver import Game, InputError
from solver.cached import cached_property
from solver.route import MAX_WORKING
from solver.table import PayoffTable
from solver.tables.pairs import Pairs

from . import try_it, unknown_controls
from .points_controls import offer_conversion
from .stepper import Place

_OUT_OF_DATE = '<p class="ps-stale">Out of date: this is for the last complete matrix.</p>'
_SOLVE = LESSONS["solve"]


def usual_working(page: "LessonPage") -> None:
    """The script of a view that has no switches."""
    page.show(page.view.explain(page.game, state.current().board))


def teach(slug: str, script: Callable[["LessonPage"], None] = usual_working) -> None:
    """Draw a lesson. `script` offers the open view's switches, and passes its working to `page.show`.

    All that an edit changes is one fragment, so that an edit runs nothing else.
    """
    lesson = LESSONS[slug]
    visit = open_page(slug, f"{lesson.title} · Playsafe", EXAMPLES[lesson.example].draft)
    buttons = heading(lesson)
    with st.container(key="lesson"):
        with st.container(key="idea"):
            st.markdown(lesson.prose["Idea"])
            st.expander("Why this works", type="compact").markdown(lesson.prose["Why this works"])
        board(visit)
        working = _body(lesson, script)
        with st.container(key="mistake"):
            st.html("<h2>Common mistake</h2>")
            st.markdown(lesson.prose["Common mistake"])
        lessons = {each.number: each for each in LESSONS.values()}
        with st.container(key="onward", horizontal=True, horizontal_alignment="distribute"):
            if before := lessons.get(lesson.number - 1):
                link_to(before, f"← {before.title}")
            if after := lessons.get(lesson.number + 1):
                link_to(after, f"{after.title} →")
    with buttons:
        share_dialog.button(visit, working)


@st.fragment
def _body(lesson: Lesson, script: Callable[["LessonPage"], None]) -> Working | None:
    visit = state.refresh()
    page = LessonPage(lesson, visit)
    with suppress(_Shown):
        page.start()
        script(page)
    page.finish()
    state.save()
    return page.working


class _Shown(Exception):
    """The page has shown what applies to this table, so the lesson's own script stops."""


class LessonPage:
    """What a lesson's script draws on. It joins HTML into few elements, as each one slows every edit."""

    game: Game
    view: View
    working: Working | None = None

    def __init__(self, lesson: Lesson, visit: state.Visit) -> None:
        self._lesson, self._visit = lesson, visit
        self._marks: Marks | None = None
        self._picture: Picture | None = None
        self._text: list[str] = []

    @property
    def total(self) -> Fraction | None:
        """What each cell adds up to, if `game` was made from a table of points."""
        return self._form.let(self._visit.values).constant_sum

    @property
    @contextmanager
    def settings_row(self) -> Iterator[None]:
        """Lay out the lesson's switches, such as the player, in one row. It holds HTML buttons only."""
        self._text.append('<div class="ps-choices">')
        with html_buttons.gathering(self._text):
            yield
        self._text.append("</div>")

    @cached_property
    def widget_row(self) -> DeltaGenerator:
        """A row for switches that include Streamlit's own widgets."""
        self._flush()
        return st.container(key="options", horizontal=True, vertical_alignment="bottom")

    def start(self) -> None:
        """Find the `game`. With no zero-sum game in numbers to work on, show what does apply instead."""
        visit = self._visit
        if visit.draft and visit.draft.large:
            self._large(visit.draft.form)
        if try_it.hides_answer(visit):
            self._stop('<p class="ps-notice">The working is hidden while you check your own answer.</p>')
        if visit.form is None:
            self._stop('<p class="ps-stale">The working will appear when every cell has a number.</p>')
        self._form = visit.form
        self._choose_view()
        if (game := visit.game) is None:
            explain = self._lesson.pairs.explain if self._lesson.pairs else PairsExplainer.no_method
            self.show(explain(PairsExplainer(Pairs(visit.form.let(visit.values)))))
            raise _Shown
        self.game = game

    def _choose_view(self) -> None:
        """Draw the tabs. The letter's view is the same in every lesson, so it is shown here."""
        lesson = self._lesson
        with html_buttons.gathering(self._text):
            key = tabs(unknown_controls.view_labels(lesson))
        self.view = lesson.view(key)
        if self._form.letters or self._form.constant_sum is not None:
            self._flush()
            with st.container(key="letters", gap="xsmall"):
                unknown_controls.sliders(lesson.letter if key == LETTER_VIEW else None)
                offer_conversion(self._form)
        if lesson.letter and key == LETTER_VIEW:
            with self.widget_row:
                working = unknown_controls.working(lesson.letter)
            self.show_as_it_is(working)
            raise _Shown

    def show(self, working: Working) -> None:
        """Show working for `game`, after any steps that lead to that game from the table in the editor."""
        self.show_as_it_is(prefaced(working, self._form, self._visit.values))

    def show_as_it_is(self, working: Working) -> None:
        visit, self.working = self._visit, working
        place = Place.of(working, visit)
        self._marks, self._picture = working.marks(place.shown), working.picture(place.shown)
        self._text.append(_OUT_OF_DATE if visit.draft and visit.draft.problems else "")
        # On a board at the front of a class, the result comes last.
        self._text += [place.steps(), place.result()] if visit.presenting else [place.result()]
        if place.finished and working.onward:
            self._link(LESSONS[working.onward], "with this game")
        if not visit.presenting:
            self._text.append(place.steps())

    def finish(self) -> None:
        visit = self._visit
        offered = not (visit.presenting or (visit.draft and visit.draft.large))
        self._text.append(try_it.invitation(self._lesson, visit) if offered else "")
        lesson_editor(visit, self._marks, self._picture, "".join(self._text))
        if offered:
            try_it.try_it(self._lesson, visit)

    def _flush(self) -> None:
        if text := "".join(self._text):
            st.html(text)
        self._text.clear()

    def _link(self, lesson: Lesson, purpose: str) -> None:
        self._flush()
        link_to(lesson, f"Go to **{lesson.title}** {purpose} →")

    def _large(self, form: PayoffTable | None) -> NoReturn:
        if self._lesson is not _SOLVE:
            self._text.append(
                f'<p class="ps-notice">This lesson shows no steps, because the game is larger than '
                f"{MAX_WORKING} × {MAX_WORKING}. Nobody would work one so large by hand.</p>"
            )
            self._link(_SOLVE, "for its exact answer")
        elif form is not None:
            try:
                with st.spinner("Solving exactly…"):
                    self.show_as_it_is(explain_form(form, self._visit.board))
            except InputError as error:
                problem(str(error))
        raise _Shown

    def _stop(self, why: str) -> NoReturn:
        self._text.append(why)
        raise _Shown
