"""Stable games: the test, several saddle points, and a graph that tempts you to mix."""

from lessons.boards import Board
from lessons.course.play_safe.working import summary_step
from lessons.document.blocks import Working, step
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.parts.safety import saddle_part, stable_part, worst_part
from lessons.practice.question import Part, Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.conclusion import in_words, value_in_words
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.game import Player
from solver.methods.graphical import graph
from solver.methods.play_safe import play_safe

from .working import saddle_step, stability_step, verdict

KEY = "saddle-point"


def parts(case: AskedGame) -> list[Part]:
    return [*(worst_part(case, player) for player in Player), stable_part(case), saddle_part(case)]


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    case = AskedGame(game := games.named(dice, (_plain, _several, _tempting)[level - 1](dice)), board)
    asked = parts(case)
    if level == 2:
        asked = [*asked[2:], value_part(case, COLUMN)]
    elif level == 3:
        asked = [mix_part(case, ROW), value_part(case), mix_part(case, COLUMN, room=2, marks=1)]
    return case.question(KEY, level, case.stem(games.story(dice, game)), asked, lambda: _working(case))


def _working(case: AskedGame) -> Working:
    scene, safe = case.scene, case.safe
    steps = summary_step(scene, safe), stability_step(scene, safe)
    if not safe.stable:
        return Working(steps, (verdict(scene, safe),))
    plays = (in_words(scene, player, case.solution.strategy(player)) for player in Player)
    result = (*plays, value_in_words(scene, case.solution))
    return Working((*steps, saddle_step(scene, safe), step("State a solution", *result)), result)


def _plain(dice: SeededRandom) -> Game:
    """One game in three has no saddle point, so that the answer cannot be assumed."""
    count = min(dice.below(3), 1)
    return games.search(
        lambda: games.any_game(dice, 3, 3), lambda game: len(play_safe(game).saddle_points) == count
    )


def _several(dice: SeededRandom) -> Game:
    height, width = dice.pick([(3, 3), (4, 3), (3, 4)])
    rows, columns = dice.pick([(1, 2), (2, 1), (2, 2)])
    value = dice.pick([-3, -2, -1, 1, 2, 3])

    def entry(i: int, j: int) -> int:
        if i >= rows and j >= columns:
            return dice.between(-7, 8)
        return value + ((i < rows) - (j < columns)) * dice.between(1, 5)

    return games.shuffled(dice, [[entry(i, j) for j in range(width)] for i in range(height)])


def _tempting(dice: SeededRandom) -> Game:
    """Lines cross on its graph, but it is stable."""
    width = dice.between(2, 3)

    def wanted(game: Game) -> bool:
        safe = play_safe(game)
        if len(safe.saddle_points) != 1 or not safe.row.level:
            return False
        drawn = graph(game, ROW)
        return all(line.slope for line in drawn.lines) and any(0 < c.guarantee.p < 1 for c in drawn.decoys)

    return games.search(lambda: games.any_game(dice, 2, width), wanted)
