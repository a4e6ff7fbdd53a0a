"""Exact mathematics of two-player zero-sum games.

The names below are the public interface. The submodules hold the working that the lessons show; they are
internal and may change.
"""

from .engine.solve import Solution, solve
from .errors import InputError
from .game import Game

__all__ = ["Game", "InputError", "Solution", "solve"]
