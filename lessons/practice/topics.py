"""The ten topics, one module each. Their keys are public."""

from collections.abc import Callable
from dataclasses import dataclass

from lessons.boards import Board
from lessons.course.dominance import questions
from lessons.course.linear_programming import questions as lp
from lessons.course.linear_programming import simplex_questions
from lessons.course.mixed_strategies import graph_questions
from lessons.course.mixed_strategies import questions as mixed_2x2
from lessons.course.payoff_matrix import questions as payoff_matrix
from lessons.course.play_safe import questions as play_safe
from lessons.course.saddle_points import questions as saddle_point
from lessons.course.unknown_entry import questions as unknown_entry
from lessons.play import reply_questions

from .question import Question
from .seeded_random import SeededRandom

LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    lesson: str  # The slug of the page that teaches it, and after a slash the view, if it has its own.
    question: Callable[[SeededRandom, int, Board], Question]


TOPICS = {
    module.KEY: Topic(module.KEY, title, lesson, module.question)
    for module, title, lesson in (
        (payoff_matrix, "Pay-off matrix", "payoff_matrix"),
        (play_safe, "Play-safe strategies", "play_safe"),
        (saddle_point, "Saddle points", "saddle_points"),
        (questions, "Dominance", "dominance"),
        (mixed_2x2, "Mixing in 2 × 2 games", "mixed_strategies"),
        (graph_questions, "The graphical method", "mixed_strategies"),
        (lp, "Linear programmes", "linear_programming"),
        (simplex_questions, "The simplex method", "linear_programming/simplex"),
        (unknown_entry, "An unknown entry", "/unknown"),
        (reply_questions, "Best replies", "play/reply"),
    )
}


def for_lesson(slug: str, view: str = "") -> list[str]:
    """The topics of a lesson's open view. Solve has none of its own, so it takes the route's."""
    for place in (f"{slug}/{view}", f"/{view}", slug):
        if found := [topic.key for topic in TOPICS.values() if topic.lesson == place]:
            return found
    return [saddle_point.KEY, questions.KEY, graph_questions.KEY, lp.KEY]
