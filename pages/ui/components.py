"""Our own browser-side parts: plain JavaScript and CSS beside the Python that uses them. No build step."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st


@cache
def source(*names: str) -> str:
    """The files as one text. Scripts joined like this share a scope, and the last one has the export."""
    return "\n".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in names)


def style(*names: str) -> None:
    st.html(f"<style>{source(*names)}</style>")


def mount(
    name: str, scripts: tuple[str, ...], data: object, suffix: str = "", **callbacks: Callable[[], None]
) -> Any:
    """The part's key is `name`, with `suffix` added if the page has more than one."""
    component = _component(name, scripts)
    return component(
        key=name + suffix, data=data, default=None, width="stretch", height="content", **callbacks
    )


def call(name: str, data: object, suffix: str = "", **callbacks: Callable[[], None]) -> Any:
    """Mount the editor, its board or a picture, whose code the frame has brought."""
    # As bytes, because Streamlit searches every value of a dictionary for data frames.
    return mount(name, ("frame/call.js",), json.dumps([name, data]).encode(), suffix, **callbacks)


@cache
def _component(name: str, scripts: tuple[str, ...]) -> Any:
    # No shadow root: inside one, Streamlit takes typing for its own keyboard shortcuts.
    return st.components.v2.component(f"playsafe_{name}", js=source(*scripts), isolate_styles=False)
