"""A table ruled with bars: Markdown, or one drawn in a terminal."""

import html
import re

from lessons.formats.layout.cell_kinds import is_number, numeric
from lessons.formats.layout.grid import MAX_LINES, Grid, gather, text_lines

from . import latex
from .spaced import read as spaced

_BARS = str.maketrans(dict.fromkeys("│┃║", "|"))
_RULE = re.compile(r"(?=[^-=─━═]*+[-=─━═])[-=:+|\s\u2500-\u257f]++")
_STYLED = re.compile(r"(\*{1,3}|_{1,3}|`)(?=\S)([^*`]+?)(?<=[^\s\\])\1")


def read(text: str) -> Grid | None:
    if not re.search("[|│┃║]", text):
        return None
    lines = [line.strip() for line in text_lines(text.translate(_BARS))]
    barred = [line for line in lines if "|" in line and not _is_rule(line)]
    numbers = [line for line in lines[:60] if any(map(numeric, re.split(r"[\s,;|]+", line[-200:])[-3:]))]
    split = [line for line in barred[:60] if any(numeric(_cell(cell)) for cell in line[:400].split("|"))]
    # A bar inside a name does not count: “a|b,1,2”.
    if 2 * sum("|" in line for line in numbers) <= len(numbers) and not any(map(_is_rule, lines)):
        return None
    if not barred:
        return None
    outer = all(line.startswith("|") for line in barred)
    if not outer and not any(map(_is_rule, lines)) and not split and re.search(r"[,;\t]", barred[-1]):
        return None
    grid = gather(_cells(line, outer) for line in lines if not _is_rule(line))
    crowded = [line[-1] for line in grid if line and _is_crowded(line[-1])]
    if crowded and 2 * len(crowded) >= len(barred) - 1 and max(map(len, grid)) <= 2:
        kept = (line.replace("|", " ") for line in text.translate(_BARS).split("\n") if not _is_rule(line))
        return spaced.read("\n".join(kept))  # One bar after the names, and spaces after that.
    marks = "".join("-" if _is_rule(line) else "x" for line in lines if "|" in line or _is_rule(line))
    return Grid(grid, ruled=bool(re.fullmatch("-?x-x+-?", marks)), separator="|")


def _is_rule(line: str) -> bool:
    """A row of lone dashes is not a rule, but a row with nothing in its cells."""
    return bool(_RULE.fullmatch(line)) and bool(re.search(r"[-=─━═:]{2}|\|-\|", line))


def _is_crowded(cell: str) -> bool:
    parts = cell[:200].split()
    return len(parts) > 1 and all(map(is_number, parts[:2])) and not is_number(cell)


def _cells(line: str, outer: bool) -> list[str]:
    if outer and line.startswith("|"):
        line = line[1:-1] if line.endswith("|") and not line.endswith("\\|") else line[1:]
    cells = re.split(r"(?<!\\)\|", line, maxsplit=MAX_LINES)
    return [_cell(cell) for cell in cells] if re.search(r"[*_`$\\&<]", line) else cells


def _cell(text: str) -> str:
    text = text.strip()
    if len(text) > 1000:
        return text
    if styled := _STYLED.fullmatch(text):
        text = styled[2]
    if re.fullmatch(r"\$[^$]+\$|\\\(.+\\\)", text):
        return latex.cell(text)
    return re.sub(r"\\([!-/:-@\[-`{-~])|&#?\w{1,9};", lambda mark: mark[1] or html.unescape(mark[0]), text)
