"""Reading a file for the command. Its messages name the option that would help, as there is no preview."""

import re

from lessons.formats.read import WORKBOOK_START, Choices, open_source
from lessons.large.limits import within_limits
from solver import InputError
from solver.table import PayoffTable

_ADVICE = {
    "sheet": "Choose another with --sheet.",
    "encoding": "Name it with --encoding, such as windows-1251.",
    "cells": "To say where the game is, use --cells B2:D4 or the like.",
}
_ABOUT_THE_BLOCK = re.compile(r"(?:leave it out|one table at a time|not a strategy|not as a row)\.$")
_SURELY_LARGE = 200_000  # Bytes of a workbook.


def read_table(data: bytes, choices: Choices) -> tuple[PayoffTable, list[str]]:
    if _is_large_workbook(data):
        failure, hint = "This workbook could not be read", "Save it as CSV, or use --no-limit."
        proposal = within_limits(open_source, data, choices, failure=failure, advice=hint)
    else:
        proposal = open_source(data, choices)
    advice = {notice: _ADVICE[choice] for choice, notice in proposal.notices.items()}
    cells = [_ADVICE["cells"]] if proposal.layout.lines[1:] and not choices.block else []
    try:
        draft, notices = proposal.accept()
    except InputError as error:
        more = [f"{notice} {option}" for notice, option in advice.items()]
        raise InputError(" ".join([str(error), *cells, *more]), error.cell) from None
    advice |= zip(filter(_ABOUT_THE_BLOCK.search, notices), cells, strict=False)
    assert draft.form is not None
    return draft.form, [f"{notice} {advice[notice]}" if notice in advice else notice for notice in notices]


def _is_large_workbook(data: bytes) -> bool:
    """Another process can be stopped, but takes a second to start: too long for each of a class's files."""
    if not data.startswith(WORKBOOK_START):
        return False
    if len(data) > _SURELY_LARGE:
        return True
    from lessons.formats.workbook import is_small  # pandas is slow to import.

    return not is_small(data)
