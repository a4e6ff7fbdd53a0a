from lessons.course.dominance.working import explain_dominance
from pages.ui.lesson.dominance_controls import pick_reduction
from pages.ui.lesson.page import LessonPage, teach


def lesson(page: LessonPage) -> None:
    view = page.view.key
    with page.widget_row:
        reduction = pick_reduction(page.game, mixtures=view == "mixture")
    page.show(explain_dominance(reduction))


teach("dominance", lesson)
