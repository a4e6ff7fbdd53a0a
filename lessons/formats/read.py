"""The one way in, for a file or for pasted text.

Reading has two stages. `text/` or `workbook.py` cuts the source into a grid of cells, and `layout/` proposes
a role for each row and column. The user may correct the proposal before `finish` makes a game of it.
"""

import re
from dataclasses import dataclass
from itertools import chain, islice

import chardet

from solver import InputError
from solver.game import PLAYERS, Cell, Player, default_names
from solver.table import negated

from .cells import read_form
from .draft import Draft
from .layout import decimal_commas, rounding
from .layout.cell_kinds import numeric
from .layout.grid import Block, Grid, Lines, filled, nothing, quoted
from .layout.propose import propose
from .layout.roles import Layout
from .names import tidy_names
from .text.read import MAX_BYTES, check_length, lay_out

WORKBOOK_START = b"PK\x03\x04"  # That of any zip file.
# With more to choose from, chardet misreads the £ of a short file.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_PICTURE = "This is a picture. Type or paste the matrix instead."
_OTHER_FILES = {
    "application/pdf": "This is a PDF file. Copy the table in it, and paste that or save it as CSV.",
    "application/gzip": "This is a compressed file. Unpack it first.",
    "image/png": _PICTURE,
    "image/jpeg": _PICTURE,
}
_NOT_TEXT = (
    "This does not look like a text file. Save an old or password-protected workbook as plain .xlsx or CSV. "
    "If it is text, choose its Encoding in Import, or use --encoding in the command."
)
_ASSUMED = "The file was read as Western European text. If letters look wrong, it has another encoding."
_COSTS = "The entries were costs, so every sign has been changed to make them pay-offs."
_MAX_SHEETS = 100  # No more are searched for a table.
_MAX_NAME_NOTICES = 5
_MAX_LETTERED = 5000
_LETTER = re.compile(r"[^\W\d_eE¼-¾⅐-⅞]|(?<![\d.])[eE]")


@dataclass(frozen=True)
class Choices:
    """How to cut a source. Whatever is left empty is worked out."""

    sheet: str = ""
    block: Block | None = None
    encoding: str = ""
    separator: str = ""


@dataclass(frozen=True)
class Proposal:
    layout: Layout
    notices: dict[str, str]  # About the source as a whole, each under the choice that would change it.
    sheets: tuple[str, ...] = ()  # All those of a workbook.
    sheet: str = ""

    def accept(self) -> tuple[Draft, list[str]]:
        """The game as proposed, and notices. Every cell is good, or this raises `InputError`."""
        reading = finish(self.layout)
        if reading.draft is None or reading.fault or self.layout.doubt:
            where = f"On the sheet {quoted(self.sheet)}: " if "sheet" in self.notices else ""
            raise InputError(where + (self.layout.doubt or reading.fault), reading.cell)
        return reading.draft, [*self.notices.values(), *reading.notices]


@dataclass(frozen=True)
class Reading:
    draft: Draft | None  # Its cells may be faulty.
    notices: list[str]
    fault: str = ""  # Why this is not a game yet.
    cell: Cell | None = None  # Where the fault is, in the draft.


def open_source(source: bytes | str, choices: Choices) -> Proposal:
    """Both stages. This raises `InputError` only if there are no cells that the user could correct."""
    check_length(len(source))
    if isinstance(source, bytes) and source.startswith(WORKBOOK_START):
        return _open_workbook(source, choices)
    if choices.sheet:
        raise InputError("This is not a workbook, so it has no sheets to choose from.")
    text, notices = (source, {}) if isinstance(source, str) else _decode(source, choices.encoding)
    return Proposal(lay_out(text, choices.separator, choices.block), notices)


