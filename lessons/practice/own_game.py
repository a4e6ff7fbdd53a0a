"""A question on any game: the one in the editor, or one that a teacher adds to a sheet."""

from collections.abc import Callable
from functools import lru_cache

from lessons.boards import Board
from lessons.course.dominance.working import explain_dominance
from lessons.course.linear_programming import simplex_questions
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.simplex import explain_simplex
from lessons.course.linear_programming.working import explain_programme
from lessons.course.mixed_strategies.working import explain_mixing
from lessons.course.payoff_matrix.working import explain_payoffs
from lessons.course.play_safe import questions
from lessons.course.play_safe.working import explain_play_safe
from lessons.course.saddle_points import questions as saddle_point
from lessons.course.saddle_points.working import explain_saddle_points
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry import questions as unknown_entry
from lessons.document.blocks import Working
from lessons.steps.scene import COLUMN, ROW
from solver import InputError
from solver.game import Player
from solver.intervals import EVERYWHERE
from solver.methods.graphical import Peak, graph_players
from solver.route import MAX_WORKING
from solver.table import PayoffTable, centred
from solver.tables.unknown_ranges import Unknown

from .asked_game import AskedGame
from .parts.deleting import deleting_part
from .parts.initial import Starting
from .parts.lines import Graphing
from .parts.matrix import own_matrix_part
from .parts.mixes import Numbers, mix_part, value_part
from .parts.pairs import pairs_question
from .parts.programme import Formulating
from .parts.safety import saddle_part, stable_part
from .question import Part, Question

OWN_TOPIC = "own-game"
_TABLEAU_ROOM = 20_000  # Characters, roughly.
_MAX_PARTS = 26  # One for each letter.
Asked = tuple[list[Part], Callable[[], Working]]


def check_askable(form: PayoffTable) -> None:
    if max(form.shape) > MAX_WORKING:
        raise InputError(f"Questions are set on games up to {MAX_WORKING} × {MAX_WORKING}.")
    if len(form.letters) > 1:
        raise InputError("Questions are set on tables with at most one letter. Give the others values.")


@lru_cache(maxsize=16)
def question_on(
    form: PayoffTable, board: Board, lesson: str = "solve", view: str = "", player: Player | None = None
) -> Question:
    """What `lesson`, with `view` and `player` chosen, would ask. Solve asks for the whole route."""
    check_askable(form)
    form = centred(form)
    if form.letters:
        unknown = Unknown(form)
        parts = tuple(_ranges(unknown, lesson))
        return Question(
            OWN_TOPIC, 0, unknown_entry.stem(unknown), form, parts, lambda: explain_form(form, board)
        )
    if form.column_payoffs:
        return pairs_question(OWN_TOPIC, 0, form, board)
    case = AskedGame(form.game, board)
    if sided := _BY_PLAYER.get(f"{lesson}/{view}") or _BY_PLAYER.get(lesson):
        return case.question(OWN_TOPIC, 0, case.stem(), *sided(case, player))
    asked, explain = _BY_LESSON.get(lesson, (_route, lambda case: explain_form(form, board)))
    return case.question(OWN_TOPIC, 0, case.stem(), asked(case), lambda: explain(case))


def _ranges(unknown: Unknown, lesson: str) -> list[Part]:
    """Play-safe and Dominance ask about each strategy for which the letter makes a difference."""
    strategies = [
        (side, k) for side, count in zip(Player, unknown.form.shape, strict=True) for k in range(count)
    ]
    parts = []
    if lesson == "play_safe":
        parts = [
            unknown_entry.safe_part(unknown, *each, alone=x) for each in strategies for x in (True, False)
        ]
    elif lesson == "dominance":
        parts = [
            unknown_entry.dominated_part(unknown, p, k, f"dominated-{p.value}-{k}") for p, k in strategies
        ]
    if varying := [part for part in parts if part.scheme.answer[0] not in ((), (EVERYWHERE,))]:
        return varying[:_MAX_PARTS]
    safe = (unknown_entry.safe_part(unknown, side, k, alone=False) for side, k in strategies if side is ROW)
    return [*safe, unknown_entry.stable_part(unknown)]


def _solution(case: AskedGame, player: Player | None) -> list[Part]:
    """Both strategies and the value, by way of `player`'s graph if there is one."""
    if player is None or case.safe.stable:
        return [mix_part(case, ROW), value_part(case), mix_part(case, COLUMN)]
    graphing, sketch = Graphing(case, player), case.sketches[player]
    parts = [graphing.lines_part()]
    if sketch.graph.peak is Peak.CROSSING and len(sketch.needed) > 2:
        parts.append(graphing.crossing_part())
    return [*parts, mix_part(case, player), value_part(case), mix_part(case, player.opponent, second=True)]


def _reducing(case: AskedGame) -> list[Part]:
    return [deleting_part(case)] if case.reduction.deletions and not case.safe.stable else []


def _route(case: AskedGame) -> list[Part]:
    if case.safe.stable:
        return [stable_part(case), saddle_part(case), value_part(case)]
    return [stable_part(case), *_reducing(case), *_solution(case, next(iter(case.sketches), None))]


def _mixing(case: AskedGame, player: Player | None) -> Asked:
    """For the chosen player if they have a graph, or else for whoever has two strategies first."""
    drawers = (*graph_players(case.game), *case.sketches)
    drawer = player if player in drawers else next(iter(drawers), None)

    def explain() -> Working:
        working = explain_mixing(case.game, case.board, drawer or ROW)
        return explain_form(PayoffTable.of(case.game), case.board) if working.onward else working

    return (_reducing(case) if min(case.game.shape) > 2 else []) + _solution(case, drawer), explain


def _maximiser(case: AskedGame, player: Player | None) -> Player:
    """The parts take a maximising programme, which the column player has only with their own matrix."""
    return player if player and case.board.own_matrix else ROW


def _ending(case: AskedGame, player: Player, shifts: Numbers) -> list[Part]:
    return [mix_part(case, player), value_part(case, player, shifts=shifts), mix_part(case, player.opponent)]


def _programme(case: AskedGame, player: Player | None) -> Asked:
    lp = Formulating(case, _maximiser(case, player))
    parts = [
        lp.shift_part(),
        lp.constraints_part(),
        lp.objective_part(),
        *_ending(case, lp.player, lp.shifts),
    ]
    return parts, lambda: explain_programme(case.game, case.board, lp.player)


def _tableau(case: AskedGame, player: Player | None) -> Asked:
    setup = ProgrammeChoices(case.game, case.board, _maximiser(case, player))
    start = Starting(setup.layout, case)
    parts = simplex_questions.starting_parts(start, simplex_questions.setting(setup)) + _ending(
        case, setup.player, start.shifts
    )
    return parts, lambda: explain_simplex(setup, room=_TABLEAU_ROOM)


_BY_LESSON: dict[str, tuple[Callable[[AskedGame], list[Part]], Callable[[AskedGame], Working]]] = {
    "payoff_matrix": (lambda case: [own_matrix_part(case)], lambda case: explain_payoffs(case.game, (0, 0))),
    "play_safe": (questions.parts, lambda case: explain_play_safe(case.game)),
    "saddle_points": (saddle_point.parts, lambda case: explain_saddle_points(case.game)),
    "dominance": (lambda case: [deleting_part(case)], lambda case: explain_dominance(case.reduction)),
}
_BY_PLAYER: dict[str, Callable[[AskedGame, Player | None], Asked]] = {
    "mixed_strategies": _mixing,
    "linear_programming": _programme,
    "linear_programming/simplex": _tableau,
}
