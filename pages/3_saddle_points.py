from lessons.explain.saddle import explain_saddle_points
from pages.ui.lesson import LessonPage

page = LessonPage("saddle_points")
page.view()
page.show(explain_saddle_points(page.game))
