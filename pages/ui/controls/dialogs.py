"""A button that opens a dialog. The dialog's contents are only run while it is open."""

from collections.abc import Callable

import streamlit as st

from pages.ui import components
from pages.ui.state import Visit


def button(visit: Visit, label: str, title: str, body: Callable[[], None]) -> None:
    # The visit remembers what is open, or an edit that arrived just after the click would close it again.
    opened = _opened(visit)
    st.button(label, key=label.lower(), on_click=opened.update, args=({"dialog": label, "page": visit.page},))
    if opened.get("page") != visit.page:
        opened.clear()
    elif opened["dialog"] == label:

        @st.dialog(title, width="medium", on_dismiss=opened.clear)
        def dialog() -> None:
            components.style("controls/dialogs.css")
            body()

        dialog()


def close(visit: Visit) -> None:
    _opened(visit).clear()


def _opened(visit: Visit) -> dict[str, str]:
    return visit.memory("dialog", dict)
