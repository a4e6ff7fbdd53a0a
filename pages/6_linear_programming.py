from lessons.explain.duality import as_duals, explain_duality
from lessons.explain.probabilities import explain_probabilities
from lessons.explain.programme import explain_formulation
from lessons.explain.simplex import explain_simplex
from lessons.setup import Setup
from pages.ui import state
from pages.ui.controls import pick_board, pick_player
from pages.ui.lesson import LessonPage, teach
from pages.ui.pivoting import ROOM, pick_pivots
from pages.ui.programming import ask_probabilities, ask_programme, pick_deletions_and_shift
from solver.game import Player


def lesson(page: LessonPage) -> None:
    view = page.view(
        {
            "programme": "Programme",
            "simplex": "Simplex",
            "probabilities": "From probabilities",
            "matrix": "Back to the matrix",
            "dual": "Dual",
        }
    )
    with page.options:
        # The dual view, and the tableau in the y form, hold both players at once.
        both = view == "dual" or (view == "simplex" and not state.current().board.own_matrix)
        player = Player.ROW if both else pick_player("Programme for", page.game)
        setup = Setup(page.game, pick_board(), player)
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
