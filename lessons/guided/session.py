"""Moving through one guided lesson: answers, turning the page, and a presenter’s clicker."""

from dataclasses import dataclass
from typing import Any

from lessons.boards import DEFAULT_BOARD, Board

from .closing import Closing
from .course import guided_lesson
from .progress import CourseProgress, Work, read_typed
from .rounds import Played
from .screen import QUESTION, GuidedLesson
from .tasks import typed_for
from .view import View, view


@dataclass
class Session:
    slug: str
    key: str  # Of the open page.
    progress: CourseProgress
    presenting: bool = False  # Every screen then opens unanswered, even on the way back.
    board: Board = DEFAULT_BOARD
    closing: Closing | None = None  # For a presenter. A learner answers the last question as in Practice.

    @property
    def lesson(self) -> GuidedLesson:
        return guided_lesson(self.slug, self.board)

    @property
    def view(self) -> View | None:
        """None on the pages that end the lesson."""
        screen, work = self.lesson.screen(self.key), self.progress.on(self.slug, self.key)
        return view(screen, work.typed, shown=work.shown) if screen else None

    def apply(self, message: Any) -> None:
        """Act on a message from the browser. One that was meant for another page is ignored."""
        match message:
            case {"action": "go", "to": str(key)} if key in self.lesson.keys:
                self.go(key)
            case {"action": "forward"}:
                self._forward()
            case {"action": "back"}:
                self._back()
            case {"action": "answer", "screen": self.key, "typed": typed}:
                self._record(read_typed(typed))
            case {"action": "show", "screen": self.key}:
                self.show()
            case {"action": "again", "screen": self.key}:
                self.clear()

    def go(self, key: str) -> None:
        self.key = key
        if self.closing:
            self.closing.step = 0
        if self.presenting:
            self.clear()

    def clear(self) -> None:
        self._record(())

    def show(self) -> None:
        self._record(self.progress.on(self.slug, self.key).typed, shown=True)

    def _record(self, typed: tuple[str, ...], *, shown: bool = False) -> None:
        if screen := self.lesson.screen(self.key):
            done = self.progress.on(self.slug, self.key).done or view(screen, typed, shown=shown).done
            self.progress.record(self.slug, self.key, Work(typed, shown, done))

    def _turn(self, pages: int) -> None:
        keys = self.lesson.keys
        self.go(keys[min(max(keys.index(self.key) + pages, 0), len(keys) - 1)])

    def _forward(self) -> None:
        """Play the next move, or else show the answer, or else turn the page."""
        now = self.view
        if self.key == QUESTION and self.closing:
            self.closing.step += not self.closing.finished
        elif now is None or now.done:
            self._turn(1)
        elif isinstance(task := now.screen.task, Played):
            self._record(typed_for((task.one_more(now.given),)))
        else:
            self.show()

    def _back(self) -> None:
        """Clear the answer, or else turn back a page."""
        if self.key == QUESTION and self.closing and self.closing.step:
            self.closing.step -= 1
        elif (now := self.view) and now.typed:
            self.clear()
        else:
            self._turn(-1)
