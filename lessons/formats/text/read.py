"""The first stage of reading text: cut it into a grid, whatever its format."""

import csv
import re
from dataclasses import replace

from lessons.formats import nfg
from lessons.formats.cells import is_cell
from lessons.formats.layout.cell_kinds import SIGN, is_number, ruled_corner, unknown
from lessons.formats.layout.grid import MAX_LINES, Block, Grid, gather
from lessons.formats.layout.propose import propose
from lessons.formats.layout.roles import Layout
from solver import InputError

from . import code, console_output, delimited, latex, markdown, pdf_copy

MAX_BYTES = 5_000_000
_NUMBER = rf"{SIGN}?\d(?:[\d./]|,(?=\d))*+"
_ROW = rf"\[ *+({_NUMBER}(?:,? ++{_NUMBER})++) *+\]|\( *+({_NUMBER}(?: ++{_NUMBER})++) *+\)"
_ROW_IN_BRACKETS = re.compile(rf"(?m)^([^\[(,;\n]*+)(?:{_ROW})([^\[(,;\n]*+)$")
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029\f]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060\x1a]|(?<!\0)\0++\\Z")  # Invisible marks, and padding.


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")


def lay_out(text: str, separator: str = "", block: Block | None = None, fragment: bool = False) -> Layout:
    """A `fragment` belongs in the middle of a matrix, so small letters at its edge are not names."""
    check_length(len(text))
    text = _UNSEEN.sub("", _LINE_END.sub("\n", text.encode(errors="replace").decode()))
    grid = nfg.read(text) if nfg.is_nfg(text) else _cut(text, separator, block)
    if fragment and all(is_number(cell) or unknown(cell) for line in grid.lines for cell in line):
        grid = replace(grid, bare=True)
    layout = propose(grid, block)
    if grid.separator == " " and not (fragment or block or layout.doubt):
        pdf_copy.check_shape(text, layout)
    return layout


def _is_saved_game(text: str) -> bool:
    """Whether this is a CSV file as Share writes it, where a name may look like any other spelling."""
    lines = text[:100_000].split("\n", 2)[:2]
    if len(lines) < 2 or not ruled_corner(lines[0]):
        return False
    head, row = (next(csv.reader([line])) for line in lines)
    return len(head) == len(row) > 1 and ruled_corner(head[0]) and all(map(is_cell, row[1:][:9]))


def _cut(text: str, separator: str, block: Block | None) -> Grid:
    start = text[:300].lstrip()
    if re.match(r"EFG \d", start):
        raise InputError("This is a game tree (.efg). Export it from Gambit as a strategic game (.nfg).")
    if start.startswith("{\\rtf"):
        raise InputError("This is a word processor's file. Copy the table in it, and paste that.")
    if re.match(r"<(?:\?xml|!doctype|html|table)\b", start, re.IGNORECASE):
        raise InputError("This is HTML or XML. Copy the table from where it is shown, or save it as CSV.")
    try:
        if separator or _is_saved_game(text):
            return delimited.read(text, separator or ",", block)
        text, notices = console_output.matrix_only(pdf_copy.restored(text))
        grid = latex.read(text) or code.read(text) or markdown.read(text)
        grid = grid or delimited.read(_without_row_brackets(text), block=block)
        return replace(grid, notices=notices + grid.notices)
    except InputError as error:  # Cut it as simply as possible, so that the user has cells to correct.
        separator = separator.strip(" ") or next((mark for mark in "\t;&|," if mark in text), "")
        lines = re.split(r"\n|(?<=\]),? *+(?=\[)", text)
        cells = (re.sub(r"[\[\]]", "", line).split(separator or None, 2 * MAX_LINES) for line in lines)
        return Grid(gather(cells, block), separator=separator or " ", doubt=str(error))


def _without_row_brackets(text: str) -> str:
    """Each row may have brackets of its own, with a name in front: “Team X [7 2 6]”."""
    if "\t" in text or len(_ROW_IN_BRACKETS.findall(text[:20_000])) < 2:
        return text
    return _ROW_IN_BRACKETS.sub(lambda row: f"{row[1]} {(row[2] or row[3]).replace(', ', ' ')}{row[4]}", text)
