"""The layout that the lessons share: the matrix and its picture stay in view beside the working."""

from functools import cache

import streamlit as st

from lessons.course.record import SECTIONS, Lesson
from lessons.curriculum import LESSONS
from lessons.document.blocks import Code, Working
from lessons.examples import EXAMPLES
from lessons.glossary import link_markdown
from lessons.views.controls import CellPicker, Choice, Control, Conversion, Field, Remark, Ticks
from lessons.views.place import Place
from lessons.views.setup import Setup
from lessons.views.worked import TOO_LARGE, default_tab, tabs_of, work
from pages.ui import components, state
from pages.ui.controls import html_buttons, more
from pages.ui.controls.settings import pick_board, problem, tabs
from pages.ui.controls.waiting import progress
from pages.ui.editor.grid import board, lesson_editor
from pages.ui.exam.ticks import ticks_html
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, open_page, sync
from pages.ui.share import share_dialog
from solver import InputError

from . import controls, modes, stepper, try_it
from .opening import opening_html

_OUT_OF_DATE = '<p class="ps-stale">Out of date: this is for the last complete matrix.</p>'
_SOLVE = LESSONS["solve"]


def teach(slug: str) -> None:
    """Draw a lesson. All that an edit changes is one fragment, so that an edit runs nothing else."""
    lesson = LESSONS[slug]
    visit = open_page(slug, f"{lesson.title} · Playsafe", EXAMPLES[lesson.example].draft)
    layout = _layout(lesson, visit)
    if layout == modes.LEARN:
        from pages.ui.guided.page import learn  # A lesson that is only being worked does not need it.

        learn(lesson, visit)
        return
    components.style("lesson/simplex.css", "lesson/code.css", "exam/exam.css")
    buttons = heading(lesson, with_game=layout != try_it.QUESTION)
    if layout == try_it.QUESTION:
        with st.container(key="question"):
            st.html(try_it.tasks_html(lesson, layout))
            _question(lesson)
        sync(visit)
        with buttons:
            share_dialog.button(visit, Working((), ()))  # There is no game to download, only the link.
        return
    with st.container(key="scripts"):
        components.module("lesson/reveal.js", "scroll_to_replies", None)
    prose = _linked_prose(lesson)
    with st.container(key="lesson"):
        with st.container(key="idea"):
            if layout == try_it.OWN:
                st.html(try_it.tasks_html(lesson, layout))
            else:
                st.markdown(prose["Idea"])
                st.expander("Why this works", type="compact").markdown(prose["Why this works"])
        board(visit)
        working = _body(lesson, layout)
        with st.container(key="mistake"):
            st.html("<h2>Common mistake</h2>")
            st.markdown(prose["Common mistake"])
        _neighbours(lesson)
    with buttons:
        share_dialog.button(visit, working)


def _layout(lesson: Lesson, visit: state.Visit) -> str:
    mode = modes.mode_of(lesson, visit)
    return try_it.choose_task(lesson, visit) if mode == modes.TRY else mode


@cache
def _linked_prose(lesson: Lesson) -> dict[str, str]:
    seen: set[str] = set()
    return {section: link_markdown(lesson.prose[section], seen) for section in SECTIONS}


def _neighbours(lesson: Lesson) -> None:
    lessons = {each.number: each for each in LESSONS.values()}
    with st.container(key="onward", horizontal=True, horizontal_alignment="distribute"):
        if before := lessons.get(lesson.number - 1):
            link_to(before, f"← {before.title}")
        if after := lessons.get(lesson.number + 1):
            link_to(after, f"{after.title} →")


@st.fragment
def _question(lesson: Lesson) -> None:
    visit = _refreshed(lesson, try_it.QUESTION)
    try_it.ask_question(try_it.pick_view(lesson, visit), visit)
    state.save()


@st.fragment
def _body(lesson: Lesson, layout: str) -> Working | None:
    """Returns the working that is on show."""
    body = _Body(lesson, _refreshed(lesson, layout))
    revealed = None
    if layout == try_it.OWN:
        body.check_own()
    else:
        revealed = body.work_it()
    state.save()
    return revealed


def _refreshed(lesson: Lesson, layout: str) -> state.Visit:
    """The visit with the latest edits and presses. A press that changes the layout redraws the whole page."""
    visit = state.refresh()
    if _layout(lesson, visit) != layout:
        st.rerun()
    return visit


