"""A question, its feedback and the student's progress as HTML, for `practice.js`.

A hint or an answer is written only once it has been asked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import starmap
from typing import Any
from urllib.parse import urlencode

from lessons.boards import Board
from lessons.curriculum import LESSONS
from lessons.document.blocks import Plot, Role, Table, Working, counted
from lessons.guided.course import find_screen
from lessons.guided.teaching import link_settings
from lessons.practice import rescue
from lessons.practice.attempt import Attempt
from lessons.practice.own_game import OWN_TOPIC
from lessons.practice.progress import RECENT, Progress
from lessons.practice.topics import TOPICS
from lessons.render import html
from lessons.render.charts import drawing
from solver.game import Cell

from .part_html import button, form, state

_STICKY_ROWS = 4  # A taller matrix would fill a phone's screen if it stayed in view.


def panel(
    attempt: Attempt, name: str, title: str, onward: str = "", *, named: bool = False, again: bool = False
) -> dict[str, Any]:
    """All that `DeskView` draws. `name` comes back in each message, and `onward` labels the next button.

    The topic would give the method away, so is hidden at first unless `named`. `again` offers a fresh start.
    """
    parts = attempt.question.parts
    return {
        "question": name,
        "title": title,
        "latest": attempt.latest,
        "keys": [part.key for part in parts],
        "forms": [form(part, k) for k, part in enumerate(parts)],
        "parts": [state(attempt.part(k), standing) for k, standing in enumerate(attempt.standings)],
        "sections": {
            **_stem(attempt, title, named=named or attempt.finished),
            "ending": _ending(attempt, onward, again=again),
            "solution": solution(attempt.question.working) if attempt.working else "",
            "numbers": "",
            "report": "",
        },
    }


def _stem(attempt: Attempt, title: str, *, named: bool) -> dict[str, str]:
    """The words, and apart from them the matrix, which stays in view. `named` gives the topic."""
    question = attempt.question
    topic = TOPICS.get(question.topic)
    facts = [*[topic.title] * named, f"Level {question.level}"] if topic else []
    about = " · ".join([*facts, _marks(question.marks)])
    words = html.blocks(block for block in question.stem if not isinstance(block, Table))
    tables = [_lit(block, attempt.cells) for block in question.stem if isinstance(block, Table)]
    rivals = any(isinstance(block, Table) for part in question.parts for block in part.prompt)
    pinned = not rivals and all(len(table.rows) <= _STICKY_ROWS for table in tables)
    return {
        "words": f'<h2 tabindex="-1">{escape(title)}</h2><p class="ps-about">{about}</p>{words}',
        "matrix": f'<div class="{"ps-pinned" * pinned}">{html.blocks(tables)}</div>' if tables else "",
    }


def _lit(table: Table, cells: Sequence[Cell]) -> Table:
    """The matrix with `cells` highlighted. Each of its rows starts with a heading."""
    rows = tuple(
        tuple(replace(x, roles=(Role.FOCUS,)) if (i, j) in cells else x for j, x in enumerate(row, -1))
        for i, row in enumerate(table.rows)
    )
    return replace(table, rows=rows)


def add_rescues(data: dict[str, Any], attempt: Attempt, board: Board) -> None:
    """Add to a `panel` the links that help a student who is stuck."""
    for index, part in enumerate(data["parts"]):
        part["feedback"] += _rescue("Still stuck?", rescue.for_part(attempt, index), board)
    corrected = all(standing.right for standing in attempt.for_marks.values())
    opening = "You got there. Try another for the marks." if corrected else "Finding this hard?"
    data["sections"]["ending"] += _rescue(opening, rescue.for_question(attempt), board)


def _rescue(opening: str, offer: rescue.Rescue | None, board: Board) -> str:
    def link(page: str, settings: dict[str, str], words: str) -> str:
        query = urlencode(settings | {"board": board.key})
        return f'<a href="./{page}?{escape(query)}">{escape(words)}</a>'

    links = []
    if offer and offer.screen and (screen := find_screen(*offer.screen)):
        lesson = LESSONS[offer.screen[0]]
        words = f"Go over it in lesson {lesson.number}: {screen.title}"
        links.append(link(lesson.slug, link_settings(offer.screen), words))
    if offer and offer.easier:
        links.append(link("practice", {"topic": offer.easier, "level": "1"}, "Try an easier question"))
    return f'<div class="ps-note-rescue"><strong>{opening}</strong>{"".join(links)}</div>' if links else ""


def kept_in(board: Board) -> str:
    return f'<p class="ps-about">You began this in {board.name} notation, so it stays in that.</p>'


def _ending(attempt: Attempt, onward: str, *, again: bool) -> str:
    afresh = "Try again" if attempt.question.topic == OWN_TOPIC else "Start again"
    buttons = [
        button("next", onward, primary=attempt.finished) if onward else "",
        "" if attempt.working else button("working", "Worked solution"),
        button("again", afresh) if again and any(each.closed for each in attempt.standings) else "",
    ]
    total = f'<p class="ps-total">{_score([attempt])}</p>' if attempt.finished else ""
    return f'{total}<div class="ps-actions">{"".join(buttons)}</div>'


def _score(attempts: Sequence[Attempt]) -> str:
    """The marks so far, with those that the student gave their own explanations kept apart."""
    earned, out_of = sum(each.earned for each in attempts), sum(each.out_of for each in attempts)
    own, own_out_of = (sum(each.self_marked[k] for each in attempts) for k in (0, 1))
    scores = (
        f"{earned} of {_marks(out_of)}" if out_of else "",
        f"{own} of {own_out_of} that you marked yourself" if own_out_of else "",
    )
    return ", and ".join(filter(None, scores))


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
    """A button for each question of a set, and the marks so far. Only full marks get a tick."""

    def one(place: int, attempt: Attempt) -> str:
        earned, marks = attempt.earned + attempt.self_marked[0], attempt.question.marks
        if not attempt.finished:
            words, sign = (", started", " …") if attempt.moves else ("", "")
        elif earned == marks:
            words, sign = ", all right", " ✓"
        else:
            words, sign = f", {earned} of {_marks(marks)}", f" <small>({earned}/{marks})</small>"
        extra = f' data-place="{place}" aria-label="Question {place + 1}{words}"'
        return button("go", f"{place + 1}{sign}", extra=extra + ' aria-current="true"' * (place == current))

    total = f'<span class="ps-score">So far: {score}</span>' if (score := _score(attempts)) else ""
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
