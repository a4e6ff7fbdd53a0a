from lessons.explain.programme import explain_programme
from pages.ui.controls import pick_board, pick_player
from pages.ui.lesson import LessonPage

page = LessonPage("linear_programming")
with page.options:
    player = pick_player("Programme for", page.game)
    board = pick_board()
page.show(explain_programme(page.game, board, player))
