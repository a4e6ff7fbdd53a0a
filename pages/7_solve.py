from lessons.course.solve.any_table import with_scores
from lessons.course.solve.working import explain_route
from pages.ui.controls.settings import pick_board
from pages.ui.lesson.page import LessonPage, teach


def lesson(page: LessonPage) -> None:
    with page.settings_row:
        board = pick_board()
    page.show(with_scores(explain_route(page.game, board), page.game, page.total))


teach("solve", lesson)
