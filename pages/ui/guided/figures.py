"""The figures that move with a slider: the graph, the spinner and the bars.

They are drawn once, with gaps. A frame fills the gaps for one position of the sliders.
"""

from fractions import Fraction
from itertools import product
from math import ceil, floor
from typing import TypedDict

from lessons.document.blocks import Name
from lessons.guided.dials import Dial, Handle
from lessons.guided.scenario import decimal
from lessons.guided.stage import Stage, Trial
from lessons.guided.tasks import TapCrossing, Task, typed_for
from lessons.guided.view import Status, View
from lessons.render.html import HTML
from solver.game import Player
from solver.methods.graphical import graph

from . import buttons


class Frame(TypedDict):
    typed: tuple[str, ...]  # The answer that this position gives.
    lengths: dict[str, float]  # CSS variables, each from 0 to 1.
    slots: dict[str, str]  # HTML for the elements with `data-slot`.
    lowest: tuple[int, ...]  # The columns that hold the mix down.
    spoken: list[str]  # For each slider.


class Scale:
    """Turns a pay-off into a height from 0 to 1, with room for every position of the sliders."""

    def __init__(self, stage: Stage, task: Task | None) -> None:
        if stage.graph:
            entries = [entry for row in stage.game.payoffs for entry in row]
            self.low, self.high = min(entries) - 1, max(entries) + 1
        else:
            trials = (
                [each.trial for each in task.positions.values()] if isinstance(task, Dial) else [stage.trial]
            )
            heights = [Fraction(0), *(height for trial in trials if trial for height in trial.averages)]
            self.low, self.high = min(heights), max(heights)

    def __call__(self, payoff: Fraction) -> float:
        return round(float((payoff - self.low) / (self.high - self.low or 1)), 4)


def frames(stage: Stage, task: Task | None) -> dict[str, Frame]:
    """By where the sliders stand, as `3,5,2`. A figure with no sliders has one frame, called ""."""
    scale = Scale(stage, task)
    if not isinstance(task, Dial):
        return {"": _frame(stage.trial, scale)} if stage.trial else {}
    found = {}
    for answer, position in task.positions.items():
        frame = _frame(position.trial, scale)
        frame["typed"] = typed_for(answer)
        frame["spoken"] = [str(decimal(number)) for number in answer]
        frame["slots"] |= {f"setting-{k}": HTML.number(decimal(number)) for k, number in enumerate(answer)}
        if task.handle is Handle.SHIFT:
            for i, j in product(*map(range, stage.game.shape)):
                frame["slots"][f"entry-{i}-{j}"] = _signed(position.trial.game.payoffs[i][j])
        found[",".join(map(str, position.notches))] = frame
    return found


def _frame(trial: Trial, scale: Scale) -> Frame:
    lengths = {"p": float(trial.mix[0]), "worst": scale(trial.worst), "zero": scale(Fraction(0))}
    lengths |= {f"height-{j}": scale(height) for j, height in enumerate(trial.averages)}
    slots = {f"average-{j}": _signed(height) for j, height in enumerate(trial.averages)}
    slots |= {f"chance-{i}": str(decimal(chance)) for i, chance in enumerate(trial.mix)}
    return Frame(typed=(), lengths=lengths, slots=slots, lowest=trial.worst_columns, spoken=[])


def _signed(number: Fraction) -> str:
    return f'<span class="{"g-negative" * (number < 0)}">{HTML.number(decimal(number))}</span>'


def slider(dial: Dial, index: int, view: View, label: str) -> str:
    notch = dial.position(view.given).notches[index]
    return (
        f'<input type="range" class="g-slider" data-name="slider-{index}" min="0" max="{dial.steps}" '
        f'value="{notch}" aria-label="{label}">'
    )


def bar(stage: Stage, column: int) -> str:
    """The average against one column, to stand under that column."""
    letter = f"<var>{stage.floor}</var>" * (column == stage.game.shape[1] - 1)
    floor_line = f'<span class="g-floor">{letter}</span>' * bool(stage.floor)
    return (
        f'<div class="g-bar" data-column-of="{column}" style="--height:var(--height-{column})">'
        f'<div class="g-plot"><i></i>{floor_line}</div>'
        f'<b data-slot="average-{column}"></b></div>'
    )


def spinner(stage: Stage) -> str:
    """The slider under the graph does the same job for a keyboard or a screen reader."""
    first, second = (f"<span>{HTML.words(name)}</span>" for name in stage.game.rows)
    return f'<div class="g-spinner" aria-hidden="true">{first}{second}<i></i></div>'


