from lessons.explain.payoff import explain_payoffs
from pages.ui.controls import pick_cell
from pages.ui.lesson import LessonPage
from pages.ui.points import points_working

page = LessonPage("payoff_matrix")
if page.view({"lesson": "Read the matrix", "points": "Convert a points table"}) == "points":
    with page.options:
        working = points_working()
    page.show_as_it_is(working)
else:
    with page.options:
        cell = pick_cell(page.game)
    page.show(explain_payoffs(page.game, cell))
