"""The graphical method, always with a decoy crossing: plain, after a deletion, and for the column player."""

from lessons.boards import Board
from lessons.course.dominance.working import deletion_steps
from lessons.document.blocks import Working
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.crossing import graph_parts
from lessons.practice.parts.deleting import deleting_part
from lessons.practice.parts.lines import Graphing
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.question import Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.conclusion import answer, check_step
from lessons.steps.scene import COLUMN, ROW, Scene
from solver import Game
from solver.engine.certificate import certify

from .graphical import GraphExplainer

KEY = "graphical"


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    player = COLUMN if level == 3 else ROW
    width, extra = (3, level == 2) if level < 3 else dice.pick([(3, False), (4, True)])
    core = games.two_rows(dice, width, -1 if level == 2 else 0)

    def enlarged() -> Game:
        return games.with_dominated(dice, core, ROW, weakly=not dice.below(2))

    own = games.search(enlarged, games.one_tidy_answer) if extra else core
    case = AskedGame(game := games.named(dice, games.for_player(own, player)), board)
    graphing = Graphing(case, player)
    parts = [deleting_part(case)] if extra else []
    parts += graph_parts(graphing)
    parts += [mix_part(case, player, room=4), value_part(case, player)]
    if level == 2:
        parts.append(mix_part(case, COLUMN, second=True))

    def explain() -> Working:
        drawn = GraphExplainer(Scene.after(case.reduction), graphing.sketch.graph, board)
        certificate = certify(game, case.solution)
        steps = (*deletion_steps(case.reduction), *drawn.steps(decoys=True), drawn.opponent_step())
        return Working((*steps, check_step(case.scene, certificate)), answer(case.scene, certificate))

    return case.question(KEY, level, case.stem(games.story(dice, game)), parts, explain)
