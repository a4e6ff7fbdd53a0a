from lessons.explain.mixed import easier_player, explain_mixing, worth_reducing
from pages.ui import state
from pages.ui.controls import pick, pick_board, pick_player
from pages.ui.lesson import LessonPage
from solver.game import Player

page = LessonPage("mixed_strategies")
mixtures = state.current().board.mixtures
with page.options:
    reducing = worth_reducing(page.game, mixtures=mixtures) and (
        pick("Dominated strategies", "reduce", {"yes": "Delete first", "no": "Keep"}) == "yes"
    )
    player = pick_player(
        "Find the mix for", page.game, easier_player(page.game, reducing=reducing, mixtures=mixtures)
    )
    # The boards differ here only in how they draw the column player's graph.
    board = pick_board() if player is Player.COLUMN else state.current().board
page.show(explain_mixing(page.game, board, player, reducing=reducing))
