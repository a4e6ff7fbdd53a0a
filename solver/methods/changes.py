"""Changing one entry of a game."""

from fractions import Fraction
from itertools import product

from ..game import Cell, Game
from ..intervals import EVERYWHERE, Interval, Range, common, union
from .play_safe import play_safe


def changed(game: Game, cell: Cell, entry: Fraction) -> Game:
    payoffs = [list(row) for row in game.payoffs]
    payoffs[cell[0]][cell[1]] = entry
    return Game(payoffs, game.rows, game.columns, game.players)


def furthest_levels(game: Game, cell: Cell) -> tuple[Fraction, Fraction]:
    """The highest maximin and the lowest minimax that a new entry at `cell` can give.

    The game needs two rows and two columns. An entry beyond all the others then has no further effect.
    """
    raised, lowered = (changed(game, cell, end(map(end, game.payoffs))) for end in (max, min))
    return play_safe(raised).row.level, play_safe(lowered).column.level


def stable_entries(game: Game, cell: Cell) -> Range:
    """The entries at `cell` with which the game is stable, if nothing else changes.

    >>> (entries,) = stable_entries(Game([[3, -2], [-1, 2]]), (0, 0))
    >>> entries.low, entries.high
    (None, Fraction(-1, 1))
    """
    saddles = product(range(len(game.rows)), range(len(game.columns)))
    return union(_making_saddle(game, cell, saddle) for saddle in saddles)


def _making_saddle(game: Game, cell: Cell, saddle: Cell) -> Interval | None:
    """The entries at `cell` with which `saddle` is the least in its row and the greatest in its column."""
    (i, j), (height, width) = saddle, game.shape
    orders = [(saddle, (i, k)) for k in range(width) if k != j]
    orders += [((k, j), saddle) for k in range(height) if k != i]
    bounds = [EVERYWHERE]
    for smaller, larger in orders:
        low, high = (game.payoffs[row][column] for row, column in (smaller, larger))
        if smaller == cell:
            bounds.append(Interval(high=high, has_high=True))
        elif larger == cell:
            bounds.append(Interval(low=low, has_low=True))
        elif low > high:
            return None
    return common(bounds)
