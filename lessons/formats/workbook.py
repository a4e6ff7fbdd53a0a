# mypy: disable-error-code="import-untyped"
"""The cells of an .xlsx or .ods file, read through pandas and its engines.

pandas gives a blank for an error or for a formula with no saved result, and fills in every cell up to the
furthest one. So a sheet is first put right in its engine, openpyxl or odfpy. Those are slow, and a large
workbook goes to calamine instead, which does not report formulas, hidden rows or the sheet that was open.
"""

import io
import math
import re
import warnings
import zipfile
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, time, timedelta
from itertools import accumulate, pairwise, starmap
from typing import Any
from xml.parsers import expat

import pandas as pd
from odf.config import ConfigItem
from odf.namespaces import CONFIGNS, OFFICENS, STYLENS, TABLENS
from odf.style import TableProperties
from odf.table import Table, TableColumn, TableRow
from odf.text import P
from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.worksheet.cell_range import CellRange
from python_calamine import CalamineError, CellError, SheetVisibleEnum

from solver import InputError

from .layout.grid import SHEET, Block, Grid, gather

MAX_UNPACKED = 50_000_000
MAX_AREA = 5_000_000  # Cells from A1 to the furthest one that holds anything.
MAX_TEXT = 300  # Characters kept of a cell: more than any name or number may have.
LARGE = 60_000  # XML elements, about two a cell. odfpy reads this many in two seconds.

_RANGE = re.compile(rb"""(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"']*)""")  # openpyxl fills these in.
_NOT_FOR_CALAMINE = [  # Signs of a formula with no result, or of an error that is stored as 0.
    re.compile(rb"</(?:x:)?f>(?!<(?:x:)?v>[^<])"),
    re.compile(rb"<table:table-cell(?![^>]*value-type)[^>]*table:formula[^>]*>(?!<text:p)"),
    re.compile(rb'value="0"[^<>]*value-type="error"'),
]
_CALC_TYPE = ("urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0", "value-type")

Sheet = tuple[list[list[Any]], list[str]]  # The values, and whether any are in hidden "rows" or "columns".


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _opening():
            self._book = _open(data)
        self.names = list(self._book.sheets)  # Of the visible sheets.
        self.active = self._book.active  # The one that was open when the file was saved, if that is known.

    def grid(self, name: str, block: Block | None) -> Grid:
        with _opening():
            values, hidden = self._book.read(name, block or Block(range(0), range(0)))
        lines = [["" if value == "" else _text(value) for value in row] for row in values]
        notices = [f"The sheet has hidden {side}. They were read like the others." for side in hidden]
        return Grid(gather(lines, block), notices, separator=SHEET)


class _Excel:
    def __init__(self, data: bytes) -> None:
        # The full mode knows of hidden rows and merged cells, but only the other can list the cells in use.
        self._file = pd.ExcelFile(io.BytesIO(data), "openpyxl", engine_kwargs={"read_only": False})
        self._formulas: Any = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
        book: Any = self._file.book
        self.sheets = {sheet.title: sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}
        self.active = book.active.title if book.active else ""

    def read(self, name: str, block: Block) -> Sheet:
        sheet, cells = self.sheets[name], []
        self._formulas[name].reset_dimensions()
        for typed in (cell for row in self._formulas[name].rows for cell in row if cell is not EMPTY_CELL):
            cell = sheet.cell(typed.row, typed.column)
            if typed.data_type == "f" and cell.value is None and cell.data_type == "n":
                cell.value = f"=({typed.value[1:] if isinstance(typed.value, str) else '…'})"
            if cell.value is None:
                del sheet[cell.coordinate]
            else:
                cell.data_type = "s" if cell.data_type == "e" else cell.data_type
                cells.append(cell)
        rows, columns = {cell.row - 1 for cell in cells}, {cell.column - 1 for cell in cells}
        down, across = _kept(rows, columns, block)
        for cell in cells:
            up, left = cell.row - bisect_left(down, cell.row), cell.column - bisect_left(across, cell.column)
            if up or left:
                sheet.move_range(cell.coordinate, -up, -left)
        _check_area(sheet.max_row * sheet.max_column)
        high = [range(at - 1, at) for at, row in sheet.row_dimensions.items() if row.hidden]
        wide = [range(one.min - 1, one.max) for one in sheet.column_dimensions.values() if one.hidden]
        return _parse(self._file, name), _hidden("rows", rows, high) + _hidden("columns", columns, wide)


class _OpenDocument:
    def __init__(self, data: bytes) -> None:
        content = zipfile.ZipFile(io.BytesIO(data)).read("content.xml")
        expat.ParserCreate().Parse(content, True)  # odfpy would keep the rows before a fault, and carry on.
        self._file = pd.ExcelFile(io.BytesIO(data), "odf")
        book: Any = self._file.book
        styles = [x for x in book.getElementsByType(TableProperties) if x.getAttribute("display") == "false"]
        hidden = {style.parentNode.getAttrNS(STYLENS, "name") for style in styles}
        tables = [one for one in book.getElementsByType(Table) if one.getAttribute("stylename") not in hidden]
        self.sheets = {table.getAttribute("name"): table for table in tables}
        settings = {one.getAttrNS(CONFIGNS, "name"): str(one) for one in book.getElementsByType(ConfigItem)}
        self.active = settings.get("ActiveTable", "")

    def read(self, name: str, block: Block) -> Sheet:
        lines = _spans(self.sheets[name].getElementsByType(TableRow), "rows")
        cells = [(down, *one) for down, line in lines for one in _spans(line.childNodes, "columns")]
        used = [(down, across) for down, across, cell in cells if _put_right(cell)]
        _check_area(sum(len(down) * len(across) for down, across in used))
        rows, columns = {i for down, _ in used for i in down}, {j for _, across in used for j in across}
        kept = dict(zip(("rows", "columns"), _kept(rows, columns, block), strict=True))
        for side, spans in ("rows", lines), ("columns", [one[1:] for one in cells]):
            for span, element in spans:
                count = bisect_left(kept[side], span.stop) - bisect_left(kept[side], span.start)
                element.attributes[TABLENS, f"number-{side}-repeated"] = count
        high, wide = (
            [span for span, line in spans if line.getAttribute("visibility") not in (None, "visible")]
            for spans in (lines, _spans(self.sheets[name].getElementsByType(TableColumn), "columns"))
        )
        return _parse(self._file, name), _hidden("rows", rows, high) + _hidden("columns", columns, wide)


