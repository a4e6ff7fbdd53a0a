"""Mixed strategies: choose between the graph and equalising, or say why neither applies."""

from dataclasses import replace
from functools import lru_cache

from lessons.boards import Board
from lessons.course.dominance.working import deletion_steps
from lessons.course.play_safe.working import summary_step
from lessons.course.saddle_points.working import saddle_points, saddle_step, stability_step
from lessons.document.blocks import Step, Text, Working, say, step
from lessons.steps.conclusion import answer, bars, check_step, restored_marks
from lessons.steps.equalising import both_equalised_step, equalising_steps, failure
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.engine.certificate import Solution, certify
from solver.game import Game, Player
from solver.methods.dominance import Reduction, reduce
from solver.methods.equalising import Outcome, equalise, equalised_solution
from solver.methods.graphical import Peak, graph, graph_players
from solver.methods.play_safe import play_safe

from .graphical import GraphExplainer

_STABLE = say("This game is stable, so there is **no need to mix**.")


@lru_cache(maxsize=32)
def worth_reducing(game: Game, *, mixtures: bool = False) -> bool:
    """Whether to delete first: only if the game is unstable, has no graph yet, and can be reduced."""
    return (
        not graph_players(game)
        and not play_safe(game).stable
        and bool(reduce(game, mixtures=mixtures).deletions)
    )


def easier_player(game: Game, *, reducing: bool = True, mixtures: bool = False) -> Player:
    """The player who has a graph to draw; by default the row player."""
    return (*graph_players(_reduction(game, reducing, mixtures).game), ROW)[0]


def explain_mixing(game: Game, board: Board, player: Player, *, reducing: bool = True) -> Working:
    safe = play_safe(game)
    if safe.stable and (min(game.shape) == 1 or not graph_players(game)):
        return no_need_to_mix(game)
    reduction = _reduction(game, reducing, board.mixtures)
    height, width = reduction.game.shape
    if graph_players(reduction.game):
        working = _by_graph(reduction, board, player)
    elif height == width:
        working = _by_equalising(reduction, player)
    else:
        left = Scene.after(reduction)
        reason = say(
            "A graph needs a player with exactly two strategies, and equalising needs a square matrix."
        )
        why = say(
            "**Neither the graph nor equalising fits** the ${m} * {n}$ game{left}. Linear "
            "programming solves it.",
            m=height,
            n=width,
            left=" that is left" if reduction.deletions else "",
        )
        if not reducing and worth_reducing(game, mixtures=board.mixtures):
            why += say("Some strategies are dominated, so try deleting those first.")
        working = Working((step("Choose a method", left.table(), reason),), (why,), "linear_programming")
    if safe.stable:
        working = replace(working, result=(_STABLE, *working.result), onward="saddle_points")
    return replace(working, steps=(*deletion_steps(reduction), *working.steps))


def no_need_to_mix(game: Game) -> Working:
    scene, safe = Scene.of(game), play_safe(game)
    result = _STABLE + saddle_points(scene, safe)
    steps = summary_step(scene, safe), stability_step(scene, safe), saddle_step(scene, safe)
    return Working(steps, (result,), "saddle_points")


def _reduction(game: Game, reducing: bool, mixtures: bool) -> Reduction:
    wanted = reducing and worth_reducing(game, mixtures=mixtures)
    return reduce(game, mixtures=mixtures) if wanted else Reduction(game)


def _by_graph(reduction: Reduction, board: Board, wanted: Player) -> Working:
    scene = Scene.after(reduction)
    player = wanted if wanted in graph_players(scene.game) else wanted.opponent
    drawn = graph(scene.game, player)
    work = GraphExplainer(scene, drawn, board)
    steps = list(work.steps(decoys=True))
    if player is not wanted:
        reason = scene.say(
            "{who} has {count} strategies, so one probability cannot describe {who}’s mix. "
            "Start with {other}’s graph, which shows which of them {who} needs.",
            wanted,
            count=len(scene.kept(wanted)),
        )
        steps.insert(0, step(scene.say("Start with {other}", wanted), reason))
    if player is not wanted and drawn.peak is Peak.CROSSING:
        pair = scene.only(wanted, drawn.used)
        title = scene.say("{who} needs only {used}", wanted, used=pair.names(wanted))
        steps.append(step(title, work.needed_replies(), pair.table(), marks=pair.marks()))
        steps += GraphExplainer(pair, graph(pair.game, wanted), board).steps()
    else:
        steps.append(work.opponent_step())
    working = finished(reduction, steps, drawn.solution, with_bars=False)
    return (
        replace(working, result=(*working.result, work.optimal_range()))
        if drawn.peak is Peak.FLAT
        else working
    )


def _by_equalising(reduction: Reduction, first: Player) -> Working:
    scene = Scene.after(reduction)
    works = {player: equalise(scene.game, player) for player in (first, first.opponent)}
    steps: list[Step] = []
    for player, work in works.items():
        if player is not first:
            reason = scene.say(
                "We know what that mix guarantees, but another might do better. If {who} can make "
                "{other} indifferent too, both mixes are optimal. So do the same for {who}.",
                player,
            )
            steps.append(step(scene.say("Now for {who}", player), reason))
        steps += equalising_steps(scene, work)
        if work.outcome is not Outcome.MIX:
            if player is not first:
                warning = scene.say(
                    "So we have **not shown that {who}’s mix is optimal**. Do not give it as the answer.",
                    first,
                )
                steps.append(step(scene.say("Set {who}’s mix aside", first), warning, marks=scene.marks()))
            result: tuple[Text, ...] = (failure(scene, work), say("Linear programming solves this game."))
            return Working(tuple(steps), result, "linear_programming")
    solution = equalised_solution(works[ROW], works[COLUMN])
    assert solution is not None
    steps.append(both_equalised_step(scene, works[ROW], works[COLUMN]))
    return finished(reduction, steps, solution)


def finished(
    reduction: Reduction, steps: list[Step], reduced: Solution, *, with_bars: bool = True
) -> Working:
    """Complete `steps` by checking the reduced game's solution against the original game."""
    whole = Scene.of(reduction.original)
    certificate = certify(whole.game, reduction.restore(reduced))
    marks = restored_marks(reduction, certificate.solution)
    picture = bars(whole, certificate.solution) if with_bars else None
    check = replace(check_step(whole, certificate), marks=marks, picture=picture)
    return Working((*steps, check), answer(whole, certificate))
