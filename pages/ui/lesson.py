"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

from collections.abc import Mapping
from typing import NoReturn

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.document import Working
from lessons.examples import EXAMPLES
from lessons.explain.form import explain_form, prefaced
from lessons.explain.pairs import PairsWorking
from lessons.render import html
from solver import Game, InputError
from solver.form import Form
from solver.pairs import Pairs
from solver.route import MAX_WORKING

from . import letters, sharing
from .controls import problem, stepper, tabs
from .editor import editor
from .frame import link_to, open_page
from .heading import heading
from .pictures import draw
from .points import offer_conversion
from .trying import try_it

_WITHHELD = '<p class="ps-withheld">The result appears at the last step.</p>'
_OUT_OF_DATE = '<p class="ps-stale">Out of date: this is for the last complete matrix.</p>'
_SOLVE = LESSONS["solve"]
_FOR_PAIRS = {
    "payoff_matrix": PairsWorking.reading,
    "play_safe": PairsWorking.play_safe,
    "saddle_points": PairsWorking.equilibria,
    "dominance": PairsWorking.dominance,
    "solve": PairsWorking.everything,
}


class LessonPage:
    """Make one, ask for its `view`, put any widgets in `options`, then `show` the working for `game`.

    When there is no zero-sum game in numbers to work on (a bad cell, pairs, the ranges of a letter, or a game
    too large for steps), the page shows what does apply and the script ends there.

    Every container is made on every run, in the same order. Otherwise Streamlit would rebuild the editor,
    and it would lose the focus.
    """

    game: Game

    def __init__(self, slug: str) -> None:
        self._lesson = lesson = LESSONS[slug]
        self._visit = visit = open_page(slug, f"{lesson.title} · Playsafe", EXAMPLES[lesson.example].draft)
        self._buttons = heading(lesson)
        with st.container(key="lesson"):
            with st.container(key="idea"):
                st.markdown(lesson.idea)
                st.expander("Why this works", type="compact").markdown(lesson.why)
            with st.container(key="board"):
                self._matrix, self._picture = st.container(key="matrix"), st.container(key="picture")
            with st.container(key="text"):
                self._tabs = st.container(key="tabs")
                self.options = st.container(key="options", horizontal=True, vertical_alignment="bottom")
                self._result, self._working = st.container(key="result"), st.container(key="working")
                self._ending()
        if visit.draft and visit.draft.large:
            self._large(visit.draft.form)
        if visit.form is None:
            self._result.html('<p class="ps-stale">The working will appear when every cell has a number.</p>')
            self._stop()
        self._form = visit.form
        if (game := visit.game) is None:
            self.view()
            pairs = PairsWorking(Pairs(visit.form.let(visit.values)))
            self.show(_FOR_PAIRS.get(slug, PairsWorking.no_method)(pairs))
            st.stop()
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
            st.stop()
        return view

    def show(self, working: Working) -> None:
        """Show working for `game`, after any steps that lead to that game from the table in the editor."""
        self.show_as_it_is(prefaced(working, self._form, self._visit.values))

    def show_as_it_is(self, working: Working) -> None:
        visit = self._visit
        with self._working:
            with st.container(key="stepper", horizontal=True, vertical_alignment="center", gap="xsmall"):
                current = stepper(len(working.steps))
            shown = current or len(working.steps)
            st.html(f'<div class="ps-working">{html.steps(working.steps[:shown], current)}</div>')
        with self._matrix:
            editor(visit, working.marks(shown))
        with self._picture:
            draw(working.picture(shown))
        with self._result:
            broken = visit.draft is not None and visit.draft.problems
            finished = shown == len(working.steps)  # Until then, a class can be asked for the answer.
            result = f'<div class="ps-result"><h2>Result</h2>{html.blocks(working.result)}</div>'
            st.html((_OUT_OF_DATE if broken else "") + (result if finished else _WITHHELD))
            if finished and working.onward:
                onward = LESSONS[working.onward]
                link_to(onward, f"Go to **{onward.title}** with this game →")
        with self._buttons:
            sharing.button(visit, working)

    def _large(self, form: Form | None) -> NoReturn:
        visit = self._visit
        with self._result:
            if self._lesson is not _SOLVE:
                st.html(
                    f'<p class="ps-notice">This lesson shows no steps, because the game is larger than '
                    f"{MAX_WORKING} × {MAX_WORKING}. Nobody would work one so large by hand.</p>"
                )
                link_to(_SOLVE, "Go to **Solve** for its exact answer →")
                self._stop()
            if form is None:
                self._stop()
            try:
                with st.spinner("Solving exactly…"):
                    working = explain_form(form, visit.board)
            except InputError as error:
                problem(str(error))
                self._stop()
        self.show_as_it_is(working)
        st.stop()

    def _stop(self) -> NoReturn:
        """End a page that has no working to show."""
        with self._matrix:
            editor(self._visit)
        with self._buttons:
            sharing.button(self._visit, None)
        st.stop()

    def _ending(self) -> None:
        with st.container(key="mistake"):
            st.html("<h2>Common mistake</h2>")
            st.markdown(self._lesson.mistake)
        with st.container(key="trying"):
            try_it(self._lesson, self._visit)
        lessons = {lesson.number: lesson for lesson in LESSONS.values()}
        with st.container(key="onward", horizontal=True, horizontal_alignment="distribute"):
            if before := lessons.get(self._lesson.number - 1):
                link_to(before, f"← {before.title}")
            if after := lessons.get(self._lesson.number + 1):
                link_to(after, f"{after.title} →")
