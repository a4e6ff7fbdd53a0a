"""Graphs, bars and number lines as plain shapes, so that an output has only a `Drawing` to draw."""

from collections.abc import Iterator
from fractions import Fraction

from lessons.document.axes import Axes, padded
from lessons.document.blocks import Bars, Bounds, Name, Plot, Strong, Text, listed, say, text
from lessons.document.drawing import Align, Dot, Drawing, Ink, Label, Mark, Patch, Shape, Spot, Stroke
from lessons.document.maths import Number

from .text import PLAIN

LABEL_LENGTH = 18
COLOURS = {
    Ink.ROW: "0A5FA8",
    Ink.COLUMN: "AD4A00",
    Ink.INK: "000000",
    Ink.MUTED: "4A5561",
    Ink.FAINT: "9AA4AF",
    Ink.GRID: "D9DEE3",
    Ink.ACCENT: "0B6E63",
    Ink.GOLD: "F5C518",
}
_Pair = tuple[float, float]
_ROOM = 0.1, 0.15  # The distance that a label needs from other labels, and from other lines.
_LABEL_PLACES = {k / 20: Fraction(k, 20) for k in (2, 18, 3, 17, 4, 16, 6, 14, 8, 12, 10)}
_NUMBER_LENGTH = 16  # A longer number is left to the text beside the picture.
_MOST_BARS = 24
_BAR_STEP = 36
_DASHES = ((), (11, 5), (2.5, 4), (13, 4, 2.5, 4), (24, 6), (11, 4, 2.5, 4, 2.5, 4))
_WIDTHS = (2.5, 1.3)


def drawing(picture: Plot | Bars | Bounds | Drawing) -> Drawing:
    match picture:
        case Plot():
            return _graph(picture)
        case Bars():
            return _bars(picture)
        case Bounds():
            return _bounds(picture)
    return picture


