"""Finding the guided lessons. A lesson has one if its folder has a `guided.py`, which defines `GUIDED`.

A lesson whose notation depends on the learner's course defines `guided(board)` instead.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

from lessons.boards import DEFAULT_BOARD, Board
from lessons.curriculum import LESSONS

from .screen import GuidedLesson, Screen

_COURSE = Path(__file__).parents[1] / "course"
GUIDED_SLUGS = tuple(slug for slug in LESSONS if (_COURSE / slug / "guided.py").exists())


@cache
def guided_lesson(slug: str, board: Board = DEFAULT_BOARD) -> GuidedLesson:
    """The screens have the same keys and titles on every board."""
    module = import_module(f"lessons.course.{slug}.guided")
    lesson: GuidedLesson = module.guided(board) if hasattr(module, "guided") else module.GUIDED
    return lesson


def find_screen(slug: str, key: str) -> Screen | None:
    return guided_lesson(slug).screen(key) if slug in GUIDED_SLUGS else None
