"""Text cut into cells at commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterator

from lessons.formats.cells import is_cell
from lessons.formats.layout.cell_kinds import DIGIT, SIGN, numeric, titled, unknown
from lessons.formats.layout.decimal_commas import check_between_cells
from lessons.formats.layout.grid import Block, Grid, gather
from solver import InputError

from .spaced import read as spaced

_SAMPLE_LINES, _SAMPLE_LENGTH = 40, 400
_INSIDE = r"(?:[^()\n\"\t]|\([^()\n\"\t]{1,90}\)){1,90}+"
_BRACKETS = re.compile(rf"\({_INSIDE}\)")
_STAND_INS = {",": "\ud800", ";": "\ud801"}  # No text holds these, so they can hide a pair's separator.
_FIGURES = rf"(?:{DIGIT}|[.'’]|[ \xa0\u202f](?=\d{{3}}|\d+/|[¼-¾]))++"
_ONE = rf"(?:{SIGN}|[£$€(]|\s)*+{_FIGURES}(?:,\d{{2,3}}(?=,\d{{3}}))*+"
_NUMBER = re.compile(
    rf"{_ONE}(?:,\s?{SIGN}?{_FIGURES})?(?:\s?/\s?\d++|[eE]{SIGN}?\d++)?(?:,\s?{SIGN}?[\d/]++)?[\s%£$€)]*+"
)
_RUN_TOGETHER = re.compile(rf"[\W\d]*\d[\W\d]*|.*\d\s+{SIGN}?\d+")
_LABEL = re.compile(rf'^ *+([^\W\d][^:,;"\t\n]{{0,60}}+): *+(?=(?:{SIGN}|[£$€(. ])*+{DIGIT})', re.MULTILINE)
_HALF = rf"(?:{SIGN} ?)?(?:\d[\d./]{{0,40}}+|\d{{0,9}}[a-z]\b)"
_PAIR = rf"{_HALF}, {_HALF}"
_ROW_OF_PAIRS = re.compile(rf"(?:[^,;]* )?{_PAIR}(?: ++{_PAIR})++ *+")


def read(text: str, separator: str = "", block: Block | None = None) -> Grid:
    text = text.rstrip("\n")
    if declared := re.match(r'\n*+"?sep=([,;\t|])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    elif not separator:
        text = _with_pairs(_without_row_ends(text))
        labelled = _is_labelled(text)
        separator = _separator(_sample(_LABEL.sub("", text) if labelled else text))
        if labelled:
            text = _LABEL.sub(rf'"\1"{separator}', text)
        if separator == ",":
            check_between_cells(_sample(text))
    if separator == " ":
        return spaced.read(text)
    try:
        return Grid(gather(_lines(text, separator), block), separator=separator)
    except csv.Error:
        raise InputError("This cannot be read as a table. Check for an unclosed quotation mark.") from None


def _is_labelled(text: str) -> bool:
    """Whether the rows are written as in “Attack: 3, -2”."""
    rows = [line for line in _sample(text) if sum(map(numeric, re.split(r"[\s,;]+", line)[-2:])) == 2]
    return bool(rows) and all(map(_LABEL.match, rows)) and not any("\t" in row for row in rows)


def _with_pairs(text: str) -> str:
    """With brackets round pairs that have only spaces between them, as a PDF gives “3, 3 0, 5”."""
    rows = [line for line in _sample(text) if re.search(rf"\d, (?:{SIGN} ?)?\d", line) and not titled(line)]
    found = [_ROW_OF_PAIRS.fullmatch(row) for row in rows]
    if len(rows) < 2 or not all(found) or "\t" in text:
        return text
    if all(is_cell(cell) for row in rows for cell in row.split(",")[1:-1]):  # As in “3, 1 1/2, 5”.
        return text
    return re.sub(rf"(?<!\S){_PAIR}(?!\S)", r"(\g<0>)", text)


def _without_row_ends(text: str) -> str:
    """Semicolons may end the rows, as in MATLAB, but then each row needs its own line."""
    sample = _sample(text) if ";" in text else []
    if len(sample) == 1 and re.search(r"\d[, ].*;", sample[0]) and "\t" not in text:
        raise InputError("This is one line with two kinds of separator. Put each row on a line of its own.")
    ended = all(re.fullmatch(r"[^;]*(?:\d |, |,-|,\d+,)[^;]*; *", line) for line in sample[:-1])
    if len(sample) > 1 and ended and ";" not in sample[-1].rstrip("; "):
        return re.sub(r";(?= *+$)", "", text, flags=re.MULTILINE)
    return text


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    hidden = _STAND_INS.get(separator) if "(" in text else None

    def hide(found: re.Match[str]) -> str:
        # “(3,-1)” is one cell, but in “a (b,3,c) d” the brackets belong to names.
        before = text[max(found.start() - 9, 0) : found.start()].rstrip(" ")[-1:]
        pair = found[0].count(separator) == 1 and before in ("", "\n", separator)
        return found[0].replace(separator, hidden or "") if pair else found[0]

    source = io.StringIO(_BRACKETS.sub(hide, text) if hidden else text)
    for line in csv.reader(source, delimiter=separator, skipinitialspace=True):
        yield [cell.replace(hidden, separator) for cell in line] if hidden else line


def _sample(text: str) -> list[str]:
    """Some lines from the top, with whatever is quoted or bracketed cut down to one character."""
    lines = []
    for found in re.finditer(r'(?:"[^"]{0,2000}+"|[^\n])++', text):
        if not found[0].strip("\t;, "):
            continue
        line = re.sub(
            r'"[^"]*+"', lambda cell: "0" if _NUMBER.fullmatch(cell[0][1:-1]) else "x", found[0][:9000]
        )
        line = _BRACKETS.sub(lambda cell: "0" if re.search(r"\d", cell[0]) else "x", line)
        lines.append(line[:_SAMPLE_LENGTH].rstrip("-+,./ ") if len(line) > _SAMPLE_LENGTH else line)
        if len(lines) == _SAMPLE_LINES:
            break
    return lines


def _separator(lines: list[str]) -> str:
    """The one that cuts most lines cleanly. Tabs and semicolons win a tie, since commas may be decimal."""
    rows = [line for line in lines if line.rstrip()[-1:].isdigit() and not titled(line)]
    # One decimal comma does not make a column of numbers a CSV file.
    spaced_out = any(rows) and all(re.search(r"[^\W\d] +\S*\d", row) for row in rows)
    likely = "\t;, " if 2 * sum("," in row for row in rows) >= len(rows) + spaced_out else "\t; "
    scores = {separator: sum(_is_clean(line, separator) for line in lines) for separator in likely}
    best = max(scores, key=scores.__getitem__)
    # Spaces also cut at tabs, and lose any empty cell, so they must not win by a few lines.
    if scores[best] and (best != " " or not scores["\t"]):
        return best
    for separator in likely[:-1]:
        found = sum(separator in line for line in lines)
        if found and (2 * found > len(lines) or (separator in lines[-1] and separator == ",")):
            return separator
    return " "


def _is_clean(line: str, separator: str) -> bool:
    cells = [cell.strip() for cell in line.split(separator.strip(" ") or None)]
    others = [cell for cell in cells if not _NUMBER.fullmatch(cell)]
    payoffs = len(cells) - len(others) + sum(map(unknown, others[1:]))
    enough = len(cells) > 1 and payoffs > (separator == " ")
    return enough and not any(map(_RUN_TOGETHER.fullmatch, others))
