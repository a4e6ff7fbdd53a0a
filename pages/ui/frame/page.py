"""What every page has: the styles, the menu, and links that carry the game."""

from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import streamlit as st

from lessons.boards import BOARDS
from lessons.course.record import Page
from lessons.curriculum import MENU, PAGES
from lessons.formats.draft import Draft
from lessons.guided.course import GUIDED_SLUGS
from lessons.guided.drawings import drawing_img
from lessons.links.game import GAME_KEYS
from lessons.stories import story_of
from pages.ui import components, state
from pages.ui.classroom.add_to_plan import add_to_plan
from pages.ui.controls import html_buttons
from pages.ui.editor.grid import editor

from . import gc_tuning

_SCRIPTS = (
    "editor/draft.js",
    "editor/grid.js",
    "editor/keys.js",
    "editor/editor.js",
    "pictures/chart.js",
    "lesson/patch.js",
    "pictures/picture.js",
    "lesson/steps.js",
    "lesson/scrolling.js",
    "controls/presses.js",
    "frame/frame.js",
)


def open_page(slug: str, title: str, example: Draft | None = None) -> state.Visit:
    st.set_page_config(page_title=title, page_icon="🎲", layout="wide", initial_sidebar_state=232)
    gc_tuning.settle()
    visit = state.arrive(slug, example)
    if visit.page != slug:  # Back or Forward was pressed.
        st.switch_page(script(PAGES[visit.page]) if visit.page in PAGES else "app.py")
    # Until frame.js has named the theme, go by the one that the browser reported.
    dark = ":not([data-theme=light])" if st.context.theme.type == "dark" else "[data-theme=dark]"
    st.html(f"<style>{components.source('frame/colours.css').replace('[data-theme=dark]', dark)}</style>")
    components.style(
        "frame/frame.css",
        "frame/menu.css",
        "controls/controls.css",
        "lesson/working.css",
        "editor/editor.css",
        "pictures/pictures.css",
        "lesson/present.css",
    )
    visit.course_in_menu = visit.board.key
    state.save()
    with st.container(key="unseen"):
        data = {
            "presenting": visit.presenting,
            "carried": [*GAME_KEYS, *state.LASTING],
            "drawings": _drawings(visit),
            "receipt": visit.inbox.receipt("frame", "frame", "back"),
        }
        components.mount("frame", _SCRIPTS, data)
    with st.sidebar:
        _menu(visit)
    return visit


def _drawings(visit: state.Visit) -> dict[str, str]:
    """The drawings that the editor may need on this page. They go with the frame, and not with each edit."""
    keys = {story_of(draft).example for draft in (visit.draft, visit.example) if draft and visit.example}
    return {key: drawing_img(key) for key in sorted(keys)}


def _menu(visit: state.Visit) -> None:
    st.html('<p class="ps-brand">Playsafe</p>')
    st.page_link("app.py", label="Home", query_params=visit.link(), width="stretch")
    for group, pages in MENU.items():
        st.html(f'<p class="ps-group">{group}</p>')
        for page in pages:
            learning = "learn" in visit.settings and page.slug in GUIDED_SLUGS
            link_to(page, page.label, settings={"learn": "1"} if learning else {}, width="stretch")
        if group == "Teach":
            add_to_plan()
    courses = {board.key: (board.name, {"board": board.key}) for board in BOARDS.values()}
    st.html(html_buttons.radios("Your course", "course", courses, visit.board.key, "pick"))


def sync(visit: state.Visit) -> None:
    """On a page with no matrix, show the notices and receive any edit made just before arriving."""
    with st.container(key="sync"):
        editor(visit)
    with st.container(key="notices"):
        for notice in visit.notices:
            st.html(f'<p class="ps-notice" role="status">{escape(notice)}</p>')


@cache
def script(page: Page) -> str:
    """The page's file. Streamlit leaves a number in front of its name out of the address."""
    for path in Path(__file__).parents[2].glob(f"*{page.slug}.py"):
        if path.stem.lstrip("0123456789_") == page.slug:
            return f"pages/{path.name}"
    raise FileNotFoundError(f"The curriculum lists “{page.slug}”, but there is no pages/{page.slug}.py.")


def link_to(
    page: Page,
    label: str,
    example: str | None = None,
    settings: Mapping[str, str] | None = None,
    **style: Any,
) -> None:
    visit = state.current()
    visitors = {key: value for key, value in visit.lasting.items() if key in ("board", "present")}
    params = visit.link() if example is None else {"example": example} | visitors
    st.page_link(script(page), label=label, query_params={**params, **(settings or {})}, **style)
