"""The answer to any game, without the working."""

from typing import Any

from ..game import Game
from .certificate import Certificate, Solution, certify
from .integer_simplex import by_pivoting
from .large_games import quick_certificate

__all__ = ["Solution", "certified", "solve"]


def solve(game: Any) -> Solution:
    """The exact value and an optimal strategy for each player, checked before they are returned.

    `game` is a `Game`, or anything that `Game` accepts.

    >>> found = solve([[3, -2], [-1, 2]])
    >>> print(found.value, *found.row_strategy)
    1/2 3/8 5/8
    """
    return certified(game if isinstance(game, Game) else Game(game)).solution


def certified(game: Game) -> Certificate:
    """A solution with its proof. Exact pivoting solves any game; a large one tries a quicker way first."""
    return quick_certificate(game) or certify(game, by_pivoting(game))
