"""What every page has: the styles, the menu, and links that carry the game."""

from typing import Any

import streamlit as st

from lessons.curriculum import LESSONS, Lesson
from lessons.formats.draft import Draft

from . import parts, state


def open_page(slug: str, title: str, example: Draft | None = None) -> state.Visit:
    st.set_page_config(page_title=title, page_icon="🎲", layout="wide", initial_sidebar_state=232)
    visit = state.arrive(slug, example)
    st.html(f"<style>{parts.source('frame.css', 'working.css', 'editor.css', 'pictures.css')}</style>")
    with st.container(key="unseen"):
        parts.mount("frame", ("frame.js",), {"step": visit.settings.get("step")})
    state.save()
    with st.sidebar:
        st.html('<p class="ps-brand">Playsafe</p>')
        st.page_link("app.py", label="Home", query_params=visit.link(), width="stretch")
        for lesson in LESSONS.values():
            link_to(lesson, f"{lesson.number}\u2003{lesson.title}", width="stretch")
    return visit


def link_to(lesson: Lesson, label: str, example: str | None = None, **style: Any) -> None:
    visit = state.current()
    params = visit.link() if example is None else {"example": example} | visit.lasting
    st.page_link(f"pages/{lesson.number}_{lesson.slug}.py", label=label, query_params=params, **style)
