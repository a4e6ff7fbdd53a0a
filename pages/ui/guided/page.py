"""A lesson with `?learn=1`: its screens one at a time, then a summary and a real question."""

from secrets import token_hex
from typing import Any

import streamlit as st

from lessons.course.record import Lesson
from lessons.curriculum import LESSONS
from lessons.examples import example_of
from lessons.formats.draft import Draft
from lessons.glossary import link_html
from lessons.guided.closing import Closing
from lessons.guided.course import GUIDED_SLUGS, guided_lesson
from lessons.guided.progress import CourseProgress
from lessons.guided.screen import QUESTION, SUMMARY
from lessons.guided.session import Session
from lessons.practice.seeded_random import SeededRandom
from lessons.render.html import HTML
from pages.ui import state
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, sync
from pages.ui.outbox.inbox import Message
from pages.ui.practice.question_panel import QuestionPanel

from . import buttons
from .panel import mount
from .progress import course_progress, keep_progress
from .screen_html import closing_data, help_button, question_data, screen_data, summary_data

KEY = "guided"
_ENDINGS = {SUMMARY: "Summary", QUESTION: "A real question"}


def learn(lesson: Lesson, visit: state.Visit) -> None:
    with st.container(key="learn"):
        row = heading(lesson, with_game=False)
        if not visit.presenting:
            row.button("Present", "present", on_click=visit.set, args=("present", "1"))
        _body(lesson)
        sync(visit)


@st.fragment
def _body(lesson: Lesson) -> None:
    visit = state.refresh()
    if "learn" not in visit.settings:
        st.rerun()
    session = _session(lesson, visit)
    if session is None:
        mount(KEY, {"sections": {}})
        return

    def apply(message: Message) -> None:
        if message.body == {"action": "edit"}:
            _open_in_editor(session, visit)
        else:
            session.apply(message.body)
            _remember(session, visit)

    _remember(session, visit)
    visit.inbox.receive(KEY, apply)
    if "learn" not in visit.settings:
        st.rerun()
    state.save()
    mount(KEY, _data(session))
    if session.key == QUESTION and (session.closing is None or session.closing.finished):
        _question(lesson, session, visit)


def _session(lesson: Lesson, visit: state.Visit) -> Session | None:
    """None until the browser has sent its progress. A presenter's answers are neither read nor stored."""
    progress = visit.memory("guided/presenter", CourseProgress) if visit.presenting else course_progress()
    if not (visit.presenting or visit.storage.ready):
        return None
    key = visit.settings.get("screen", "")
    if key not in guided_lesson(lesson.slug).keys:
        key = progress.place(lesson.slug)
    session = Session(lesson.slug, key, progress, visit.presenting, visit.board)
    if visit.presenting:
        session.closing = _closing(lesson, session, visit)
        now, shown = session.view, "shown" in visit.settings
        arriving = (progress.latest, progress.places.get(lesson.slug)) != (lesson.slug, key)
        if arriving or (now and now.done != shown):  # The address has the last word on what is revealed.
            session.go(key)
            if shown:
                session.show()
    else:
        visit.memory("guided/presenter", CourseProgress).latest = ""
        if "afresh" in visit.settings:  # Sent here by a mistake in Practice.
            session.clear()
    visit.set("afresh", None)
    return session


def _closing(lesson: Lesson, session: Session, visit: state.Visit) -> Closing:
    """On a new question, as the teacher may have answered the stored one in advance."""
    topic = next(topic for topic in lesson.topics if topic.key == session.lesson.topic)
    return visit.memory(
        f"guided/closing/{lesson.slug}/{visit.board.key}",
        lambda: Closing(topic.question(SeededRandom(token_hex()), 1, visit.board)),
    )


def _remember(session: Session, visit: state.Visit) -> None:
    progress, now = session.progress, session.view
    progress.latest, progress.places[session.slug] = session.slug, session.key
    if not session.presenting:
        keep_progress(visit, progress)
    visit.set("screen", session.key)
    visit.set("shown", "1" if session.presenting and now and now.done else None)


def _data(session: Session) -> dict[str, Any]:
    lesson = session.lesson

    def onward(label: str) -> str:
        following = lesson.keys[lesson.keys.index(session.key) + 1]
        return buttons.action("continue", label, "g-button g-primary", action="go", to=following)

    if now := session.view:
        data, actions = screen_data(now), help_button(now) + onward("Continue") * now.done
    elif session.key == SUMMARY:
        finished = session.progress.finished(session.slug)
        edit = buttons.action("edit", "Edit this game", "g-button g-quiet", action="edit")
        data, actions = summary_data(lesson.summary, finished=finished), edit + onward("Try a real question")
    elif closing := session.closing:
        label = "Next part" if closing.answered else "Show the answer"
        forward = buttons.action("continue", label, "g-button g-primary", action="forward")
        data, actions = closing_data(closing), forward * (not closing.finished)
    else:
        data, actions = question_data(), ""
    if not session.presenting:
        _link_terms(data["sections"], session)
    data["sections"]["steps"] = _steps(session)
    return data | {"screen": session.key, "actions": actions, "presenting": session.presenting}


def _link_terms(sections: dict[str, str], session: Session) -> None:
    """Link each term to the glossary, on the screen where the lesson first uses it."""
    lesson, seen = session.lesson, set[str]()
    for screen in lesson.screens[: lesson.keys.index(session.key)]:
        link_html(HTML.text(screen.words + screen.ask + screen.then), seen)
    for name in ("words", "reply"):
        sections[name] = link_html(sections.get(name, ""), seen)


def _steps(session: Session) -> str:
    """A bar with a button for each page."""
    titles = {screen.key: screen.title for screen in session.lesson.screens} | _ENDINGS
    finished = session.progress.finished(session.slug)

    def step(number: int, key: str) -> str:
        done = finished or session.progress.on(session.slug, key).done
        label = f"{number} of {len(titles)}: {titles[key]}{', done' * done}"
        extra = f'aria-label="{label}" title="{label}"' + ' aria-current="step"' * (key == session.key)
        return buttons.action(f"step-{key}", "", "g-step" + " g-done" * done, extra, action="go", to=key)

    steps = "".join(step(number, key) for number, key in enumerate(titles, start=1))
    place = f"<span>{list(titles).index(session.key) + 1} of {len(titles)}</span>"
    return f'<nav aria-label="Screens of this lesson">{steps}{place}</nav>'


def _question(lesson: Lesson, session: Session, visit: state.Visit) -> None:
    with st.container(key="learn-question"):
        if not visit.presenting:
            QuestionPanel(visit).endless(f"guided/{lesson.slug}", [session.lesson.topic], 1)
        with st.container(key="learn-onward", horizontal=True, horizontal_alignment="distribute"):
            st.button("Edit the lesson’s game yourself", on_click=_open_in_editor, args=(session, visit))
            if after := next((each for each in LESSONS.values() if each.number == lesson.number + 1), None):
                if after.slug in GUIDED_SLUGS:
                    link_to(after, f"Next lesson: {after.title} →", settings={"learn": "1"})
                else:
                    link_to(after, "Now solve any game →")


def _open_in_editor(session: Session, visit: state.Visit) -> None:
    summary = session.lesson.summary
    game = summary.stage.game
    cells = [list(map(str, row)) for row in game.payoffs]
    draft = Draft.of(cells, game.rows, game.columns, game.players, summary.title, summary.story)
    own = visit.chosen and visit.chosen != draft and example_of(visit.chosen) is None
    visit.load(draft, ["Undo brings your own game back."] if own else [])
    for setting in ("learn", "screen", "shown", "view", "step", "try"):
        visit.set(setting, None)
