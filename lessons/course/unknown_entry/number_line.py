"""Ranges of a letter, drawn over one number line."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from lessons.document.blocks import Text, say, text
from lessons.document.drawing import Align, Dot, Drawing, Ink, Label, Mark, Patch, Shape, Stroke
from lessons.steps.table_scene import TableScene
from solver.intervals import Interval, Range

Lines = list[tuple[Text, Ink, Range]]  # The label, colour and range of each line.
_WIDTH, _EDGE, _ROW = 480, 14, 40
_LABELLED = 8  # At most this many ends are labelled. The working lists them all.


def number_line(view: TableScene, lines: Lines) -> Drawing | None:
    """Draw the ranges with their ends evenly spaced: a full dot if included, a hollow one if not."""
    lines = [line for line in lines if line[2]]
    if not lines:
        return None
    ends = sorted({end for _, _, found in lines for interval in found for end in interval.ends})
    across = {end: _EDGE + (_WIDTH - 2 * _EDGE) * (n + 1) / (len(ends) + 1) for n, end in enumerate(ends)}
    axis = _ROW * len(lines) + 14
    shapes: list[Shape] = [
        Stroke(((0, axis), (_WIDTH, axis))),
        Label((_WIDTH, axis + 20), text(view.k), align=Align.END),
    ]
    for n, (end, x) in enumerate(across.items()):
        shapes += [
            Stroke(((x, 22), (x, axis)), Ink.FAINT, 1, dashed=True),
            Stroke(((x, axis - 5), (x, axis + 5))),
        ]
        if n % ceil(len(ends) / _LABELLED) == 0:
            shapes.append(Label((x, axis + 24), text(view.scene.amount(end))))
    for n, (label, ink, found) in enumerate(lines):
        y = _ROW * n + 31
        shapes.append(Label((_EDGE, y - 18), label, align=Align.START, backed=True))
        shapes += [shape for interval in found for shape in _stretch(interval, across, y, ink)]
    description = text("A number line.")
    for label, _, found in lines:
        description += say("{label}: {found}.", label=label, found=view.range(found))
    return Drawing(_WIDTH, axis + 44, tuple(shapes), description)


def _stretch(interval: Interval, across: dict[Fraction, float], y: float, ink: Ink) -> Iterator[Shape]:
    left = _EDGE if interval.low is None else across[interval.low]
    right = _WIDTH - _EDGE if interval.high is None else across[interval.high]
    yield Stroke(((left, y), (right, y)), ink, 4)
    for end, x, included, way in (
        (interval.low, left, interval.has_low, -1),
        (interval.high, right, interval.has_high, 1),
    ):
        if end is None:
            yield Patch(((x, y - 6), (x + 11 * way, y), (x, y + 6)), ink)
        else:
            yield Dot((x, y), ink, Mark.FULL if included else Mark.OPEN)
