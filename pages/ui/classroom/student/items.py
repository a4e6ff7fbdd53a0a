"""What a phone in a class shows for each kind of item."""

from contextlib import suppress
from typing import Any

from lessons.classroom.activities.from_links import fault_in
from lessons.classroom.activities.questions import may_ask_for_help, may_see_solution, screen_at
from lessons.classroom.activities.votes import MIX_STEPS, vote_at
from lessons.classroom.errors import UnavailableError
from lessons.classroom.plans.items import Item, Kind, Link
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Activity, Seat, Setting
from lessons.classroom.results.explaining import vote_explanation
from lessons.practice.attempt import Attempt
from lessons.render import html
from lessons.render.html import HTML
from pages.ui.classroom import markup
from pages.ui.classroom.markup import Body
from pages.ui.classroom.revealed_working import question_step, story, worked_game
from pages.ui.classroom.view import View
from pages.ui.guided.panel import ask_screen
from pages.ui.practice import part_html, question_html

from .match import match_view
from .phone import KEY, Phone

_HANDED_IN = (
    '<div class="ps-note-hint"><strong>Your answer is in.</strong> '
    "You can change it until your teacher shows the marks.</div>"
)


def class_item(phone: Phone, seat: Seat, item: Item, asked: Activity | None, stage: Stage | None) -> View:
    """`stage` is the projector's, or None for a student who is going at their own pace."""
    if fault_in(item):
        return View(markup.paragraph("There is nothing to do here."), scene="nothing")
    if item.kind is Kind.WORKED:
        link = (stage.live or item.link) if stage else item.link.having(step="all")
        return View(
            f'<div class="{"ps-followed" if stage else ""}">{worked_game(link)}</div>', scene=str(item.link)
        )
    if item.kind is Kind.HOMEWORK or asked is None:
        start = asked and markup.row(markup.button("Open it", opening_homework(asked), primary=True))
        unset = markup.paragraph("Your teacher has not set this yet.")
        return View(markup.heading(item.title) + (start or unset), scene="homework item")
    step = stage.step if stage else None
    if item.kind is Kind.GUIDED:
        return _guided(phone, asked, seat.code, explaining=step is not None)
    if item.kind is Kind.MATCH:
        return match_view(phone.student.side(asked.id), asked, seat.code)
    if item.kind is Kind.VOTE:
        if step is not None and (explained := vote_explanation(item.link)):
            return View(question_step(explained[0], step), scene=f"step {step}")
        chosen = phone.student.my_vote(asked.id)
        body = {"do": "vote", "class": seat.code, "activity": asked.id}
        closed = bool(asked.revealed) and chosen is not None
        return View(vote_html(item.link, body, "option", chosen, closed), scene=f"vote {asked.id}")
    return question_view(phone, seat, asked, step)


def opening_homework(activity: Activity) -> Body:
    return {"do": "go", "view": "homework", "work": str(activity.id)}


def vote_html(link: Link, body: Body, name: str, chosen: int | None, closed: bool = False) -> str:
    """A choice sends `body`, with its place under `name`."""
    vote = vote_at(link)
    if vote.mixer:
        start = str(MIX_STEPS // 2 if chosen is None else chosen)
        slider = markup.attributes(name=name, max=MIX_STEPS, value=start, aria_label="Your p")
        shown = f"<p><var>p</var> = <output>{int(start) / MIX_STEPS:g}</output></p>"
        choices = "" if closed else markup.form(body, "Vote", f'{shown}<input type="range"{slider}>')
    else:
        choices = markup.row(
            *(
                markup.rich_button(
                    HTML.text(option),
                    None if closed else {**body, name: str(k)},
                    aria_pressed=str(k == chosen).lower(),
                )
                for k, option in enumerate(vote.options)
            )
        )
    said = "" if chosen is None else f"✓ You voted for {HTML.text(vote.options[chosen])}."
    return (
        f"{story(link.story) + html.block(vote.table) if vote.table else ''}<h2>{HTML.text(vote.prompt)}</h2>"
        f'<div class="ps-moves">{choices}</div><p role="status">{said}</p>'
    )


def question_view(phone: Phone, seat: Seat, asked: Activity, step: int | None = None) -> View:
    attempts = phone.student.attempts(asked.id)
    place = min(max(phone.number("q") - 1, 0), len(attempts) - 1)
    if step is not None:
        return View(question_step(attempts[place].question, step, asked.revealed), scene=f"step {step}")
    name = f"{seat.code}.{seat.me.id}.{asked.id}.{place}"
    return View(question=_panel(asked, attempts, place, name), scene=name)


def _panel(asked: Activity, attempts: list[Attempt], place: int, name: str) -> dict[str, Any]:
    """The ordinary question panel's data, less any button that would reveal what is withheld."""
    attempt, many = attempts[place], len(attempts) > 1
    title = f"Question {place + 1} of {len(attempts)}" if many else asked.item.title
    onward = "Next question" if place + 1 < len(attempts) else ""
    panel = question_html.panel(attempt, name, title, onward)
    for k, (part, standing) in enumerate(zip(panel["parts"], attempt.standings, strict=True)):
        if not may_ask_for_help(asked, attempt, k):
            part["help"] = ""
        if k >= asked.revealed:
            part["check"] = "Hand in"
            part["feedback"] += _HANDED_IN if standing.typed and not standing.verdict else ""
    if many:
        panel["sections"]["numbers"] = question_html.numbers(attempts, place)
    if not may_see_solution(asked, attempt.question):
        panel["sections"]["ending"] = markup.row(part_html.button("next", onward) if onward else "")
    return panel


def _guided(phone: Phone, asked: Activity, code: str, *, explaining: bool) -> View:
    """The answer is stored from `view.js`'s copy of it, which outlasts both this screen and the tab."""
    (attempt,) = phone.student.attempts(asked.id)

    def check_stored(_: tuple[str, ...]) -> None:
        if phone.visit.inbox.waiting(KEY):
            raise UnavailableError

    def draw() -> None:
        with suppress(UnavailableError):  # The page already says so.
            ask_screen(
                screen_at(asked.item.link),
                attempt.standings[0].typed,
                on_answer=check_stored,
                marked=asked.setting is not Setting.ROOM or bool(asked.revealed),
                revealed=explaining,
                key=f"screen{asked.id}",
            )

    answer = None if explaining else {"do": "screen", "class": code, "activity": asked.id}
    return View(scene=f"screen {asked.id}", screen=answer, draw_below=draw)
