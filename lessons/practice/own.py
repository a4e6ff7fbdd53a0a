"""A question on any game: the one in the editor, or one that a teacher adds to a sheet."""

from collections.abc import Callable
from functools import lru_cache

from solver import InputError
from solver.form import Form, centred
from solver.game import Player
from solver.graphical import Peak, graph_players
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
from ..explain.simplex import explain_simplex
from ..setup import Setup
from .case import Case
from .parts.deleting import deleting_part
from .parts.lines import Graphing
from .parts.matrix import own_matrix_part
from .parts.mixes import mix_part, value_part
from .parts.pairs import pairs_question
from .parts.programme import Formulating
from .parts.safety import saddle_part, stable_part
from .question import Part, Question
from .topics import play_safe, saddle_point, simplex, unknown_entry

OWN_TOPIC = "own-game"
_TABLEAU_ROOM = 20_000  # Characters, roughly.


def check_askable(form: Form) -> None:
    if max(form.shape) > MAX_WORKING:
        raise InputError(f"Questions are set on games up to {MAX_WORKING} × {MAX_WORKING}.")
    if len(form.letters) > 1:
        raise InputError("Questions are set on tables with at most one letter. Give the others values.")


@lru_cache(maxsize=16)
def question_on(form: Form, board: Board, lesson: str = "solve", view: str = "") -> Question:
    """What `lesson`, with `view` open, would ask about this table. Solve asks for the whole route."""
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
    route = _route, lambda case: explain_form(form, board)
    asked, explain = _BY_LESSON.get(f"{lesson}/{view}") or _BY_LESSON.get(lesson) or route
    return case.question(OWN_TOPIC, 0, case.stem(), asked(case), lambda: explain(case))


def _solution(case: Case, player: Player | None) -> list[Part]:
    """Both strategies and the value, by way of `player`'s graph if there is one."""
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
    return [stable_part(case), *_reducing(case), *_solution(case, next(iter(case.sketches), None))]


def _mixing(case: Case) -> list[Part]:
    return (_reducing(case) if min(case.game.shape) > 2 else []) + _solution(case, _drawer(case))


def _drawer(case: Case) -> Player | None:
    """Whoever has two strategies from the start, or else after the deletions."""
    return next(iter((*graph_players(case.game), *case.sketches)), None)


def _programme(case: Case) -> list[Part]:
    lp = Formulating(case, ROW)
    value = value_part(case, shifts=lp.shifts)
    mixes = [mix_part(case, player) for player in Player]
    return [lp.shift_part(), lp.constraints_part(), lp.objective_part(), mixes[0], value, mixes[1]]


def _tableau(case: Case) -> list[Part]:
    setup = Setup(case.game, case.board)
    value = value_part(case, shifts=lambda earlier: [setup.layout.lp.shift])
    start = simplex.starting_parts(setup.layout, simplex.setting(setup), homework=case)
    return [*start, mix_part(case, ROW), value, mix_part(case, COLUMN)]


def _explain_mixing(case: Case) -> Working:
    working = explain_mixing(case.game, case.board, _drawer(case) or ROW)
    return explain_form(Form.of(case.game), case.board) if working.onward else working


_BY_LESSON: dict[str, tuple[Callable[[Case], list[Part]], Callable[[Case], Working]]] = {
    "payoff_matrix": (lambda case: [own_matrix_part(case)], lambda case: explain_payoffs(case.game, (0, 0))),
    "play_safe": (play_safe.parts, lambda case: explain_play_safe(case.game)),
    "saddle_points": (saddle_point.parts, lambda case: explain_saddle_points(case.game)),
    "dominance": (lambda case: [deleting_part(case)], lambda case: explain_dominance(case.reduction)),
    "mixed_strategies": (_mixing, _explain_mixing),
    "linear_programming": (_programme, lambda case: explain_programme(case.game, case.board, ROW)),
    "linear_programming/simplex": (
        _tableau,
        lambda case: explain_simplex(Setup(case.game, case.board), room=_TABLEAU_ROOM),
    ),
}
