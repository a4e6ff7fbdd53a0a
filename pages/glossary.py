from html import escape

import streamlit as st

from lessons.curriculum import ACTIVITIES, LESSONS
from lessons.glossary import TERMS, Term
from pages.ui import components
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, open_page, sync


def entry(term: Term) -> None:
    lesson = LESSONS[term.lesson]
    with st.container(border=True, gap="xsmall"):
        st.html(f'<div class="ps-card"><h2>{escape(term.name)}</h2><p>{escape(term.meaning)}</p></div>')
        example = term.opens.get("example", lesson.example if "view" in term.opens else None)
        settings = {**term.opens, "learn": "1"} if "screen" in term.opens else term.opens
        link_to(lesson, f"Lesson {lesson.number}: {lesson.title} →", example, settings)


visit = open_page("glossary", "Glossary · Playsafe")
components.style("home/cards.css")
sync(visit)
heading(ACTIVITIES["glossary"], with_game=False)
if wanted := TERMS.get(visit.settings.get("term", "").lower()):
    with st.container(key="wanted"):
        entry(wanted)
with st.container(key="cards"):
    for term in sorted(TERMS.values(), key=lambda term: term.name):
        if term is not wanted:
            entry(term)
