"""One part of a question as HTML, for `answers.js`: its boxes, and the feedback on what was typed.

A hint, an answer or a marking point is written only once it has been asked for.
"""

import json
from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any

from lessons.document.blocks import Table, counted
from lessons.practice.answer_kinds import Amount, Pick
from lessons.practice.attempt import Standing
from lessons.practice.marking import Outcome, Verdict
from lessons.practice.parts.drawing import GraphPaper
from lessons.practice.parts.explanation import Prose
from lessons.practice.question import Box, Part, label
from lessons.render import html
from lessons.render.charts import drawing
from lessons.render.html import HTML
from lessons.render.text import PLAIN
from lessons.typed.expressions import MAX_TYPED
from solver.entries import spell

_HEADLINES = {
    Outcome.RIGHT: "✓ Right.",
    Outcome.FOLLOWS: "✓ Follow-through marks.",
    Outcome.WRONG: "✗ Not right yet.",
    Outcome.CLOSE: "≈ Close.",
    Outcome.UNREADABLE: "? Not marked.",
}
_LONGEST_HEIGHT = 5  # Characters, on a graph's axis.
_CHECK = "Check"
_HINTS = ("Hint", "Second hint")


def button(action: str, words: str, *, primary: bool = False, extra: str = "") -> str:
    kind = ' class="ps-primary"' * primary
    return f'<button type="button" data-action="{action}"{kind}{extra}>{words}</button>'


def form(part: Part, index: int) -> str:
    """What does not change as the student works."""
    fields = _grid(part.grid, part.boxes) if part.grid else "".join(map(_field, part.boxes))
    keys = dict.fromkeys(key for box in part.boxes for key in box.kind.keys)
    strip = "".join(button("key", escape(key), extra=' tabindex="-1"') for key in keys)
    note = f'<p class="ps-about">{HTML.text(part.note)}</p>' if part.note else ""
    return (
        f'<header><h3>{part.label or label(index)}</h3><span class="ps-score"></span></header>'
        f'{html.blocks(part.prompt)}{note}<div class="ps-fields">{fields}</div>'
        + (f'<div class="ps-keys" aria-hidden="true">{strip}</div>' if strip else "")
        + '<div class="ps-feedback" role="status" tabindex="-1"></div>'
        f'<div class="ps-actions">{button("check", _CHECK, primary=True)}{button("help", _HINTS[0])}</div>'
    )


def state(part: Part, standing: Standing) -> dict[str, Any]:
    verdict = standing.verdict
    notes = [
        _note("hint", f"Hint {k}.", html.block(hint))
        for k, hint in enumerate(part.hints[: standing.hints], 1)
    ]
    if verdict:
        notes.append(_verdict(part, standing, verdict))
    if standing.written:
        notes.append(_marking_points(part, standing))
    elif standing.shown:
        picture = html.block(drawing(part.picture)) if part.picture else ""
        notes.append(_note("answer", "Answer", html.blocks(part.model) + picture))
    earned = "" if standing.earned is None else f"{standing.earned} of "
    return {
        "typed": standing.typed,
        "feedback": "".join(notes),
        "score": earned + counted(part.marks, "mark") if part.marks else "No marks",
        "faults": verdict.boxes if verdict else (),
        "sound": _sound_picks(part, verdict) if verdict and verdict.outcome is Outcome.WRONG else [],
        "closed": standing.closed or standing.written,
        "right": standing.right or standing.written,
        "check": "Show the marking points" if part.points else _CHECK,
        "help": _HINTS[standing.hints > 0] if standing.hints < len(part.hints) else "Show the answer",
    }


def _sound_picks(part: Part, verdict: Verdict) -> list[str]:
    """Where every option of some kind is wanted, those that the student chose rightly."""
    return [
        f"#{option + 1}"
        for box, given, wanted in zip(part.boxes, verdict.answer, part.scheme.answer, strict=True)
        if isinstance(box.kind, Pick) and box.kind.many and not box.kind.ordered
        for option in given
        if option in wanted
    ]


def _marking_points(part: Part, standing: Standing) -> str:
    """A box to tick for each point, until the student has given their marks."""
    boxes = "".join(
        f'<label><input type="checkbox"{" checked" * (k in standing.made)}{" disabled" * standing.closed}>'
        f"<span>{HTML.text(point)}</span></label>"
        for k, point in enumerate(part.points)
    )
    if standing.closed:
        return _note("points", "The marking points", boxes)
    award = button("award", "Give myself these marks", primary=True)
    return _note("points", "Tick each point that your answer makes.", boxes + award)


