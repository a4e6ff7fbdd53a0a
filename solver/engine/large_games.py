"""Solving a large game quickly: guess which strategies are used, solve for them exactly, and check."""

from itertools import chain

from ..game import Game
from .certificate import Certificate, check

_PIVOT_UP_TO = 200  # Entries. With more than this, a floating-point guess is quicker than exact pivoting.


def quick_certificate(game: Game) -> Certificate | None:
    """A proved solution, or None if the game is small or every guess was wrong."""
    height, width = game.shape
    if height * width <= _PIVOT_UP_TO:
        return None
    # NumPy, HiGHS and FLINT are slow to import, and a small game should not wait.
    from .basis import solution_at
    from .fixed_point_simplex import refinements
    from .float_guess import propose

    first = propose(game)
    for basis in chain([first] if first else [], refinements(game, first)):
        if (solution := solution_at(game, basis)) and (certificate := check(game, solution)).holds:
            return certificate
    return None
