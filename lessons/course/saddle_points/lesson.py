from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import ForLetter, ForPairs, Homework, Lesson, Topic, View
from lessons.course.unknown_entry import homework as with_letter
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.pairs import pairs_question
from solver.game import Player

from . import exam, questions
from .working import explain_saddle_points

TOPIC = Topic(questions.KEY, "Saddle points", questions.question)


def homework(case: AskedGame, _: Player | None) -> Homework:
    return questions.parts(case), lambda: explain_saddle_points(case.game)


LESSON = Lesson(
    "saddle_points",
    "Saddle points",
    "Would either player change their mind?",
    example="prime-time",
    views=(View("lesson", "Saddle points", lambda game, _: explain_saddle_points(game), (TOPIC,), homework),),
    pairs=ForPairs(PairsExplainer.equilibria, pairs_question),
    letter=ForLetter(RangesExplainer.stability, (with_letter.TOPIC,), with_letter.stability),
    exam=exam.TASKS,
)
