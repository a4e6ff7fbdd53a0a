"""A paste into the editor's grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver import InputError
from solver.game import Cell
from solver.route import MAX_WORKING

from .cells import is_cell
from .draft import Draft
from .read import finish
from .text.read import lay_out

_MAX_LENGTH = 100_000


@dataclass(frozen=True)
class Pasted:
    draft: Draft
    notices: list[str]
    guessed: bool = False  # The reader was not sure of the text, so the preview of Import is worth offering.
    block_alone: Draft | None = None  # The block as a whole game, in case the old cells are not wanted.


def paste(draft: Draft, text: str, at: Cell) -> Pasted:
    """What the paste makes of the grid, if that still fits the editor."""
    done = _pasted(draft, text, at)
    if done.draft.large:
        raise InputError(
            f"That makes a {len(done.draft.rows)} × {len(done.draft.columns)} game, and the editor holds up "
            f"to {MAX_WORKING} × {MAX_WORKING}. Import takes larger ones."
        )
    return done


def _pasted(draft: Draft, text: str, at: Cell) -> Pasted:
    """A block of numbers is laid over the grid from `at`, which grows to fit it.

    At the top left, a table with its own names replaces the game, and any block replaces an empty grid.
    """
    if len(text) > _MAX_LENGTH:
        raise InputError("That is far more text than a game in the editor holds. Import takes larger ones.")
    if is_cell(text) and "\t" not in text.strip() and len(text.strip().splitlines()) == 1:
        return Pasted(_overlay(draft, [[text.strip()]], at), [])
    layout = lay_out(text, fragment=at != (0, 0) or "\n" not in text.strip())
    if layout.doubt:
        raise InputError(layout.doubt)
    reading = finish(layout)
    if (block := reading.draft) is None:
        raise InputError(reading.fault)
    notices, guessed = reading.notices, bool(reading.notices or reading.fault)
    if any(layout.names()):
        if at == (0, 0):
            players = tuple(new or old for new, old in zip(layout.players, draft.players, strict=True))
            return Pasted(replace(block, players=players), notices, guessed)
        notices.append("The names were left out. Paste into the first cell to keep them.")
    if len(block.columns) == 1 < len(block.rows) and not all(map(str.strip, text.strip().splitlines())):
        notices.append("Blank lines were left out, so the cells below them moved up.")
    pasted = _overlay(draft, block.cells, at)
    alone = Draft.of(block.cells, draft.rows, draft.columns, draft.players)
    height, width = len(alone.rows), len(alone.columns)
    if at != (0, 0) or min(height, width) == 1 or alone == pasted:
        return Pasted(pasted, notices, guessed)
    if not any(map(any, draft.cells)):
        return Pasted(alone, notices, guessed)
    notices.append(f"The block was {height} × {width}. The other cells are as they were.")
    return Pasted(pasted, notices, guessed, alone)


def _overlay(draft: Draft, block: Sequence[Sequence[str]], at: Cell) -> Draft:
    top, left = at
    cells = [list(row) for row in draft.cells]
    cells += [[] for _ in range(top + len(block) - len(cells))]
    for row, pasted in zip(cells[top:], block, strict=False):
        row += [""] * (left - len(row))
        row[left : left + len(pasted)] = pasted
    return Draft.of(cells, draft.rows, draft.columns, draft.players)
