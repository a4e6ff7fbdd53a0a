"""All optimal strategies: whether each player's is unique, and what weak dominance loses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lessons.boards import Board
from lessons.document.blocks import Picture, Step, Text, Working, listed, say, step, text
from solver.engine.certificate import certify
from solver.engine.solve import solve
from solver.game import Game
from solver.methods.dominance import Reduction, reduce
from solver.methods.optimal_set import OptimalSet, lost, optimal_sets
from solver.route import route

from .conclusion import bracketed, in_words, solved_step, statement, value_in_words
from .optimal_set import OptimalSetExplainer
from .scene import Scene, plural

_LOST_LISTED = 3
_CORNERS_PICTURED = 6


def explain_optima(game: Game, board: Board) -> Working:
    scene, certificate = Scene.of(game), route(game, mixtures=board.mixtures).certificate
    solution, sets = certificate.solution, optimal_sets(game, certificate)
    works = [OptimalSetExplainer(scene, found) for found in sets]
    reduction = reduce(game, mixtures=board.mixtures)
    steps = [
        solved_step(
            "Start from one solution",
            scene,
            solution,
            text("Solve the game by any method. The Solve page shows the working for this answer."),
            *statement(scene, solution),
            text("A game has only one value, but a player may have many ways to make sure of it."),
        ),
        *(each for work in works for each in work.steps()),
        *_loss_steps(reduction, sets),
    ]
    verdicts = [
        work.verdict()
        + (in_words(scene, work.player, solution.strategy(work.player)) if found.corners.unique else Text())
        for work, found in zip(works, sets, strict=True)
    ]
    margins = {work.player: work.general if len(work.free) < 2 else work.symbols for work in works}
    pairing = text("Any optimal mix for one player goes with any optimal mix for the other.")
    steps.append(
        step(
            "State all the optimal strategies",
            *verdicts,
            Text() if all(found.corners.unique for found in sets) else pairing,
            marks=scene.marks(margins),
            picture=_picture(works),
        )
    )
    return Working(tuple(steps), (*verdicts, *losses(reduction, sets), value_in_words(scene, solution)))


def uniqueness(scene: Scene, sets: Sequence[OptimalSet]) -> list[Text]:
    if all(found.corners.unique for found in sets):
        return [say("Each player’s optimal strategy is **unique**.")]
    return [OptimalSetExplainer(scene, found).verdict() for found in sets]


def whole_sets(reduction: Reduction, sets: Sequence[OptimalSet]) -> Iterator[Step]:
    """The working for each player who has more than one optimal strategy, and what `reduction` lost."""
    for found in sets:
        if not found.corners.unique:
            yield from OptimalSetExplainer(Scene.of(reduction.original), found).steps()
    if losses(reduction, sets):
        yield from _loss_steps(reduction, sets)


def losses(reduction: Reduction, sets: Sequence[OptimalSet]) -> list[Text]:
    """A sentence for each player naming the optimal strategies that `reduction` lost, if any."""
    scene, sentences = Scene.of(reduction.original), []
    for found in sets:
        if gone := lost(reduction, found):
            player = found.narrowing.player
            blamed = sorted({index for used in gone.values() for index in used})
            sentences.append(
                scene.say(
                    "**Weak dominance loses some solutions**: deleting {blamed} loses every optimal mix for "
                    "{who} that uses " + plural(blamed, "it", "any of them") + ", such as {mixes}.",
                    player,
                    blamed=scene.names(player, blamed),
                    mixes=listed(map(bracketed, list(gone)[:_LOST_LISTED])),
                )
            )
    return sentences


def losses_by(reduction: Reduction) -> list[Text]:
    """`losses` for a caller that has not solved the game. Only weak dominance can lose anything."""
    if all(deletion.strict for deletion in reduction.deletions):
        return []
    game = reduction.original
    return losses(reduction, optimal_sets(game, certify(game, solve(game))))


def _loss_steps(reduction: Reduction, sets: Sequence[OptimalSet]) -> Iterator[Step]:
    weak = [deletion for deletion in reduction.deletions if not deletion.strict]
    if not weak:
        return
    scene = Scene.of(reduction.original)
    opening = say(
        "Reducing this game deletes {names} by weak dominance. That does not change the value, but "
        "we lose any optimal mix that uses a deleted strategy.",
        names=listed(map(scene.deleted, weak)),
    )
    nothing = (
        "Here no optimal mix uses one, so **nothing is lost**."
        if all(found.corners.complete for found in sets)
        else "None of the corners listed uses one."
    )
    yield step("See what weak dominance loses", opening, *losses(reduction, sets) or [say(nothing)])


def _picture(works: Sequence[OptimalSetExplainer]) -> Picture | None:
    """A table of the corners of the first optimal set that has only a few."""
    for work in works:
        if 1 < len(work.optimal.corners.mixes) <= _CORNERS_PICTURED and work.optimal.corners.complete:
            return replace(work.corner_table(), caption=work.say("{who}’s optimal mixes are the averages of"))
    return None
