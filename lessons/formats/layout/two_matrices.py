"""A game given as one matrix for each player, and the line that may give its size."""

import re
from contextlib import suppress

from solver import InputError
from solver.entries import exact

from .cell_kinds import is_number, numeric
from .grid import Lines, filled, quoted
from .roles import Layout, Role

CHANGED = "Something is done to this matrix, such as a factor or a transpose. Give its entries."
SEVERAL = "There is more than one matrix or table here. Keep only the game."
_NEGATIVE = "The second matrix is the negative of the first, so the first was read as a zero-sum game."
_PAIRS = "The two matrices were read as a table of pairs, with the row player’s pay-offs first."


def combine(first: Lines, second: Lines) -> tuple[Lines, str]:
    """The cells of the game, and a notice."""
    first, second = ([line for line in lines if line] for lines in (first, second))
    if _is_negative(first, second):
        return first, _NEGATIVE
    if list(map(len, first)) != list(map(len, second)):
        raise InputError("There are two matrices here, of different sizes. Keep only the row player’s.")
    pairs = [zip(*rows, strict=True) for rows in zip(first, second, strict=True)]
    return [[f"({a}; {b})" if "," in a + b else f"({a}, {b})" for a, b in row] for row in pairs], _PAIRS


def _is_negative(first: Lines, second: Lines) -> bool:
    """The second may also be turned round, as the column player would write it."""
    for other in (second, zip(*second, strict=True)):
        with suppress(ValueError):  # Another shape, or not numbers.
            pairs = (pair for rows in zip(first, other, strict=True) for pair in zip(*rows, strict=True))
            if all(exact(a.replace(",", ".")) == -exact(b.replace(",", ".")) for a, b in pairs):
                return True
    return False


def mark(layout: Layout) -> None:
    """Ignore a size line, and fold a second matrix into the first."""
    sized = _mark_size(layout, runs_of_rows(layout))
    if len(runs := runs_of_rows(layout)) != 2 or min(map(len, runs)) < 2:
        return
    top, bottom = ([layout.lines[at] for at in run] for run in runs)
    first, second = ([list(filter(numeric, line)) for line in lines] for lines in (top, bottom))
    names = [[cell for line in lines for cell in line if not numeric(cell)] for lines in (top, bottom)]
    headed = runs[0][0] > 0 and Role.PAYOFFS in layout.rows[runs[0][-1] + 1 : runs[1][0]]
    shapes = {(len(cells), len(line)) for cells in (first, second) for line in cells}
    alike = names[0] == names[1] and len(shapes) == 1 < len(first[0])
    if first == second or not ((alike and (sized or headed)) or _is_negative(first, second)):
        return
    cells, notice = combine(first, second)
    for line, new in zip(top, map(iter, cells), strict=True):
        line[:] = [next(new) if numeric(cell) else cell for cell in line]
    layout.rows[runs[0][-1] + 1 :] = [Role.IGNORED] * (len(layout.rows) - runs[0][-1] - 1)
    layout.notices.append(notice)


def runs_of_rows(layout: Layout) -> list[list[int]]:
    """Rows with numbers that follow one another with no blank line or heading between them."""
    runs: list[list[int]] = [[]]
    at = -1
    for line in layout.grid.lines:
        at += bool(line)
        if line and layout.rows[at] is not Role.PAYOFFS:
            continue
        if any(map(numeric, line)):
            runs[-1].append(at)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if run]


def _mark_size(layout: Layout, runs: list[list[int]]) -> bool:
    """Such as “3 2”, or “3” above a square."""
    top, *rows = [at for run in runs for at in run] or [0]
    text = " ".join(words := filled(layout.lines[top]))
    found = re.fullmatch(r"([1-9]\d{0,2})(?:(?: ?[xX×*] ?|[ ,;]+)([1-9]\d{0,2}))?", text)
    if not found or text in ("1", "1 2"):
        return False
    height, width = int(found[1]), int(found[2] or found[1])
    twice = len(rows) == 2 * height == 2 * len(runs[-1])
    if (len(rows) != height and not twice) or {sum(map(is_number, layout.lines[i])) for i in rows} != {width}:
        return False
    if len(words) == len(filled(layout.lines[rows[0]])) and not (twice or "x" in words):
        layout.notices.append(f"{quoted(text)} was read as a row. If it is the game’s size, leave it out.")
        return False
    layout.rows[top] = Role.IGNORED
    layout.notices.append(f"{quoted(text)} was read as the size of the game, not as a row.")
    return True
