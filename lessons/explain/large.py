"""A game too large for working: the answer and its check."""

from solver import Game, solve
from solver.algebra import support
from solver.certificate import certify
from solver.game import Player
from solver.play_safe import play_safe
from solver.route import MAX_WORKING

from ..document import Working, say, step, table, text
from .conclusion import value_in_words
from .saddle import verdict
from .scene import Scene


def explain_large(game: Game) -> Working:
    scene = Scene.of(game)
    solution = certify(scene.game, solve(scene.game)).solution
    height, width = scene.game.shape
    worth = value_in_words(scene, solution)
    size = say(
        "This game is ${m} * {n}$. Working is shown up to ${most} * {most}$, so here is the answer alone.",
        m=height,
        n=width,
        most=MAX_WORKING,
    )
    strategies = (
        step(
            scene.say("{who}’s strategy", player),
            table(["Strategy", "Probability"], ([scene.name(player, k), mix[k]] for k in support(mix))),
            text("Any strategy not listed is never played."),
        )
        for player in Player
        for mix in [solution.strategy(player)]
    )
    check = scene.say(
        "In exact arithmetic, {who}’s strategy gives at least this value against every column, and "
        "{other}’s holds {who} to at most this value against every row. So both strategies are optimal."
    )
    opening = step("Test for a stable solution", size, verdict(scene, play_safe(scene.game)))
    return Working((opening, *strategies, step("The value", worth), step("Check", check)), (worth,))
