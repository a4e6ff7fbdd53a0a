"""Numbers that a spreadsheet has rounded to about 15 figures: 0.333333333333333 and 0.149999999999999."""

import re
from fractions import Fraction
from itertools import islice

from solver.entries import as_decimal

from .grid import Lines

_LONG = re.compile(r"[\d.]{14}")
_DECIMAL = re.compile(r"-?(\d{1,9}\.\d{4,24})(?:[eE]-\d\d?)?", re.ASCII)
_ON_PURPOSE = re.compile(r"-?\d+\.(?:0+1|9+)")  # As typed to make a near tie.
_SAMPLE = 1000  # If none of this many long decimals is a simple fraction, the table is one of measurements.


def undo(cells: Lines) -> tuple[Lines, list[str]]:
    """The cells with the numbers that were meant, and a notice of the first change."""
    long = dict.fromkeys(cell for row in cells if _LONG.search("|".join(row)) for cell in row if cell[13:])
    if not any(map(_meant, islice(long, _SAMPLE))):
        return cells, []
    meant = {cell: found for cell in long if (found := _meant(cell))}
    first: dict[str, str] = {}
    for cell, found in meant.items():
        what = "Recurring decimals were read as fractions" if "/" in found else "Rounding errors were removed"
        first.setdefault(what, f"{what}: {cell} {'as' if '/' in found else 'was read as'} {found}.")
    return [[meant.get(cell, cell) for cell in row] for row in cells], list(first.values())


def _meant(cell: str) -> str | None:
    """The simple fraction that is too close to the number for that to be chance."""
    found = _DECIMAL.fullmatch(cell)
    figures = len(found[1].replace(".", "").lstrip("0")) if found else 0
    if not 12 <= figures <= 17 or _ON_PURPOSE.fullmatch(cell):
        return None
    value = Fraction(cell)
    simple = value.limit_denominator(10_000)
    error = abs(value - simple)
    # Subtraction spoils the last few figures, and leaves a speck where the answer is 0.
    allowed = 1e-14 * abs(value) if figures < 14 else 1e-9 * abs(value) if simple else 1e-13
    if not 0 < error <= allowed or error * simple.denominator**2 > 1e-7:
        return None
    return str(simple) if (decimal := as_decimal(simple)) is None else f"{decimal:f}"
