"""Which step of a question's working explains one of its parts."""

import re

from lessons.classroom.activities.questions import part_label
from lessons.classroom.plans.items import Link
from lessons.practice.own_game import question_on
from lessons.practice.question import Question
from lessons.render.text import PLAIN
from solver import InputError

# How a part's key begins, and what to look for in the steps' titles: the first pattern that is found wins.
# `{who}` is the player whom the part is about.
_TITLES = {
    "cell": ("cell",),
    "own": ("own matrix|side",),
    "built": ("Write the matrix", "score"),
    "worst-row": ("minimum", "play-safe"),
    "worst-column": ("maximum of each", "{who}’s play-safe", "play-safe"),
    "choice-row": ("largest row", "{who}’s play-safe"),
    "choice-column": ("smallest column", "{who}’s play-safe"),
    "safe-row": ("largest row",),
    "only-safe-row": ("largest row",),
    "safe-column": ("smallest column",),
    "only-safe-column": ("smallest column",),
    "equilibria": ("equilibria",),
    "stable": ("stable", "maximin and the minimax"),
    "saddles": ("saddle",),
    "dominated-column": ("column",),
    "dominated-row": ("row",),
    "dominated": ("Compare",),
    "deleted": ("Delete",),
    "lines": ("expected pay-offs",),
    "crossing": ("envelope",),
    "mix": ("{who}’s strategy", "and the value", "final tableau", "Solve", "solution"),
    "value": ("shift off", "and the value", "Solve", "solution"),
    "shift": ("Shift",),
    "constraints": ("linear programme",),
    "objective": ("linear programme",),
    "faulty": ("faulty",),
    "initial": ("initial tableau",),
    "pivot": ("1: choose",),
    "iteration": ("1: row",),
    "second-pivot": ("2: choose",),
    "expected": ("expected pay-off",),
    "reply": ("largest",),
    "risk": ("wrong",),
}


def explaining_step(question: Question, part: int) -> int | None:
    """The step's place, from 0, or None if no one step stands out."""
    key, name = question.parts[part].key, part_label(question, part)
    for place, step in enumerate(question.working.steps):
        if step.label and name.startswith(step.label):  # An exam answer has a step for each part.
            return place
    titles = [PLAIN.text(step.title) for step in question.working.steps]
    who = re.escape(question.form.players["column" in key])
    patterns = next((found for start, found in _TITLES.items() if key.startswith(start)), ())
    matches = (
        k for each in patterns for k, title in enumerate(titles) if re.search(each.format(who=who), title)
    )
    return next(matches, None)


def may_explain(question: Question, part: int) -> bool:
    """An exam answer has one step for all of (c), so it must wait while (c)(ii) is still to be shown."""
    section = question.parts[part].label.partition(")")[0]
    return not (section and any(later.label.startswith(section) for later in question.parts[part + 1 :]))


def vote_explanation(link: Link) -> tuple[Question, int] | None:
    """The working that answers a vote about a game, as a question and a step of it."""
    kind = link.params.get("vote", "row")
    if kind == "own":
        return None
    lesson, key = ("mixed_strategies", "mix") if kind == "mix" else ("play_safe", f"choice-{kind}")
    try:
        question = question_on(link.table, link.board, lesson)
    except InputError:
        return None
    steps = (
        explaining_step(question, k) for k, part in enumerate(question.parts) if part.key.startswith(key)
    )
    return question, next(steps, None) or 0
