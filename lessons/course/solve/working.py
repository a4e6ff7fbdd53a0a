"""The Solve page's working: test for stability, reduce, solve by graph or programme, and check."""

from collections.abc import Iterator
from dataclasses import replace

from lessons.boards import Board
from lessons.course.dominance.working import deletion_steps, nothing_dominated_step
from lessons.course.linear_programming.opponents_mix import opponent_step
from lessons.course.linear_programming.working import ProgrammeExplainer
from lessons.course.mixed_strategies.graphical import GraphExplainer
from lessons.course.play_safe.working import summary_step
from lessons.course.saddle_points.working import saddle_marks, saddle_step, stability_step
from lessons.document.blocks import Step, Working, say, step, text
from lessons.steps.conclusion import bars, check_step, restored_marks, statement
from lessons.steps.optima import losses, uniqueness, whole_sets
from lessons.steps.scene import ROW, Scene
from solver.game import Game, Player
from solver.methods.optimal_set import optimal_sets
from solver.route import Route, has_working, route

from .large_game import explain_large


def explain_route(game: Game, board: Board, first: Player = ROW) -> Working:
    scene = Scene.of(game)
    if not has_working(game):
        return explain_large(game)
    found = route(game, mixtures=board.mixtures, first=first)
    sets = optimal_sets(game, found.certificate)
    result = (*statement(scene, found.solution), *uniqueness(scene, sets), *losses(found.reduction, sets))
    marks = restored_marks(found.reduction, found.solution)
    steps = (
        step(
            "Write the pay-off matrix",
            scene.say("{who} chooses a row and {other} chooses a column. Each entry is what {who} wins."),
            scene.table(),
        ),
        summary_step(scene, found.safe),
        stability_step(scene, found.safe),
        *([saddle_step(scene, found.safe)] if found.safe.stable else _mixing_steps(found, board)),
        step(
            "State the solution",
            *result,
            marks=saddle_marks(scene, found.safe) if found.safe.stable else marks,
            picture=None if found.graph or found.safe.stable else bars(scene, found.solution),
        ),
        check_step(scene, found.certificate),
        *(replace(each, marks=None) for each in whole_sets(found.reduction, sets)),
    )
    return Working(steps, result)


def _mixing_steps(found: Route, board: Board) -> Iterator[Step]:
    scene = Scene.after(found.reduction)
    yield from deletion_steps(found.reduction)
    if not found.reduction.deletions:
        yield nothing_dominated_step(found.reduction)
    height, width = scene.game.shape
    size = say("Nothing else is dominated. A ${m} * {n}$ game is left.", m=height, n=width)
    left = (size, scene.table()) if found.reduction.deletions else ()
    if found.graph:
        method = scene.say("{who} has two strategies, so a graph will solve it.", found.graph.player)
        yield step("Choose a method", *left, method, marks=scene.marks())
        drawn = GraphExplainer(scene, found.graph, board)
        yield from drawn.steps()
        yield drawn.opponent_step()
    else:
        method = text("Both players have more than two strategies, so use linear programming.")
        yield step("Choose a method", *left, method, marks=scene.marks())
        programme = ProgrammeExplainer(scene, found.reduced_solution, ROW, board)
        yield from programme.formulation()
        yield from programme.solving()
        yield opponent_step(scene, found.reduced_solution)
