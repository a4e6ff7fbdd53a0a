"""Text in any spelling to a table."""

import csv
import re
import unicodedata
from dataclasses import replace

from solver import InputError

from . import bars, brackets, decoding, delimited, latex, nfg
from .cells import is_cell
from .grid import Grid, Table
from .looks import is_number, ruled_corner, unknown
from .table import find_table

_TALL_BRACKETS = re.compile("[\u239b-\u23ad\uf8eb-\uf8fe]")  # In pieces, as PDFs and SymPy have them.
_MATHS_LETTERS = re.compile("[\U0001d400-\U0001d7ff\u210e]")  # The italics of Word's equations.
_DRESSING = re.compile(r"^```\w*+ *+$|\x1b\[[\d;]*+m", re.MULTILINE)  # From a chat, or a terminal's colours.
_R_INDEX = re.compile(r"(?<!\S)\[(?:,\d+|\d+,)\](?!\S)")


def read_text(text: str, fragment: bool = False) -> Table:
    """A `fragment` belongs in the middle of a matrix, so small letters at its edge are not names."""
    decoding.check_length(len(text))
    text = decoding.plain(text.encode(errors="replace").decode())
    if nfg.is_nfg(text):
        return nfg.read(text)
    grid = delimited.read(text, ",") if _is_saved_game(text) else _grid(text)
    if fragment and all(is_number(cell) or unknown(cell) for line in grid.lines for cell in line):
        grid = replace(grid, bare=True)
    return find_table(grid)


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
    if re.match(r"<(?:\?xml|!doctype|html|table)\b", start, re.IGNORECASE):
        raise InputError("This is HTML or XML. Copy the table from where it is shown, or save it as CSV.")
    text = _DRESSING.sub("", text)
    text = _MATHS_LETTERS.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
    text = _printed(_TALL_BRACKETS.sub(" ", text))
    return latex.read(text) or brackets.read(text) or bars.read(text) or delimited.read(text)


def _printed(text: str) -> str:
    """Without what pandas and R print round a matrix."""
    if "[" not in text:
        return text
    text = re.sub(r"\n\[\d+ rows x \d+ columns\]\s*+$", "", text)
    if re.search(r"\n *+\[,\d+\]", text[text.find("[,1]") :]) or text.count("[1,]") > 1:
        raise InputError("R printed this matrix in several blocks. Save it with write.csv instead.")
    return _R_INDEX.sub("", text)
