"""A game as a file that reads back the same."""

import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from xml.sax.saxutils import escape

from solver.entries import MAX_DIGITS, as_decimal
from solver.table import PayoffTable

from . import nfg
from .cells import Content, write_cell
from .names import FORMULA_STARTS, protected

_EXACT_DIGITS = 12  # A spreadsheet keeps this many safely. Longer numbers are stored as text.


@dataclass(frozen=True)
class FileFormat:
    name: str
    ending: str
    mime: str
    write: Callable[[PayoffTable], bytes]
    takes_letters: bool = True


def _corner(form: PayoffTable) -> str:
    """“Rose \\ Colin”, which also tells the reader that the first row and column are names."""
    row, column = (name.replace("\\", "\\\\") for name in form.players)
    return f"{protected(row)} \\ {column}"


def _contents(form: PayoffTable) -> list[list[Content]]:
    if form.column_payoffs is None:
        return [list(row) for row in form.payoffs]
    return [list(zip(*rows, strict=True)) for rows in zip(form.payoffs, form.column_payoffs, strict=True)]


def _spelt(content: Content) -> str:
    """0.5 where that will do, because a spreadsheet turns 1/2 into a date."""
    if isinstance(content, tuple):
        return f"({_spelt(content[0])}, {_spelt(content[1])})"
    text = write_cell(content)
    if isinstance(content, Fraction) and content.denominator > 1 and (decimal := as_decimal(content)):
        pointed = f"{decimal:f}"
        return pointed if len(pointed) <= _EXACT_DIGITS or len(text) > MAX_DIGITS else text
    return text


def as_csv(form: PayoffTable) -> bytes:
    def field(words: str) -> str:  # Brackets are quoted too, or two names could be taken for one pair.
        return '"' + words.replace('"', '""') + '"' if re.search(r'[,;"()]', words) else words

    rows = zip(form.rows, _contents(form), strict=True)
    lines = [[_corner(form), *map(protected, form.columns)]]
    lines += [[protected(name), *map(_spelt, row)] for name, row in rows]
    text = "".join(",".join(map(field, line)) + "\r\n" for line in lines)
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark to see UTF-8.


_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_FONT = '<sz val="11"/><name val="Calibri"/>'
_NAME, _TEXT = 1, 2  # Cell styles. Both keep what is typed as text.


def _relationships(*targets: tuple[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(targets, start=1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


_WORKBOOK = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
    f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>'
    f'<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/></Types>',
    "_rels/.rels": _relationships(("officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}">'
    '<sheets><sheet name="Game" sheetId="1" r:id="rId1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": _relationships(
        ("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")
    ),
    "xl/styles.xml": f"<styleSheet {_MAIN}><fonts><font>{_FONT}</font><font><b/>{_FONT}</font></fonts>"
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>'
    '</fills><borders><border/></borders><cellStyleXfs><xf numFmtId="0" fontId="0"/></cellStyleXfs>'
    '<cellXfs><xf numFmtId="0" fontId="0" xfId="0"/>'
    '<xf numFmtId="49" fontId="1" xfId="0" quotePrefix="1" applyNumberFormat="1" applyFont="1"/>'
    '<xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1" applyAlignment="1">'
    '<alignment horizontal="right"/></xf></cellXfs>'
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
}


def as_xlsx(form: PayoffTable) -> bytes:
    def text(place: str, words: str, style: int) -> str:
        coded = re.sub(
            r"_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]", lambda c: f"_x{ord(c[0]):04X}_", escape(words)
        )
        return f'<c r="{place}" s="{style}" t="inlineStr"><is><t>{coded}</t></is></c>'

    def name(place: str, words: str) -> str:  # A cell of text needs no apostrophe to stop it being run.
        return text(
            place, words[1:] if words[1:].startswith(FORMULA_STARTS) and words[0] == "'" else words, _NAME
        )

    def payoff(place: str, content: Content) -> str:
        words = _spelt(content)
        plain = len(words) <= _EXACT_DIGITS and isinstance(content, Fraction) and "/" not in words
        return f'<c r="{place}"><v>{words}</v></c>' if plain else text(place, words, _TEXT)

    letters = [_letters(number) for number in range(len(form.columns) + 1)]
    header = zip(letters, [_corner(form), *map(protected, form.columns)], strict=True)
    rows = ['<row r="1">' + "".join(name(f"{letter}1", words) for letter, words in header) + "</row>"]
    for at, (words, row) in enumerate(zip(form.rows, _contents(form), strict=True), start=2):
        cells = "".join(payoff(f"{letter}{at}", x) for letter, x in zip(letters[1:], row, strict=True))
        rows.append(f'<row r="{at}">{name(f"A{at}", protected(words))}{cells}</row>')
    sheet = (
        f'<worksheet {_MAIN}><dimension ref="A1:{letters[-1]}{len(rows)}"/>'
        f'<cols><col min="1" max="{len(letters)}" width="14" customWidth="1"/></cols>'
        f"<sheetData>{''.join(rows)}</sheetData></worksheet>"
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path, xml in (_WORKBOOK | {"xl/worksheets/sheet1.xml": sheet}).items():
            declared = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}'
            archive.writestr(zipfile.ZipInfo(path), declared, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _letters(column: int) -> str:
    """A, B, … Z, AA, counting from 0."""
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


KINDS = (
    FileFormat("CSV", ".csv", "text/csv", as_csv),
    FileFormat("Excel", ".xlsx", f"{_TYPE}.sheet", as_xlsx),
    FileFormat("Gambit", ".nfg", "application/octet-stream", lambda form: nfg.write(form).encode(), False),
)
