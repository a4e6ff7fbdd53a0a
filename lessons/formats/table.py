"""Finding the matrix and its names in a table. Files and pastes both come through here."""

import re
from dataclasses import dataclass

from solver import Game, InputError
from solver.entries import exact
from solver.game import Player, check_size, default_names

from . import delimited
from .names import tidy_names

_WORKING = re.compile(
    r"(?P<side>(row|col|column)\.? ?)?((?P<min>min)|(?P<max>max)|total|sum)(imum|ima|s|\.)?", re.IGNORECASE
)
_CORNER = re.compile(r"|strateg(y|ies)|pay-?offs?|.*[^\W\d] ?[\\/] ?[^\W\d].*", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """Cells as they were written, with the names that stood round them, if any did."""

    cells: list[list[str]]
    rows: list[str]
    columns: list[str]
    notices: list[str]


def read_game(data: bytes) -> tuple[Game, list[str]]:
    """The game in a file, and notices of what was ignored or assumed."""
    table = read_table(delimited.decode(data))
    height, width = len(table.cells), len(table.cells[0])
    rows, row_notices = tidy_names(table.rows or [""] * height, default_names(Player.ROW, height))
    columns, column_notices = tidy_names(table.columns or [""] * width, default_names(Player.COLUMN, width))
    return Game(table.cells, rows, columns), [*table.notices, *row_notices, *column_notices]


def read_table(text: str) -> Table:
    lines, notices = delimited.split(text)
    if not any(_numeric(cell) for line in lines for cell in line):
        raise InputError("No numbers were found. Give one row of the matrix on each line, such as 3,-2,1/2.")
    lines = _without_blank_columns(_without_titles(lines, notices))
    header = lines.pop(0) if len(lines) > 1 and _is_header(lines) else []
    named = len(lines[0]) > 1 and _has_row_names(header, lines)
    if named and len(lines) > 1 and _is_working(lines[-1], [line[1:] for line in lines[:-1]]):
        notices.append(f"The row “{lines.pop()[0]}” was ignored: it is working, not a strategy.")
    if (
        named
        and len({line[0] for line in lines}) == 1 < len(lines)
        and _counts([x[1] for x in lines if x[2:]])
    ):
        lines = [[" ".join(line[:2]), *line[2:]] for line in lines]  # “Row 1”, cut in two at its space.
    rows = [line[0] for line in lines] if named else []
    cells = [line[1:] for line in lines] if named else lines
    width = _width(cells, rows)
    check_size(len(cells), width)
    columns = header[1:] if named and len(header) > width else header
    if header and len(columns) != width:
        raise InputError(f"There are {len(columns)} column names, but each row has {width} entries.")
    *others, last = map(list, zip(*cells, strict=True))
    if others and columns and _is_working([columns[-1], *last], others):
        notices.append(f"The column “{columns.pop()}” was ignored: it is working, not a strategy.")
        cells = [row[:-1] for row in cells]
    return Table(cells, rows, columns, notices)


def is_number(cell: str) -> bool:
    try:
        exact(cell)
    except InputError:
        return False
    return True


def _numeric(cell: str) -> bool:
    """A number, or an attempt at one, such as 1/0 or 1O.5, which must not pass as a name."""
    return is_number(cell) or bool(re.fullmatch(r"[\W_]*\d[\d\WOoeE]*", cell))


def _without_titles(lines: list[list[str]], notices: list[str]) -> list[list[str]]:
    """Drop lines of one phrase above a wider table, and any line of words above the column names."""

    def filled(line: list[str]) -> list[str]:
        return [cell for cell in line if cell]

    start = 0
    while start + 1 < len(lines):
        line, below = filled(lines[start]), lines[start + 1]
        lone = len(line) == 1 and not _numeric(line[0]) and sum(map(_numeric, lines[-1])) > 1
        above_names = start + 2 < len(lines) and not any(map(_numeric, line + below))
        if not (lone or above_names):
            break
        if not lone and len(lines[start]) == len(below) and len(line) >= len(filled(below)):
            raise InputError("There are two rows of names above the numbers. Keep only the column names.")
        start += 1
    if start:
        title = " ".join(filled(lines[0]))
        more = f" and {start - 1} more below it were" if start > 1 else " was"
        notices.append(f"The heading “{title[:60]}”{more} ignored.")
    return lines[start:]


def _without_blank_columns(lines: list[list[str]]) -> list[list[str]]:
    """Spreadsheets save the empty columns on either side of a table."""
    used = {index for line in lines for index, cell in enumerate(line) if cell}
    return [line[min(used) : max(used) + 1] for line in lines]


def _counts(cells: list[str]) -> bool:
    return bool(cells) and any(cells == [str(start + k) for k in range(len(cells))] for start in (0, 1))


def _is_header(lines: list[list[str]]) -> bool:
    corner, *rest = lines[0]
    if not any(map(_numeric, lines[0])):
        return True
    # Numbered strategies look like entries, so the corner and the first column must vouch for them.
    side = [line[0] for line in lines[1:]]
    return bool(rest and _CORNER.fullmatch(corner)) and (
        not any(map(_numeric, side)) or (_counts(rest) and _counts(side))
    )


def _has_row_names(header: list[str], lines: list[list[str]]) -> bool:
    side = [line[0] for line in lines]
    if header and (_CORNER.fullmatch(header[0]) or (len(header) == len(lines[0]) - 1 and _counts(side))):
        return True
    # In a lone row such as `k,2,3`, the letter is more likely a slip than a name.
    return not any(map(_numeric, side)) and (bool(header) or len(lines) > 1 or len(side[0]) > 1)


def _width(cells: list[list[str]], rows: list[str]) -> int:
    for number, row in enumerate(cells, start=1):
        if len(row) != len(cells[0]):
            name = f" ({rows[number - 1][:60]})" if rows else ""
            raise InputError(
                f"The rows differ in length: row {number}{name} has {len(row)} and row 1 has {len(cells[0])}."
            )
    return len(cells[0])


def _is_working(line: list[str], others: list[list[str]]) -> bool:
    """“Row min” is always a margin. A bare “Min” or “Total” may be a strategy, unless its figures fit."""
    heading = _WORKING.fullmatch(line[0])
    if heading is None or heading["side"]:
        return heading is not None
    combine = min if heading["min"] else max if heading["max"] else sum
    try:
        figures = zip(line[1:], zip(*others, strict=False), strict=False)
        return len(others) > 1 and all(
            exact(cell) == combine(map(exact, beside)) for cell, beside in figures if cell
        )
    except InputError:
        return False
