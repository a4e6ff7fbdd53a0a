# mypy: disable-error-code="import-untyped"
"""The cells of an .xlsx or .ods file, read by pandas.

pandas fills in every cell up to the furthest one, and gives a blank for a formula with no saved result.
So each sheet is first checked in pandas' engine for that format: openpyxl or odfpy.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from itertools import zip_longest
from typing import Any
from xml.parsers import expat

import pandas as pd
from odf.config import ConfigItem
from odf.namespaces import CONFIGNS, OFFICENS, STYLENS, TABLENS
from odf.style import TableProperties
from odf.table import Table, TableColumn, TableRow
from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from solver import InputError

from .layout.grid import SHEET, Block, Grid, gather, too_many

MAX_UNPACKED = 50_000_000
MAX_ELEMENTS = 1_600_000  # A 500 × 500 sheet has at most a million.
MAX_AREA = 1_000_000  # Cells from A1 to the furthest one that holds anything.
MAX_TEXT = 300  # Characters kept of a cell: more than any name or number may have.

_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"']*)""")
_CALC_TYPE = ("urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0", "value-type")

Hidden = dict[str, list[range]]  # The "rows" and the "columns", counted from 0.
Overrides = dict[tuple[int, int], str]  # What to show in place of pandas' value, by row and column from 0.


class Workbook:
    def __init__(self, data: bytes) -> None:
        self._data = data
        with _opening():
            self._is_excel = _check_archive(data)
            if self._is_excel:  # Read-only mode would not report hidden rows or merged cells.
                self._file = pd.ExcelFile(io.BytesIO(data), "openpyxl", engine_kwargs={"read_only": False})
            else:
                self._file = pd.ExcelFile(io.BytesIO(data), "odf")
            self._sheets, self.active = (_excel_sheets if self._is_excel else _ods_sheets)(self._file.book)
        self.names = list(self._sheets)  # Of the visible sheets.

    def grid(self, name: str, block: Block | None) -> Grid:
        with _opening():
            source = self._sheets[name]
            shown, hidden = _check_excel(source, self._data) if self._is_excel else _check_ods(source)
            values = self._file.parse(name, header=None, dtype=object, na_filter=False).to_numpy().tolist()
        lines = [["" if value == "" else _text(value) for value in row] for row in values]
        for (i, j), text in shown.items():  # pandas leaves out blanks at the end of a row or sheet.
            lines += [[] for _ in range(i + 1 - len(lines))]
            lines[i] += [""] * (j + 1 - len(lines[i]))
            lines[i][j] = text
        notices = [
            f"The sheet has hidden {side}. They were read like the others."
            for side, cells in (("rows", lines), ("columns", list(zip_longest(*lines))))
            if any(any(map(any, cells[at.start : at.stop])) for at in hidden[side])
        ]
        return Grid(gather(lines, block), notices, separator=SHEET)


@contextmanager
def _opening() -> Iterator[None]:
    """The engines raise errors of many kinds for a damaged file, and warn of features that they skip."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(
            "This spreadsheet is damaged or locked. Open it, save it again and try that copy."
        ) from error


def _check_archive(data: bytes) -> bool:
    """Refuse a file that would fill the memory. Returns whether it is Excel's."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        raise InputError("This is not a text file, nor a whole .xlsx or .ods file.")
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    if "xl/workbook.xml" not in names and "content.xml" not in names:
        raise InputError("This is not a text, .xlsx or .ods file. Copy the table in it, and paste that.")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise InputError(f"The file is larger than {MAX_UNPACKED // 1_000_000} MB when it is unpacked.")
    elements = 0
    for member in archive.infolist():
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("Other kinds of compression are unpacked without a limit.")
        part = archive.open(member).read(member.file_size)
        elements += part.count(b"<") - part.count(b"</")
        for cells in _RANGE.findall(part):  # openpyxl makes an object for each cell of these.
            size = CellRange(cells.decode()).size
            elements += size["rows"] * size["columns"] * 8
        if elements > MAX_ELEMENTS:
            raise InputError("This workbook holds far more than a game needs. Copy the game to a new one.")
        if member.filename == "content.xml":  # odfpy would keep the rows before a fault, and carry on.
            expat.ParserCreate().Parse(part, True)
    return "xl/workbook.xml" in names


