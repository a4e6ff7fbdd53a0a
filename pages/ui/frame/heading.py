"""A page's title, with the buttons that bring a game in and hand it on."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.course.record import Lesson, Page
from lessons.examples import GALLERY, Example
from pages.ui import state
from pages.ui.editor import import_dialog
from pages.ui.lesson.modes import modes_html


def heading(page: Page, *, with_game: bool = True) -> DeltaGenerator:
    """Returns the row of buttons, to which the page adds Share once it has its working."""
    visit = state.current()
    number = f'<span class="ps-number">{page.number}</span> ' if isinstance(page, Lesson) else ""
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.html(f"<h1>{number}{page.title}</h1>")
        if isinstance(page, Lesson) and not visit.presenting and (modes := modes_html(page, visit)):
            st.html(modes, width="content")
        buttons = st.container(key="buttons", horizontal=True, gap="xsmall", width="content")
    if with_game:
        with buttons:
            # Not a select box: that resends its old value with each edit, and can reload the example.
            picked = st.menu_button(
                "Examples",
                sorted(GALLERY, key=lambda key: GALLERY[key].lesson != page.slug),
                format_func=lambda key: _named(GALLERY[key]),
                key="example",
            )
            import_dialog.button(visit)
        if picked:
            visit.load_example(GALLERY[picked])
            st.rerun()
    if with_game or visit.presenting:
        buttons.button(
            "Stop presenting" if visit.presenting else "Present", "present", on_click=_toggle_presenting
        )
    return buttons


def _named(example: Example) -> str:
    return f"**{example.title}** · {len(example.draft.rows)} × {len(example.draft.columns)}"


def _toggle_presenting() -> None:
    visit = state.current()
    visit.set("present", None if visit.presenting else "1")
    if not visit.settings.get("step", "").lstrip("0").isdecimal():  # A place part of the way through is kept.
        visit.set("step", None)
