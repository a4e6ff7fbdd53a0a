"""Which step of a question's working explains each of its parts, and how much of it a class may see yet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from lessons.classroom.plans.items import Link
from lessons.document.blocks import Block, Scored, Step, Working
from lessons.practice.own_game import OWN_TOPIC, question_on
from lessons.practice.question import Question
from lessons.render.text import PLAIN
from solver import InputError


@dataclass(frozen=True)
class _Titles:
    """Patterns for how steps' titles begin. `{who}` is the player whom the part is about."""

    explaining: tuple[str, ...]  # The first that is found wins.
    telling: tuple[str, ...] = ()  # Other steps that give the answer away.


_SADDLE, _BOTH_SAFE = "Mark (the|every) saddle", "Find the play-safe"
_GRAPH, _EQUALISING = "Find .* and the value", "Define .*’s mix"
_SOLVED = (_GRAPH, _EQUALISING, _SADDLE, "Solve the programme", "Read the final tableau")
_ROW_CHOICE = _Titles(("Take the largest row", "Find {who}’s play-safe"))
_COLUMN_CHOICE = _Titles(("Take the smallest column", "Find {who}’s play-safe"))
_PROGRAMME = _Titles(("Write the linear programme",))
# By how a part's key begins.
_TITLES = {
    "cell": _Titles(("Read one cell",)),
    "own": _Titles((".*’s own matrix", "Write the game from")),
    "built": _Titles(("Write the matrix", "Take .*score")),
    "worst-row": _Titles(("Find the minimum", "Find {who}’s play-safe", _BOTH_SAFE)),
    "worst-column": _Titles(("Find the maximum", "Find {who}’s play-safe", _BOTH_SAFE)),
    "choice-row": _ROW_CHOICE,
    "safe-row": _ROW_CHOICE,
    "only-safe-row": _ROW_CHOICE,
    "choice-column": _COLUMN_CHOICE,
    "safe-column": _COLUMN_CHOICE,
    "only-safe-column": _COLUMN_CHOICE,
    "equilibria": _Titles(("Find the Nash equilibria",), ("Find .*’s best replies",)),
    "stable": _Titles(("Test for a stable", "Compare the maximin"), (_BOTH_SAFE,)),
    "saddles": _Titles((_SADDLE, "Test for a stable")),
    "dominated-row": _Titles(("Delete row", "Compare the rows")),
    "dominated-column": _Titles(("Delete column", "Compare the columns")),
    "dominated": _Titles(("Compare the (rows|columns)",)),
    "deleted": _Titles(("Delete", "Look for dominance", "Show that nothing")),
    "lines": _Titles(("Define .* expected pay-offs",)),
    "crossing": _Titles(("Find the .* envelope",)),
    "mix": _Titles(
        ("(Find|Read) {who}’s strategy", "Define {who}’s mix", "{who}’s programme", *_SOLVED), (_SADDLE,)
    ),
    "value": _Titles(("Take the shift off", "Read off the answer", "Both mixes", *_SOLVED), _SOLVED),
    "formula": _Titles(("Split into cases",)),
    "shift": _Titles(("Shift the entries", "Check whether a shift")),
    "constraints": _PROGRAMME,
    "objective": _PROGRAMME,
    "faulty": _Titles(("Find the faulty line",), _PROGRAMME.explaining),
    "initial": _Titles(("Write the initial tableau",)),
    "pivot": _Titles(("Iteration 1: choose",)),
    "iteration": _Titles(("Iteration 1: row",)),
    "second-pivot": _Titles(("Iteration 2: choose",)),
    "expected": _Titles(("Find each strategy’s expected",)),
    "reply": _Titles(("Choose the largest",)),
    "risk": _Titles(("If the belief is wrong",)),
}


def explaining_step(question: Question, part: int) -> int | None:
    """The step's place, from 0, or None if no one step stands out."""
    if label := question.parts[part].label:  # An exam answer has a step for each lettered part.
        return next(k for k, step in enumerate(question.working.steps) if label.startswith(step.label))
    return next(_steps_called(question, part, _titles(question, part).explaining), None)


@lru_cache(maxsize=128)
def working_so_far(question: Question, shown: int) -> Working:
    """What a class may see once `shown` parts have been: it stops short of the answer to any later part."""
    if shown >= len(question.parts):
        return question.working
    end = min(_first_telling(question, part) for part in range(shown, len(question.parts)))
    return replace(question.working, steps=tuple(map(_without_why, question.working.steps[:end])), result=())


def explained_from(question: Question, part: int) -> int:
    """How many parts must have been shown before this one's step can be."""
    step, count = explaining_step(question, part), len(question.parts)
    if step is None:
        return count
    return next(n for n in range(part + 1, count + 1) if step < len(working_so_far(question, n).steps))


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


def _first_telling(question: Question, part: int) -> int:
    """The first step that gives the part's answer away. When in doubt, it is the first of all."""
    step = explaining_step(question, part)
    if step is None:
        return 0
    if question.parts[part].label:
        # A teacher may ask for the value before the mix. The first answer then works out the second.
        return 0 if question.topic == OWN_TOPIC else step
    return min((step, *_steps_called(question, part, _titles(question, part).telling)))


def _titles(question: Question, part: int) -> _Titles:
    key = question.parts[part].key
    return next((found for start, found in _TITLES.items() if key.startswith(start)), _Titles(()))


def _steps_called(question: Question, part: int, patterns: Sequence[str]) -> Iterator[int]:
    titles = [PLAIN.text(step.title) for step in question.working.steps]
    who = re.escape(question.form.players["column" in question.parts[part].key])
    for pattern in patterns:
        yield from (k for k, title in enumerate(titles) if re.match(pattern.format(who=who), title))


def _without_why(step: Step) -> Step:
    """The full working behind a line of an exam answer may run on into the next part."""

    def bare(block: Block) -> Block:
        return replace(block, why=()) if isinstance(block, Scored) else block

    return replace(step, blocks=tuple(map(bare, step.blocks)))
