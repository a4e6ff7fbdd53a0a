"""A game as a file that reads back the same."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain

from solver.entries import MAX_DIGITS, as_decimal
from solver.table import PayoffTable

from . import nfg
from .cells import Content, contents, write_cell
from .names import FORMULA_STARTS, protected

_EXCEL_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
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

    rows = zip(form.rows, contents(form), strict=True)
    lines = [[_corner(form), *map(protected, form.columns)]]
    lines += [[protected(name), *map(_spelt, row)] for name, row in rows]
    text = "".join(",".join(map(field, line)) + "\r\n" for line in lines)
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark to see UTF-8.


def as_xlsx(form: PayoffTable) -> bytes:
    import pandas as pd  # Slow to import, and only this format needs it.
    from openpyxl.styles import Alignment, Font

    def name(words: str) -> str:  # A cell of text needs no apostrophe to stop it being run.
        return words[1:] if words[0] == "'" and words[1:].startswith(FORMULA_STARTS) else words

    def payoff(content: Content) -> float | str:
        words = _spelt(content)
        plain = len(words) <= _EXACT_DIGITS and isinstance(content, Fraction) and "/" not in words
        return float(words) if plain else words

    rows = zip(form.rows, contents(form), strict=True)
    head = [name(words) for words in (_corner(form), *map(protected, form.columns))]
    frame = pd.DataFrame([head, *([name(protected(words)), *map(payoff, row)] for words, row in rows)])
    out, bold, right = io.BytesIO(), Font(name="Calibri", size=11, bold=True), Alignment(horizontal="right")
    with pd.ExcelWriter(out, engine="openpyxl") as writer:
        frame.to_excel(writer, sheet_name="Game", header=False, index=False)
        sheet = writer.sheets["Game"]
        sheet.sheet_format.defaultColWidth = 14
        for cell in chain.from_iterable(sheet.rows):
            if isinstance(cell.value, str):  # openpyxl takes “=A” for a formula, and “#REF!” for an error.
                cell.data_type, cell.number_format = "s", "@"
                if 1 in (cell.row, cell.column):
                    cell.font, cell.quotePrefix = bold, True
                else:
                    cell.alignment = right
    return out.getvalue()


KINDS = (
    FileFormat("CSV", ".csv", "text/csv", as_csv),
    FileFormat("Excel", ".xlsx", _EXCEL_TYPE, as_xlsx),
    FileFormat("Gambit", ".nfg", "application/octet-stream", nfg.write, False),
)
