from lessons.course.payoff_matrix.working import explain_payoffs
from pages.ui.controls.settings import pick_cell
from pages.ui.lesson.page import LessonPage, teach
from pages.ui.lesson.points_controls import points_working


def lesson(page: LessonPage) -> None:
    if page.view.key == "points":
        with page.widget_row:
            working = points_working()
        page.show_as_it_is(working)
    else:
        with page.widget_row:
            cell = pick_cell(page.game)
        page.show(explain_payoffs(page.game, cell))


teach("payoff_matrix", lesson)
