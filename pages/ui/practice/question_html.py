"""A question, its feedback and the student's progress as HTML, for `practice.js`.

A hint or an answer is written only once it has been asked for.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import starmap
from typing import Any

from lessons.document.blocks import Plot, Table, Working, counted
from lessons.practice.answer_kinds import Amount, Pick
from lessons.practice.attempt import Attempt, Standing
from lessons.practice.marking import Outcome, Verdict
from lessons.practice.progress import RECENT, Progress
from lessons.practice.question import Box, Part, Question, label
from lessons.practice.topics import TOPICS
from lessons.render import html
from lessons.render.charts import drawing
from lessons.render.html import HTML
from lessons.render.text import PLAIN

_HEADLINES = {
    Outcome.RIGHT: "✓ Right.",
    Outcome.FOLLOWS: "✓ Follow-through marks.",
    Outcome.WRONG: "✗ Not right yet.",
    Outcome.CLOSE: "≈ Close.",
    Outcome.UNREADABLE: "? Not marked.",
}
_HELP = ("Hint", "Second hint", "Show the answer")
_STICKY_ROWS = 4  # A taller matrix would fill a phone's screen if it stayed in view.


def button(action: str, words: str, *, primary: bool = False, extra: str = "") -> str:
    kind = ' class="ps-primary"' * primary
    return f'<button type="button" data-action="{action}"{kind}{extra}>{words}</button>'


def stem(question: Question, title: str, *, named: bool) -> dict[str, str]:
    """The words, and apart from them the matrix, which stays in view. `named` gives the topic."""
    topic = TOPICS.get(question.topic)
    facts = [*[topic.title] * named, f"Level {question.level}"] if topic else []
    about = " · ".join([*facts, _marks(question.marks)])
    words = html.blocks(block for block in question.stem if not isinstance(block, Table))
    tables = [block for block in question.stem if isinstance(block, Table)]
    rivals = any(isinstance(block, Table) for part in question.parts for block in part.prompt)
    pinned = not rivals and all(len(table.rows) <= _STICKY_ROWS for table in tables)
    return {
        "words": f'<h2 tabindex="-1">{escape(title)}</h2><p class="ps-about">{about}</p>{words}',
        "matrix": f'<div class="{"ps-pinned" * pinned}">{html.blocks(tables)}</div>' if tables else "",
    }


def form(part: Part, index: int) -> str:
    """What does not change as the student works."""
    fields = _grid(part.grid, part.boxes) if part.grid else "".join(map(_field, part.boxes))
    keys = dict.fromkeys(key for box in part.boxes for key in box.kind.keys)
    strip = "".join(button("key", escape(key), extra=' tabindex="-1"') for key in keys)
    note = f'<p class="ps-about">{HTML.text(part.note)}</p>' if part.note else ""
    return (
        f'<header><h3>{label(index)}</h3><span class="ps-score"></span></header>'
        f'{html.blocks(part.prompt)}{note}<div class="ps-fields">{fields}</div>'
        + (f'<div class="ps-keys" aria-hidden="true">{strip}</div>' if strip else "")
        + '<div class="ps-feedback" role="status" tabindex="-1"></div>'
        f'<div class="ps-actions">{button("check", "Check", primary=True)}{button("help", _HELP[0])}</div>'
    )


def state(part: Part, standing: Standing) -> dict[str, Any]:
    verdict = standing.verdict
    notes = [
        _note("hint", f"Hint {k}.", html.block(hint))
        for k, hint in enumerate(part.hints[: standing.hints], 1)
    ]
    if verdict:
        notes.append(_verdict(part, standing, verdict))
    if standing.shown:
        notes.append(_note("answer", "Answer", html.blocks(part.model)))
    earned = "" if standing.earned is None else f"{standing.earned} of "
    return {
        "typed": standing.typed,
        "feedback": "".join(notes),
        "score": earned + _marks(part.marks),
        "faults": verdict.boxes if verdict else (),
        "closed": standing.closed,
        "right": standing.right,
        "help": _HELP[standing.hints],
    }


def ending(attempt: Attempt, onward: str) -> str:
    total = f'<p class="ps-total">{attempt.earned} of {_marks(attempt.question.marks)}</p>'
    buttons = [
        button("next", onward, primary=attempt.finished) if onward else "",
        "" if attempt.working else button("working", "Worked solution"),
    ]
    return f'{total * attempt.finished}<div class="ps-actions">{"".join(buttons)}</div>'


def solution(working: Working) -> str:
    """The steps, with the finished graph after the step that completes it."""
    plots = [
        step.picture for step in working.steps if isinstance(step.picture, Plot) and step.picture.optimum
    ]
    last = next((k for k, step in enumerate(working.steps) if plots and step.picture is plots[0]), None)
    sections = html.steps(working.steps).split("</section>")
    if last is not None:
        sections[last] += html.block(drawing(plots[0]))
    return (
        f'<h2 tabindex="-1">Worked solution</h2><div class="ps-working">{"</section>".join(sections)}</div>'
    )


def numbers(attempts: Sequence[Attempt], current: int) -> str:
    """A button for each question of a set, and the marks so far."""

    def one(place: int, attempt: Attempt) -> str:
        words, sign = (
            (", done", " ✓") if attempt.finished else (", started", " …") if attempt.moves else ("", "")
        )
        extra = f' data-place="{place}" aria-label="Question {place + 1}{words}"'
        return button("go", f"{place + 1}{sign}", extra=extra + ' aria-current="true"' * (place == current))

    earned, out_of = sum(each.earned for each in attempts), sum(each.out_of for each in attempts)
    total = f'<span class="ps-score">So far: {earned} of {_marks(out_of)}</span>' if out_of else ""
    return (
        f'<nav aria-label="Questions in this set">{"".join(starmap(one, enumerate(attempts)))}{total}</nav>'
    )


def report(progress: Progress) -> str:
    def rows() -> Iterator[str]:
        for key, topic in TOPICS.items():
            score = progress.score(key)
            fill = f'<span style="width:{float(score or 0):.0%}"></span>'
            share = "not tried" if score is None else f"{float(score):.0%}"
            yield f'<span>{topic.title}</span><span class="ps-track">{fill}</span><span>{share}</span>'

    return (
        f'<div class="ps-topics">{"".join(rows())}</div>'
        f'<p class="ps-about">Marks earned at the first attempt, over the last {RECENT} questions of each '
        "topic. Mixed practice offers weaker topics more often. This is stored only in this browser.</p>"
        f'<div class="ps-actions">{button("clear", "Clear my progress")}</div>'
    )


def _marks(count: int) -> str:
    return counted(count, "mark")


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
            "<p>Look again at what is outlined.</p>" if some else "<p>Try again, or take a hint.</p>"
        )
    if not verdict.outcome.counts:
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
