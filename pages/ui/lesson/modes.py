"""The three ways to use a lesson, one tap apart at the top of its page."""

from lessons.course.record import Lesson
from lessons.guided.course import GUIDED_SLUGS
from pages.ui.controls import html_buttons
from pages.ui.state import Visit

LEARN, WORK, TRY = "learn", "work", "try"
_LEAVING = dict.fromkeys(("learn", "screen", "shown", "try"))
_MODES = {
    LEARN: ("Learn", _LEAVING | {"learn": "1"}),
    WORK: ("Work it", _LEAVING),
    TRY: ("Try it", _LEAVING | {"try": "1"}),
}


def mode_of(lesson: Lesson, visit: Visit) -> str:
    if "learn" in visit.settings and lesson.slug in GUIDED_SLUGS:
        return LEARN
    return TRY if "try" in visit.settings and _can_try(lesson) else WORK


def modes_html(lesson: Lesson, visit: Visit) -> str:
    offered = {LEARN: lesson.slug in GUIDED_SLUGS, WORK: True, TRY: _can_try(lesson)}
    modes = {mode: option for mode, option in _MODES.items() if offered[mode]}
    if len(modes) == 1:
        return ""
    return html_buttons.radios("How to use this lesson", "mode", modes, mode_of(lesson, visit), "modes")


def _can_try(lesson: Lesson) -> bool:
    return any(view.topics or view.homework for view in lesson.views)
