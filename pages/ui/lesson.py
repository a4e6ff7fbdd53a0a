"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

from collections.abc import Mapping

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.document import Working
from lessons.examples import EXAMPLES
from lessons.render import html
from solver import Game

from . import sharing
from .controls import stepper, tabs
from .editor import editor
from .frame import link_to, open_page
from .heading import heading
from .pictures import draw
from .trying import try_it

_WITHHELD = '<p class="ps-withheld">The result appears at the last step.</p>'
_OUT_OF_DATE = '<p class="ps-stale">Out of date: this is for the last complete matrix.</p>'


class LessonPage:
    """Make one, put any widgets in `options`, then `show` the working for `game`.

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
        if (game := visit.game) is None:
            with self._matrix:
                editor(visit)
            self._result.html('<p class="ps-stale">The working will appear when every cell has a number.</p>')
            st.stop()
        self.game = game

    def view(self, views: Mapping[str, str]) -> str:
        """Which of the lesson's topics is open. `views` maps the link's word to the label."""
        with self._tabs:
            return tabs(views)

    def show(self, working: Working) -> None:
        visit = self._visit
        with self._working:
            with st.container(key="stepper", horizontal=True, vertical_alignment="center", gap="xsmall"):
                current = stepper(len(working.steps))
            shown = current or len(working.steps)
            st.html(f'<div class="ps-working">{html.steps(working.steps[:shown], current)}</div>')
        with self._matrix:
            editor(visit, working.marks(shown))
        with self._buttons:
            sharing.button(visit, working)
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