def line_style(k: int) -> tuple[float, tuple[float, ...]]:
    """The width and dashes of a graph's line `k`. All have their player's colour, and no two of 12 match."""
    return _WIDTHS[k // len(_DASHES) % len(_WIDTHS)], _DASHES[k % len(_DASHES)]


def label_places(plot: Plot) -> list[tuple[Fraction, Fraction]]:
    """A point on each line that is clear of the other lines, the labels so far and the optimum."""
    bottom, top = _span(plot)

    span = top - bottom

    def level(height: Fraction) -> float:
        return float((height - bottom) / span)

    ends = [(level(start), level(end)) for _, start, end in plot.lines]
    taken = [(float(x), level(y)) for x, y in (*plot.optimum, *plot.decoys)]
    taken += [(float(x), level(y) + (0.12 if plot.upper else -0.12)) for x, y in plot.optimum]
    places = []
    for k, (name, first, last) in enumerate(plot.lines):
        edge = min(len(name.text), LABEL_LENGTH) * 0.014

        rooms, others = {}, ends[:k] + ends[k + 1 :]
        for x in (x for x in _LABEL_PLACES if edge <= x <= 1 - edge):
            rooms[x] = _room(x, ends[k], others, taken)
            if rooms[x] == _ROOM:
                break
        x = max(rooms, key=rooms.__getitem__)
        places.append((_LABEL_PLACES[x], first + (last - first) * _LABEL_PLACES[x]))
        taken.append((x, ends[k][0] + (ends[k][1] - ends[k][0]) * x))
    return places


def _room(x: float, line: _Pair, others: list[_Pair], taken: list[_Pair]) -> _Pair:
    """The distances from a label at `x` to the nearest label and the nearest line, capped at `_ROOM`."""
    y = line[0] + (line[1] - line[0]) * x
    to_label, to_line = _ROOM
    for a, b in taken:
        if (across := abs(x - a) / 2) < to_label and (down := abs(y - b)) < to_label:
            to_label = max(across, down)
    for start, end in others:
        if (gap := abs(y - (start + (end - start) * x))) < to_line:
            to_line = gap
    return to_label, to_line


def _span(plot: Plot) -> tuple[Fraction, Fraction]:
    return padded(height for _, *ends in plot.lines for height in ends)


def _graph(plot: Plot) -> Drawing:
    own, other = Ink(plot.player.value), Ink(plot.player.opponent.value)
    bottom, top = _span(plot)
    wide = not Fraction(1, 10) < max(-bottom, top) < 10_000
    axes = Axes((0, 1), (bottom, top), width=520, height=340, left=84 if wide else 56)
    shapes: list[Shape] = [Stroke(axes.spots([(1, bottom), (1, top)]), width=1.2)]
    if plot.envelope:
        edge = top if plot.upper else bottom
        shapes.append(Patch(axes.spots([(0, edge), *plot.envelope, (1, edge)]), own, 0.08))
        shapes.append(Stroke(axes.spots(plot.envelope), own, 9, strength=0.4))
    for k, ((name, start, end), place) in enumerate(zip(plot.lines, label_places(plot), strict=True)):
        shapes.append(Stroke(axes.spots([(0, start), (1, end)]), other, *line_style(k)))
        shapes.append(Label(axes.spot(*place), _bold(_short(text(name))), other, backed=True))
    shapes += [Dot(spot, mark=Mark.OPEN, radius=4) for spot in axes.spots(plot.decoys)]
    shapes += [Dot(spot, Ink.GOLD, Mark.STAR) for spot in axes.spots(plot.optimum)]
    if len(plot.optimum) == 1 and all(map(_fits, plot.optimum[0])):
        p, height = plot.optimum[0]
        x, y = axes.spot(p, height)
        align = Align.START if p < 0.15 else Align.END if p > 0.85 else Align.MIDDLE
        above = y > axes.top + 40 if plot.upper else y > axes.height - axes.bottom - 40
        spot = (x + {Align.START: 8, Align.MIDDLE: 0, Align.END: -8}[align], y + (-31 if above else 33))
        shapes.append(Label(spot, say("$({p}, {v})$", p=p, v=height), align=align, backed=True))
    return axes.drawing(_short(plot.x_title, 30), _short(plot.y_title, 30), shapes, plot.description)


def _bars(bars: Bars) -> Drawing:
    """A bar chart for each player, side by side, of at most `_MOST_BARS` likeliest strategies."""
    shapes: list[Shape] = []
    sentences, rows = Text(), 0
    for k, (who, shares) in enumerate(bars.groups):
        left = 360 * k
        likeliest = sorted(range(len(shares)), key=lambda i: -shares[i][1])[:_MOST_BARS]
        shown = [shares[i] for i in sorted(likeliest) if shares[i][1] or len(shares) <= _MOST_BARS]
        title = say("{who}’s strategy", who=_short(text(who)))
        if unshown := sum(share > 0 for _, share in shares) - sum(share > 0 for _, share in shown):
            title += say("({count} more not drawn)", count=unshown)
        shapes.append(Label((left + 4, 12), _bold(title), align=Align.START))
        names = 16 + 8.5 * min(max(len(name.text) for name, _ in shown), 14)
        for row, (name, share) in enumerate(shown):
            shapes += _bar((left, 42 + _BAR_STEP * row), names, name, share)
        plays = [say("{name} with probability {p}", name=name, p=p) for name, p in shown if p and _fits(p)]
        sentences += say("{who} plays {plays}.", who=who, plays=listed(plays)) if plays else Text()
        rows = max(rows, len(shown))
    description = text("A bar chart of the strategies.") + sentences
    return Drawing(360 * len(bars.groups), 30 + _BAR_STEP * rows, tuple(shapes), description)


def _bar(corner: Spot, names: float, name: Name, share: Fraction) -> Iterator[Shape]:
    left, y = corner
    start, end = left + names, left + 250

    def reaching(x: float) -> tuple[Spot, ...]:
        return (start, y - 7), (x, y - 7), (x, y + 7), (start, y + 7)

    yield Label((left + 4, y), _short(text(name), 14), align=Align.START)
    yield Patch(reaching(end), Ink.GRID, 0.6)
    if share:
        yield Patch(reaching(start + (end - start) * float(share)), Ink(name.player.value))
    if _fits(share):
        yield Label((end + 8, y), text(share), align=Align.START)


def _bounds(bounds: Bounds) -> Drawing:
    """A number line with an arrow right from the maximin and an arrow left from the minimax."""
    low, high = Fraction(bounds.low), Fraction(bounds.high)
    left, right, y = 10, 510, 74

    def place(number: Number) -> float:
        share = 0.5 if low == high else 0.2 + 0.6 * float((Fraction(number) - low) / (high - low))
        return left + share * (right - left)

    shapes: list[Shape] = [
        Stroke(((left, y), (right, y))),
        *_arrow(place(low), right, y - 40, Ink.ROW),
        *_arrow(place(high), left, y + 52, Ink.COLUMN),
        Label((right, y - 61), _short(bounds.low_label), Ink.ROW, Align.END),
        Label((left, y + 73), _short(bounds.high_label), Ink.COLUMN, Align.START),
    ]
    for number in {low: bounds.low, high: bounds.high}.values():
        shapes.append(Dot((place(number), y), radius=3.5))
        if _fits(number):
            shapes.append(Label((place(number), y + 25), text(number)))
    description = say(
        "A number line, with the maximin at {low} and the minimax at {high}.",
        low=bounds.low,
        high=bounds.high,
    )
    if bounds.value is not None:
        x = place(bounds.value)
        shapes.append(Dot((x, y), Ink.GOLD, Mark.STAR))
        if _fits(bounds.value):
            shapes.append(Label((x + 14, y - 19), say("$v = {v}$", v=bounds.value), align=Align.START))
        description += say("The value is {v}.", v=bounds.value)
    return Drawing(right + left, y + 86, tuple(shapes), description)


def _arrow(start: float, end: float, y: float, ink: Ink) -> Iterator[Shape]:
    neck = end + (12 if end < start else -12)
    yield Stroke(((start, y - 7), (start, y + 7)), ink, 2)
    yield Stroke(((start, y), (neck, y)), ink, 3.5)
    yield Patch(((end, y), (neck, y - 7), (neck, y + 7)), ink)


def _fits(number: Number) -> bool:
    return len(PLAIN.number(number)) <= _NUMBER_LENGTH


def _bold(words: Text) -> Text:
    return Text((Strong(words),))


def _short(words: Text, most: int = LABEL_LENGTH) -> Text:
    """The text with each long name cut to `most` characters."""
    return Text(
        tuple(
            Name(part.text[: most - 1] + "…", part.player)
            if isinstance(part, Name) and len(part.text) > most
            else part
            for part in words.parts
        )
    )