def graph_html(stage: Stage, view: View | None) -> str:
    layers, task = stage.graph, view.screen.task if view else None
    assert layers is not None
    drawn, scale = graph(stage.game, Player.ROW), Scale(stage, task)

    def at(p: Fraction, height: Fraction) -> str:
        return f'style="left:{float(p):.2%};bottom:{scale(height):.2%}"'

    def path(kind: str, *points: tuple[Fraction, Fraction]) -> str:
        corners = " ".join(f"{float(p):.4f},{1 - scale(height):.4f}" for p, height in points)
        return f'<polyline class="{kind}" points="{corners}"/>'

    zero, one = Fraction(0), Fraction(1)
    levels = [Fraction(level) for level in range(2 * ceil(scale.low / 2), floor(scale.high) + 1, 2)]
    shapes = [path("g-gridline", (zero, level), (one, level)) for level in levels]
    over = [f'<span class="g-level" {at(zero, level)}>{HTML.number(level)}</span>' for level in levels]
    opponent = HTML.name(Name(stage.game.name(Player.COLUMN), Player.COLUMN))
    over.append(f'<span class="g-axis-title">Your average, for each thing that the {opponent} can do</span>')
    if layers.envelope:
        corners = [(corner.p, corner.height) for corner in drawn.envelope]
        shapes.append(path("g-guaranteed", (zero, scale.low), *corners, (one, scale.low)))
    for j, line in enumerate(drawn.lines):
        name = HTML.name(Name(stage.game.columns[j], Player.COLUMN))
        if layers.lines:
            shapes.append(path(f"g-line g-line-{j}", (zero, line.second), (one, line.first)))
            over.append(f'<span class="g-line-name" {at(one, line.first)}>{name}</span>')
        elif isinstance(task, Dial):
            over.append(
                f'<span class="g-line-name g-follows" style="--height:var(--height-{j})">{name}</span>'
            )
            over += [
                f'<i class="g-trail g-line-{j}" data-notch="{each.notches[0]}" {at(p, line.at(p))}></i>'
                for (p,), each in task.positions.items()
            ]
    if layers.envelope:
        shapes.append(path("g-envelope", *corners))
    if stage.trial:
        over.append('<i class="g-cursor"></i>')
        over += [
            f'<i class="g-dot g-line-{j}" data-column-of="{j}" style="--height:var(--height-{j})"></i>'
            for j in range(len(drawn.lines))
        ]
    if layers.peak:
        over.append(f'<i class="g-peak" {at(drawn.best.p, drawn.value)}></i>')
    taps = []
    if view and isinstance(task, TapCrossing) and not view.done:
        for k, crossing in enumerate(drawn.crossings):
            p, chosen = crossing.guarantee.p, view.given == ((k,),)
            wrong = chosen and view.status is Status.WRONG
            names = " and ".join(HTML.words(stage.game.columns[j]) for j in crossing.pair)
            extra = f'{at(p, crossing.height)} aria-label="Where {names} cross"'
            classes = "g-crossing" + " g-wrong" * wrong + " g-picked" * chosen
            taps.append(buttons.answer(f"pick-{k}", "", classes, typed_for(((k,),)), extra=extra))
            if wrong and crossing.guarantee.height < crossing.height:  # Drop to the lowest line.
                shapes.append(path("g-drop", (p, crossing.height), (p, crossing.guarantee.height)))
                over.append(f'<i class="g-landing" {at(p, crossing.guarantee.height)}></i>')
    described = "; ".join(
        f"against {HTML.words(name)}, from {HTML.number(line.second)} to {HTML.number(line.first)}"
        for name, line in zip(stage.game.columns, drawn.lines, strict=True)
    )
    under = '<span class="g-axis-name"><var>p</var></span>'
    if view and isinstance(task, Dial):
        under = slider(task, 0, view, f"Chance of {HTML.words(stage.game.rows[0])}")
        under += '<span class="g-axis-name"><var>p</var> = <b data-slot="setting-0"></b></span>'
    return (
        f'<div class="g-graph{" g-tracing" * (not layers.lines)}"><div class="g-plot">'
        f'<div role="img" aria-label="Expected pay-off as p goes from 0 to 1: {described}">'
        f'<svg viewBox="0 0 1 1" preserveAspectRatio="none">{"".join(shapes)}</svg>{"".join(over)}</div>'
        f'{"".join(taps)}</div><div class="g-axis"><span>0</span>{under}<span>1</span></div></div>'
    )
