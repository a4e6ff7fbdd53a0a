"""Between the optimal mix and the best reply: gain against risk."""

from lessons.document.axes import Axes, padded
from lessons.document.blocks import Text, say, text
from lessons.document.drawing import Align, Dot, Drawing, Ink, Label, Mark, Stroke
from lessons.steps.conclusion import bracketed
from lessons.steps.scene import Scene
from solver.game import Game
from solver.play.best_reply import Blend, Reply


def blend_in_words(game: Game, blend: Blend) -> Text:
    scene, outlook = Scene.of(game), blend.outlook
    return say(
        "If your belief is right, the mix {mix} averages {expected}, a **gain of {gain}**. If it is wrong, "
        "you could average as little as {worst}, a **risk of {risk}**.",
        mix=bracketed(outlook.mix),
        expected=scene.amount(outlook.expected),
        gain=scene.amount(blend.gain),
        worst=scene.amount(outlook.worst),
        risk=scene.amount(blend.risk),
    )


def blend_chart(reply: Reply, blend: Blend) -> Drawing:
    axes = Axes(padded([0, reply.risk]), padded([0, reply.gain]), height=240)
    path = axes.spots((corner.risk, corner.gain) for corner in reply.corners)
    (left, bottom), (right, top) = path[0], path[-1]
    ink = Ink(reply.player.value)
    shapes = (
        Stroke(path, ink, 2.5),
        Dot(path[0], ink, Mark.OPEN),
        Dot(path[-1], ink, Mark.OPEN),
        Dot(axes.spot(blend.risk, blend.gain), Ink.GOLD, Mark.STAR, 6),
        Label((left + 45, bottom), text("optimal mix"), ink, Align.START, backed=True),
        Label((right - 35, top - 6), text("best reply"), ink, Align.END, backed=True),
    )
    description = say(
        "Gain against risk, from 0 and 0 for the optimal mix to {gain} and {risk} for the best reply.",
        gain=reply.gain,
        risk=reply.risk,
    )
    return axes.drawing(
        text("Risk: how far below the value it can fall"),
        text("Gain, if the belief is right"),
        shapes,
        description,
    )
