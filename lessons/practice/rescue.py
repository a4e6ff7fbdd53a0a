"""Where to send a student who is stuck: the guided screen that teaches the idea, and an easier question."""

from dataclasses import dataclass

from lessons.guided.teaching import FOR_MISTAKE, FOR_TOPIC, Place
from solver.methods.play_safe import play_safe

from .attempt import Attempt
from .question import Question

# The topic that a part belongs to, by the first word of its key. Any other part takes its question's topic.
_TOPIC_OF_PART = {
    **dict.fromkeys(("cell", "own", "built"), "payoff-matrix"),
    **dict.fromkeys(("worst", "choice", "safe", "only"), "play-safe"),
    **dict.fromkeys(("stable", "saddles", "equilibria"), "saddle-point"),
    **dict.fromkeys(("dominated", "deleted"), "dominance"),
    **dict.fromkeys(("lines", "formula"), "mixed-2x2"),
    "crossing": "graphical",
    **dict.fromkeys(("shift", "constraints", "objective"), "lp"),
    **dict.fromkeys(("initial", "pivot"), "simplex"),
}
# Parts that a screen of their own teaches better than their topic's does.
_SCREEN_OF_PART = {
    "cell-row": ("payoff_matrix", "read"),
    "cell-column": ("payoff_matrix", "read"),
    "own": ("payoff_matrix", "swap"),
}
# What to try when even level 1 of a topic is too hard.
_EASIER = {
    "play-safe": "payoff-matrix",
    "saddle-point": "play-safe",
    "dominance": "payoff-matrix",
    "mixed-2x2": "best-reply",
    "graphical": "mixed-2x2",
    "lp": "mixed-2x2",
    "simplex": "lp",
    "unknown-entry": "play-safe",
    "best-reply": "payoff-matrix",
}


@dataclass(frozen=True)
class Rescue:
    screen: Place | None
    easier: str | None  # A topic, to be asked at level 1.


def for_part(attempt: Attempt, index: int) -> Rescue | None:
    """The offer beside a part, once the student has had every hint and still has not got it."""
    standing, part = attempt.standings[index], attempt.question.parts[index]
    stuck = standing.hints == len(part.hints) and not (standing.right or standing.written)
    return _rescue(attempt, index) if stuck else None


def for_question(attempt: Attempt) -> Rescue | None:
    """The offer at the end of a question that earned under half its marks. It is about the first loss."""
    if not attempt.finished or 2 * attempt.earned >= attempt.out_of:
        return None
    parts = attempt.question.parts
    return _rescue(attempt, next(k for k, each in attempt.for_marks.items() if each.earned != parts[k].marks))


def topic_of(question: Question, index: int) -> str:
    """The topic that one of the question's parts tests."""
    topic = _TOPIC_OF_PART.get(question.parts[index].key.partition("-")[0], question.topic)
    if topic not in FOR_TOPIC:  # A mix or a value, in the student's own game.
        topic = "saddle-point" if question.game and play_safe(question.game).stable else "mixed-2x2"
    return topic


def _rescue(attempt: Attempt, index: int) -> Rescue:
    question, verdict = attempt.question, attempt.standings[index].counted
    topic = topic_of(question, index)
    mistakes = (FOR_MISTAKE.get(slip.mistake) for slip in (verdict.slips if verdict else ()))
    easier = _EASIER.get(topic) if (topic, 1) == (question.topic, question.level) else topic
    usual = _SCREEN_OF_PART.get(question.parts[index].key, FOR_TOPIC.get(topic))
    return Rescue(next(filter(None, mistakes), usual), easier)
