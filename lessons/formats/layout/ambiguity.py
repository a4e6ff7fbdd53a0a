"""A table that could also have been meant another way: a notice if that is unlikely, otherwise a refusal."""

import re
from collections.abc import Iterator
from itertools import pairwise

from solver.route import MAX_WORKING

from . import cell_kinds as kinds
from . import margin_words
from .cell_kinds import SIGN, algebraic, corner, counts, is_number, numeric, split_corner, unknown, wordy
from .grid import quoted
from .roles import FoundTable, Layout
from .two_matrices import runs_of_rows

_CHANCES = re.compile(r"prob\.?|probabilit(?:y|ies)|mix|expected(?: [\w-]+)?|oddments?", re.IGNORECASE)


def check(layout: Layout, top_left: str | None) -> None:
    """`top_left` is the cell that stands over the row names, if there is one."""
    table = FoundTable(layout.body(), *layout.names(), [])
    if not (table.cells and all(table.cells)):
        return
    layout.refuse(next(_refusals(table, top_left), ""))
    layout.notices += [
        *_about_row_names(table.rows, top_left),
        *_about_names("row", table.rows, top_left is not None),
        *_about_names("column", table.columns, top_left is not None),
        *_about_numbering(table, layout.grid.ruled),
        *_about_units(table.cells),
        *_about_gaps(layout),
    ]


def _refusals(table: FoundTable, top_left: str | None) -> Iterator[str]:
    if top_left and all(map(unknown, [top_left, *table.rows, *table.columns])):
        yield (
            f"The first row and column, from {quoted(top_left)}, could be names or pay-offs. "
            "If they are names, leave that cell empty. If not, give the rows and columns names."
        )
    worded = not any(map(numeric, table.columns)) and not all(map(unknown, table.columns))
    if worded and table.columns in table.cells:
        yield f"Row {table.cells.index(table.columns) + 1} repeats the names above. Give one table at a time."
    for name, end in _ends_of_names(table.rows, top_left).items():
        if not end.isdecimal() or re.search(rf"(?<!\S){SIGN} \d+$", name):
            yield (
                f"{quoted(end)} in {quoted(name)} could be a pay-off or part of the name. "
                "Separate the name from the pay-offs in the same way as they are from each other."
            )


def _about_gaps(layout: Layout) -> Iterator[str]:
    """Blocks of rows with a blank line between them may be two games, and so may blocks of columns."""
    if sum(len(run) > 1 for run in runs_of_rows(layout)) > 1:
        yield "The rows above and below a blank line were read as one game. Give one table at a time."
    columns = layout.columns_of()
    if any(b - a > 1 and not layout.column_name(a + 1) for a, b in pairwise(columns[1:-1])):
        yield "The columns on both sides of an empty one were read as one game. Give one table at a time."


def _ends_of_names(names: list[str], top_left: str | None) -> dict[str, str]:
    """The last words of “Up 3” and “Down -1”, which may be pay-offs. Those of “Row 1” and “Row 2” are not."""
    parts = [name.rpartition(" ") for name in names]
    if top_left is not None and (corner(top_left) or split_corner(top_left)):
        return {}
    if not all(stem and is_number(end) for stem, _, end in parts) or len({part[0] for part in parts}) < 2:
        return {}
    return {name: end for name, (_, _, end) in zip(names, parts, strict=True)}


def _about_row_names(names: list[str], top_left: str | None) -> Iterator[str]:
    if top_left and not corner(top_left) and not split_corner(top_left):
        yield f"{quoted(top_left)} was read as the heading of the row names, not as a column."
    if _ends_of_names(names, top_left):
        yield f"The number in {quoted(names[0])} was read as part of the name, not as a pay-off."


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


def _about_numbering(table: FoundTable, ruled: bool) -> Iterator[str]:
    """Pay-offs that run 1, 2, 3 may have been meant as the strategies' numbers."""
    top, side = table.cells[0], [row[0] for row in table.cells]
    if not table.columns and len(side) > 1 and counts(top):
        headed = bool(table.rows) and wordy(table.rows[0]) and not table.rows[0][-1].isdigit()
        if ruled or (len(top) > 2 and (headed or top[0] == "0")):  # As pandas numbers its columns.
            yield "The first row was read as pay-offs. If it only numbers the columns, leave it out."
    elif not table.columns and len(side) > 1 and _heads_columns(table):
        yield "The first row was read as pay-offs. If it names the columns, start it with “Strategy”."
    listed = any(all(cell.endswith(mark) for cell in side) and not top[-1].endswith(mark) for mark in ".)")
    enough = len(side) > (1 if listed else 2 if table.columns else 3)
    if not table.rows and len(top) > 1 and enough and counts([cell.strip("().") for cell in side]):
        yield "The first column was read as pay-offs. If it only numbers the rows, leave it out."
    elif not table.rows and table.columns[1:] and kinds.in_steps(side) and not kinds.in_series(table.columns):
        yield f"The column {quoted(table.columns[0])} was read as pay-offs. For names, head it “Strategy”."


def _heads_columns(table: FoundTable) -> bool:
    """Such as “Team, 2023, 2024”, or “x, 1, 2” above rows that start 1, 2."""
    top, side = table.cells[0], [row[0] for row in table.cells]
    if table.rows:
        years = len(top) > 1 and kinds.rises(top) and all(re.fullmatch(r"(?:19|20)\d\d", x) for x in top)
        return years or (kinds.in_steps(top) and not kinds.in_series(table.rows))
    return algebraic(top[0]) and len(top) > 2 and counts(top[1:]) and counts(side[1:])
