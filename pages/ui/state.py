"""Where the `Visit` meets Streamlit. No other module uses `st.session_state` or `st.query_params`."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from lessons.curriculum import PAGES
from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from lessons.links.seal import SEAL, unsealed
from pages.ui.outbox.inbox import Inbox
from pages.ui.visit import LASTING, Visit, from_address, settings_in
from solver import InputError

__all__ = ["EDITOR", "LASTING", "Visit", "arrive", "bind", "current", "refresh", "save", "sent"]

EDITOR = "editor"


def current() -> Visit:
    visit: Visit = st.session_state["visit"]
    return visit


def arrive(page: str, example: Draft | None = None) -> Visit:
    """The visitor's state at the start of a run. Its `page` is another if Back or Forward leads there.

    The game is read from the address at first and after Back or Forward. Otherwise it is only written, as a
    link on the page may be older than the last edit.
    """
    if "visit" not in st.session_state:
        st.session_state["visit"] = from_address(page, st.query_params.to_dict())
        current().inbox = Inbox(lambda key: sent(key, "mail"))
        try:
            unsealed(st.query_params.to_dict())
        except InputError:
            st.query_params.clear()  # A damaged link must not open its example either.
    visit = current()
    if visit.page != page:
        visit.turn_to(page, {} if SEAL in st.query_params else settings_in(st.query_params.to_dict()))
    visit.read_edits()
    visit.inbox.receive("back", lambda message: _go_back(visit, message.body))
    if visit.page != page:
        return visit
    visit.example = example
    if visit.chosen is None:
        visit.form = example.form if example else None
    visit.read_mail()
    if (key := st.query_params.get("example")) is not None:  # An instruction, replaced by the game it names.
        del st.query_params["example"]
        if key in GALLERY:
            visit.load_example(GALLERY[key])
            visit.settings |= settings_in(st.query_params.to_dict())  # They were chosen for this game.
        else:
            visit.notices = [f"There is no example called “{key[:60]}”."]
    return visit


def refresh() -> Visit:
    """The visitor's state with the latest edit, for a fragment or a callback: neither follows `arrive`."""
    visit = current()
    visit.read_mail()
    return visit


def save() -> None:
    """Write the address bar. Every run must, because a change of page empties it.

    Do so before sending a receipt: the browser forgets what has been acknowledged, and a reload then goes by
    the address alone.
    """
    visit = current()
    wanted = visit.link() | visit.settings
    # The browser may have reported its address while the last write was still on its way.
    if st.query_params.to_dict() != wanted or st.session_state.get("address", wanted) != wanted:
        st.query_params.from_dict(wanted)
    st.session_state["address"] = wanted
    if visit.course_in_menu not in ("", visit.board.key):
        st.rerun()  # The course changed in a fragment, and the menu is outside it.


def sent(key: str, name: str) -> Any:
    """The latest message called `name` from the component `key`."""
    return (st.session_state.get(key) or {}).get(name)


def bind(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and report changes, and keep no state of its own."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def _go_back(visit: Visit, entry: Any) -> None:
    match entry:
        case {"page": str(page), "query": str(query)}:
            visit.return_to(from_address(page if page in PAGES else "home", dict(parse_qsl(query))))
