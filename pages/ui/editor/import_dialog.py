"""Bringing a matrix in: a paste, a file or a blank grid. The game changes only when the visitor says so."""

from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.formats.draft import Draft
from lessons.formats.read import read_draft
from lessons.formats.text.read import MAX_BYTES
from pages.ui.controls import dialogs
from pages.ui.controls.settings import problem
from pages.ui.frame.page import script
from pages.ui.state import Visit
from solver import InputError
from solver.route import MAX_WORKING

_SAMPLE = ",Left,Centre,Right\nAttack,3,-2,1/2\nDefend,-1,4,0"
_SHOWN_OF_LARGE = 6

Reading = tuple[Draft, list[str]] | str  # What was understood, or why nothing was.


@dataclass
class _Desk:
    """What the dialog holds between runs. A large file takes a while, so each source is read once."""

    text: str = ""
    readings: dict[str, tuple[str, Reading]] = field(default_factory=dict)

    def read(self, tab: str, version: str, source: Callable[[], bytes | str]) -> Reading:
        if tab not in self.readings or self.readings[tab][0] != version:
            try:
                self.readings[tab] = version, read_draft(source())
            except InputError as error:
                self.readings[tab] = version, str(error)
        return self.readings[tab][1]


def button(visit: Visit) -> None:
    dialogs.button(visit, "Import", "Import a matrix", lambda: _dialog(visit))


def _dialog(visit: Visit) -> None:
    desk = visit.memory("import", _Desk)
    pasting, uploading, blank = st.tabs(["Paste", "Upload a file", "Blank matrix"])
    with pasting:
        _paste(visit, desk)
    with uploading:
        _upload(visit, desk)
    with blank:
        _blank(visit)


def _paste(visit: Visit, desk: _Desk) -> None:
    label = "A table from a spreadsheet, Word or a PDF, or a matrix in LaTeX, Markdown or code"
    desk.text = text = st.text_area(label, desk.text, height=130, placeholder=_SAMPLE, key="import_text")
    asked = st.button("Read it", key="import_read", type="secondary" if text.strip() else "primary")
    if text.strip():
        # Each text has its own button, so a click just after an edit cannot take a matrix unseen.
        _offer(visit, desk.read("text", text, lambda: text), f"text_{abs(hash(text))}")
    elif asked:
        problem("The box is empty. Paste or type one row of the matrix on each line.")


def _upload(visit: Visit, desk: _Desk) -> None:
    label = "CSV or other text, Excel (.xlsx), LibreOffice (.ods) or Gambit (.nfg)"
    file = st.file_uploader(label, key="import_file", max_upload_size=MAX_BYTES // 1_000_000)
    if file is None:
        desk.readings.pop("file", None)
    else:
        _offer(visit, desk.read("file", file.file_id, file.getvalue), "file")


def _blank(visit: Visit) -> None:
    with st.container(horizontal=True):
        height = st.number_input("Rows", 1, MAX_WORKING, 3, key="import_rows", width=140)
        width = st.number_input("Columns", 1, MAX_WORKING, 3, key="import_columns", width=140)
    if st.button("Start a blank matrix", key="import_blank", type="primary"):
        _take(visit, Draft.of([[""] * width] * height), [])


def _offer(visit: Visit, reading: Reading, key: str) -> None:
    if isinstance(reading, str):
        problem(f"{reading} Your game has not been changed.")
        return
    draft, notices = reading
    st.html(_preview(draft, notices))
    if st.button(
        "Solve this game" if draft.large else "Use this matrix", key=f"import_use_{key}", type="primary"
    ):
        _take(visit, draft, notices)


def _take(visit: Visit, draft: Draft, notices: list[str]) -> None:
    visit.load(draft, list(notices))
    visit.set("step", None)
    visit.kept.pop("import", None)
    dialogs.close(visit)
    if draft.large and visit.page != "solve":
        st.switch_page(script(LESSONS["solve"]), query_params=visit.link())
    st.rerun()


def _preview(draft: Draft, notices: list[str]) -> str:
    """The cells as they will stand in the editor, or the first few of a large game."""
    shown = _SHOWN_OF_LARGE if draft.large else MAX_WORKING

    def some(items: tuple[str, ...], mark: str = "…") -> list[str]:
        return [escape(item) for item in items[:shown]] + [mark] * (len(items) > shown)

    head = "".join(f'<th scope="col" class="ps-column">{name}</th>' for name in some(draft.columns))
    lines = [some(row) for row in draft.cells[:shown]]
    rows = "".join(
        f'<tr><th scope="row" class="ps-row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in line)}</tr>'
        for name, line in zip(some(draft.rows, "⋮"), [*lines, ["⋮"] * len(lines[0])], strict=False)
    )
    row_player, column_player = map(escape, draft.players)
    size = f"{len(draft.rows)} × {len(draft.columns)}"
    facts = f'<b class="ps-row">{row_player}</b> picks the row and '
    facts += f'<b class="ps-column">{column_player}</b> the column.'
    if draft.form and draft.form.column_payoffs:
        facts += " Each cell is a pair."
    if draft.form and draft.form.letters:
        facts += f" Unknown: <i>{', '.join(draft.form.letters)}</i>."
    if draft.large:
        facts += f" It is larger than {MAX_WORKING} × {MAX_WORKING}, so it gets its answer without the steps."
    said = "".join(f'<p class="ps-notice">{escape(notice)}</p>' for notice in notices)
    return (
        f'<div class="ps-preview" role="status"><h3>Read as a {size} game</h3>'
        f'<p>{facts}</p><div class="ps-scroll" tabindex="0"><table><thead><tr><td></td>{head}</tr></thead>'
        f"<tbody>{rows}</tbody></table></div>{said}</div>"
    )
