"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.document import Picture, Plot, Working
from lessons.examples import EXAMPLES, example_of
from lessons.render import html
from solver import Game

from . import state
from .chart import chart
from .controls import stepper
from .editor import editor
from .frame import link_to, open_page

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
        self._heading()
        with st.container(key="lesson"):
            with st.container(key="idea"):
                st.markdown(lesson.idea)
                st.expander("Why this works", type="compact").markdown(lesson.why)
            with st.container(key="board"):
                self._matrix, self._picture = st.container(key="matrix"), st.container(key="picture")
            with st.container(key="text"):
                self.options = st.container(key="options", horizontal=True, vertical_alignment="bottom")
                self._result, self._working = st.container(key="result"), st.container(key="working")
                self._ending()
        if visit.last_good is None:
            with self._matrix:
                editor(visit)
            self._result.html('<p class="ps-stale">The working will appear when every cell has a number.</p>')
            st.stop()
        self.game = visit.last_good

    def show(self, working: Working) -> None:
        visit = self._visit
        with self._working:
            with st.container(key="stepper", horizontal=True, vertical_alignment="center", gap="xsmall"):
                current = stepper(len(working.steps))
            shown = current or len(working.steps)
            st.html(f'<div class="ps-working">{html.steps(working.steps[:shown], current)}</div>')
        with self._matrix:
            editor(visit, working.marks(shown))
        with self._picture:
            _draw(working.picture(shown))
        with self._result:
            broken = visit.draft is not None and visit.draft.problems
            result = f'<div class="ps-result"><h2>Result</h2>{html.blocks(working.result)}</div>'
            st.html(_OUT_OF_DATE + result if broken else result)
            if working.onward:
                link_to(
                    LESSONS[working.onward], f"Go to **{LESSONS[working.onward].title}** with this game →"
                )

    def _heading(self) -> None:
        visit, lesson = self._visit, self._lesson
        example = example_of(visit.draft) if visit.draft else None

        def load(key: str | None) -> None:
            if key:
                visit.load(EXAMPLES[key].draft)

        with st.container(key="heading", horizontal=True, vertical_alignment="center"):
            st.html(f'<h1><span class="ps-number">{lesson.number}</span> {lesson.title}</h1>')
            st.selectbox(
                "Example",
                list(EXAMPLES),
                index=None,
                format_func=lambda key: EXAMPLES[key].title,
                placeholder="Load an example",
                label_visibility="collapsed",
                width=270,
                **state.bind("example", example.key if example else None, load),
            )

    def _ending(self) -> None:
        with st.container(key="mistake"):
            st.html("<h2>Common mistake</h2>")
            st.markdown(self._lesson.mistake)
        lessons = {lesson.number: lesson for lesson in LESSONS.values()}
        with st.container(key="onward", horizontal=True, horizontal_alignment="distribute"):
            if before := lessons.get(self._lesson.number - 1):
                link_to(before, f"← {before.title}")
            if after := lessons.get(self._lesson.number + 1):
                link_to(after, f"{after.title} →")


def _draw(picture: Picture | None) -> None:
    if isinstance(picture, Plot):
        chart(picture)
    elif picture:
        st.html(html.block(picture))
