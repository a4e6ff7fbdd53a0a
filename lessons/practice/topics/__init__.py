"""The ten topics, one module each. Their keys are public."""

from collections.abc import Callable
from dataclasses import dataclass

from lessons.boards import Board
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom

from . import (
    best_reply,
    dominance,
    graphical,
    lp,
    mixed_2x2,
    payoff_matrix,
    play_safe,
    saddle_point,
    simplex,
    unknown_entry,
)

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
        (dominance, "Dominance", "dominance"),
        (mixed_2x2, "Mixing in 2 × 2 games", "mixed_strategies"),
        (graphical, "The graphical method", "mixed_strategies"),
        (lp, "Linear programmes", "linear_programming"),
        (simplex, "The simplex method", "linear_programming/simplex"),
        (unknown_entry, "An unknown entry", "/unknown"),
        (best_reply, "Best replies", "play/reply"),
    )
}


def for_lesson(slug: str, view: str = "") -> list[str]:
    """The topics of a lesson's open view. Solve has none of its own, so it takes the route's."""
    for place in (f"{slug}/{view}", f"/{view}", slug):
        if found := [topic.key for topic in TOPICS.values() if topic.lesson == place]:
            return found
    return [saddle_point.KEY, dominance.KEY, graphical.KEY, lp.KEY]
