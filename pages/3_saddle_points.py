from lessons.course.saddle_points.working import explain_saddle_points
from pages.ui.lesson.page import LessonPage, teach


def lesson(page: LessonPage) -> None:
    page.view()
    page.show(explain_saddle_points(page.game))


teach("saddle_points", lesson)
