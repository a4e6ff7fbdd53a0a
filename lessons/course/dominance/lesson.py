from lessons.boards import Board
from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import ForLetter, ForPairs, Homework, Lesson, Topic, View
from lessons.course.unknown_entry import homework as with_letter
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.document.blocks import Working
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.deleting import deleting_part
from solver.game import Game, Player
from solver.methods.dominance import reduce

from . import questions
from .working import explain_dominance

TOPIC = Topic(questions.KEY, "Dominance", questions.question)


def by_mixture(game: Game, _: Board) -> Working:
    return explain_dominance(reduce(game, mixtures=True))


def homework(case: AskedGame, _: Player | None) -> Homework:
    return [deleting_part(case)], lambda: explain_dominance(case.reduction)


LESSON = Lesson(
    "dominance",
    "Dominance",
    "Which choices are never worth making?",
    example="election-week",
    views=(
        View(
            "lesson", "By one strategy", lambda game, _: explain_dominance(reduce(game)), (TOPIC,), homework
        ),
        View("mixture", "By a mixture", by_mixture, (TOPIC,), homework),
    ),
    pairs=ForPairs(PairsExplainer.dominance),
    letter=ForLetter(RangesExplainer.dominance, (with_letter.TOPIC,), with_letter.dominance),
)
