"""LibreOffice's workbooks (.ods). A cell's stored value is read, whatever its format shows."""

from .archive import Archive, Attributes
from .layout.grid import MAX_LINES, FoundTable
from .spreadsheet import MAX_SHEETS, Sheet, first_table, shortened

CONTENT = "content.xml"
_CELLS = ("table-cell", "covered-table-cell")
_ASIDE = ("annotation", "frame", "shapes", "custom-shape", "dde-links", "tracked-changes")


def read(archive: Archive) -> FoundTable:
    book = _Book()
    archive.parse(CONTENT, book.start, book.end, book.text)
    return first_table(book.names, book.sheets)


class _Book:
    """Fills sheets as the XML goes by, until one has a table. Repeated blanks are counted, never made."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.sheets: list[Sheet] = []
        self._sheet: Sheet | None = None
        self._style = ""
        self._hidden_styles: set[str] = set()
        self._row = self._column = self._height = self._aside = 0
        self._cell: Attributes = {}
        self._line: list[tuple[range, str]] = []
        self._pieces: list[str] = []
        self._found = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _ASIDE or self._aside:
            self._aside += 1
        elif tag == "style":
            self._style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == "table":
            self._open(attributes)
        elif self._sheet is None:
            return
        elif tag in _CELLS:
            self._cell, self._pieces = attributes, []
        elif tag in ("p", "s", "tab", "line-break"):
            self._pieces.append(" ")
        elif tag == "table-row":
            self._column, self._line = 0, []
            self._height = max(int(attributes.get("table:number-rows-repeated", 1)), 1)
            if attributes.get("table:visibility", "visible") != "visible":
                self._sheet.hidden_rows.append(range(self._row, self._row + self._height))
        elif tag == "table-column":
            stretch = self._columns(attributes)
            if attributes.get("table:visibility", "visible") != "visible":
                self._sheet.hidden_columns.append(stretch)

    def text(self, piece: str) -> None:
        if self._sheet and not self._aside:
            self._pieces.append(piece)

    def end(self, tag: str) -> None:
        if self._aside:
            self._aside -= 1
        elif self._sheet is None:
            return
        elif tag in _CELLS:
            stretch = self._columns(self._cell)
            if tag == "table-cell" and (text := self._shown(self._sheet)):
                self._line.append((stretch, text))
        elif tag == "table-row":
            for row in range(self._row, self._row + self._height) if self._line else ():
                for stretch, text in self._line:
                    for column in stretch:
                        self._sheet.put(row, column, text)
            self._row, self._line = self._row + self._height, []
        elif tag == "table":
            filled = sum(len(cells) for sheet in self.sheets for cells in sheet.rows.values())
            self._found = self._sheet.numbers > 1 or filled > MAX_LINES**2
            self._sheet = None

    def _open(self, attributes: Attributes) -> None:
        if attributes.get("table:style-name") not in self._hidden_styles:
            self.names.append(attributes.get("table:name", ""))
            if not self._found and len(self.sheets) < MAX_SHEETS:
                self._sheet, self._row, self._column = Sheet(self.names[-1]), 0, 0
                self.sheets.append(self._sheet)

    def _columns(self, attributes: Attributes) -> range:
        start = self._column
        self._column += max(int(attributes.get("table:number-columns-repeated", 1)), 1)
        return range(start, self._column)

    def _shown(self, sheet: Sheet) -> str:
        cell = self._cell
        kind = cell.get("office:value-type")
        if cell.get("calcext:value-type") == "error":
            return shortened(self._pieces) or "#ERROR!"
        if kind in ("float", "percentage", "currency"):
            return sheet.number(shortened([cell["office:value"]]))
        if kind == "date":
            return cell["office:date-value"][:10]
        if kind == "time":
            return "00:00:00"  # Any time will be refused, so it need only be recognisable.
        text = shortened(self._pieces) or shortened([cell.get("office:string-value", "")])
        if not text and kind is None and "table:formula" in cell:
            return f"=({shortened([cell['table:formula'].partition('=')[2]])})"
        return text
