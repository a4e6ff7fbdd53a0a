"""A question on any game: the one in the editor, or one that a teacher adds to a sheet."""

from collections.abc import Callable
from functools import lru_cache

from solver import InputError
from solver.form import Form, centred
from solver.game import Player
from solver.graphical import Peak
from solver.route import MAX_WORKING
from solver.unknown import Unknown

from ..boards import Board
from ..document import Working
from ..explain.dominance import explain_dominance
from ..explain.form import explain_form
from ..explain.mixed import explain_mixing
from ..explain.payoff import explain_payoffs
from ..explain.play_safe import explain_play_safe
from ..explain.programme import explain_programme
from ..explain.saddle import explain_saddle_points
from ..explain.scene import COLUMN, ROW
from .case import Case
from .parts.deleting import deleting_part
from .parts.lines import Graphing
from .parts.matrix import own_matrix_part
from .parts.mixes import mix_part, value_part
from .parts.pairs import pairs_question
from .parts.programme import Formulating
from .parts.safety import saddle_part, stable_part
from .question import Part, Question
from .topics import play_safe, saddle_point, unknown_entry

OWN_TOPIC = "own-game"


def check_askable(form: Form) -> None:
    if max(form.shape) > MAX_WORKING:
        raise InputError(f"Questions are set on games up to {MAX_WORKING} × {MAX_WORKING}.")
    if len(form.letters) > 1:
        raise InputError("Questions are set on tables with at most one letter. Give the others values.")


@lru_cache(maxsize=16)
def question_on(form: Form, board: Board, lesson: str = "solve") -> Question:
    """What `lesson` would ask about this table. The Solve lesson asks for the whole route."""
    check_askable(form)
    form = centred(form)
    if form.letters:
        unknown = Unknown(form)
        safe = (unknown_entry.safe_part(unknown, ROW, i, alone=False) for i in range(len(form.rows)))
        parts = (*safe, unknown_entry.stable_part(unknown))
        return Question(
            OWN_TOPIC, 0, unknown_entry.stem(unknown), form, parts, lambda: explain_form(form, board)
        )
    if form.column_payoffs:
        return pairs_question(OWN_TOPIC, 0, form, board)
    case = Case(form.game, board)
    asked, explain = _BY_LESSON.get(lesson, (_route, lambda case: explain_form(form, board)))
    return case.question(OWN_TOPIC, 0, case.stem(), asked(case), lambda: explain(case))


def _solution(case: Case) -> list[Part]:
    """Both strategies and the value, by way of a graph if the game has one."""
    player = next(iter(case.sketches), None)
    if player is None or case.safe.stable:
        return [mix_part(case, ROW), value_part(case), mix_part(case, COLUMN)]
    graphing, sketch = Graphing(case, player), case.sketches[player]
    parts = [graphing.lines_part()]
    if sketch.graph.peak is Peak.CROSSING and len(sketch.needed) > 2:
        parts.append(graphing.crossing_part())
    return [*parts, mix_part(case, player), value_part(case), mix_part(case, player.opponent, second=True)]


def _reducing(case: Case) -> list[Part]:
    return [deleting_part(case)] if case.reduction.deletions and not case.safe.stable else []


def _route(case: Case) -> list[Part]:
    if case.safe.stable:
        return [stable_part(case), saddle_part(case), value_part(case)]
    return [stable_part(case), *_reducing(case), *_solution(case)]


def _mixing(case: Case) -> list[Part]:
    return (_reducing(case) if min(case.game.shape) > 2 else []) + _solution(case)


def _programme(case: Case) -> list[Part]:
    lp = Formulating(case, ROW)
    value = value_part(case, shifts=lp.shifts)
    mixes = [mix_part(case, player) for player in Player]
    return [lp.shift_part(), lp.constraints_part(), lp.objective_part(), mixes[0], value, mixes[1]]


def _explain_mixing(case: Case) -> Working:
    working = explain_mixing(case.game, case.board, next(iter(case.sketches), ROW))
    return explain_form(Form.of(case.game), case.board) if working.onward else working


_BY_LESSON: dict[str, tuple[Callable[[Case], list[Part]], Callable[[Case], Working]]] = {
    "payoff_matrix": (lambda case: [own_matrix_part(case)], lambda case: explain_payoffs(case.game, (0, 0))),
    "play_safe": (play_safe.parts, lambda case: explain_play_safe(case.game)),
    "saddle_points": (saddle_point.parts, lambda case: explain_saddle_points(case.game)),
    "dominance": (lambda case: [deleting_part(case)], lambda case: explain_dominance(case.reduction)),
    "mixed_strategies": (_mixing, _explain_mixing),
    "linear_programming": (_programme, lambda case: explain_programme(case.game, case.board, ROW)),
}
