"""The lines of a graph can be told apart in every output, without their labels or colour."""

import re

from lessons.boards import DEFAULT_BOARD
from lessons.course.mixed_strategies.working import explain_mixing
from lessons.document.drawing import Ink, Stroke
from lessons.render import charts, html, latex, pdf
from lessons.render.paper import Paper
from pages.ui.pictures.chart import figure
from solver import Game
from solver.game import Player

TWELVE = Game([[k * k for k in range(12)], [(11 - k) ** 2 for k in range(12)]])


def test_no_two_of_twelve_lines_look_alike():
    plot = explain_mixing(TWELVE, DEFAULT_BOARD, Player.ROW).picture(99)
    drawing = charts.drawing(plot)
    strokes = [shape for shape in drawing.shapes if isinstance(shape, Stroke) and shape.ink is Ink.COLUMN]
    traces = [trace["line"] for trace in figure(plot)["data"] if trace.get("name", "").startswith("C")]
    looks = {
        "screen": [(line["width"], line["dash"]) for line in traces],
        "picture": re.findall(r'fill="none" stroke="var\(--ps-column\)"([^>]*)>', html.block(drawing)),
        "latex": re.findall(r"\\draw\[pscolumn([^]]*)\]", latex.render(Paper("", (drawing,)))),
        "pdf": [tuple(pdf._shape(stroke)[3:]) for stroke in strokes],
    }
    assert {output: len(set(each)) for output, each in looks.items()} == dict.fromkeys(looks, 12)
