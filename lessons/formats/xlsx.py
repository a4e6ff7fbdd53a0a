"""Excel's workbooks (.xlsx). A cell's stored value is read, whatever its format shows, except a date."""

import posixpath
import re
from datetime import date, timedelta
from functools import lru_cache

from .archive import Archive, Attributes
from .layout.grid import MAX_LINES, FoundTable
from .spreadsheet import MAX_SHEETS, Sheet, first_table, shortened

WORKBOOK = "xl/workbook.xml"
_DATE_STYLES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82)}
_NOT_CODES = re.compile(r'"[^"]*+"|[\\_*].|\[(?![hms]+\])[^\[\]]*+\]|general|standard', re.IGNORECASE)
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read(archive: Archive) -> FoundTable:
    sheets: list[tuple[str, str]] = []
    targets: dict[str, str] = {}
    kinds: dict[str, str] = {}

    def listed(tag: str, attributes: Attributes) -> None:
        if tag == "sheet" and attributes.get("state", "visible") == "visible":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            sheets.append((attributes["name"], link))
        elif tag == "Relationship":
            path = posixpath.normpath(posixpath.join("/xl", attributes["Target"]))[1:]
            targets[attributes["Id"]] = kinds[attributes["Type"].rpartition("/")[2]] = path

    archive.parse(WORKBOOK, listed)
    archive.parse("xl/_rels/workbook.xml.rels", listed)
    strings = _strings(archive, kinds["sharedStrings"]) if kinds.get("sharedStrings", "") in archive else []
    dates = _date_styles(archive, kinds["styles"]) if kinds.get("styles", "") in archive else set()

    def load(name: str, link: str) -> Sheet:
        cells = _Cells(Sheet(name), strings, dates)
        archive.parse(targets.get(link, ""), cells.start, cells.end, cells.text)
        return cells.sheet

    return first_table([name for name, _ in sheets], (load(*sheet) for sheet in sheets[:MAX_SHEETS]))


def _strings(archive: Archive, path: str) -> list[str]:
    strings: list[str] = []
    pieces: list[str] = []
    inside: list[str] = []

    def end(tag: str) -> None:
        inside.pop()
        if tag == "si":
            strings.append(_unescaped(pieces))
            pieces.clear()

    def text(piece: str) -> None:
        if inside[-1] == "t" and "rPh" not in inside[-2:]:  # Not the guide to its pronunciation.
            pieces.append(piece)

    archive.parse(path, lambda tag, _: inside.append(tag), end, text)
    return strings


def _unescaped(pieces: list[str]) -> str:
    text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), shortened(pieces))
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()


def _date_styles(archive: Archive, path: str) -> set[str]:
    """The numbers of the cell styles that show a date or a time."""
    codes: dict[int, str] = {}
    styles: list[int] = []
    section = ""

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal section
        if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            section = tag
        elif tag == "numFmt" and section == "numFmts":
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")[:255]
        elif tag == "xf" and section == "cellXfs":
            styles.append(int(attributes.get("numFmtId", 0)))

    archive.parse(path, start)
    own = {style for style, code in codes.items() if re.search("[dmyhs]", _NOT_CODES.sub("", code).lower())}
    dates = own | (_DATE_STYLES - set(codes))
    return {str(number) for number, style in enumerate(styles) if style in dates}


@lru_cache(maxsize=4 * MAX_LINES)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))


def _place(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), _column(letters)


class _Cells:
    """Fills a sheet as its XML goes by."""

    def __init__(self, sheet: Sheet, strings: list[str], dates: set[str]) -> None:
        self.sheet, self._strings, self._dates = sheet, strings, dates
        self._row = self._column = 0
        self._cell: Attributes = {}
        self._value: list[str] = []
        self._formula: list[str] | None = None
        self._into: list[str] | None = None
        self._phonetic = False
        self._merging = 4 * MAX_LINES**2  # How many more cells may be looked at for merged ranges.

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._cell, self._value, self._formula, self._phonetic = attributes, [], None, False
            if "r" in attributes:
                self._row, self._column = _place(attributes["r"])
            else:
                self._column += 1
        elif tag == "v" or (tag == "t" and not self._phonetic):
            self._into = self._value
        elif tag == "f":
            self._into = self._formula = []
        elif tag == "rPh":
            self._phonetic = True
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.sheet.hidden_rows.append(range(self._row, self._row + 1))
        elif tag == "col" and attributes.get("hidden") in ("1", "true"):
            self.sheet.hidden_columns.append(range(int(attributes["min"]), int(attributes["max"]) + 1))
        elif tag == "mergeCell" and self._merging > 0:
            self._merge(attributes["ref"])

    def text(self, piece: str) -> None:
        if self._into is not None:
            self._into.append(piece)

    def end(self, tag: str) -> None:
        self._into = None
        if tag == "c" and (self._value or self._formula is not None):
            self.sheet.put(self._row, self._column, self._shown())

    def _shown(self) -> str:
        kind, stored = self._cell.get("t", "n"), shortened(self._value)
        if not stored:
            unsaved = self._formula is not None and kind != "str"
            return f"=({shortened(self._formula or ['…'])})" if unsaved else ""
        if kind == "n":
            return _day(stored) if self._cell.get("s", "0") in self._dates else self.sheet.number(stored)
        if kind == "s":
            return self._strings[int(stored)]
        if kind == "b":
            return "FALSE" if stored == "0" else "TRUE"
        return stored[:10] if kind == "d" else _unescaped([stored])

    def _merge(self, reference: str) -> None:
        """Only the first cell of a merged range is seen, though the others may still hold something."""
        first, _, last = reference.partition(":")
        (top, left), (bottom, right) = _place(first), _place(last or first)
        self._merging -= MAX_LINES
        for row, cells in self.sheet.rows.items():
            if top <= row <= bottom:
                self._merging -= len(cells)
                for column in [at for at in cells if left <= at <= right and (row, at) != (top, left)]:
                    del cells[column]


def _day(serial: str) -> str:
    """Any date will be refused, so it need only be recognisable."""
    days = min(max(float(serial), 0), 2_900_000)
    return (date(1899, 12, 30) + timedelta(days=int(days))).isoformat()
