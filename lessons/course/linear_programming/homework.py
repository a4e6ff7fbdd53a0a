"""What this lesson asks about the visitor's own game."""

from lessons.course.record import Homework
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.mixes import Numbers, mix_part, value_part
from lessons.practice.parts.programmes.formulating import Formulating
from lessons.practice.parts.programmes.initial import Starting
from lessons.practice.parts.programmes.objective import objective_part
from lessons.practice.question import Part
from solver.game import Player

from .choices import ProgrammeChoices
from .tableaux.simplex import explain_simplex
from .tableaux.simplex_questions import setting, starting_parts
from .working import explain_programme, first_method

_TABLEAU_ROOM = 20_000  # Characters, roughly.


def programme(case: AskedGame, player: Player | None) -> Homework:
    player = player or Player.ROW
    lp = Formulating(case, player, first_method(case.board, player).own_matrix)
    parts = [lp.shift_part(), lp.constraints_part(), objective_part(lp), *lp.solving_parts()]
    return parts, lambda: explain_programme(case.game, case.board, lp.player)


def tableau(case: AskedGame, player: Player | None) -> Homework:
    setup = ProgrammeChoices(case.game, case.board, _maximiser(case, player))
    start = Starting(setup.layout, case)
    parts = starting_parts(start, setting(setup)) + _ending(case, setup.player, start.shifts)
    return parts, lambda: explain_simplex(setup, room=_TABLEAU_ROOM)


def _maximiser(case: AskedGame, player: Player | None) -> Player:
    """A notation with no matrix for the column player has just one tableau, whoever is chosen."""
    return player if player and case.board.own_matrix else Player.ROW


def _ending(case: AskedGame, player: Player, shifts: Numbers) -> list[Part]:
    return [mix_part(case, player), value_part(case, player, shifts=shifts), mix_part(case, player.opponent)]
