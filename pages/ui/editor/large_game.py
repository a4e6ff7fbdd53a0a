"""A read-only corner of the matrix, shown when a game is too large for the editor."""

from html import escape

import streamlit as st

from lessons.document.blocks import Inline, Name, table
from lessons.formats.draft import Draft
from lessons.render import html
from pages.ui.controls.settings import problem
from pages.ui.state import Visit
from solver.game import Player
from solver.route import MAX_WORKING

_CORNER = 4
_LENGTH = 12


def corner(visit: Visit) -> None:
    draft = visit.draft
    assert draft is not None
    height, width = len(draft.rows), len(draft.columns)
    right, below = ["…"] * (width > _CORNER), height > _CORNER
    head: list[Inline] = ["", *(Name(_cut(name), Player.COLUMN) for name in draft.columns[:_CORNER]), *right]
    rows: list[list[Inline]] = [
        [Name(_cut(name), Player.ROW), *(_cut(cell).replace("-", "−") for cell in cells[:_CORNER]), *right]
        for name, cells in zip(draft.rows[:_CORNER], draft.cells, strict=False)
    ]
    if below:
        rows.append(["⋮"] * len(head))
    unsaved = (
        []
        if visit.address
        else ["It is too large for the address bar, so keep its file: a reload will lose it."]
    )
    notices = "".join(
        f'<p class="ps-notice">{escape(n)}</p>' for n in (*visit.notices, *draft.notices[:3], *unsaved)
    )
    st.html(
        f"<p><strong>A {height} × {width} game.</strong> The editor holds up to {MAX_WORKING} × "
        f"{MAX_WORKING}, "
        f"so here is one corner.</p>{html.block(table(head, rows))}{notices}"
    )
    for message in list(draft.problems.values())[:3]:
        problem(message)
    earlier: Draft | None = visit.before_large or visit.example
    st.button("Back to the editor", "smaller", on_click=visit.load, args=(earlier,))


def _cut(words: str) -> str:
    return words if len(words) <= _LENGTH else words[: _LENGTH - 1] + "…"
