from lessons.explain.dominance import explain_dominance
from pages.ui.controls import pick
from pages.ui.deleting import choose_deletions
from pages.ui.lesson import LessonPage
from solver.dominance import reduce

page = LessonPage("dominance")
with page.options:
    mode = pick(
        "What to delete", "dominance", {"weak": "All", "strict": "Strict only", "choose": "Let me choose"}
    )
    if mode == "choose":
        reduction = choose_deletions(page.game)
    else:
        reduction = reduce(page.game, strict_only=mode == "strict")
page.show(explain_dominance(reduction))
