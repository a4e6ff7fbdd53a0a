"""The learner's progress through the guided lessons, kept in their browser."""

from lessons.guided.progress import VERSION, CourseProgress
from pages.ui import state
from pages.ui.outbox.storage import Slot

_SLOT = Slot("guided", version=VERSION, scope="browser")


def course_progress() -> CourseProgress:
    """Empty on the first run of a visit. The page then runs again, with what the browser has stored."""
    return CourseProgress.load(state.current().storage.get(_SLOT))


def keep_progress(visit: state.Visit, progress: CourseProgress) -> None:
    visit.storage.set(_SLOT, progress.dump())
