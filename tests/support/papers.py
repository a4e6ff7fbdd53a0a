"""Sitting an exam-style question."""

from lessons.practice.attempt import Action, Attempt, Move
from tests.support.student import model


def sit_perfectly(question):
    """The attempt of a student who gives each model answer, and makes every point in an explanation."""
    attempt = Attempt.of(question)
    for k, part in enumerate(question.parts):
        attempt = attempt.after(Move(Action.CHECK, k, tuple(model(attempt.part(k)))))
        if part.points:
            attempt = attempt.after(Move(Action.AWARD, k, ("yes",) * len(part.points)))
    return attempt
