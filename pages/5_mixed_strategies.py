from lessons.course.mixed_strategies.triangle import explain_triangle, triangle_player
from lessons.course.mixed_strategies.working import easier_player, explain_mixing, worth_reducing
from pages.ui import state
from pages.ui.controls.settings import pick, pick_board, pick_player
from pages.ui.lesson.page import LessonPage, teach


def lesson(page: LessonPage) -> None:
    game, view, board = page.game, page.view.key, state.current().board
    with page.settings_row:
        if view == "mix":
            reducing = worth_reducing(game, mixtures=board.mixtures) and (
                pick("Dominated strategies", "reduce", {"yes": "Delete first", "no": "Keep"}) == "yes"
            )
            easier = easier_player(game, reducing=reducing, mixtures=board.mixtures)
            player = pick_player("Find the mix for", game, easier)
            working = explain_mixing(game, board, player, reducing=reducing)
        elif view == "triangle":
            player = pick_player("Triangle for", game, triangle_player(game, board))
            working = explain_triangle(game, board, player)
        else:
            working = page.view.explain(game, board)
        if view != "symmetry":
            pick_board()
    page.show(working)


teach("mixed_strategies", lesson)
