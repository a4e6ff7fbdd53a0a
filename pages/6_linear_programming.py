from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.duality import as_duals, explain_duality
from lessons.course.linear_programming.from_probabilities import explain_probabilities
from lessons.course.linear_programming.simplex import explain_simplex
from lessons.course.linear_programming.software import explain_software
from lessons.course.linear_programming.working import explain_formulation
from pages.ui import components, state
from pages.ui.controls.settings import pick_board, pick_player
from pages.ui.lesson.page import LessonPage, teach
from pages.ui.lesson.programme_controls import ask_probabilities, ask_programme, pick_deletions_and_shift
from pages.ui.lesson.simplex_controls import ROOM, pick_pivots
from solver.game import Player


def lesson(page: LessonPage) -> None:
    view = page.view.key
    if view == "software":
        components.style("lesson/code.css")
        components.module("lesson/copy.js", "copy", None)
        with page.settings_row:
            player = pick_player("Programme for", page.game)
        page.show(explain_software(page.game, player))
        return
    with page.widget_row:
        # The dual view, and the tableau in the y form, hold both players at once.
        both = view == "dual" or (view == "simplex" and not state.current().board.own_matrix)
        player = Player.ROW if both else pick_player("Programme for", page.game)
        setup = ProgrammeChoices(page.game, pick_board(), player)
        if view == "matrix":
            working = ask_programme(setup)
        elif view == "dual":
            working = explain_duality(pick_deletions_and_shift(as_duals(setup)))
        else:
            setup = pick_deletions_and_shift(setup)
            if view == "simplex":
                working = explain_simplex(setup, pick_pivots(setup.layout), room=ROOM)
            elif view == "probabilities":
                working = explain_probabilities(setup, ask_probabilities(setup))
            else:
                working = explain_formulation(setup)
    page.show(working)


teach("linear_programming", lesson)
