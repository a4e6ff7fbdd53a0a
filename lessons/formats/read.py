"""The one way in, for a file or for pasted text, in any spelling."""

import re
from itertools import islice

import chardet

from solver import InputError
from solver.game import PLAYERS, Player, default_names
from solver.table import PayoffTable

from .cells import read_form
from .draft import Draft
from .layout.grid import FoundTable
from .names import tidy_names
from .spreadsheet import MAX_SHEETS, first_table
from .text.read import MAX_BYTES, check_length, read_text

# With more to choose from, chardet misreads the £ of a short file.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_PICTURE = "This is a picture. Type or paste the matrix instead."
_OTHER_FILES = {
    "application/pdf": "This is a PDF file. Copy the table in it, and paste that or save it as CSV.",
    "application/gzip": "This is a compressed file. Unpack it first.",
    "image/png": _PICTURE,
    "image/jpeg": _PICTURE,
}
_NOT_TEXT = "This is not a text file. Save an old or password-protected workbook as plain .xlsx or CSV."
# Text from a PDF has these codes for its tall brackets, and chardet would take it for a binary file.
_BRACKETS_AS_SPACES = bytes.maketrans(bytes(range(0x10, 0x16)), b" " * 6)
_MAX_NAME_NOTICES = 5
_MAX_LETTERED = 5000
_LETTER = re.compile(r"[^\W\d_eE¼-¾⅐-⅞]|(?<![\d.])[eE]")


def read_file(data: bytes, name: str = "") -> tuple[PayoffTable, list[str]]:
    """The table, and notices of what was ignored or assumed. The contents settle the format, not the name."""
    draft, notices = read_draft(data)
    assert draft.form is not None
    return draft.form, notices


def read_draft(source: bytes | str) -> tuple[Draft, list[str]]:
    """The same, with the cells as they were written. Every cell is good, or this raises `InputError`."""
    table = read_text(source) if isinstance(source, str) else _table(source)
    height, width = len(table.cells), len(table.cells[0])
    rows, row_notices = tidy_names(table.rows or [""] * height, default_names(Player.ROW, height))
    columns, column_notices = tidy_names(table.columns or [""] * width, default_names(Player.COLUMN, width))
    players, player_notices = tidy_names(table.players, PLAYERS)
    _check_letters(table.cells)
    draft = Draft.of(table.cells, rows, columns, players)
    if draft.form is None:
        _explain(draft, named=bool(table.rows or table.columns))
    renamed = [*row_notices, *column_notices, *player_notices]
    if (more := len(renamed) - _MAX_NAME_NOTICES) > 1:
        renamed[_MAX_NAME_NOTICES:] = [f"{more} more names were changed in the same way."]
    return draft, table.notices + renamed


def _check_letters(cells: list[list[str]]) -> None:
    """Algebra is slow to read, and no game needs this much of it."""
    if len(cells) * len(cells[0]) > _MAX_LETTERED:
        lettered = filter(_LETTER.search, {cell for row in cells for cell in row})
        if next(islice(lettered, _MAX_LETTERED, None), None):
            raise InputError(f"More than {_MAX_LETTERED} different cells hold letters or words, not numbers.")


def _explain(draft: Draft, named: bool) -> None:
    """Raise the error for the first bad cell."""
    try:
        read_form(draft.cells, draft.rows, draft.columns)
    except InputError as error:
        if error.cell == (0, 0) and not named and not draft.cells[0][0] and len(draft.rows) > 1:
            hint = "If the first row and column are names, write “Strategy” in that cell."
            raise InputError(f"{error} {hint}", error.cell) from None
        raise


def _table(data: bytes) -> FoundTable:
    check_length(len(data))
    if data.startswith(b"PK\x03\x04"):
        from .workbook import Workbook  # pandas is slow to import, and most files do not need it.

        book = Workbook(data)
        return first_table(book.names, map(book.sheet, book.names[:MAX_SHEETS]))
    data = data.removesuffix(b"\x1a")  # The end-of-file mark of old Windows programs.
    found = chardet.detect(
        data.translate(_BRACKETS_AS_SPACES), include_encodings=_ENCODINGS, max_bytes=MAX_BYTES
    )
    if found["encoding"] is None:
        raise InputError(_OTHER_FILES.get(found["mime_type"] or "", _NOT_TEXT))
    return read_text(data.decode(found["encoding"], errors="replace").rstrip("\0"))
