from lessons.course.dominance.lesson import TOPIC as DOMINANCE
from lessons.course.linear_programming.lesson import PROGRAMMES
from lessons.course.mixed_strategies.homework import reducing_parts, solving_parts
from lessons.course.mixed_strategies.lesson import GRAPHICAL, first_player
from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import ForLetter, ForPairs, Homework, Lesson, View
from lessons.course.saddle_points.lesson import TOPIC as SADDLE_POINTS
from lessons.course.unknown_entry import homework as with_letter
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.document.blocks import Working
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.mixes import value_part
from lessons.practice.parts.pairs import pairs_question
from lessons.practice.parts.safety import saddle_part, stable_part
from lessons.views.setup import Setup, WithSwitches
from solver.game import Player

from .any_table import with_scores
from .working import explain_route

TOPICS = (SADDLE_POINTS, DOMINANCE, GRAPHICAL, PROGRAMMES)


@WithSwitches
def route(setup: Setup) -> Working:
    return with_scores(explain_route(setup.game, setup.board), setup.game, setup.in_numbers.constant_sum)


def homework(case: AskedGame, player: Player | None) -> Homework:
    drawer = None
    if case.safe.stable:
        rest = [saddle_part(case), value_part(case)]
    else:
        drawer = player if player in case.sketches else next(iter(case.sketches), None)
        rest = reducing_parts(case) + solving_parts(case, drawer)
    return [stable_part(case), *rest], lambda: explain_route(case.game, case.board, drawer or Player.ROW)


LESSON = Lesson(
    "solve",
    "Solve",
    "How should each player play?",
    example="cup-final",
    views=(View("lesson", "Full working", route, TOPICS, homework, first_player=first_player),),
    pairs=ForPairs(PairsExplainer.everything, pairs_question),
    letter=ForLetter(RangesExplainer.everything, (with_letter.TOPIC,), with_letter.stability),
    notation=True,
)
