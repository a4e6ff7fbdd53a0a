"""The shapes of a `Drawing` as SVG. Labels are left to the caller, which knows how to spell maths."""

from collections.abc import Callable, Iterable
from math import cos, pi, sin

from lessons.document.drawing import Dot, Drawing, Ink, Mark, Patch, Spot, Stroke


def shapes(drawing: Drawing, colour: Callable[[Ink], str], paper: str) -> str:
    drawn = []
    for shape in drawing.shapes:
        match shape:
            case Stroke(spots, ink, width, _, strength):
                lengths = " ".join(f"{length:g}" for length in shape.dashes)
                dashes = f' stroke-dasharray="{lengths}"' if lengths else ""
                drawn.append(
                    f'<polyline points="{_points(spots)}" fill="none" stroke="{colour(ink)}" '
                    f'stroke-width="{width:g}" stroke-linejoin="round" opacity="{strength:g}"{dashes}/>'
                )
            case Patch(spots, ink, strength):
                drawn.append(
                    f'<polygon points="{_points(spots)}" fill="{colour(ink)}" opacity="{strength:g}"/>'
                )
            case Dot(mark=Mark.STAR):
                outline = f'fill="{colour(shape.ink)}" stroke="{colour(Ink.INK)}" stroke-width="1.2"'
                drawn.append(f'<polygon points="{_points(star(shape))}" {outline}/>')
            case Dot((x, y), ink, mark, radius):
                fill = paper if mark is Mark.OPEN else colour(ink)
                drawn.append(
                    f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" fill="{fill}" '
                    f'stroke="{colour(ink)}" stroke-width="2"/>'
                )
    return "".join(drawn)


def star(dot: Dot) -> tuple[Spot, ...]:
    """The outline of a star, whose points reach to twice the dot's radius."""
    x, y = dot.spot
    reaches = (dot.radius * (0.85 if k % 2 else 2) for k in range(10))
    return tuple((x + r * sin(k * pi / 5), y - r * cos(k * pi / 5)) for k, r in enumerate(reaches))


def _points(spots: Iterable[Spot]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
