from lessons.explain.form import with_scores
from lessons.explain.route import explain_route
from pages.ui.controls import pick_board
from pages.ui.lesson import LessonPage, teach


def lesson(page: LessonPage) -> None:
    page.view()
    with page.choices:
        board = pick_board()
    page.show(with_scores(explain_route(page.game, board), page.game, page.total))


teach("solve", lesson)
