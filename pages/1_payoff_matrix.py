from lessons.explain.payoff import explain_payoffs
from pages.ui.controls import pick_cell
from pages.ui.lesson import LessonPage, teach
from pages.ui.points import points_working


def lesson(page: LessonPage) -> None:
    if page.view({"lesson": "Read the matrix", "points": "Convert a points table"}) == "points":
        with page.options:
            working = points_working()
        page.show_as_it_is(working)
    else:
        with page.options:
            cell = pick_cell(page.game)
        page.show(explain_payoffs(page.game, cell))


teach("payoff_matrix", lesson)
