"""Bringing a matrix in: a paste or a file."""

from .state import Visit


def button(visit: Visit) -> None:
    """Draw the Import button."""
