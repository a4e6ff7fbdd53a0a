"""One sheet of a workbook, whichever program saved it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from solver import InputError
from solver.cached import cached_property

from .layout.cell_kinds import numeric
from .layout.find_table import find_table
from .layout.grid import MAX_LINES, SHEET, FoundTable, Grid, gather, quoted, too_many
from .text.read import read_text

MAX_SHEETS = 100  # No more are searched for a table.
MAX_TEXT = 300  # Characters kept of a cell: more than any name or number may have.
_SEARCHED = 5000  # Cells, from the top, in which a table's numbers must begin.
_DIGITS = 15  # What a spreadsheet shows of a number. The rest is noise from binary arithmetic.


@dataclass
class Sheet:
    """Only the cells that hold anything are kept, so a far-flung one costs nothing."""

    name: str
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    recovered: tuple[str, str] | None = None  # A recurring decimal, and the fraction it was read as.

    def put(self, row: int, column: int, text: str) -> None:
        if text := text.strip():
            cells = self.rows.setdefault(row, {})
            cells[column] = text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"
            if len(cells) > MAX_LINES or len(self.rows) > MAX_LINES:
                raise too_many("columns" if len(cells) > MAX_LINES else "rows")

    def number(self, stored: str) -> str:
        """A stored number as its owner sees it: 0.3 for 0.30000000000000004, and 1/3 for =1/3."""
        if len(stored) < _DIGITS - 1 or stored.lstrip("-").isdecimal():
            return stored
        value = float(stored)
        if not math.isfinite(value):
            return stored
        shown = f"{value:.{_DIGITS}g}"
        if len(shown.lstrip("-0.")) >= _DIGITS - 2 and (fraction := _fraction(value)):
            self.recovered = self.recovered or (shown, fraction)
            return fraction
        return shown

    @cached_property
    def numbers(self) -> int:
        """How many numbers it holds: none, one or, for any more, two."""
        cells = [cell for row in self.rows.values() for cell in row.values()]
        found = filter(numeric, cells[:_SEARCHED])
        return sum(next(found, None) is not None for _ in range(2))

    def table(self) -> FoundTable:
        used = sorted({column for cells in self.rows.values() for column in cells})
        if len(used) > MAX_LINES:
            raise too_many("columns")
        columns, rows = _with_gaps(used), (self.rows.get(row, {}) for row in _with_gaps(sorted(self.rows)))
        lines = [[cells.get(column, "") for column in columns] for cells in rows]
        texts = [line[0] for line in lines]
        if len(used) == 1 and sum(text.count(",") + text.count(";") > 1 for text in texts) > 1:
            return read_text("\n".join(texts))  # A CSV file that was opened without being split.
        notices = []
        for side, hidden, places in (
            ("rows", self.hidden_rows, self.rows),
            ("columns", self.hidden_columns, used),
        ):
            if any(place in stretch for stretch in hidden[: 2 * MAX_LINES] for place in places):
                notices.append(f"The sheet has hidden {side}. They were read like the others.")
        if self.recovered:
            notices.append("Recurring decimals were read as fractions: {} as {}.".format(*self.recovered))
        return find_table(Grid(gather(lines), notices, separator=SHEET))


def first_table(names: list[str], sheets: Iterable[Sheet]) -> FoundTable:
    """The table on the first sheet that has numbers. `names` are those of all the visible sheets."""
    best: Sheet | None = None
    for sheet in sheets:
        if best is None or sheet.numbers > best.numbers:
            best = sheet
        if best.numbers > 1:
            break
    if best is None:
        raise InputError("This workbook has no sheet that can be seen.")
    if len(names) < 2:
        return best.table()
    try:
        table = best.table()
    except InputError as error:
        raise InputError(f"On the sheet {quoted(best.name)}: {error}") from None
    notice = f"Only the sheet {quoted(best.name)} was read, of the {len(names)} in this workbook."
    return replace(table, notices=[notice, *table.notices])


def _with_gaps(places: list[int]) -> list[int]:
    """The places, with one empty place wherever there are any between them."""
    found = []
    for at, place in enumerate(places):
        found += [place - 1, place] if at and places[at - 1] < place - 1 else [place]
    return found


def _fraction(value: float) -> str | None:
    """The simple fraction that agrees with `value` in every digit, if that could not be chance."""
    tolerance = abs(value) * 10.0 ** (1 - _DIGITS) / 2
    top, bottom, last_top, last_bottom, rest = 1, 0, 0, 1, abs(value)
    while True:  # Its continued fraction.
        whole = math.floor(rest)
        top, bottom, last_top, last_bottom = whole * top + last_top, whole * bottom + last_bottom, top, bottom
        if bottom > 10_000 or bottom * bottom * tolerance > 1e-7:
            return None
        if abs(top / bottom - abs(value)) <= tolerance:
            return f"{'-' * (value < 0)}{top}/{bottom}" if bottom > 1 else None
        if rest - whole < 1e-9:
            return None
        rest = 1 / (rest - whole)