class _Large:
    def __init__(self, data: bytes) -> None:
        book: Any = pd.ExcelFile(io.BytesIO(data), "calamine").book
        names = [one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
        self.sheets, self.active = {}, ""
        area = 0
        for name in names:
            self.sheets[name] = sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            _check_area(area := area + (sheet.total_height + 1) * (sheet.total_width + 1))

    def read(self, name: str, block: Block) -> Sheet:
        values = self.sheets[name].to_python(skip_empty_area=False, preserve_errors=True)
        used = {at for at, column in enumerate(zip(*values, strict=True)) if column.count("") < len(values)}
        kept = _kept(set(), used, block)[1]
        return [[row[at] for at in kept if at < len(row)] for row in values], []


def is_small(data: bytes) -> bool:
    """Whether the workbook is sure to be read in a few seconds."""
    with _opening():
        return _elements(_xml(data)) <= LARGE


def _open(data: bytes) -> _Excel | _OpenDocument | _Large:
    xml = _xml(data)
    if _elements(xml) > LARGE and not any(sign.search(xml) for sign in _NOT_FOR_CALAMINE):
        with suppress(CalamineError, InputError):  # The slow engines can close up a wide gap.
            return _Large(data)
    is_excel = "xl/workbook.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()
    return _Excel(data) if is_excel else _OpenDocument(data)


def _xml(data: bytes) -> bytes:
    """All the workbook's XML, if it is safe to unpack."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        raise InputError("This is not a text file, nor a whole .xlsx or .ods file.")
    archive = zipfile.ZipFile(io.BytesIO(data))
    names, members = archive.namelist(), archive.infolist()
    if "xl/workbook.xml" not in names and "content.xml" not in names:
        raise InputError("This is not a text, .xlsx or .ods file. Copy the table in it, and paste that.")
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise InputError(f"The file is larger than {MAX_UNPACKED // 1_000_000} MB when it is unpacked.")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ValueError("Other kinds of compression are unpacked without a limit.")
    return b"".join(archive.open(one).read(one.file_size) for one in members if one.filename.endswith(".xml"))


def _elements(xml: bytes) -> int:
    sizes = (CellRange(cells.decode()).size for cells in _RANGE.findall(xml))
    return xml.count(b"<") - xml.count(b"</") + sum(int(size["rows"] * size["columns"]) for size in sizes)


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


def _parse(file: pd.ExcelFile, name: str) -> list[list[Any]]:
    values: list[list[Any]] = file.parse(name, header=None, dtype=object, na_filter=False).to_numpy().tolist()
    return values


def _check_area(cells: int) -> None:
    if cells > MAX_AREA:
        raise InputError("This sheet holds far more than a 500 × 500 game. Copy the game to a new workbook.")


def _text(value: object) -> str:
    if isinstance(value, float):  # As a spreadsheet shows it. More figures are noise from binary arithmetic.
        whole = value.is_integer() and abs(value) < 1e16
        return str(int(value)) if whole else "#N/A" if math.isnan(value) else f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, time | timedelta):
        return "00:00:00"  # Any time will be refused, so it need only be recognisable.
    text = value.isoformat()[:10] if isinstance(value, date) else str(value).strip()
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


def _kept(rows: set[int], columns: set[int], block: Block) -> tuple[list[int], list[int]]:
    """The rows and columns to read: a run of empty ones shrinks to one, unless that would move the block."""
    down, across = (
        sorted({*used, *(at - 1 for at in used if at), *range(min(wanted.stop, max(used, default=0)))})
        for used, wanted in ((rows, block.rows), (columns, block.columns))
    )
    _check_area(len(down) * len(across))
    return down, across


def _hidden(side: str, used: set[int], spans: list[range]) -> list[str]:
    return [side] if any(at in span for span in spans for at in used) else []


def _spans(elements: list[Any], side: str) -> list[tuple[range, Any]]:
    """Each row, column or cell of an .ods file with the places that it fills, as the file counts repeats."""
    elements = [one for one in elements if one.nodeType == one.ELEMENT_NODE]
    counts = (max(int(one.getAttrNS(TABLENS, f"number-{side}-repeated") or 1), 1) for one in elements)
    return list(zip(starmap(range, pairwise(accumulate(counts, initial=0))), elements, strict=True))


def _put_right(cell: Any) -> bool:
    """Make pandas read a cell of an .ods file as it is shown. Returns whether it holds anything."""
    kind, formula = cell.getAttrNS(OFFICENS, "value-type"), cell.getAttrNS(TABLENS, "formula")
    shown = any(part.tagName == "text:p" for part in cell.childNodes)
    if cell.tagName == "table:covered-table-cell" or not (kind or formula or shown):
        cell.attributes.pop((OFFICENS, "value"), None)
        return False
    if kind is None or cell.getAttrNS(*_CALC_TYPE) == "error":
        cell.setAttrNS(OFFICENS, "value-type", "string")
        if not shown:
            cell.addElement(P(text="#ERROR!" if kind else f"=({formula.partition('=')[2]})"))
    return True
