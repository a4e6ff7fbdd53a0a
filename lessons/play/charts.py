"""A match or a simulation in figures and charts: the running average, the frequencies, and the band."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from lessons.document.axes import Axes, padded
from lessons.document.blocks import Block, Inline, Table, Text, say, table, text
from lessons.document.drawing import Align, Dot, Drawing, Ink, Label, Patch, Shape, Stroke
from lessons.document.maths import Number
from lessons.steps.conclusion import bracketed
from lessons.steps.scene import Scene
from solver.engine.certificate import Solution
from solver.entries import as_decimal, spell
from solver.game import Game, Player, Vector
from solver.play.score import SPREAD, Band, Score

from .expected_payoff import rounds_of
from .matches import Simulation

_HEIGHT = 250
_SHORTEST = 10  # Rounds on the axis.
_SETTLING = 20  # The first twentieth of a long run swings too widely to set the scale.


def rounded(number: Fraction, places: int) -> Decimal:
    """Round to `places` decimal places, with halves going away from zero as at school."""
    size = int(abs(number) * 10**places + Fraction(1, 2))
    return Decimal(f"{spell(size if number > 0 else -size)}e-{places}")


def roughly(number: Fraction) -> Text:
    """Write a number exactly: as a decimal if that is short, or else as a fraction with its rough size."""
    decimal = as_decimal(number)
    if decimal is not None and (number * 10**5).denominator == 1:
        return text(decimal)
    places = next((n for n in range(3, 50) if abs(number) * 10**n >= 10), 3)
    return say("{exact} (about {rough})", exact=number, rough=rounded(number, places))


def value_line(axes: Axes, value: Fraction) -> Iterator[Shape]:
    left, right = axes.spots((x, value) for x in axes.x)
    yield Stroke((left, right), Ink.INK, dashed=True)
    yield Label((right[0] + 5, right[1]), text("value"), align=Align.START)


def axes_for(rounds: int, heights: Sequence[Fraction]) -> Axes:
    return Axes((0, max(rounds, _SHORTEST)), padded(heights), height=_HEIGHT, right=52)


def settled(rounds: Sequence[int]) -> int:
    """The index of the first round that sets a chart's scale. Earlier averages swing too widely."""
    return next(k for k, played in enumerate(rounds) if played * _SETTLING >= rounds[-1])


def trace(
    axes: Axes, points: Sequence[tuple[int, Fraction]], ink: Ink, *, dotted: bool = False
) -> Iterator[Shape]:
    """Draw a line with a dot at its end, starting from the point after which it stays within the axes."""
    low, high = axes.y
    start = max((k + 1 for k, (_, y) in enumerate(points) if not low <= y <= high), default=0)
    spots = axes.spots(points[start:])
    yield Stroke(spots, ink, 2.2, (2.5, 2) if dotted else False)
    yield from (Dot(spot, ink, radius=3.5) for spot in spots[-1:])


def average_chart(
    history: Sequence[Score], value: Fraction, player: Player, bands: Sequence[Band] = ()
) -> Drawing:
    """`player`'s running average against the value to them."""
    rounds = [score.rounds for score in history]
    start = settled(rounds) if history else 0
    ends = [band.ends for band in bands]
    heights = [
        value,
        *(score.average for score in history[start:]),
        *(y for pair in ends[start:] for y in pair),
    ]
    axes = axes_for(max(rounds, default=0), heights)
    shapes: list[Shape] = []
    if bands:
        low, high = axes.y
        bottom, top = (
            axes.spots((n, min(max(pair[side], low), high)) for n, pair in zip(rounds, ends, strict=True))
            for side in (0, 1)
        )
        shapes.append(Patch((*bottom, *reversed(top)), Ink.ACCENT, 0.2))
    shapes += value_line(axes, value)
    shapes += trace(axes, [(score.rounds, score.average) for score in history], Ink(player.value))
    description = against_value(history[-1], value) if history else text("No rounds have been played yet.")
    title = text("Your average score so far", ", and the band (shaded)" if bands else "")
    return axes.drawing(text("Rounds"), title, shapes, description)


def frequencies(game: Game, player: Player, counts: Sequence[int], mix: Vector | None, whose: str) -> Table:
    """How often each strategy came up, beside `mix` if there is one to compare with."""
    scene, rounds = Scene.of(game), sum(counts)

    def percent(share: Fraction) -> str:
        return f"{rounded(100 * share, 1)}".removesuffix(".0") + "%"

    def line(k: int) -> list[Inline]:
        target = [text(mix[k], f" ({percent(mix[k])})" * (0 < mix[k] < 1))] if mix else []
        share = percent(Fraction(counts[k], rounds)) if rounds else "–"
        return [scene.name(player, k), f"{counts[k]:,}", share, *target]

    head = [whose, "Played", "Share", *(["Optimal"] if mix else [])]
    return table(head, map(line, range(len(counts))))


def your_frequencies(game: Game, player: Player, score: Score, solution: Solution | None) -> Table:
    """The visitor's frequencies, beside their optimal mix if `solution` is given, from `player`'s side."""
    found = frequencies(game, player, score.row_counts, solution.row_strategy if solution else None, "You")
    return replace(found, caption=text("Your moves (percentages are rounded)"))


def against_value(score: Score, value: Fraction) -> Text:
    if not score.rounds:
        return say(
            "If you both play well, you will average {value} per round. That is the value.",
            value=roughly(value),
        )
    side = "better than" if score.average > value else "worse than" if score.average < value else "equal to"
    return say(
        "You have averaged **{average}** per round. That is {side} the value of the game to you, {value}.",
        average=roughly(score.average),
        side=side,
        value=roughly(value),
    )


def explain_simulation(run: Simulation, value: Fraction) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    """The result, and a note on what the band means."""
    score, band = run.history[-1], run.bands[-1]
    reach: Number = as_decimal(band.reach) or band.reach
    outcome = say(
        "In {rounds}, playing the mix {mix}, you scored **{total}** altogether.",
        rounds=rounds_of(score.rounds),
        mix=bracketed(run.mix),
        total=score.total,
    )
    expected = say(
        "Against the moves that the learner made, you would expect to average {centre}."
        if run.rival is None
        else "Against {rival}, you would expect to average {centre}.",
        rival=bracketed(run.rival or ()),
        centre=roughly(band.centre),
    )
    if not band.variance:
        return (outcome + against_value(score, value), expected), (
            text("There is no luck in this average, so there is no band round it."),
        )
    verdict = say(
        "Luck usually moves that by less than {reach}, which is the shaded band. "
        "This run ended **{where}** it.",
        reach=reach,
        where="inside" if band.holds(score.average) else "outside",
    )
    note = say(
        "The band is the expected average, give or take {spread} standard deviations (rounded up). It is a "
        "guide, not a promise: a long run ends inside it about 19 times in 20, and may stray out on the way. "
        "Four times as many rounds make it half as wide.",
        spread=SPREAD,
    )
    return (outcome + against_value(score, value), expected + verdict), (note,)
