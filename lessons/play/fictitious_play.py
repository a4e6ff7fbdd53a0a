"""Two learners closing in on the value (fictitious play)."""

from lessons.document.blocks import Block, Text, say, text
from lessons.document.drawing import Align, Drawing, Ink, Label, Shape
from lessons.steps.scene import Scene
from solver.engine.certificate import Solution
from solver.game import Game, Player
from solver.play.fictitious_play import Learning

from .charts import axes_for, frequencies, roughly, settled, trace, value_line
from .expected_payoff import rounds_of


def bounds_in_words(game: Game, learning: Learning, solution: Solution) -> tuple[Text, ...]:
    scene, last = Scene.of(game), learning.stages[-1]
    return (
        scene.say("Mixing as so far, {other} gives away at most **{upper}**.", upper=roughly(last.upper)),
        scene.say("Mixing as so far, {who} wins at least **{lower}**.", lower=roughly(last.lower)),
        scene.say(
            "The value to {who} is always between the two: it is {value}.", value=roughly(solution.value)
        ),
    )


def explain_learning(game: Game, learning: Learning, solution: Solution) -> tuple[Block, ...]:
    return (
        text(
            "Neither learner knows the answer. Each round, each makes the best reply to everything that the "
            "other has played so far. This is called fictitious play. The gap shrinks towards zero, "
            "but slowly, and not at every round."
        ),
        *(
            frequencies(game, side, learning.counts(side), solution.strategy(side), game.name(side))
            for side in Player
        ),
        text("Percentages are rounded. If there are several optimal mixes, the learners may find another."),
    )


def learning_chart(game: Game, learning: Learning, solution: Solution) -> Drawing:
    scene, stages = Scene.of(game), learning.stages
    later = stages[settled([stage.rounds for stage in stages]) :]
    axes = axes_for(stages[-1].rounds, [bound for stage in later for bound in (stage.lower, stage.upper)])
    (_, floor), (right, top) = axes.spots(zip(axes.x, axes.y, strict=True))
    shapes: list[Shape] = [
        *value_line(axes, solution.value),
        *trace(axes, [(stage.rounds, stage.upper) for stage in stages], Ink.COLUMN, dotted=True),
        *trace(axes, [(stage.rounds, stage.lower) for stage in stages], Ink.ROW),
        Label((right, top), scene.say("above: {other} gives away at most"), align=Align.END, backed=True),
        Label((right, floor - 12), scene.say("below: {who} wins at least"), align=Align.END, backed=True),
    ]
    description = say(
        "After {rounds} the value is known to lie between {lower} and {upper}.",
        rounds=rounds_of(stages[-1].rounds),
        lower=stages[-1].lower,
        upper=stages[-1].upper,
    )
    return axes.drawing(text("Rounds"), scene.say("Pay-off to {who}"), shapes, description)
