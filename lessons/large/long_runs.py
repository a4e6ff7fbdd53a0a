"""Simulated matches and learning runs. A long one is played in another process, within the limits."""

from functools import lru_cache
from random import Random

from lessons.play.matches import Simulation, simulate
from solver import Game
from solver.game import Player, Vector
from solver.play.fictitious_play import Learning, fictitious_play

from .limits import within_limits

_ADVICE = "Ask for fewer rounds, or round the entries to fewer digits."
# The most rounds that take less than about a twentieth of a second, when the entries are short.
_QUICK_SIMULATION, _QUICK_LEARNING = 2_000, 10_000


@lru_cache(maxsize=32)
def simulation(
    game: Game, player: Player, mix: Vector, rival: Vector | None, rounds: int, seed: int
) -> Simulation:
    """`rounds` of `player`'s `mix` against the mix `rival`, or against the learner if that is None."""
    arguments = game, player, mix, rival, rounds
    if _is_quick(game, rounds, _QUICK_SIMULATION):
        return simulate(*arguments, Random(seed))
    return within_limits(
        simulate, *arguments, Random(seed), failure="This simulation could not be run", advice=_ADVICE
    )


def learning(game: Game, rounds: int) -> Learning:
    """`rounds` of fictitious play."""
    if _is_quick(game, rounds, _QUICK_LEARNING):
        return fictitious_play(game, rounds)
    return within_limits(fictitious_play, game, rounds, failure="The learners could not play", advice=_ADVICE)


def _is_quick(game: Game, rounds: int, most: int) -> bool:
    """A game has no `whole` form when its fractions' common denominator is very long."""
    return rounds <= (most if game.whole else most // 10)
