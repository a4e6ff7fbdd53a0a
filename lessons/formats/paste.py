"""A paste into the editor's grid."""

from solver import InputError
from solver.game import Cell

from .delimited import MAX_BYTES
from .draft import Draft
from .table import is_number, read_table


def paste(draft: Draft, text: str, at: Cell) -> tuple[Draft, list[str]]:
    """A block of numbers is laid over the grid from `at`, which grows to fit it.

    A table with its own names is a whole game, and replaces the old one if it is pasted at the top left.
    """
    if len(text) > MAX_BYTES // 50:
        raise InputError("That is far more text than a game in the editor holds.")
    if is_number(text) and not set("\t\n") & set(text.strip()):
        return _overlay(draft, [[text.strip()]], at), []
    table = read_table(text)
    named = table.rows or table.columns
    if named and at == (0, 0):
        return Draft.of(table.cells, table.rows, table.columns, draft.players), table.notices
    pasted = _overlay(draft, table.cells, at)
    height, width = len(table.cells), len(table.cells[0])
    notices = [
        *table.notices,
        *(["The names were left out. Paste into the first cell to keep them."] * bool(named)),
    ]
    if height * width > 1 and (height, width) != (len(pasted.rows), len(pasted.columns)):
        notices.append(f"Pasted a {height} × {width} block. The other cells are as they were.")
    return pasted, notices


def _overlay(draft: Draft, block: list[list[str]], at: Cell) -> Draft:
    top, left = at
    cells = [list(row) for row in draft.cells]
    cells += [[] for _ in range(top + len(block) - len(cells))]
    for row, pasted in zip(cells[top:], block, strict=False):
        row += [""] * (left - len(row))
        row[left : left + len(pasted)] = pasted
    return Draft.of(cells, draft.rows, draft.columns, draft.players)
