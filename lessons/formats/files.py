"""The table in a file."""

from solver.form import Form
from solver.game import Player, default_names

from . import delimited
from .cells import read_form
from .names import tidy_names
from .table import read_table


def read_file(data: bytes, name: str = "") -> tuple[Form, list[str]]:
    """The table, and notices of what was ignored or assumed."""
    table = read_table(delimited.decode(data))
    height, width = len(table.cells), len(table.cells[0])
    rows, row_notices = tidy_names(table.rows or [""] * height, default_names(Player.ROW, height))
    columns, column_notices = tidy_names(table.columns or [""] * width, default_names(Player.COLUMN, width))
    return read_form(table.cells, rows, columns), [*table.notices, *row_notices, *column_notices]
