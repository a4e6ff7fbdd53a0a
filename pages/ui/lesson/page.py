"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import NoReturn

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.course.pairs.working import PairsExplainer
from lessons.course.solve.any_table import explain_form, prefaced
from lessons.curriculum import LESSONS, Lesson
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
_FOR_PAIRS = {
    "payoff_matrix": PairsExplainer.reading,
    "play_safe": PairsExplainer.play_safe,
    "saddle_points": PairsExplainer.equilibria,
    "dominance": PairsExplainer.dominance,
    "solve": PairsExplainer.everything,
}


def teach(slug: str, script: Callable[["LessonPage"], None]) -> None:
    """Draw a lesson. `script` asks for the page's `view`, offers `choices`, and `show`s working.

    All that an edit changes is one fragment, so that an edit runs nothing else.
    """
    lesson = LESSONS[slug]
    visit = open_page(slug, f"{lesson.title} · Playsafe", EXAMPLES[lesson.example].draft)
    buttons = heading(lesson)
    with st.container(key="lesson"):
        with st.container(key="idea"):
            st.markdown(lesson.idea)
            st.expander("Why this works", type="compact").markdown(lesson.why)
        board(visit)
        working = _body(lesson, script)
        with st.container(key="mistake"):
            st.html("<h2>Common mistake</h2>")
            st.markdown(lesson.mistake)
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
    """The text is gathered into as few elements as its widgets allow, as each costs time at every edit."""

    game: Game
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
    def choices(self) -> Iterator[None]:
        """A row for `pick` and its kin alone."""
        self._text.append('<div class="ps-choices">')
        with html_buttons.gathering(self._text):
            yield
        self._text.append("</div>")

    @cached_property
    def options(self) -> DeltaGenerator:
        """A row for any widgets."""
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
        if (game := visit.game) is None:
            self.view()
            pairs = PairsExplainer(Pairs(visit.form.let(visit.values)))
            self.show(_FOR_PAIRS.get(self._lesson.slug, PairsExplainer.no_method)(pairs))
            raise _Shown
        self.game = game

    def view(self, views: Mapping[str, str] | None = None) -> str:
        """Which of the lesson's topics is open. `views` maps the link's word to the label."""
        slug = self._lesson.slug
        with html_buttons.gathering(self._text):
            view = tabs(unknown_controls.with_topic(slug, dict(views or {"lesson": self._lesson.title})))
        if self._form.letters or self._form.constant_sum is not None:
            self._flush()
            with st.container(key="letters", gap="xsmall"):
                unknown_controls.sliders(slug, view)
                offer_conversion(self._form)
        if view == unknown_controls.VIEW:
            with self.options:
                working = unknown_controls.working(slug)
            self.show_as_it_is(working)
            raise _Shown
        return view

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
        self._text.append(try_it.invitation(visit) if offered else "")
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