def _note(kind: str, headline: str, body: str) -> str:
    return f'<div class="ps-note-{kind}"><strong>{headline}</strong> {body}</div>'


def _verdict(part: Part, standing: Standing, verdict: Verdict) -> str:
    lines = [
        f'<p><strong class="ps-slip">{slip.mistake.value}.</strong> {HTML.text(slip.words)}</p>'
        for slip in verdict.slips
    ]
    if len(lines) > 1:
        lines.insert(0, "<p>More than one mistake leads to this answer.</p>")
    if verdict.words:
        lines.append(html.block(verdict.words))
    if verdict.outcome is Outcome.WRONG and not lines:
        some = len(verdict.boxes) < len(part.boxes)
        lines.append(
            "<p>Check the answers with a dashed outline.</p>" if some else "<p>Try again, or take a hint.</p>"
        )
    if verdict.cells and not standing.closed:
        lines.append('<p class="ps-about ps-lit">The entries to look at are highlighted in the table.</p>')
    if part.marks and not verdict.outcome.counts:
        lines.append('<p class="ps-about">This did not use up your attempt.</p>')
    elif verdict.marks > (standing.earned or 0) and verdict.outcome is not Outcome.WRONG:
        lines.append('<p class="ps-about">As on paper, the marks are for your first attempt.</p>')
    return _note(verdict.outcome.value, _HEADLINES[verdict.outcome], "".join(lines))


def _input(box: Box) -> str:
    blank = ' placeholder="0"' * (box.blank == 0)
    return (
        f'<input type="text" data-box aria-label="{escape(PLAIN.text(box.label))}"{blank} autocomplete="off" '
        'autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="next">'
    )


def _field(box: Box) -> str:
    name, kind = HTML.text(box.label), box.kind
    if isinstance(kind, GraphPaper):
        return _graph_paper(kind)
    if isinstance(kind, Prose):
        area = f'<textarea data-box rows="3" maxlength="{MAX_TYPED}"></textarea>'
        return f'<label class="ps-long-box"><span>{name}</span>{area}</label>'
    if not isinstance(kind, Pick):
        size = "short" if isinstance(kind, Amount) else "long"
        return f'<label class="ps-{size}-box"><span>{name}</span>{_input(box)}</label>'
    options = [
        button("pick", HTML.text(option), extra=f' value="#{k}"') for k, option in enumerate(kind.options, 1)
    ]
    none = button("pick", kind.none, extra=' value="none"') if kind.none else ""
    flags = " data-many" * kind.many + " data-ordered" * kind.ordered
    shape = f' style="--across:{kind.across}"' if kind.across else ""
    return (
        f'<div class="ps-pick" role="group" aria-label="{escape(PLAIN.text(box.label))}"{flags}>'
        f'<span>{name}</span><input type="hidden" data-box>'
        f'<div class="ps-scroll"><div class="ps-chips"{shape}>{"".join(options)}{none}</div></div></div>'
    )


def _graph_paper(paper: GraphPaper) -> str:
    """`graph.js` draws the axes. It counts heights in steps, and is given the label for each."""

    def height(value: Fraction) -> str:
        words = spell(value)
        return (words if len(words) <= _LONGEST_HEIGHT else f"{float(value):.3g}").replace("-", "−")

    settings = {
        "names": paper.lines.names,
        "letter": paper.variable.letter,
        "low": paper.low,
        "heights": [height(k * paper.step) for k in range(paper.low, paper.high + 1)],
    }
    box = '<input type="hidden" data-box>'
    ink = f"--ink:var(--ps-{paper.player.opponent.value})"
    return f'<div class="ps-graph" style="{ink}" data-paper="{escape(json.dumps(settings))}">{box}</div>'


def _grid(table: Table, boxes: Sequence[Box]) -> str:
    inputs = map(_input, boxes)
    head = "".join(f'<th scope="col">{HTML.text(entry.text)}</th>' for entry in table.head[1:])
    rows = "".join(
        f'<tr><th scope="row">{HTML.text(first.text)}</th>'
        + "".join(f'<td class="{html.classes(entry.roles)}">{next(inputs)}</td>' for entry in rest)
        + "</tr>"
        for first, *rest in table.rows
    )
    body = f'<thead><tr><td class="ps-blank"></td>{head}</tr></thead><tbody>{rows}</tbody>'
    return f'<div class="ps-scroll"><table class="ps-numbers ps-entering">{body}</table></div>'
