"""A guided lesson is a list of screens. A screen has one idea: do something, and then hear what it is called.

To add a screen, put a `Screen` in the lesson's `course/<slug>/guided.py`. Write no figure into its words:
take each from the game or the solver. Links and stored progress use a screen's key, so never change one.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from lessons.document.blocks import Text
from lessons.practice.mistakes import Slip
from lessons.practice.question import Answer, Earlier, Part, Scheme
from solver.cached import cached_property

from .rounds import Played
from .stage import Stage
from .tasks import Task, typed_for

SUMMARY, QUESTION = "summary", "question"  # The keys of the two pages that end every lesson.


@dataclass(frozen=True, eq=False)
class Screen:
    key: str
    title: str
    words: Text  # Sets the scene.
    ask: Text  # Says what to do.
    stage: Stage
    task: Task
    hint: Text
    then: Text  # Names the idea, once the task is done.
    after: Stage | None = None  # Replaces the stage, once the task is done.

    @property
    def model(self) -> tuple[str, ...]:
        """A right answer, as it would be typed."""
        return typed_for(self.task.answer)

    @property
    def is_play(self) -> bool:
        return isinstance(self.task, Played)

    @cached_property
    def part(self) -> Part:
        """The task, for the marker."""
        task = self.task

        def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
            if not task.unfinished(given) and (reply := task.reply(given)).mistake:
                yield Slip(reply.mistake, reply.words)

        scheme = Scheme(
            task.answer,
            faults=lambda given, _: task.faults(given),
            slips=slips,
            why=lambda given, _: task.reply(given).words,
            objection=task.unfinished,
        )
        return Part(self.key, (self.words, self.ask), 1, task.boxes, scheme, (self.hint,))


@dataclass(frozen=True)
class Summary:
    points: tuple[Text, ...]
    stage: Stage  # Its game is the one that opens in the editor.
    title: str = ""  # With `story`, for the editor to show if that game is not one of the examples.
    story: str = ""


@dataclass(frozen=True)
class GuidedLesson:
    screens: tuple[Screen, ...]
    summary: Summary
    topic: str  # The practice topic of the question that ends it.

    @property
    def keys(self) -> tuple[str, ...]:
        """Of every page, in order."""
        return (*(screen.key for screen in self.screens), SUMMARY, QUESTION)

    def screen(self, key: str) -> Screen | None:
        return next((screen for screen in self.screens if screen.key == key), None)
