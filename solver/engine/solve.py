"""The answer to any game, without the working."""

from collections.abc import Iterator
from typing import Any

from ..game import Game
from .certificate import Certificate, Solution, certify, check
from .integer_simplex import by_pivoting

__all__ = ["Solution", "certified", "solve"]

_PIVOT_UP_TO = 200  # Entries. With more than this, a floating-point proposal is quicker.


def solve(game: Any) -> Solution:
    """The exact value and an optimal strategy for each player, checked before they are returned.

    `game` is a `Game`, or anything that `Game` accepts.
    """
    return certified(game if isinstance(game, Game) else Game(game)).solution


def certified(game: Game) -> Certificate:
    """A solution with its proof. Exact pivoting always finds one, so it has the last word."""
    height, width = game.shape
    if height * width > _PIVOT_UP_TO:
        for candidate in _candidates(game):
            if candidate and (certificate := check(game, candidate)).holds:
                return certificate
    return certify(game, by_pivoting(game))


def _candidates(game: Game) -> Iterator[Solution | None]:
    """The quickest first."""
    # NumPy, HiGHS and FLINT are slow to import, and a small game should not wait.
    from .basis import solution_at
    from .fixed_point_simplex import refinements
    from .float_guess import propose

    if basis := propose(game):
        yield solution_at(game, basis)
    for refined in refinements(game, basis):
        yield solution_at(game, refined)
