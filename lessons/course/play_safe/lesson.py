from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import ForLetter, ForPairs, Homework, Lesson, Topic, View
from lessons.course.unknown_entry import homework as with_letter
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.pairs import pairs_question
from solver.game import Player

from . import exam, questions
from .working import explain_play_safe

TOPIC = Topic(questions.KEY, "Play-safe strategies", questions.question)


def homework(case: AskedGame, _: Player | None) -> Homework:
    return questions.parts(case), lambda: explain_play_safe(case.game)


LESSON = Lesson(
    "play_safe",
    "Play-safe strategies",
    "Which choice has the best worst case?",
    example="quiz-captains",
    views=(
        View("lesson", "Play-safe strategies", lambda game, _: explain_play_safe(game), (TOPIC,), homework),
    ),
    pairs=ForPairs(PairsExplainer.play_safe, pairs_question),
    letter=ForLetter(RangesExplainer.play_safe, (with_letter.TOPIC,), with_letter.play_safe),
    exam=exam.TASKS,
)
