"""A guided screen as the sections of HTML that `screen.js` puts on the page."""

from typing import Any

from lessons.document.blocks import Table, Text, counted
from lessons.guided.closing import Closing
from lessons.guided.dials import Dial, Handle
from lessons.guided.drawings import drawing
from lessons.guided.rounds import Rounds
from lessons.guided.screen import Summary
from lessons.guided.stage import Stage
from lessons.guided.tasks import Blank, Choose, FillBlanks, FillCells, TapCells, TapLines, typed_for
from lessons.guided.view import Status, View
from lessons.guided.worst_cases import FillMargins
from lessons.practice.question import label
from lessons.render.html import HTML, blocks

from . import buttons, figures
from .matrix_html import MatrixHtml

_KEYS = {
    **{digit: digit for digit in "1234567890"},
    "−": "Minus",
    "/": "Fraction bar",
    ".": "Point",
    "⌫": "Delete",
}


def screen_data(view: View, *, helped: bool = True) -> dict[str, Any]:
    """What `screen.js` draws. Unless `helped`, there is no hint."""
    screen, task = view.screen, view.screen.task
    exploring = isinstance(task, Dial) and bool(screen.stage.graph and not screen.stage.graph.lines)
    several = isinstance(task, TapCells | TapLines) and task.many
    checked = (several or isinstance(task, FillCells | FillMargins | FillBlanks | Dial)) and not (
        exploring or view.done
    )
    praised = view.status is Status.RIGHT and not (screen.is_play or exploring)
    words = "<b>That’s it.</b> " * praised + HTML.text(view.words)
    ask = f'<p class="g-ask">{HTML.text(screen.ask)}</p>'
    return {
        "screen": screen.key,
        "status": view.status.value,
        "frames": figures.frames(view.stage, task),
        "sendsAtEnd": exploring and not view.done,
        "check": buttons.local("check", "Check" if helped else "Hand in", "g-button g-primary") * checked,
        "hint": f"<p><b>Hint.</b> {HTML.text(screen.hint)}</p>" if helped and not view.done else "",
        "sections": {
            "words": _title(screen.title) + blocks((screen.words,)) + ask,
            "stage": _stage(view.stage, view),
            "controls": _controls(view),
            "reply": f"<p>{words}</p>" if words else "",
        },
    }


def help_button(view: View) -> str:
    """A way to be shown the answer or, once the screen is done, to do it again."""
    again = "Play again" if view.screen.is_play else "Try again"
    name, label = ("again", again) if view.done else ("show", "Show me")
    return buttons.action(name, label, "g-button g-quiet", action=name, screen=view.screen.key)


def summary_data(summary: Summary, *, finished: bool) -> dict[str, Any]:
    points = "".join(f'<li style="--place:{k}">{HTML.text(x)}</li>' for k, x in enumerate(summary.points))
    title = "Well done! Here is what you found" if finished else "The main ideas"
    words = f'{_title(title)}<ul class="g-points">{points}</ul>'
    return {"sections": {"words": words, "stage": _stage(summary.stage, None)}}


def question_data() -> dict[str, Any]:
    words = "<p>Now try one as an exam would ask it. Only your first try earns marks.</p>"
    return {"sections": {"words": f'<h2 class="ps-spoken" tabindex="-1">A real question</h2>{words}'}}


def closing_data(closing: Closing) -> dict[str, Any]:
    """One part of the last question, for a presenter. The earlier answers stay under the matrix."""
    *earlier, part = closing.parts
    question = closing.question
    assert question.game is not None
    story = blocks(block for block in question.stem if not isinstance(block, Table))
    found = "".join(
        f"<li><b>{label(k)}</b><div>{blocks(each.model)}</div></li>" for k, each in enumerate(earlier)
    )
    title = _title(f"Part {label(len(earlier))}, for {counted(part.marks, 'mark')}")
    return {
        "status": (Status.SHOWN if closing.answered else Status.OPEN).value,
        "sections": {
            "words": f'{title}{story * (not earlier)}<div class="g-ask">{blocks(part.prompt)}</div>',
            "stage": f'<div class="g-stage">{MatrixHtml(Stage(question.game)).table()}</div>'
            + f'<ul class="g-found">{found}</ul>' * bool(found),
            "reply": f"<div>{blocks(part.model)}</div>" * closing.answered,
        },
    }


def _title(title: str) -> str:
    return f'<h2 tabindex="-1">{HTML.words(title)}</h2>'