class _Body:
    """It joins HTML into few elements, as each one slows every edit."""

    def __init__(self, lesson: Lesson, visit: state.Visit) -> None:
        self._lesson, self._visit = lesson, visit
        self._more = more.is_open()
        self._offered: list[Control] = []
        self._html: list[str] = []

    def check_own(self) -> None:
        lesson, visit = self._lesson, self._visit
        with html_buttons.gathering(self._html):
            view = try_it.pick_view(lesson, visit)
            player = try_it.pick_whose(view, visit)
            try_it.pick_costs(lesson, visit)
        lesson_editor(visit, None, None, "".join(self._html))
        try_it.check_own(lesson, view, player, visit)

    def work_it(self) -> Working | None:
        visit = self._visit
        large = visit.draft and visit.draft.large
        working = self._large() if large else self._working()
        place = self._steps(working) if working else None
        if not (visit.presenting or large):
            self._html.append(try_it.invitation(self._lesson))
        marks, picture = (place.marks, place.picture) if place else (None, None)
        lesson_editor(visit, marks, picture, "".join(self._html))
        return place.revealed if place else None

    def _working(self) -> Working | None:
        """Find the working, and draw its tabs and switches."""
        visit = self._visit
        if visit.form is None:
            self._html.append('<p class="ps-stale">The working will appear when every cell has a number.</p>')
            return None
        setup = Setup(visit.form, visit.board, visit.settings)
        working = work(self._lesson, setup)
        self._tabs(setup)
        self._offered = [control for control in setup.controls if not self._waits(control)]
        self._switches(self._offered)
        return working

    def _large(self) -> Working | None:
        visit = self._visit
        if self._lesson is not _SOLVE:
            self._html.append(f'<p class="ps-notice">{TOO_LARGE}</p>')
            self._link(_SOLVE, "for its exact answer")
        elif visit.draft and visit.draft.form:
            try:
                with progress("Solving exactly"):
                    return work(_SOLVE, Setup(visit.draft.form, visit.board, visit.settings))
            except InputError as error:
                problem(str(error))
        return None

    def _tabs(self, setup: Setup) -> None:
        lesson, presenting = self._lesson, self._visit.presenting
        labels = tabs_of(lesson, setup)
        extra = {view.key for view in lesson.views if not view.is_on(setup.board)} & labels.keys()
        view = setup.word("view", labels, default_tab(lesson, setup))
        self._html.append(f'<div class="ps-tab-row" data-view="{view}">')
        if self._more or not presenting:
            with html_buttons.gathering(self._html):
                tabs(more.offered(labels, extra, "view"), default_tab(lesson, setup))
        if presenting and (len(labels) > 1 or setup.controls or lesson.notation):
            self._html.append(more.button("Options"))
        elif extra or lesson.notation or any(getattr(each, "extra", False) for each in setup.controls):
            self._html.append(more.button())
        self._html.append("</div>")

    def _waits(self, control: Control) -> bool:
        """Whether the control is put away until More is opened. On a projector, nearly all are."""
        if self._more:
            return False
        if self._visit.presenting:
            return isinstance(control, Choice | Field | CellPicker | Conversion | Ticks)
        return (
            isinstance(control, Choice | Field) and control.extra and control.key not in self._visit.settings
        )

    def _switches(self, offered: list[Control]) -> None:
        self._html.append('<div class="ps-choices">')
        self._html += [ticks_html(each) for each in offered if isinstance(each, Ticks)]
        self._html += [controls.choice_html(each) for each in offered if type(each) is Choice]
        has_board = any(isinstance(each, Choice) and each.key == "board" for each in offered)
        if self._lesson.notation and self._more and not has_board:
            with html_buttons.gathering(self._html):
                pick_board()
        self._html.append("</div>")
        if widgets := [each for each in offered if type(each) not in (Choice, Remark, Ticks)]:
            self._flush()
            with st.container(key="options", horizontal=True, vertical_alignment="bottom"):
                for widget in widgets:
                    controls.draw_widget(widget)
        self._html += [controls.remark_html(each) for each in offered if isinstance(each, Remark)]

    def _steps(self, working: Working) -> Place:
        visit = self._visit
        place = stepper.find_place(working, visit)
        steps, result = stepper.steps_html(place, visit), stepper.result_html(place, visit)
        if visit.draft and visit.draft.problems:
            self._html.append(_OUT_OF_DATE)
        if visit.presenting and place.at == 0:
            self._html.append(opening_html(self._lesson, visit, under_switches=bool(self._offered)))
        # On a board at the front of a class, the result comes last.
        self._html += [steps, result] if visit.presenting else [result]
        if onward := place.revealed.onward:
            self._link(LESSONS[onward], "with this game")
        if not visit.presenting:
            self._html.append(steps)
        if any(isinstance(block, Code) for step in working.steps for block in step.blocks):
            components.module("lesson/copy.js", "copy", None)
        return place

    def _flush(self) -> None:
        if text := "".join(self._html):
            st.html(text)
        self._html.clear()

    def _link(self, lesson: Lesson, purpose: str) -> None:
        self._flush()
        link_to(lesson, f"Go to **{lesson.title}** {purpose} →")
