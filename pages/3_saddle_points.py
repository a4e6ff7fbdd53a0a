from lessons.explain.saddle import explain_saddle_points
from pages.ui.lesson import LessonPage, teach


def lesson(page: LessonPage) -> None:
    page.view()
    page.show(explain_saddle_points(page.game))


teach("saddle_points", lesson)
