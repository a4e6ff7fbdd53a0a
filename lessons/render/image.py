"""A `Drawing` as an SVG file of its own, labels included, on white paper."""

from dataclasses import replace
from html import escape

from lessons.document.drawing import Align, Drawing, Label
from lessons.document.maths import Sign

from . import svg
from .charts import COLOURS
from .fitting import BREAK, breakable
from .text import PLAIN

_BEHIND = {Align.START: 0, Align.MIDDLE: 0.5, Align.END: 1}


def _words(words: str) -> str:
    return escape(breakable(words).translate(dict.fromkeys([ord(BREAK), 0xFFFE, 0xFFFF])))


_SVG = replace(
    PLAIN,
    words=_words,
    name=lambda name: _words(name.text),
    strong=lambda spelt: f'<tspan font-weight="bold">{spelt}</tspan>',
    symbol=lambda symbol: f'<tspan font-style="italic">{_words(symbol.letter)}</tspan>{symbol.index or ""}',
    signs={sign: escape(spelt) for sign, spelt in PLAIN.signs.items()}
    | {Sign.MINUS: "−", Sign.NEGATIVE: "−"},
)


def render(drawing: Drawing) -> str:
    width, height = drawing.width, drawing.height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" font-size="14">'
        f'<rect width="{width:g}" height="{height:g}" fill="#fff"/>'
        + svg.shapes(drawing, lambda ink: f"#{COLOURS[ink]}", "#fff")
        + "".join(_label(shape) for shape in drawing.shapes if isinstance(shape, Label))
        + "</svg>"
    )


def _label(label: Label) -> str:
    x, y = label.spot
    wide = 4 + sum(4.2 if c in "(),./ ijlt" else 10 if c.isupper() else 8 for c in PLAIN.text(label.text))
    left = x - wide * _BEHIND[label.align]
    scrap = f'<rect x="{left:.1f}" y="{y - 9:.1f}" width="{wide:.1f}" height="18" fill="#fff"/>'
    return scrap * label.backed + (
        f'<text x="{x:.1f}" y="{y + 5:.1f}" text-anchor="{label.align.value}" fill="#{COLOURS[label.ink]}">'
        f"{_SVG.text(label.text)}</text>"
    )
