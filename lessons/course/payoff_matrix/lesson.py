from lessons.boards import Board
from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import ForPairs, Homework, Lesson, Topic, View
from lessons.document.blocks import Working
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.matrix import own_matrix_part
from solver.game import Game, Player
from solver.table import PayoffTable

from . import questions
from .points_table import explain_without_total
from .working import explain_payoffs

TOPIC = Topic(questions.KEY, "Pay-off matrix", questions.question)


def first_row(game: Game, _: Board) -> Working:
    return explain_payoffs(game, (0, min(1, len(game.columns) - 1)))


def homework(case: AskedGame, _: Player | None) -> Homework:
    return [own_matrix_part(case)], lambda: explain_payoffs(case.game, (0, 0))


LESSON = Lesson(
    "payoff_matrix",
    "Pay-off matrix",
    "Who pays whom, and how much?",
    example="ice-cream-vans",
    views=(
        View("lesson", "Read the matrix", first_row, (TOPIC,), homework),
        View(
            "points",
            "Convert a points table",
            lambda game, _: explain_without_total(PayoffTable.of(game)),
            (TOPIC,),
            homework,
        ),
    ),
    pairs=ForPairs(PairsExplainer.reading),
)
