"""The grid that Import read, with a mark on each row and column that the visitor can change."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any

import streamlit as st

from lessons.formats.draft import Draft
from lessons.formats.layout.roles import Layout, Role
from lessons.formats.read import WORKBOOK_START, Choices, Proposal, Reading, finish, open_source
from lessons.large.limits import within_limits
from pages.ui import components
from pages.ui.controls.settings import problem
from pages.ui.controls.waiting import progress
from pages.ui.state import Visit
from solver import InputError
from solver.game import Cell
from solver.route import MAX_WORKING

_SEPARATORS = {"": "Automatic", ",": "Commas", ";": "Semicolons", "\t": "Tabs", " ": "Spaces", "|": "Bars"}
_ENCODINGS = {
    "": "Automatic",
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "windows-1252": "Western European",
    "mac-roman": "Western European (Mac)",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "cp932": "Japanese",
    "cp949": "Korean",
}
_SMALL = 10_000  # Characters. A longer source, and any workbook, is read outside the server's process.
_FAILURE = "This table could not be read"
_FIRST, _LAST = 16, 5  # The rows and columns shown of a large grid.
_MAX_CELL = 300


@dataclass
class Preview:
    """One source, and the visitor's corrections to how it was read."""

    source: bytes | str = ""
    choices: Choices = field(default_factory=Choices)
    proposal: Proposal | None = None  # Corrections are made in its layout.
    reading: Reading | None = None
    swapped: bool = False
    costs: bool = False
    source_id: str = ""  # A new source gets new widgets.
    grid_id: str = ""  # A tap that was meant for another grid is dropped.

    def open(self, source: bytes | str) -> None:
        if source != self.source:
            self.source, self.source_id, self.choices, self.proposal = source, token_hex(4), Choices(), None

    @property
    def workbook(self) -> bool:
        return isinstance(self.source, bytes) and self.source.startswith(WORKBOOK_START)

    def propose(self, choices: Choices, swapped: bool) -> Proposal:
        if self.proposal is None or choices != self.choices:
            if self.workbook or len(self.source) > _SMALL:
                advice = "Save it as CSV, and try that." if self.workbook else ""
                self.proposal = within_limits(
                    open_source, self.source, choices, failure=_FAILURE, advice=advice
                )
            else:
                self.proposal = open_source(self.source, choices)
            self.choices, self.swapped, self.reading, self.grid_id = choices, False, None, token_hex(4)
        if swapped != self.swapped:
            self.proposal = replace(self.proposal, layout=self.proposal.layout.swapped())
            self.swapped, self.reading, self.grid_id = swapped, None, token_hex(4)
        return self.proposal

    def correct(self, layout: Layout, change: Any) -> None:
        """Apply a message from the browser."""
        rows, columns = range(len(layout.rows)), range(len(layout.columns))
        match change:
            case {"row": int(i), "column": int(j), "text": str(text)} if i in rows and j in columns:
                layout.lines[i] += [""] * (j + 1 - len(layout.lines[i]))
                layout.lines[i][j] = text[:_MAX_CELL].strip()
            case {"row": int(i), "role": role} if i in rows and role in list(Role):
                layout.rows[i], layout.notices = Role(role), []
            case {"column": int(j), "role": role} if j in columns and role in list(Role):
                layout.columns[j], layout.notices = Role(role), []
            case _:
                return
        layout.doubt, self.reading = layout.grid.doubt, None

    def read(self, layout: Layout, costs: bool) -> Reading:
        if self.reading is None or costs != self.costs:
            if sum(map(len, layout.lines)) > _SMALL // 4:
                self.reading = within_limits(finish, layout, costs, failure=_FAILURE)
            else:
                self.reading = finish(layout, costs)
            self.costs = costs
        return self.reading


