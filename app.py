"""The home page: the route through the course, and the gallery."""

from html import escape
from itertools import groupby

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.examples import EXAMPLES, Example
from lessons.explain.scene import Scene
from lessons.render import html
from pages.ui.frame import link_to, open_page, sync


def card(example: Example) -> None:
    assert example.draft.game is not None
    with st.container(border=True, gap="xsmall"):
        st.html(
            f'<div class="ps-card"><h3>{escape(example.title)}</h3><p>{escape(example.story)}</p>'
            f"{html.block(Scene.of(example.draft.game).table())}"
            f'<p class="ps-point">{escape(example.point)}</p></div>'
        )
        lesson = LESSONS[example.lesson]
        link_to(lesson, f"Open in **{lesson.title}** →", example.key)


visit = open_page("home", "Playsafe: zero-sum games, step by step")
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
    for lesson in LESSONS.values():
        with st.container(border=True, gap=None):
            link_to(lesson, f"**{lesson.number}\u2002{lesson.title}**", width="stretch")
            st.html(f'<p class="ps-question">{escape(lesson.question)}</p>')

for number, (group, examples) in enumerate(groupby(EXAMPLES.values(), key=lambda example: example.group)):
    st.html(f"<h2>Examples: {escape(group.lower())}</h2>")
    with st.container(key=f"gallery_{number}"):
        for example in examples:
            card(example)
