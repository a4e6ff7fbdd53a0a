"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NoReturn

import streamlit as st

from lessons.curriculum import LESSONS, Lesson
from lessons.document import Working
from lessons.examples import EXAMPLES
from lessons.explain.form import explain_form, prefaced
from lessons.explain.pairs import PairsWorking
from solver import Game, InputError
from solver.form import Form
from solver.pairs import Pairs
from solver.route import MAX_WORKING

from . import letters, sharing, state
from .controls import problem, tabs
from .editor import editor
from .frame import link_to, open_page
from .heading import heading
from .pictures import draw
from .points import offer_conversion
from .stepping import show_steps
from .trying import try_it

_OUT_OF_DATE = '<p class="ps-stale">Out of date: this is for the last complete matrix.</p>'
_SOLVE = LESSONS["solve"]
_FOR_PAIRS = {
    "payoff_matrix": PairsWorking.reading,
    "play_safe": PairsWorking.play_safe,
    "saddle_points": PairsWorking.equilibria,
    "dominance": PairsWorking.dominance,
    "solve": PairsWorking.everything,
}


def teach(slug: str, script: Callable[["LessonPage"], None]) -> None:
    """Draw a lesson. `script` asks for the page's `view`, puts any widgets in `options`, and `show`s working.

    All that depends on the game is one fragment, so that an edit runs nothing else.
    """
    lesson = LESSONS[slug]
    visit = open_page(slug, f"{lesson.title} · Playsafe", EXAMPLES[lesson.example].draft)
    buttons = heading(lesson)
    with st.container(key="lesson"):
        with st.container(key="idea"):
            st.markdown(lesson.idea)
            st.expander("Why this works", type="compact").markdown(lesson.why)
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
        sharing.button(visit, working)


@st.fragment
def _body(lesson: Lesson, script: Callable[["LessonPage"], None]) -> Working | None:
    visit = state.refresh()
    page = LessonPage(lesson, visit)
    with suppress(_Shown):
        page.start()
        script(page)
    if not visit.presenting:
        with st.container(key="trying"):
            try_it(lesson, visit)
    state.save()
    return page.working


class _Shown(Exception):
    """The page has shown what applies to this table, so the lesson's own script stops."""


class LessonPage:
    """Every container is made on every run, in the same order.

    Otherwise Streamlit would rebuild the editor, and it would lose the focus.
    """

    game: Game
    working: Working | None = None

    def __init__(self, lesson: Lesson, visit: state.Visit) -> None:
        self._lesson, self._visit = lesson, visit
        self._board, text = st.container(key="board"), st.container(key="text")
        self._tabs = text.container(key="tabs")
        self.options = text.container(key="options", horizontal=True, vertical_alignment="bottom")
        self._result, self._working = text.container(key="result"), text.container(key="working")

    def start(self) -> None:
        """Find the `game`. With no zero-sum game in numbers to work on, show what does apply instead."""
        visit = self._visit
        if visit.draft and visit.draft.large:
            self._large(visit.draft.form)
        if visit.form is None:
            self._result.html('<p class="ps-stale">The working will appear when every cell has a number.</p>')
            self._stop()
        self._form = visit.form
        if (game := visit.game) is None:
            self.view()
            pairs = PairsWorking(Pairs(visit.form.let(visit.values)))
            self.show(_FOR_PAIRS.get(self._lesson.slug, PairsWorking.no_method)(pairs))
            raise _Shown
        self.game = game

    def view(self, views: Mapping[str, str] | None = None) -> str:
        """Which of the lesson's topics is open. `views` maps the link's word to the label."""
        slug = self._lesson.slug
        with self._tabs:
            view = tabs(letters.with_topic(slug, dict(views or {"lesson": self._lesson.title})))
            letters.sliders(slug, view)
            offer_conversion(self._form)
        if view == letters.VIEW:
            with self.options:
                working = letters.working(slug)
            self.show_as_it_is(working)
            raise _Shown
        return view

    def show(self, working: Working) -> None:
        """Show working for `game`, after any steps that lead to that game from the table in the editor."""
        self.show_as_it_is(prefaced(working, self._form, self._visit.values))

    def show_as_it_is(self, working: Working) -> None:
        visit, self.working = self._visit, working
        with self._working:
            place = show_steps(working)
        with self._result:
            st.html((_OUT_OF_DATE if visit.draft and visit.draft.problems else "") + place.result)
            if place.finished and working.onward:
                onward = LESSONS[working.onward]
                link_to(onward, f"Go to **{onward.title}** with this game →")
        with self._board:
            editor(visit, working.marks(place.shown))
            draw(working.picture(place.shown))

    def _large(self, form: Form | None) -> NoReturn:
        if self._lesson is not _SOLVE:
            with self._result:
                st.html(
                    f'<p class="ps-notice">This lesson shows no steps, because the game is larger than '
                    f"{MAX_WORKING} × {MAX_WORKING}. Nobody would work one so large by hand.</p>"
                )
                link_to(_SOLVE, "Go to **Solve** for its exact answer →")
        elif form is not None:
            try:
                with self._tabs, st.spinner("Solving exactly…"):
                    working = explain_form(form, self._visit.board)
            except InputError as error:
                with self._result:
                    problem(str(error))
            else:
                self.show_as_it_is(working)
                raise _Shown
        self._stop()

    def _stop(self) -> NoReturn:
        with self._board:
            editor(self._visit)
        raise _Shown
