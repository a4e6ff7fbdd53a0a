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
from typing import Any
from xml.parsers import expat

import pandas as pd
from odf.namespaces import OFFICENS, STYLENS, TABLENS
from odf.style import TableProperties
from odf.table import Table, TableColumn, TableRow
from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from solver import InputError

from .layout.grid import too_many
from .spreadsheet import Sheet

MAX_UNPACKED = 50_000_000
MAX_ELEMENTS = 1_600_000  # A 500 × 500 sheet has at most a million.
MAX_AREA = 1_000_000  # Cells from A1 to the furthest one that holds anything.

_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"']*)""")
_CALC_TYPE = ("urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0", "value-type")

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
            self._sheets = (_excel_sheets if self._is_excel else _ods_sheets)(self._file.book)
        self.names = list(self._sheets)  # Of the visible sheets.

    def sheet(self, name: str) -> Sheet:
        sheet = Sheet(name)
        with _opening():
            source = self._sheets[name]
            shown = _check_excel(source, sheet, self._data) if self._is_excel else _check_ods(source, sheet)
            frame = self._file.parse(name, header=None, dtype=object, na_filter=False)
        for row, values in enumerate(frame.to_numpy().tolist()):
            for column, value in enumerate(values):
                if value != "" and (row, column) not in shown:
                    sheet.put(row, column, _text(value, sheet))
        for (row, column), text in shown.items():
            sheet.put(row, column, text)
        return sheet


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


def _text(value: object, sheet: Sheet) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return sheet.number(repr(value))
    if isinstance(value, time | timedelta):
        return "00:00:00"  # Any time will be refused, so it need only be recognisable.
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


def _excel_sheets(book: Any) -> dict[str, Any]:
    return {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _check_excel(source: Any, sheet: Sheet, data: bytes) -> Overrides:
    cells = source._cells  # Every public way to list the cells creates all the empty ones too.
    blanks = {place for place, cell in cells.items() if cell.value is None and cell.data_type == "n"}
    source._cells = cells = {place: cell for place, cell in cells.items() if cell.value is not None}
    _check_area(source.max_row, source.max_column)
    sheet.hidden_rows = [range(row - 1, row) for row, line in source.row_dimensions.items() if line.hidden]
    sheet.hidden_columns = [
        range(line.min - 1, line.max) for line in source.column_dimensions.values() if line.hidden
    ]
    shown = {place: cell.value for place, cell in cells.items() if cell.data_type == "e"}
    if blanks:
        formulas = load_workbook(io.BytesIO(data), keep_links=False)[source.title]
        for place in blanks:
            if (cell := formulas.cell(*place)).data_type == "f":
                shown[place] = f"=({cell.value[1:] if isinstance(cell.value, str) else '…'})"
    return {(row - 1, column - 1): text for (row, column), text in shown.items()}


def _ods_sheets(book: Any) -> dict[str, Any]:
    hidden = {
        properties.parentNode.getAttrNS(STYLENS, "name")
        for properties in book.getElementsByType(TableProperties)
        if properties.getAttribute("display") == "false"
    }
    tables = book.getElementsByType(Table)
    return {
        table.getAttribute("name"): table for table in tables if table.getAttribute("stylename") not in hidden
    }


def _check_ods(source: Any, sheet: Sheet) -> Overrides:
    def hidden(kind: Any, side: str) -> list[range]:
        lines = _repeated(source.getElementsByType(kind), side)
        return [at for at, line in lines if line.getAttribute("visibility") not in (None, "visible")]

    sheet.hidden_rows, sheet.hidden_columns = hidden(TableRow, "rows"), hidden(TableColumn, "columns")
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
    return shown


def _repeated(elements: list[Any], side: str) -> Iterator[tuple[range, Any]]:
    """Each row, column or cell with the places that it fills, since an .ods file counts repeats."""
    start = 0
    for element in elements:
        if element.nodeType == element.ELEMENT_NODE:
            count = max(int(element.getAttrNS(TABLENS, f"number-{side}-repeated") or 1), 1)
            yield range(start, start + count), element
            start += count
