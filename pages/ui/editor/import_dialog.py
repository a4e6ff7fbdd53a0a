"""Bringing a matrix in: a paste, a file or a blank grid. The game changes only when the visitor says so."""

from dataclasses import replace

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.formats.draft import Draft
from lessons.formats.text.read import MAX_BYTES
from pages.ui import components
from pages.ui.controls import dialogs
from pages.ui.controls.settings import problem
from pages.ui.frame.page import script
from pages.ui.state import Visit
from solver.route import MAX_WORKING

from .import_preview import Preview, preview

_SAMPLE = ",Left,Centre,Right\nAttack,3,-2,1/2\nDefend,-1,4,0"


def button(visit: Visit) -> None:
    dialogs.button(visit, "Import", "Import a matrix", lambda: _dialog(visit))


def _dialog(visit: Visit) -> None:
    components.style("editor/import.css")
    previews: dict[str, Preview] = visit.memory("import", lambda: {"text": Preview(), "file": Preview()})
    if (pasted := visit.paste_to_check) and visit.kept.get("import_revision") != visit.revision:
        visit.kept["import_revision"] = visit.revision  # Once, so that the text can then be changed.
        previews["text"].open(pasted)
    pasting, uploading, blank = st.tabs(["Paste", "Upload a file", "Blank matrix"])
    with pasting:
        _paste(visit, previews["text"])
    with uploading:
        _upload(visit, previews["file"])
    with blank:
        _blank(visit)


def _paste(visit: Visit, shown: Preview) -> None:
    label = "A table from a spreadsheet, Word or a PDF, or a matrix in LaTeX, Markdown or code"
    text = st.text_area(label, str(shown.source), height=110, placeholder=_SAMPLE, key="import_text")
    asked = st.button("Read it", key="import_read", type="secondary" if text.strip() else "primary")
    shown.open(text)
    if text.strip():
        preview(visit, shown, "import_text_grid", _take)
    elif asked:
        problem("The box is empty. Paste or type one row of the matrix on each line.")


def _upload(visit: Visit, shown: Preview) -> None:
    label = "CSV or other text, Excel (.xlsx), LibreOffice (.ods) or Gambit (.nfg)"
    file = st.file_uploader(label, key="import_file", max_upload_size=MAX_BYTES // 1_000_000)
    components.module("editor/file_size.js", "import_file_size", MAX_BYTES)
    shown.open(file.getvalue() if file else "")
    if file:
        preview(visit, shown, "import_file_grid", _take)


def _blank(visit: Visit) -> None:
    with st.container(horizontal=True):
        height = st.number_input("Rows", 1, MAX_WORKING, 3, key="import_rows", width=140)
        width = st.number_input("Columns", 1, MAX_WORKING, 3, key="import_columns", width=140)
    if st.button("Start a blank matrix", key="import_blank", type="primary"):
        _take(visit, Draft.of([[""] * width] * height), [])


def _take(visit: Visit, draft: Draft, notices: list[str], story: str = "") -> None:
    visit.load(replace(draft, story=story) if story else draft, list(notices))
    visit.set("step", None)
    visit.kept.pop("import", None)
    dialogs.close(visit)
    if draft.large and visit.page != "solve":
        st.switch_page(script(LESSONS["solve"]), query_params=visit.link())
    st.rerun()
