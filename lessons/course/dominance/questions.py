"""Dominance: strict, weak, and a chain of deletions that leaves a game to solve."""

from collections import Counter
from dataclasses import replace

from lessons.boards import Board
from lessons.course.mixed_strategies.working import explain_mixing
from lessons.document.blocks import Working
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.deleting import deleting_part, dominated_part
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.game import Player
from solver.methods.dominance import Reduction, dominances

from .working import explain_dominance

KEY = "dominance"


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    case = AskedGame(game := games.named(dice, _game(dice, level)), board)
    if level == 1:
        parts = [dominated_part(case, player) for player in Player]
    elif level == 2:
        parts = [dominated_part(case, COLUMN), deleting_part(case)]
    else:
        parts = [deleting_part(case), mix_part(case, COLUMN), value_part(case)]

    def explain() -> Working:
        if level < 3:
            return explain_dominance(case.reduction)
        return explain_mixing(game, replace(board, mixtures=False), COLUMN)

    return case.question(KEY, level, case.stem(games.story(dice, game)), parts, explain)


def _game(dice: SeededRandom, level: int) -> Game:
    """A game with nothing dominated, to which dominated strategies are added one at a time."""
    order = (ROW, COLUMN) if level < 3 else (COLUMN, ROW, COLUMN, ROW)

    def wanted(game: Game) -> bool:
        """Above level 1, some strategy can go only after another has gone."""
        found = list(dominances(Reduction(game)))
        if level == 1:
            return Counter(d.player for d in found) == Counter(order) and all(d.strict for d in found)
        return len({(d.player, d.worse) for d in found}) < len(order)

    while True:
        core = games.for_player(games.two_rows(dice, 3 if level == 2 else 2), COLUMN)
        for _ in range(12):
            game = core
            for player in order:
                game = games.with_dominated(dice, game, player, weakly=level == 2 and player is COLUMN)
            if games.small(game) and wanted(game):
                return game
