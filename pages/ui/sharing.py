"""Handing the game and its working on."""

from lessons.document import Working

from .state import Visit


def button(visit: Visit, working: Working | None) -> None:
    """Draw the Share button."""
