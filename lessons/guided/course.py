"""Finding the guided lessons. A lesson has one if its folder has a `guided.py`, which defines `GUIDED`."""

from importlib import import_module
from pathlib import Path

from lessons.curriculum import LESSONS

from .screen import GuidedLesson, Screen

_COURSE = Path(__file__).parents[1] / "course"
GUIDED_SLUGS = tuple(slug for slug in LESSONS if (_COURSE / slug / "guided.py").exists())


def guided_lesson(slug: str) -> GuidedLesson:
    lesson: GuidedLesson = import_module(f"lessons.course.{slug}.guided").GUIDED
    return lesson


def find_screen(slug: str, key: str) -> Screen | None:
    return guided_lesson(slug).screen(key) if slug in GUIDED_SLUGS else None