def _stage(stage: Stage, view: View | None) -> str:
    pose = f' data-row="{stage.played[0]}" data-column="{stage.played[1]}"' if stage.played else ""
    picture = f'<div class="g-drawing" aria-hidden="true"{pose}>{drawing(stage.drawing)}</div>' * bool(
        stage.drawing
    )
    source = ""
    if stage.source:
        source = f'<div class="g-source">{MatrixHtml(Stage(stage.source), titled=True).table()}</div>'
    matrix = MatrixHtml(stage, view, titled=bool(source)).table()
    if stage.graph:
        wheel = figures.spinner(stage) if stage.trial else ""
        matrix = f'<div class="g-above-graph">{wheel}{matrix}</div>{figures.graph_html(stage, view)}'
    working = f'<div class="g-working">{blocks(stage.working)}</div>' if stage.working else ""
    kinds = {
        "roomy": not (picture or source or working or stage.trial or stage.graph),
        "two-rows": len(stage.game.rows) == 2 and not stage.graph,
        "swapped": source,
        "with-bars": stage.trial and not stage.graph,
    }
    classes = "".join(f" g-{kind}" for kind, applies in kinds.items() if applies)
    return f'<div class="g-stage{classes}">{picture}{source}{matrix}{working}</div>'


def _controls(view: View) -> str:
    match task := view.screen.task:
        case Choose():
            return _options(task, view)
        case Rounds():
            return _rounds(task, view)
        case FillBlanks():
            return _blanks(task, view) + _keypad(view)
        case FillCells() | FillMargins():
            return _keypad(view)
        case Dial(handle=Handle.SHIFT):
            label = HTML.text(task.labels[0])
            caption = f'<span>{label}: <b data-slot="setting-0"></b></span>'
            return f'<div class="g-shift">{caption}{figures.slider(task, 0, view, label)}</div>'
    return ""


def _options(task: Choose, view: View) -> str:
    def option(place: int, words: Text) -> str:
        chosen = view.given == ((place,),)
        if view.done:
            return f'<span class="g-option g-right">{HTML.text(words)}</span>' if chosen else ""
        mark = (" g-wrong" if view.status is Status.WRONG else " g-picked") * chosen
        return buttons.answer(f"pick-{place}", HTML.text(words), f"g-option{mark}", typed_for(((place,),)))

    options = "".join(option(k, words) for k, words in enumerate(task.options))
    return f'<div class="g-options">{options}</div>'


def _rounds(task: Rounds, view: View) -> str:
    game, history, moves = task.scenario.game, task.history(view.given), task.accepted(view.given)
    names = [HTML.words(name) for name in game.strategies(task.player)]
    played = "".join(
        f'<li class="g-round"><span class="ps-{task.player.value}">{names[move]}</span> '
        f"<b>{HTML.number(task.scenario.entry(cell))}</b></li>"
        for move, cell in zip(moves, history, strict=True)
    )
    to_come = '<li aria-hidden="true"></li>' * (len(task.sample) - len(moves))
    score = f'<ol class="g-rounds" aria-label="Rounds played">{played}{to_come}</ol>'
    if len(moves) == len(task.sample):
        return f'<p class="g-last-round"><span>{HTML.text(task.commentary(view.given))}</span></p>{score}'
    answers = [typed_for(((*moves, move),)) for move in range(len(names))]
    classes = f"g-move g-for-{task.player.value}"
    if task.by_coin:
        offered = buttons.answer("coin", '<i class="g-coin"></i>Toss and shoot', classes, *answers)
    else:
        offered = "".join(
            buttons.answer(f"move-{k}", name, classes, answers[k]) for k, name in enumerate(names)
        )
    return f'<div class="g-moves">{offered}</div>{score}'


def _blanks(task: FillBlanks, view: View) -> str:
    def piece(each: Text | Blank) -> str:
        if isinstance(each, Text):
            return f"<span>{HTML.text(each)}</span>"
        return buttons.number_box(view, task.blanks.index(each), each.label)

    lines = "".join(f"<div>{''.join(map(piece, line))}</div>" for line in task.lines)
    return f'<div class="g-blanks">{lines}</div>'


def _keypad(view: View) -> str:
    keys = "".join(
        f'<button type="button" tabindex="-1" data-key="{key}" aria-label="{name}">{key}</button>'
        for key, name in _KEYS.items()
    )
    return "" if view.done else f'<div class="g-keypad" role="group" aria-label="Keypad">{keys}</div>'
