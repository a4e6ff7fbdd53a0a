"""The ways in which an action on a class fails. Each message is written for the person who tried it."""

from solver import InputError


class NotAllowedError(InputError):
    """The key is not that of this class's teacher, or of one of its students."""


class UnavailableError(Exception):
    """The database cannot be used just now. Nothing was stored, so the action can be sent again."""
