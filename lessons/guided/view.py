"""A screen as it stands after the learner's latest answer."""

from dataclasses import dataclass, field
from enum import Enum

from lessons.document.blocks import Text, say
from lessons.practice.marking import Outcome, mark
from lessons.practice.question import Answer
from solver import InputError
from solver.game import Cell

from .rounds import Played
from .screen import Screen
from .stage import Stage


class Status(Enum):
    OPEN = "open"  # Not answered yet, or part of the way through its moves.
    UNCLEAR = "unclear"  # The answer could not be marked.
    WRONG = "wrong"
    RIGHT = "right"
    SHOWN = "shown"  # The answer was asked for.
    HELD = "held"  # Answered, in a class that is not to be told yet whether it is right.


@dataclass(frozen=True)
class View:
    screen: Screen
    status: Status
    stage: Stage
    typed: tuple[str, ...] = ()
    given: Answer | None = None  # What was read from `typed`.
    words: Text = field(default_factory=Text)
    look: tuple[Cell, ...] = ()  # The cells that the words are about.
    faults: tuple[int, ...] = ()  # The boxes at fault.

    @property
    def done(self) -> bool:
        return self.status in (Status.RIGHT, Status.SHOWN)

    @property
    def answered(self) -> bool:
        """Whether a whole answer has been given, right or wrong."""
        return self.status in (Status.RIGHT, Status.WRONG, Status.HELD)


def view(screen: Screen, typed: tuple[str, ...] = (), *, shown: bool = False, marked: bool = True) -> View:
    """With `shown`, a wrong answer gives way to the right one. Unless `marked`, nothing says which it is."""
    task, part = screen.task, screen.part
    if len(typed) != len(part.boxes):
        typed = ()
    verdict = mark(part, typed)
    right = verdict.outcome is Outcome.RIGHT
    if shown and not right:
        typed = screen.model
    given = _read(screen, typed)
    if shown or (right and marked):
        status = Status.RIGHT if right else Status.SHOWN
        return View(
            screen, status, task.staged(screen.after or screen.stage, given), typed, given, screen.then
        )
    stage, played = task.staged(screen.stage, given), isinstance(task, Played)
    if verdict.outcome is Outcome.WRONG and (marked or played):  # A move that is refused cannot be hidden.
        reply = task.reply(verdict.answer)
        words = say("**Nearly.**" if reply.nearly else "**Not quite.**") + reply.words
        return View(screen, Status.WRONG, stage, typed, given, words, reply.look, verdict.boxes)
    if verdict.outcome.counts:
        return View(screen, Status.HELD, stage, typed, given, say("Your answer is in."))
    if played or not typed:
        return View(screen, Status.OPEN, stage, typed, given, task.commentary(given))
    return View(screen, Status.UNCLEAR, stage, typed, given, verdict.words, faults=verdict.boxes)


def _read(screen: Screen, typed: tuple[str, ...]) -> Answer | None:
    try:
        return (
            tuple(box.kind.read(words) for box, words in zip(screen.part.boxes, typed, strict=False)) or None
        )
    except InputError:
        return None
