"""The question that ends a lesson, as a presenter goes through it: each part is asked, and then answered."""

from dataclasses import dataclass

from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.question import Part, Question


@dataclass
class Closing:
    question: Question
    step: int = 0  # Two to a part.

    @property
    def parts(self) -> list[Part]:
        """Those reached so far, each following from the answers before it. The last is the one in hand."""
        shown = Attempt.of(self.question, (Move(Action.WORKING),))
        return [shown.part(k) for k in range(self.step // 2 + 1)]

    @property
    def answered(self) -> bool:
        """Whether the part in hand has its answer showing."""
        return self.step % 2 == 1

    @property
    def finished(self) -> bool:
        return self.step == 2 * len(self.question.parts) - 1
