"""The home page: a game to touch, three ways in, and progress through the course."""

from html import escape

import streamlit as st

from lessons.course.record import Lesson, Page
from lessons.curriculum import ACTIVITIES, LESSONS
from lessons.guided.course import GUIDED_SLUGS
from lessons.guided.drawings import drawing_img
from pages.ui import components
from pages.ui.frame.page import link_to, open_page, sync
from pages.ui.guided.progress import course_progress
from pages.ui.home.shootout import shootout


def way_in(page: Page, label: str, words: str, settings: dict[str, str] | None = None) -> None:
    with st.container(border=True, gap=None):
        link_to(page, f"**{label}** →", settings=settings)
        st.html(f'<p class="ps-question">{escape(words)}</p>')


def progress_bar(slug: str) -> str:
    if not (done := progress.done(slug)):
        return ""
    total = progress.total(slug)
    bar = f'<progress value="{done}" max="{total}" aria-hidden="true"></progress>'
    return f'<p class="ps-done">{bar}{"✓ Finished" if done == total else f"{done} of {total} done"}</p>'


def lesson_card(lesson: Lesson) -> None:
    with st.container(border=True, gap=None):
        link_to(lesson, f"**{lesson.label}**", settings={"learn": "1"} if lesson.slug in GUIDED_SLUGS else {})
        question = f'<p class="ps-question">{escape(lesson.question)}</p>'
        st.html(drawing_img(lesson.example) + question + progress_bar(lesson.slug))


visit = open_page("home", "Playsafe: zero-sum games, step by step")
components.style("home/home.css")
progress = course_progress()
sync(visit)

with st.container(key="hero"):
    st.html(
        '<div class="ps-hero"><h1>Playsafe</h1>'
        "<p>Learn zero-sum games by playing them. For A-level Further Maths and university.</p></div>"
    )
    with st.container(key="game"):
        shootout()
    with st.container(key="ways"):
        if progress.resume:
            slug, screen = progress.resume
            place = f"Lesson {LESSONS[slug].number}: {LESSONS[slug].title}."
            way_in(LESSONS[slug], "Continue", place, {"learn": "1", "screen": screen})
        else:
            way_in(LESSONS[GUIDED_SLUGS[0]], "Learn the course", "Six short lessons.", {"learn": "1"})
        way_in(
            LESSONS["solve"],
            "Solve my question",
            "Type in a matrix, and see what to write.",
            {"view": "exam"},
        )
        way_in(ACTIVITIES["teach"], "Teach", "Lesson plans, a live class and homework.")

with st.container(key="course_heading", horizontal=True, vertical_alignment="center"):
    finished = sum(map(progress.finished, GUIDED_SLUGS))
    tally = f" <small>{finished} of {len(GUIDED_SLUGS)} finished</small>" * bool(finished)
    st.html(f"<h2>The course{tally}</h2>")
    link_to(ACTIVITIES["check"], "Not sure where to start? **Take the five-minute check** →")
with st.container(key="course"):
    for lesson in LESSONS.values():
        if lesson.slug != "solve":
            lesson_card(lesson)

st.html("<h2>More</h2>")
with st.container(key="more"):
    for slug in ("practice", "play", "examples", "glossary"):
        way_in(ACTIVITIES[slug], ACTIVITIES[slug].title, ACTIVITIES[slug].question)
