"""The picture of a triangle of mixes, with its key."""

from collections.abc import Iterator
from enum import IntEnum, auto
from fractions import Fraction
from math import dist

from lessons.document.blocks import Inline, Text, listed, say, text
from lessons.document.drawing import Align, Dot, Drawing, Ink, Label, Mark, Patch, Shape, Spot, Stroke
from lessons.steps.conclusion import bracketed
from lessons.steps.scene import ROW, Scene
from solver.entries import as_decimal
from solver.game import Vector
from solver.methods.triangle import Polygon, Triangle

_WIDTH, _HEIGHT = 480, 336
_CORNERS = ((172.0, 28.0), (12.0, 305.0), (332.0, 305.0))
_NAMES = (((172.0, 10.0), Align.MIDDLE), ((4.0, 324.0), Align.START), ((340.0, 324.0), Align.END))
_KEY_LEFT, _KEY_TOP, _KEY_LINE, _SWATCH = 322.0, 14.0, 25.0, 22.0
_PALEST, _STRONGEST = 0.06, 0.72
_CLEARANCE = 30  # Between the middles of two labels.


class Stage(IntEnum):
    """How much of the picture is drawn. Each stage adds to the one before."""

    OUTLINE = auto()
    REGIONS = auto()
    SHADED = auto()
    SOLVED = auto()


def drawing(scene: Scene, found: Triangle, stage: Stage) -> Drawing:
    player = found.player
    shapes: list[Shape] = []
    words = scene.say("A triangle of {who}’s mixes, with corners {names}.", player, names=scene.names(player))
    if stage >= Stage.SHADED:
        shapes += _shading(found)
        words += scene.say("It is shaded more strongly where the guarantee is better for {who}.", player)
    if stage >= Stage.REGIONS:
        shapes += _regions(scene, found)
        replies = (scene.names(player.opponent, region.replies, "or") for region in found.regions)
        words += say("The best replies with a region are {replies}.", replies=listed(replies))
    shapes.append(Stroke((*_CORNERS, _CORNERS[0]), width=1.8))
    shapes += (
        Label(spot, text(scene.name(player, k)), align=align) for k, (spot, align) in enumerate(_NAMES)
    )
    if stage >= Stage.SOLVED:
        shapes += _optimum(found)
        words += say("The optimum is marked at {corners}.", corners=listed(map(bracketed, found.optimum)))
    return Drawing(_WIDTH, _HEIGHT, tuple(shapes), words)


def _spot(mix: Vector) -> Spot:
    x, y = (sum(float(p) * corner[axis] for p, corner in zip(mix, _CORNERS, strict=True)) for axis in (0, 1))
    return x, y


def _spots(polygon: Polygon) -> tuple[Spot, ...]:
    return tuple(map(_spot, polygon))


def _key_line(number: int) -> float:
    return _KEY_TOP + _KEY_LINE * number


def _key_label(number: int, words: Text) -> Label:
    return Label((_KEY_LEFT + _SWATCH + 8, _key_line(number)), words, align=Align.START)


def _shading(found: Triangle) -> Iterator[Shape]:
    """The shaded bands and their key. Bands overlap, so each adds only the shade still missing."""
    ink = Ink(found.player.value)
    better, worse = ("≥", "<") if found.player is ROW else ("≤", ">")
    bands, below = found.bands, 0.0
    title = "Guarantees" if found.player is ROW else "Concedes"
    yield Label((_KEY_LEFT, _KEY_TOP), text(title), Ink.MUTED, Align.START)
    for k, band in enumerate(bands):
        shade = _PALEST + (_STRONGEST - _PALEST) * k / max(len(bands) - 1, 1)
        yield Patch(_spots(band.corners), ink, (shade - below) / (1 - below))
        below, line = shade, len(bands) - k
        top, bottom = _key_line(line) - _KEY_LINE / 2, _key_line(line) + _KEY_LINE / 2
        left, right = _KEY_LEFT, _KEY_LEFT + _SWATCH
        yield Patch(((left, top), (right, top), (right, bottom), (left, bottom)), ink, shade)
        if len(bands) == 1:
            yield _key_label(line, text(_short(band.level), " everywhere"))
        else:
            yield _key_label(line, text(better if k else worse, " ", _short(bands[k or 1].level)))


def _short(level: Fraction) -> Inline:
    decimal = as_decimal(level)
    if decimal is not None and len(f"{decimal:f}") <= 8:
        return decimal
    return level if len(str(level)) <= 8 else f"about {float(level):.3g}".replace("-", "−")


def _regions(scene: Scene, found: Triangle) -> Iterator[Shape]:
    """A label goes in the middle of its region, or towards a corner if the middle is taken."""
    taken = list(_spots(found.optimum))
    borders = set()
    for region in found.regions:
        corners = region.corners
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            if all(p or q for p, q in zip(a, b, strict=True)):  # Not along a side of the triangle.
                borders.add((min(a, b), max(a, b)))
        x, y = _spot(region.centre)
        choices = [
            (x, y),
            *((x + (a - x) * t, y + (b - y) * t) for t in (0.3, 0.6) for a, b in _spots(corners)),
        ]
        spot = max(choices, key=lambda choice: min(_CLEARANCE, *(dist(choice, other) for other in taken)))
        taken.append(spot)
        name = scene.name(found.player.opponent, region.replies[0])
        yield Label(spot, text(name, " …" * (len(region.replies) > 1)), backed=True)
    yield from (Stroke(_spots(border), width=1.3, dashed=True) for border in sorted(borders))
    for k, words in enumerate(("Regions show", "the best reply")):
        yield Label((4, _KEY_TOP + 20 * k), text(words), Ink.MUTED, Align.START)
    if borders:
        line = _key_line(len(found.bands) + 2)
        yield Stroke(((_KEY_LEFT, line), (_KEY_LEFT + _SWATCH, line)), width=1.3, dashed=True)
        yield _key_label(len(found.bands) + 2, text("Replies tie"))


def _optimum(found: Triangle) -> Iterator[Shape]:
    spots = _spots(found.optimum)
    if len(spots) > 2:
        yield Patch(spots, Ink.GOLD, 0.75)
    if len(spots) > 1:
        outline = (*spots, spots[0])
        yield from (Stroke(outline, Ink.INK, 7), Stroke(outline, Ink.GOLD, 4.5))
    yield from (Dot(spot, Ink.GOLD, Mark.STAR, 6 if len(spots) == 1 else 5) for spot in spots)
    line = len(found.bands) + 1
    yield Dot((_KEY_LEFT + _SWATCH / 2, _key_line(line) + 1), Ink.GOLD, Mark.STAR, 5)
    yield _key_label(line, text("Optimum"))
