"""A chart of two mixed strategies that stays readable with hundreds of rows and columns."""

from collections.abc import Iterator
from fractions import Fraction

from lessons.document.axes import Axes, ticks
from lessons.document.blocks import text
from lessons.document.drawing import Align, Drawing, Ink, Label, Patch, Shape, Stroke
from lessons.steps.scene import Scene
from solver.algebra import support
from solver.engine.certificate import Solution
from solver.entries import as_decimal
from solver.game import Player, Vector

_WIDTH, _PANEL = 480, 150
_THINNEST = 1.0
_BAR_SHARE = 0.36  # Half of a bar's width, in strategies.


def spikes(scene: Scene, solution: Solution) -> Drawing:
    """One panel for each player, with a bar for each strategy in the order of the matrix."""
    shapes = (
        shape
        for place, player in enumerate(Player)
        for shape in _panel(scene, player, solution.strategy(player), place * _PANEL)
    )
    description = scene.say(
        "Bar charts of the probability of each strategy. {who} uses {rows} of the rows and {other} uses "
        "{columns} of the columns. The figures are in the working.",
        rows=len(support(solution.row_strategy)),
        columns=len(support(solution.column_strategy)),
    )
    return Drawing(_WIDTH, 2 * _PANEL, tuple(shapes), description)


def _panel(scene: Scene, player: Player, mix: Vector, top: float) -> Iterator[Shape]:
    count, tallest = len(mix), Fraction(float(max(mix)))
    axes = Axes((0.5, count + 0.5), (0, tallest), _WIDTH, top + _PANEL, left=66, top=top + 34, bottom=32)
    (left, floor), (right, _) = axes.spot(0.5, 0), axes.spot(count + 0.5, 0)
    yield Label((4, top + 12), scene.say("{who}: probability by {line} number", player), align=Align.START)
    for level in ticks((0, tallest), 3):
        _, y = axes.spot(0.5, level)
        yield Stroke(((left, y), (right, y)), Ink.GRID, 1)
        yield Label((left - 7, y), text(as_decimal(level) or level), Ink.MUTED, Align.END)
    half = max(_THINNEST / 2, min(_BAR_SHARE * (right - left) / count, 20))
    for k in support(mix):
        x, y = axes.spot(k + 1, float(mix[k]))
        yield Patch(((x - half, floor), (x - half, y), (x + half, y), (x + half, floor)), Ink(player.value))
    yield Stroke(((left, floor), (right, floor)), width=1.2)
    for number in sorted({Fraction(1), *(n for n in ticks((0, count)) if n.denominator == 1 and n > 0)}):
        x, _ = axes.spot(number, 0)
        yield Stroke(((x, floor), (x, floor + 4)), width=1.2)
        yield Label((x, floor + 15), text(number), Ink.MUTED)
