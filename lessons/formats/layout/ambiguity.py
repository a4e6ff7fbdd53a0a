"""A table that could also have been meant another way: a notice if that is unlikely, otherwise a refusal."""

import re
from collections.abc import Iterator
from itertools import pairwise

from solver.route import MAX_WORKING

from . import cell_kinds as kinds
from . import margin_words
from .cell_kinds import SIGN, algebraic, any_corner, counts, is_number, numeric, unknown, wordy
from .grid import Lines, quoted
from .roles import Layout
from .two_matrices import runs_of_rows

_CHANCES = re.compile(r"prob\.?|probabilit(?:y|ies)|mix|expected(?: [\w-]+)?|oddments?", re.IGNORECASE)


def check(layout: Layout, top_left: str | None) -> None:
    """`top_left` is the cell that stands over the row names, if there is one."""
    cells, (rows, columns) = layout.body(), layout.names()
    if not (cells and all(cells)):
        return
    if top_left and all(map(unknown, [top_left, *rows, *columns])):
        layout.refuse(
            f"The first row and column, from {quoted(top_left)}, could be names or pay-offs. "
            "If they are names, leave that cell empty. If not, give the rows and columns names."
        )
    if columns in cells and not any(map(numeric, columns)) and not all(map(unknown, columns)):
        layout.refuse(f"Row {cells.index(columns) + 1} repeats the names above. Give one table at a time.")
    if top_left is None or not any_corner(top_left):
        if top_left:
            layout.notices.append(
                f"{quoted(top_left)} was read as the heading of the row names, not as a column."
            )
        _check_ends_of_names(layout, rows)
    layout.notices += [
        *_about_names("row", rows, top_left is not None),
        *_about_names("column", columns, top_left is not None),
        *_about_numbering(cells, rows, columns, layout.grid.ruled),
        *_about_units(cells),
        *_about_gaps(layout),
    ]


def _about_gaps(layout: Layout) -> Iterator[str]:
    """Blocks of rows with a blank line between them may be two games, and so may blocks of columns."""
    if sum(len(run) > 1 for run in runs_of_rows(layout)) > 1:
        yield "The rows above and below a blank line were read as one game. Give one table at a time."
    columns = layout.columns_of()
    if any(b - a > 1 and not layout.column_name(a + 1) for a, b in pairwise(columns[1:-1])):
        yield "The columns on both sides of an empty one were read as one game. Give one table at a time."


def _check_ends_of_names(layout: Layout, names: list[str]) -> None:
    """The last words of “Up 3” and “Down -1” may be pay-offs. Those of “Row 1” and “Row 2” are not."""
    parts = [name.rpartition(" ") for name in names]
    if not all(stem and is_number(end) for stem, _, end in parts) or len({part[0] for part in parts}) < 2:
        return
    layout.notices.append(f"The number in {quoted(names[0])} was read as part of the name, not as a pay-off.")
    for name, (_, _, end) in zip(names, parts, strict=True):
        if not end.isdecimal() or re.search(rf"(?<!\S){SIGN} \d+$", name):
            layout.refuse(
                f"{quoted(end)} in {quoted(name)} could be a pay-off or part of the name. "
                "Separate the name from the pay-offs in the same way as they are from each other."
            )


def _about_units(cells: list[list[str]]) -> Iterator[str]:
    """“50p” may be pence and, beside “£300”, “2k” may be thousands."""
    some = [cell for row in cells[:MAX_WORKING] for cell in row[:MAX_WORKING]]
    units = "pkm" if re.search("[£$€]", "".join(some)) else "p"
    lettered = list(filter(algebraic, some))
    if lettered and all(re.fullmatch(rf"\W?[\d.]+ ?[{units}]", cell) for cell in lettered):
        yield f"The {lettered[0][-1]} in {quoted(lettered[0])} is an unknown. If it is a unit, delete it."


def _about_names(side: str, names: list[str], cornered: bool) -> Iterator[str]:
    if not names:
        return
    if not cornered and all(map(algebraic, names)) and (len(names) == 1 or any(map(unknown, names))):
        first = f"The first {'column' if side == 'row' else 'row'} has no plain number"
        yield f"{first}, so it was read as names. If it holds pay-offs, give the rows and columns names."
    elif side == "column" and all(map(is_number, names)) and not counts(names):
        yield "The first row was read as names, because its first cell holds no pay-off."
    if _CHANCES.fullmatch(names[-1]) or list(filter(margin_words.is_word, names)) == names[-1:]:
        yield f"The {side} {quoted(names[-1])} was read as a strategy. If it is working, leave it out."
    if "" in names:
        yield f"{side.capitalize()} {names.index('') + 1} has no name. It was read as a strategy."


def _about_numbering(cells: Lines, rows: list[str], columns: list[str], ruled: bool) -> Iterator[str]:
    """Pay-offs that run 1, 2, 3 may have been meant as the strategies' numbers."""
    top, side = cells[0], [row[0] for row in cells]
    if not columns and len(side) > 1:
        headed = bool(rows) and wordy(rows[0]) and not rows[0][-1].isdigit()
        years = len(top) > 1 and kinds.rises(top) and all(re.fullmatch(r"(?:19|20)\d\d", x) for x in top)
        lettered = algebraic(top[0]) and len(top) > 2 and counts(top[1:]) and counts(side[1:])  # “x, 1, 2”
        if counts(top):
            if ruled or (len(top) > 2 and (headed or top[0] == "0")):  # As pandas numbers its columns.
                yield "The first row was read as pay-offs. If it only numbers the columns, leave it out."
        elif (years or (kinds.in_steps(top) and not kinds.in_series(rows))) if rows else lettered:
            yield "The first row was read as pay-offs. If it names the columns, start it with “Strategy”."
    listed = any(all(cell.endswith(mark) for cell in side) and not top[-1].endswith(mark) for mark in ".)")
    enough = len(side) > (1 if listed else 2 if columns else 3)
    if not rows and len(top) > 1 and enough and counts([cell.strip("().") for cell in side]):
        yield "The first column was read as pay-offs. If it only numbers the rows, leave it out."
    elif not rows and columns[1:] and kinds.in_steps(side) and not kinds.in_series(columns):
        yield f"The column {quoted(columns[0])} was read as pay-offs. For names, head it “Strategy”."