def _check_area(rows: int, columns: int) -> None:
    if rows * columns > MAX_AREA:
        raise too_many("rows" if rows > columns else "columns")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # What a spreadsheet shows. Any more figures are noise from binary arithmetic.
    if isinstance(value, time | timedelta):
        return "00:00:00"  # Any time will be refused, so it need only be recognisable.
    text = value.isoformat()[:10] if isinstance(value, date) else str(value).strip()
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


def _excel_sheets(book: Any) -> tuple[dict[str, Any], str]:
    """The visible sheets by name, and the name of the one that was open when the file was saved."""
    sheets = {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}
    return sheets, book.active.title if book.active else ""


def _check_excel(source: Any, data: bytes) -> tuple[Overrides, Hidden]:
    cells = source._cells  # Every public way to list the cells creates all the empty ones too.
    blanks = {place for place, cell in cells.items() if cell.value is None and cell.data_type == "n"}
    source._cells = cells = {place: cell for place, cell in cells.items() if cell.value is not None}
    _check_area(source.max_row, source.max_column)
    rows = [range(row - 1, row) for row, line in source.row_dimensions.items() if line.hidden]
    columns = [range(line.min - 1, line.max) for line in source.column_dimensions.values() if line.hidden]
    shown = {place: cell.value for place, cell in cells.items() if cell.data_type == "e"}
    if blanks:
        formulas = load_workbook(io.BytesIO(data), keep_links=False)[source.title]
        for place in blanks:
            if (cell := formulas.cell(*place)).data_type == "f":
                shown[place] = f"=({cell.value[1:] if isinstance(cell.value, str) else '…'})"
    return {(i - 1, j - 1): text for (i, j), text in shown.items()}, {"rows": rows, "columns": columns}


def _ods_sheets(book: Any) -> tuple[dict[str, Any], str]:
    hidden = {
        properties.parentNode.getAttrNS(STYLENS, "name")
        for properties in book.getElementsByType(TableProperties)
        if properties.getAttribute("display") == "false"
    }
    tables = [one for one in book.getElementsByType(Table) if one.getAttribute("stylename") not in hidden]
    settings = {item.getAttrNS(CONFIGNS, "name"): str(item) for item in book.getElementsByType(ConfigItem)}
    return {table.getAttribute("name"): table for table in tables}, settings.get("ActiveTable", "")


def _check_ods(source: Any) -> tuple[Overrides, Hidden]:
    hidden: Hidden = {}
    for side, kind in (("rows", TableRow), ("columns", TableColumn)):
        lines = _repeated(source.getElementsByType(kind), side)
        hidden[side] = [at for at, line in lines if line.getAttribute("visibility") not in (None, "visible")]
    shown: Overrides = {}
    width = 0
    for rows, line in _repeated(source.getElementsByType(TableRow), "rows"):
        for columns, cell in _repeated(line.childNodes, "columns"):
            kind, formula = cell.getAttrNS(OFFICENS, "value-type"), cell.getAttrNS(TABLENS, "formula")
            if not (kind or formula or cell.childNodes):
                continue
            _check_area(rows.stop, width := max(width, columns.stop))
            words = " ".join(str(part) for part in cell.childNodes if part.tagName == "text:p")
            if cell.tagName == "table:covered-table-cell":
                text = ""
            elif cell.getAttrNS(*_CALC_TYPE) == "error" or words == "#N/A":
                text = words or "#ERROR!"
            elif kind is None:
                text = words or (f"=({formula.partition('=')[2]})" if formula else "")
            else:
                continue
            shown |= {(row, column): text for row in rows for column in columns}
    return shown, hidden


def _repeated(elements: list[Any], side: str) -> Iterator[tuple[range, Any]]:
    """Each row, column or cell with the places that it fills, since an .ods file counts repeats."""
    start = 0
    for element in elements:
        if element.nodeType == element.ELEMENT_NODE:
            count = max(int(element.getAttrNS(TABLENS, f"number-{side}-repeated") or 1), 1)
            yield range(start, start + count), element
            start += count
