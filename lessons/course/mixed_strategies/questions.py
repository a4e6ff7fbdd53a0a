"""Mixing in a 2 x 2 game: one player, both with a negative value, and the column player's side."""

from lessons.boards import Board
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.crossing import graph_parts
from lessons.practice.parts.lines import Graphing
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import COLUMN, ROW

from .working import explain_mixing

KEY = "mixed-2x2"


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    player = COLUMN if level == 3 else ROW
    case = AskedGame(game := games.named(dice, games.two_rows(dice, 2, (1, -1, 0)[level - 1])), board)
    parts = graph_parts(Graphing(case, player))
    parts += [mix_part(case, player, room=4), value_part(case, player)]
    if level > 1:
        parts.append(mix_part(case, player.opponent, second=True, room=4))
    stem = case.stem(games.story(dice, game))
    return case.question(KEY, level, stem, parts, lambda: explain_mixing(game, board, player))
