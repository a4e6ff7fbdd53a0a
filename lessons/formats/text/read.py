"""Text in any spelling to a table."""

import csv
import re
from dataclasses import replace

from lessons.formats import nfg
from lessons.formats.cells import is_cell
from lessons.formats.layout.cell_kinds import is_number, ruled_corner, unknown
from lessons.formats.layout.find_table import find_table
from lessons.formats.layout.grid import FoundTable, Grid
from solver import InputError

from . import code, console_output, delimited, latex, markdown, pdf_copy

MAX_BYTES = 5_000_000
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029\f]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060\x1a]")  # Invisible marks that editors leave.


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")


def read_text(text: str, fragment: bool = False) -> FoundTable:
    """A `fragment` belongs in the middle of a matrix, so small letters at its edge are not names."""
    check_length(len(text))
    text = _UNSEEN.sub("", _LINE_END.sub("\n", text.encode(errors="replace").decode()))
    if nfg.is_nfg(text):
        return nfg.read(text)
    grid = delimited.read(text, ",") if _is_saved_game(text) else _grid(text)
    if fragment and all(is_number(cell) or unknown(cell) for line in grid.lines for cell in line):
        grid = replace(grid, bare=True)
    table = find_table(grid)
    if fragment or grid.separator != " ":
        return table
    return replace(table, notices=table.notices + pdf_copy.check_shape(text, table))


def _is_saved_game(text: str) -> bool:
    """Whether this is a CSV file as Share writes it, where a name may look like any other spelling."""
    lines = text[:100_000].split("\n", 2)[:2]
    if len(lines) < 2 or not ruled_corner(lines[0]):
        return False
    head, row = (next(csv.reader([line])) for line in lines)
    return len(head) == len(row) > 1 and ruled_corner(head[0]) and all(map(is_cell, row[1:][:9]))


def _grid(text: str) -> Grid:
    start = text[:300].lstrip()
    if re.match(r"EFG \d", start):
        raise InputError("This is a game tree (.efg). Export it from Gambit as a strategic game (.nfg).")
    if start.startswith("{\\rtf"):
        raise InputError("This is a word processor's file. Copy the table in it, and paste that.")
    if re.match(r"<(?:\?xml|!doctype|html|table)\b", start, re.IGNORECASE):
        raise InputError("This is HTML or XML. Copy the table from where it is shown, or save it as CSV.")
    text, notices = console_output.matrix_only(pdf_copy.restored(text))
    grid = latex.read(text) or code.read(text) or markdown.read(text) or delimited.read(text)
    return replace(grid, notices=notices + grid.notices)
