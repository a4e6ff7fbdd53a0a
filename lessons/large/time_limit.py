"""Solving any game within the limits. The app and the command solve here; `solver.solve` has no limit."""

import math

from solver import Game
from solver.engine.certificate import Certificate
from solver.engine.solve import certified
from solver.game import Matrix
from solver.route import has_working

from . import limits

_EXPLAINING = 2.0  # Seconds, for the largest games.
SECONDS = limits.SECONDS - _EXPLAINING
_QUICK_ENTRIES, _QUICK_NUMBER = 1600, 10**6  # Within both, solving takes less time than starting a worker.


def certified_in_time(game: Game) -> Certificate:
    """The exact solution with its proof, or an InputError that says why not."""
    if has_working(game) or _is_quick(game):
        return certified(game)
    return limits.within_limits(
        _certified,
        game.payoffs,
        failure="This {} × {} game could not be solved exactly".format(*game.shape),
        advice="Round the entries to fewer digits, or run playsafe solve with --no-limit.",
        spare=_EXPLAINING,
    )


def _certified(payoffs: Matrix) -> Certificate:
    return certified(Game(payoffs))


def _is_quick(game: Game) -> bool:
    whole = game.whole if math.prod(game.shape) <= _QUICK_ENTRIES else None
    return whole is not None and max(abs(entry) for row in whole.rows for entry in row) <= _QUICK_NUMBER
