"""The end of a lesson: a question on it, and a check of the visitor's own answer."""

from lessons.curriculum import Lesson

from .state import Visit


def try_it(lesson: Lesson, visit: Visit) -> None:
    """Draw the invitation to try."""