def finish(layout: Layout, costs: bool = False) -> Reading:
    """The game that the roles select, or the first fault in it. `costs` are what the row player pays."""
    draft, notices = None, layout.grid.notices + layout.notices
    try:
        cells, notices = _payoffs(layout)
        height, width, (rows, columns) = len(cells), len(cells[0]), layout.names()
        given = rows or [""] * height, columns or [""] * width, layout.players
        usual = default_names(Player.ROW, height), default_names(Player.COLUMN, width), PLAYERS
        names, changes = zip(*map(tidy_names, given, usual), strict=True)
        renamed = list(chain(*changes))
        if (more := len(renamed) - _MAX_NAME_NOTICES) > 1:
            renamed[_MAX_NAME_NOTICES:] = [f"{more} more names were changed in the same way."]
        _check_letters(cells)
        draft, notices = Draft.of(cells, *names), notices + renamed
        if draft.form is None:
            read_form(draft.cells, draft.rows, draft.columns)  # Raises the error for the first bad cell.
        elif costs:
            draft, notices = Draft.showing(negated(draft.form)), [*notices, _COSTS]
    except InputError as error:
        cornerless = draft and error.cell == (0, 0) and not draft.cells[0][0] and not any(layout.names())
        hint = " If the first row and column are names, write “Strategy” in that cell." if cornerless else ""
        return Reading(draft, notices, f"{error}{hint}", error.cell)
    return Reading(draft, notices)


def _payoffs(layout: Layout) -> tuple[Lines, list[str]]:
    """The cells that the roles select, with decimal commas and a spreadsheet's rounding put right."""
    width, separator = len(layout.columns_of()), layout.grid.separator
    if not (width and layout.rows_of()):
        raise nothing()
    cells, commas = decimal_commas.settle([x + [""] * (width - len(x)) for x in layout.body()], separator)
    cells, rounded = rounding.undo(cells) if separator not in ("", "&") else (cells, [])
    return cells, [*layout.grid.notices, *rounded, *layout.notices, *commas]


def _check_letters(cells: list[list[str]]) -> None:
    """Algebra is slow to read, and no game needs this much of it."""
    if len(cells) * len(cells[0]) > _MAX_LETTERED:
        lettered = filter(_LETTER.search, {cell for row in cells for cell in row})
        if next(islice(lettered, _MAX_LETTERED, None), None):
            raise InputError(f"More than {_MAX_LETTERED} different cells hold letters or words, not numbers.")


def _decode(data: bytes, encoding: str) -> tuple[str, dict[str, str]]:
    """The text, and a notice if the encoding could only be assumed."""
    notices = {}
    if not encoding:
        found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)
        if found["encoding"] is None:
            raise InputError(_OTHER_FILES.get(found["mime_type"] or "", _NOT_TEXT))
        encoding = found["encoding"]
        notices = {"encoding": _ASSUMED} if encoding == "Windows-1252" else {}
    try:
        return data.decode(encoding), notices
    except (LookupError, ValueError):
        advice = "Choose another Encoding in Import, or with --encoding in the command."
        raise InputError(f"This file cannot be read in the encoding {quoted(encoding)}. {advice}") from None


def _open_workbook(data: bytes, choices: Choices) -> Proposal:
    """The chosen sheet, or else the first that has a table, starting with the one that was last open."""
    from .workbook import Workbook  # pandas is slow to import, and most files do not need it.

    book = Workbook(data)
    names = sorted(book.names, key=lambda name: name != book.active)
    if choices.sheet:
        names = [name for name in names if name.casefold().strip() == choices.sheet.casefold().strip()]
    if not names:
        listed = ", ".join(map(quoted, book.names[:20])) or "none that can be seen"
        raise InputError(f"There is no such sheet to read. This workbook has {listed}.")
    found: list[tuple[int, str, Grid]] = []
    for name in names[:_MAX_SHEETS]:
        try:
            grid = book.grid(name, choices.block)
        except InputError as error:
            grid = Grid([], doubt=str(error))  # Another sheet may have the game.
        found.append((_likeness(grid), name, grid))
        if found[-1][0] == 3:
            break
    _, name, grid = max(found, key=lambda one: one[0])
    texts = ["".join(line) for line in grid.lines if len(filled(line)) < 2]
    if len(texts) == len(grid.lines) and sum(x.count(",") + x.count(";") > 1 for x in texts) > 1:
        layout = lay_out("\n".join(texts))  # A CSV file that was opened without being split.
    else:
        layout = propose(grid, choices.block if grid.lines else None)
    only = f"Only the sheet {quoted(name)} was read, of the {len(book.names)} in this workbook."
    return Proposal(layout, {"sheet": only} if names[1:] else {}, tuple(book.names), name)


def _likeness(grid: Grid) -> int:
    """How much like a game a sheet is: 3 for two rows of two numbers, or else how many numbers, up to 2."""
    numbers = [sum(map(numeric, filled(line)[:9])) for line in islice(filter(None, grid.lines), 100)]
    return 3 if sum(count > 1 for count in numbers) > 1 else 2 if grid.doubt else min(sum(numbers), 2)
