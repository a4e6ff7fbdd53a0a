"""The home page: the route through the course, and the gallery."""

from html import escape
from itertools import groupby

import streamlit as st

from lessons.curriculum import LESSONS, PAGES
from lessons.examples import GALLERY, Example
from lessons.render import html
from lessons.steps.table_scene import TableScene
from pages.ui import components
from pages.ui.frame.page import link_to, open_page, sync


def card(example: Example) -> None:
    assert example.draft.form is not None
    with st.container(border=True, gap="xsmall"):
        st.html(
            f'<div class="ps-card"><h3>{escape(example.title)}</h3><p>{escape(example.story)}</p>'
            f"{html.block(TableScene(example.draft.form).table())}"
            f'<p class="ps-point">{escape(example.point)}</p></div>'
        )
        lesson = LESSONS[example.lesson]
        link_to(lesson, f"Open in **{lesson.title}** →", example.key)


visit = open_page("home", "Playsafe: zero-sum games, step by step")
components.style("home/home.css")
sync(visit)

st.html(
    '<div class="ps-hero"><h1>Zero-sum games, step by step</h1>'
    "<p>Type any pay-off matrix and see the working that earns the marks, in exact fractions.<br>"
    "For A-level Further Mathematics and first university courses.</p>"
    "</div>"
)
with st.container(key="calls", horizontal=True):
    link_to(LESSONS["payoff_matrix"], "Start the first lesson")
    link_to(LESSONS["solve"], "Solve a matrix")

st.html("<h2>The route</h2>")
with st.container(key="route"):
    for page in PAGES.values():
        with st.container(border=True, gap=None):
            link_to(page, f"**{page.label}**", width="stretch")
            st.html(f'<p class="ps-question">{escape(page.question)}</p>')

for number, (group, examples) in enumerate(groupby(GALLERY.values(), key=lambda example: example.group)):
    st.html(f"<h2>Examples: {escape(group.lower())}</h2>")
    with st.container(key=f"gallery_{number}"):
        for example in examples:
            card(example)
