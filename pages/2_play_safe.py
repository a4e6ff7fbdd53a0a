from lessons.explain.play_safe import explain_play_safe
from pages.ui.lesson import LessonPage

page = LessonPage("play_safe")
page.view()
page.show(explain_play_safe(page.game))
