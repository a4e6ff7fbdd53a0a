from lessons.explain.formula import explain_formula
from lessons.explain.mixed import easier_player, explain_mixing, mixtures_matter, worth_reducing
from lessons.explain.optima import explain_optima
from lessons.explain.symmetry import explain_symmetry
from lessons.explain.triangle import explain_triangle, triangle_player
from pages.ui import state
from pages.ui.controls import pick, pick_board, pick_player
from pages.ui.lesson import LessonPage, teach
from solver.game import Player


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
            # The boards differ here only in the column player's graph, and in deleting by a mixture.
            if player is Player.COLUMN or mixtures_matter(game):
                pick_board()
            working = explain_mixing(game, board, player, reducing=reducing)
        elif view == "symmetry":
            working = explain_symmetry(game)
        elif view == "triangle":
            player = pick_player("Triangle for", game, triangle_player(game, board))
            if len(game.strategies(player)) > 3 and mixtures_matter(game):
                pick_board()
            working = explain_triangle(game, board, player)
        else:
            if mixtures_matter(game):
                pick_board()
            working = (explain_optima if view == "optima" else explain_formula)(game, board)
    page.show(working)


teach("mixed_strategies", lesson)