def preview(
    visit: Visit, shown: Preview, key: str, take: Callable[[Visit, Draft, list[str], str], None]
) -> None:
    """Draw the preview. When the visitor accepts it, call `take` with the game, its notices and its story."""
    grid_place, changes = st.container(), list[Any]()  # The grid stands above the settings.
    try:
        with grid_place, progress("Reading the table"):
            if shown.workbook and shown.proposal is None:
                shown.propose(Choices(), swapped=False)  # To find the names of its sheets.
        choices, swapped, costs = _settings(shown, f"{key}_{shown.source_id}")
        with grid_place, progress("Reading the table"):
            proposal = shown.propose(choices, swapped)
            visit.inbox.receive(key, lambda message: changes.append(message.body))
            changes = [one for one in changes if isinstance(one, dict) and one.get("grid") == shown.grid_id]
            for change in changes:
                shown.correct(proposal.layout, change)
            reading = shown.read(proposal.layout, costs)
    except InputError as error:
        with grid_place:
            problem(f"{error} Your game has not been changed.")
            if "Try again" in str(error):
                st.button("Try again", key=f"{key}_again")
        return
    notices = [*proposal.notices.values(), *reading.notices]
    if (used := [one for one in changes if "use" in one]) and reading.draft and not reading.fault:
        take(visit, reading.draft, notices, proposal.layout.story if used[0]["use"] == "with story" else "")
    data = {"key": key, "id": shown.grid_id, "notices": notices, "receipt": visit.inbox.receipt(key)}
    with grid_place:
        components.module("editor/import_grid.js", key, data | _described(proposal.layout, reading))


def _settings(shown: Preview, key: str) -> tuple[Choices, bool, bool]:
    def choose(label: str, options: dict[str, str]) -> str:
        return st.selectbox(label, options, format_func=options.__getitem__, key=f"{key}_{label}", width=140)

    with st.container(horizontal=True):
        swapped = st.checkbox("Swap rows and columns", key=f"{key}_swap")
        costs = st.checkbox("These are costs that the row player pays", key=f"{key}_costs")
    with st.container(horizontal=True):
        if shown.proposal and shown.proposal.sheets:
            sheets = {"": "Automatic"} | {name: name for name in shown.proposal.sheets}
            return Choices(choose("Sheet", sheets) if len(sheets) > 2 else ""), swapped, costs
        separator = choose("Separator", _SEPARATORS)
        encoding = choose("Encoding", _ENCODINGS) if isinstance(shown.source, bytes) else ""
        return Choices(encoding=encoding, separator=separator), swapped, costs


def _described(layout: Layout, reading: Reading) -> dict[str, object]:
    """The `Grid` of import_grid.js."""
    draft, payoff_rows, payoff_columns = reading.draft, layout.rows_of(), layout.columns_of()
    faults: list[Cell] = [reading.cell] if reading.cell else []
    if draft and not draft.large:
        faults = list(draft.problems)
    faults = [(payoff_rows[i], payoff_columns[j]) for i, j in faults]
    rows = _shown(layout.rows, lambda i: any(layout.lines[i]), [i for i, _ in faults])
    columns = _shown(
        layout.columns,
        lambda j: any(layout.cell(i, j) for i in range(len(layout.rows))),
        [j for _, j in faults],
    )
    return {
        "rows": rows,
        "columns": columns,
        "cells": [[layout.cell(i, j)[:_MAX_CELL] for j, _, _ in columns] for i, _, _ in rows],
        "faults": faults,
        "fault": layout.doubt or reading.fault,
        "story": layout.story,
        "heading": "This is not a game yet" if reading.fault or not draft else _heading(draft),
        "facts": "" if reading.fault or not draft else _facts(draft),
        "button": "Solve this game" if draft and draft.large else "Use this matrix",
    }


def _shown(
    roles: list[Role], has_text: Callable[[int], bool], faulty: list[int]
) -> list[tuple[int, Role, bool]]:
    """The rows or columns to draw: each one's place and role, and whether some are left out before it."""
    places = [at for at, role in enumerate(roles) if role is not Role.IGNORED or has_text(at)]
    kept = {*places[:_FIRST], *places[-_LAST:], *faulty}
    return [(at, roles[at], k > 0 and places[k - 1] not in kept) for k, at in enumerate(places) if at in kept]


def _heading(draft: Draft) -> str:
    return f"Read as a {len(draft.rows)} × {len(draft.columns)} game"


def _facts(draft: Draft) -> str:
    facts = "{} picks the row and {} the column.".format(*draft.players)
    if draft.form and draft.form.column_payoffs:
        facts += " Each cell is a pair."
    if draft.form and draft.form.letters:
        facts += f" Unknown: {', '.join(draft.form.letters)}."
    if draft.large:
        facts += f" It is larger than {MAX_WORKING} × {MAX_WORKING}, so it gets its answer without the steps."
    return facts
