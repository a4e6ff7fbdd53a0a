"""Sitting an exam-style question, and measuring a printed paper."""

import io
import subprocess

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


def shares_filled(made):
    """How far down each page's area for text the ink reaches."""
    pages = subprocess.run(
        ["pdftoppm", "-gray", "-r", "30", "-"], input=made, capture_output=True, check=True
    )
    stream, shares = io.BytesIO(pages.stdout), []
    while stream.readline():
        (width, height), _ = map(int, stream.readline().split()), stream.readline()
        rows = [stream.read(width) for _ in range(height)][height * 18 // 297 : height * 275 // 297]
        shares.append(max(k for k, row in enumerate(rows) if min(row) < 250) / len(rows))
    return shares
