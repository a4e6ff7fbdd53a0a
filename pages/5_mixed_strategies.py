from lessons.course.mixed_strategies.formula import explain_formula
from lessons.course.mixed_strategies.symmetry import explain_symmetry
from lessons.course.mixed_strategies.triangle import explain_triangle, triangle_player
from lessons.course.mixed_strategies.working import easier_player, explain_mixing, worth_reducing
from lessons.steps.optima import explain_optima
from pages.ui import state
from pages.ui.controls.settings import pick, pick_board, pick_player
from pages.ui.lesson.page import LessonPage, teach


def lesson(page: LessonPage) -> None:
    game, board = page.game, state.current().board
    view = page.view(
        {
            "mix": "Find a mix",
            "optima": "All optima",
            "formula": "Formula, oddments",
            "symmetry": "Symmetry",
            "triangle": "Triangle",
        }
    )
    with page.choices:
        if view == "mix":
            reducing = worth_reducing(game, mixtures=board.mixtures) and (
                pick("Dominated strategies", "reduce", {"yes": "Delete first", "no": "Keep"}) == "yes"
            )
            easier = easier_player(game, reducing=reducing, mixtures=board.mixtures)
            player = pick_player("Find the mix for", game, easier)
            working = explain_mixing(game, board, player, reducing=reducing)
        elif view == "symmetry":
            working = explain_symmetry(game)
        elif view == "triangle":
            player = pick_player("Triangle for", game, triangle_player(game, board))
            working = explain_triangle(game, board, player)
        else:
            working = (explain_optima if view == "optima" else explain_formula)(game, board)
        if view != "symmetry":
            pick_board()
    page.show(working)


teach("mixed_strategies", lesson)
