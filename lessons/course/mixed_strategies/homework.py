"""What this lesson asks about the visitor's own game."""

from lessons.course.record import Homework
from lessons.course.solve.working import explain_route
from lessons.document.blocks import Working
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.crossing import graph_parts
from lessons.practice.parts.deleting import deleting_part
from lessons.practice.parts.lines import Graphing
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.question import Part
from lessons.steps.scene import COLUMN, ROW
from solver.game import Player
from solver.methods.graphical import graph_players

from .working import explain_mixing


def homework(case: AskedGame, player: Player | None) -> Homework:
    """For the chosen player if they have a graph, or else for whoever has two strategies first."""
    drawers = (*graph_players(case.game), *case.sketches)
    drawer = player if player in drawers else next(iter(drawers), None)

    def explain() -> Working:
        working = explain_mixing(case.game, case.board, drawer or ROW)
        return explain_route(case.game, case.board) if working.onward else working

    return (reducing_parts(case) if min(case.game.shape) > 2 else []) + solving_parts(case, drawer), explain


def reducing_parts(case: AskedGame) -> list[Part]:
    return [deleting_part(case)] if case.reduction.deletions and not case.safe.stable else []


def solving_parts(case: AskedGame, player: Player | None) -> list[Part]:
    """Both strategies and the value, by way of `player`'s graph if there is one."""
    if player is None or case.safe.stable:
        return [mix_part(case, ROW), value_part(case), mix_part(case, COLUMN)]
    parts = graph_parts(Graphing(case, player))
    return [*parts, mix_part(case, player), value_part(case), mix_part(case, player.opponent, second=True)]
