"""The five-minute check: one small game, with a part for each lesson, which says where to start."""

from functools import cache

from lessons.boards import Board
from lessons.course.record import Lesson
from lessons.course.solve.working import explain_route
from lessons.curriculum import LESSONS
from lessons.steps.scene import COLUMN, ROW
from solver import Game

from .asked_game import AskedGame
from .attempt import Attempt
from .parts.deleting import dominated_part
from .parts.matrix import cell_part
from .parts.mixes import mix_part
from .parts.programmes.formulating import Formulating
from .parts.safety import choice_part, stable_part
from .question import Part, Question

TOPIC = "placement"
_GAME = Game([[3, -2], [-1, 2], [-3, 1]], ["A", "B", "C"], ["D", "E"])


def _parts(asked: AskedGame) -> dict[str, list[Part]]:
    """The parts that test each lesson, in teaching order."""
    programme = Formulating(asked, ROW)
    return {
        "payoff_matrix": [cell_part(asked, (0, 1), COLUMN)],
        "play_safe": [choice_part(asked, ROW)],
        "saddle_points": [stable_part(asked)],
        "dominance": [dominated_part(asked, ROW)],
        "mixed_strategies": [mix_part(asked, ROW)],
        "linear_programming": [programme.shift_part(), programme.constraints_part()],
    }


@cache
def placement_question(board: Board) -> Question:
    asked = AskedGame(_GAME, board)
    parts = [part for some in _parts(asked).values() for part in some]
    return asked.question(TOPIC, 0, asked.stem(), parts, lambda: explain_route(_GAME, board))


def first_gap(attempt: Attempt, board: Board) -> Lesson | None:
    """The earliest lesson whose part needed a hint or a second try, or has not been answered yet."""
    slugs = [slug for slug, some in _parts(AskedGame(_GAME, board)).items() for _ in some]
    for slug, part, standing in zip(slugs, attempt.question.parts, attempt.standings, strict=True):
        if standing.hints or standing.earned != part.marks:
            return LESSONS[slug]
    return None
