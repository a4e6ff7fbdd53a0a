from lessons.course.play_safe.working import explain_play_safe
from pages.ui.lesson.page import LessonPage, teach


def lesson(page: LessonPage) -> None:
    page.view()
    page.show(explain_play_safe(page.game))


teach("play_safe", lesson)
