"""Text cut into rows of cells, at commas, semicolons, tabs or spaces."""

import codecs
import csv
import io
import re

from solver import InputError

MAX_BYTES = 5_000_000

_LONE_SIGN = re.compile(r"(?<!\S)([-+\u2010-\u2015\u2212])\s(?=\d)")  # “− 2”, as copied from a PDF.
_DECIMAL_COMMA = re.compile(r"\D*\d+,\d+\D*")
_THOUSANDS = re.compile(r"\D*[1-9]\d{0,2},\d{3}\D*")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if utf16 else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" not in text:
            return text
    raise InputError("This is not a text file. Save the matrix as CSV and try again.")


def split(text: str) -> tuple[list[list[str]], list[str]]:
    """The rows that hold anything, with their cells stripped, and notices of what was assumed."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")).strip("\n")
    if declared := re.match(r'"?sep=([,;\t|])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    elif "\n" not in text and ";" in text and re.search(r"\d[, ].*;", text):
        raise InputError("This is one line with two kinds of separator. Put each row on a line of its own.")
    else:
        separator = _separator(text)
    if separator == " ":
        lines = [_LONE_SIGN.sub(r"\1", line).split() for line in text.split("\n")]
    else:
        try:
            lines = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            raise InputError(
                "This cannot be read as a table. Check for an unclosed quotation mark."
            ) from None
    rows = [cells for line in lines if any(cells := [cell.strip() for cell in line])]
    return _with_decimal_points(rows)


def _separator(text: str) -> str:
    """The first kind of separator that most lines have outside quotation marks."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip()]
    for separator in "\t;,":
        found = sum(separator in line for line in lines)
        # Tabs and semicolons beat commas, which may be decimal, unless they are only in a name or a title.
        if found and (2 * found > len(lines) or (separator in lines[-1] and separator == ",")):
            return separator
    return " "


def _with_decimal_points(rows: list[list[str]]) -> tuple[list[list[str]], list[str]]:
    """Read 0,5 as 0.5 if the table settles it: one such cell cannot be thousands, and none has a point."""
    cells = [cell for row in rows for cell in row if not re.search(r"[^\W\d]", cell)]
    commas = {cell for cell in cells if _DECIMAL_COMMA.fullmatch(cell) and "(" not in cell}
    if all(map(_THOUSANDS.fullmatch, commas)) or any("." in cell for cell in cells):
        return rows, []
    points = [[cell.replace(",", ".") if cell in commas else cell for cell in row] for row in rows]
    return points, ["Commas inside numbers were read as decimal points."]
