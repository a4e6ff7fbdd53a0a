from lessons.explain.payoff import explain_payoffs
from pages.ui.controls import pick_cell
from pages.ui.lesson import LessonPage

page = LessonPage("payoff_matrix")
with page.options:
    cell = pick_cell(page.game)
page.show(explain_payoffs(page.game, cell))
