"""Our own browser-side parts: plain JavaScript and CSS from `assets/`, with no build step."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st


@cache
def source(*names: str) -> str:
    """The files as one text. Scripts joined like this share a scope, and the last one has the export."""
    return "\n".join((Path(__file__).parent / "assets" / name).read_text(encoding="utf-8") for name in names)


def mount(key: str, scripts: tuple[str, ...], data: object, **callbacks: Callable[[], None]) -> Any:
    # No shadow root: inside one, Streamlit takes typing for its own keyboard shortcuts.
    component = st.components.v2.component(f"playsafe_{key}", js=source(*scripts), isolate_styles=False)
    return component(key=key, data=data, default=None, width="stretch", height="content", **callbacks)
