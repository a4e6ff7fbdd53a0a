"""Notices for a table that could also have been meant another way."""

from collections.abc import Iterator

from . import margins
from .grid import Table, quoted
from .looks import algebraic, counts, is_number, unknown, wordy


def doubts(table: Table, cornered: bool, ruled: bool) -> list[str]:
    """`cornered` if a corner cell stood over the row names; `ruled` if a rule set the first line apart."""
    return [
        *_about_names("row", table.rows, cornered),
        *_about_names("column", table.columns, cornered),
        *_about_numbering(table, ruled),
    ]


def _about_names(side: str, names: list[str], cornered: bool) -> Iterator[str]:
    if not names:
        return
    if not cornered and all(map(algebraic, names)) and (len(names) == 1 or any(map(unknown, names))):
        yield (
            f"The first {'column' if side == 'row' else 'row'} has no plain number, so it was read as names. "
            "If it holds pay-offs, give the rows and columns names."
        )
    elif side == "column" and all(map(is_number, names)) and not counts(names):
        yield "The first row was read as names, because its first cell holds no pay-off."
    if margins.is_word(names[-1]) and sum(map(margins.is_word, names)) == 1:
        yield f"The {side} {quoted(names[-1])} was read as a strategy, not as working."
    if "" in names:
        yield f"{side.capitalize()} {names.index('') + 1} has no name. It was read as a strategy."


def _about_numbering(table: Table, ruled: bool) -> Iterator[str]:
    """Pay-offs that run 1, 2, 3 may have been meant as the strategies' numbers."""
    top, side = table.cells[0], [row[0] for row in table.cells]
    if not table.columns and len(side) > 1 and counts(top):
        headed = bool(table.rows) and wordy(table.rows[0]) and not table.rows[0][-1].isdigit()
        if ruled or (len(top) > 2 and (headed or top[0] == "0")):  # As pandas numbers its columns.
            yield "The first row was read as pay-offs. If it only numbers the columns, leave it out."
    listed = all(cell.endswith(".") for cell in side) and not top[-1].endswith(".")
    enough = len(side) > (1 if listed else 2 if table.columns else 3)
    if not table.rows and len(top) > 1 and enough and counts([cell.removesuffix(".") for cell in side]):
        yield "The first column was read as pay-offs. If it only numbers the rows, leave it out."
