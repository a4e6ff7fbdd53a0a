"""The answer to any game, without the working."""

from typing import Any

from .certificate import Solution, certify, check
from .game import Game
from .pivoting import by_pivoting

__all__ = ["Solution", "solve"]

_PIVOT_UP_TO = 20  # With more rows and columns than this, a floating-point proposal is quicker.


def solve(game: Any) -> Solution:
    """The exact value and an optimal strategy for each player, checked before they are returned.

    `game` is a `Game`, or anything that `Game` accepts.
    """
    if not isinstance(game, Game):
        game = Game(game)
    if min(game.shape) > _PIVOT_UP_TO:
        from .proposal import propose  # SciPy is slow to import, and a small game should not wait.

        proposal = propose(game)
        if proposal is not None and check(game, proposal).holds:
            return proposal
    return certify(game, by_pivoting(game)).solution
