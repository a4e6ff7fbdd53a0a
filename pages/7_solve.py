from lessons.explain.route import explain_route
from pages.ui.controls import pick_board
from pages.ui.lesson import LessonPage, teach


def lesson(page: LessonPage) -> None:
    page.view()
    with page.choices:
        board = pick_board()
    page.show(explain_route(page.game, board))


teach("solve", lesson)
