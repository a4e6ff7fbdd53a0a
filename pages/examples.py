from html import escape

import streamlit as st

from lessons.curriculum import ACTIVITIES, LESSONS
from lessons.document.blocks import counted
from lessons.examples import GALLERY, Example
from lessons.guided.drawings import drawing_img
from lessons.render import html
from lessons.steps.table_scene import TableScene
from pages.ui import components
from pages.ui.controls.settings import pick
from pages.ui.frame.heading import heading
from pages.ui.frame.page import link_to, open_page, sync

ANY = "any"
SIZES = {ANY: "Any", "2x2": "2 × 2", "2xn": "2 rows or 2 columns", "larger": "Larger"}


def size_of(example: Example) -> str:
    shape = len(example.draft.rows), len(example.draft.columns)
    return "2x2" if shape == (2, 2) else "2xn" if 2 in shape else "larger"


def group_of(example: Example) -> str:
    return example.group.lower().replace(" ", "-")


def card(example: Example) -> None:
    assert example.draft.form is not None
    with st.container(border=True, gap="xsmall"):
        st.html(
            f'<div class="ps-card">{drawing_img(example.key)}'
            f"<h2>{escape(example.title)}</h2><p>{escape(example.story)}</p>"
            f"{html.block(TableScene(example.draft.form).table())}"
            f'<p class="ps-wonder">{escape(example.question)}</p></div>'
        )
        lesson = LESSONS[example.lesson]
        link_to(lesson, f"Open in **{lesson.title}** →", example.key)


visit = open_page("examples", "Examples · Playsafe")
components.style("home/cards.css")
sync(visit)
heading(ACTIVITIES["examples"], with_game=False)
with st.container(key="filters", horizontal=True):
    slug = pick("Lesson", "lesson", {ANY: "Any"} | {slug: each.title for slug, each in LESSONS.items()})
    size = pick("Size", "size", SIZES)
    group = pick("Kind", "kind", {ANY: "Any"} | {group_of(each): each.group for each in GALLERY.values()})
found = [
    example
    for example in GALLERY.values()
    if slug in (ANY, example.lesson) and size in (ANY, size_of(example)) and group in (ANY, group_of(example))
]
count = (
    f"{counted(len(found), 'example')}." if found else "No example fits all three. Set one of them to Any."
)
st.html(f'<p class="ps-count" role="status">{count}</p>')
with st.container(key="cards"):
    for example in found:
        card(example)
