"""Marks on the matrix that more than one guided lesson uses."""

from lessons.document.blocks import Margin, Marks, Role
from lessons.document.maths import join
from solver.game import Cell, Game, Player
from solver.methods.play_safe import play_safe

_ROLE = {Player.ROW: Role.ROW_MINIMUM, Player.COLUMN: Role.COLUMN_MAXIMUM}
_TITLE = {Player.ROW: "Row min", Player.COLUMN: "Column max"}


def safety_marks(game: Game, *players: Player, chosen: bool = False) -> Marks:
    """The worst cases of `players`, in the cells and the margins. `chosen` stars the play-safe ones."""
    cells: dict[Cell, tuple[Role, ...]] = {}
    margins = {}
    for player in players:
        side = play_safe(game).of(player)
        for own, replies in enumerate(side.worst_at):
            for cell in (player.cell(own, reply) for reply in replies):
                cells[cell] = (*cells.get(cell, ()), _ROLE[player])
        values = dict(enumerate(map(join, side.worst)))
        margins[player] = Margin(_TITLE[player], values, side.choices if chosen else ())
    return Marks(cells, margins=margins)


def marking(role: Role, cells: tuple[Cell, ...]) -> Marks:
    return Marks(dict.fromkeys(cells, (role,)))
