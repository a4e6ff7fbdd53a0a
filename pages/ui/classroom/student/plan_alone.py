"""Working through a plan by oneself. With no class, nothing is stored except Practice's own progress."""

from collections.abc import Callable

from lessons.classroom.activities.from_links import fault_in
from lessons.classroom.activities.questions import questions_of, screen_at
from lessons.classroom.activities.votes import vote_at
from lessons.classroom.plans.items import Item, Kind, Link
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import linked_plan
from pages.ui.classroom import markup
from pages.ui.classroom.revealed_working import worked_game
from pages.ui.classroom.view import View, whole_number
from pages.ui.guided.panel import ask_screen
from pages.ui.practice.question_panel import QuestionPanel
from solver import InputError

from .items import vote_html
from .phone import Phone


def alone(phone: Phone) -> View:
    try:
        plan = linked_plan(phone.visit.settings["plan"])
        if not plan.items:
            raise InputError("This plan is empty.")
    except InputError as error:
        return View(markup.paragraph(str(error), "ps-problem"), markup.heading("A lesson to work through", 1))
    view = walk_through(phone, plan, lambda item: _item(phone, item))
    view.top = markup.heading(plan.title, 1) + view.top
    return view


def walk_through(phone: Phone, plan: Plan, draw: Callable[[Item], View]) -> View:
    """The item that the address names, under buttons for the one before and the one after."""
    count = len(plan.items)
    number = min(max(phone.number("item"), 1), count)

    def go(label: str, to: int) -> str:
        return markup.button(label, {"do": "go", "item": str(to)} if 1 <= to <= count else None)

    view = draw(plan.items[number - 1])
    steps = f"{go('← Back', number - 1)}<span>{number} of {count}</span>{go('Next →', number + 1)}"
    view.top, view.scene = (
        f'<nav class="ps-walk" aria-label="The plan">{steps}</nav>',
        f"{number} {view.scene}",
    )
    return view


def _item(phone: Phone, item: Item) -> View:
    visit, link, title = phone.visit, item.link, markup.heading(item.title)
    if fault := fault_in(item):
        return View(title + markup.paragraph(f"This item cannot be shown. {fault}"))
    match item.kind:
        case Kind.GUIDED:
            return View(draw_below=lambda: ask_screen(screen_at(link)))
        case Kind.QUESTION:
            return View(draw_below=lambda: QuestionPanel(visit).single(questions_of(item)[0], item.title))
        case Kind.HOMEWORK:
            return View(title, draw_below=lambda: QuestionPanel(visit).through(lambda _: questions_of(item)))
        case Kind.WORKED:
            return View(title + worked_game(link.having(step="all")) + _opening("Change this game", link))
        case Kind.MATCH:
            words = (
                "The class played this game in pairs. Play ten rounds against the computer, then come back."
            )
            return View(title + markup.paragraph(words) + _opening("Play the computer", link.on_play))
        case Kind.VOTE:
            vote, chosen = vote_at(link), whole_number(visit.settings.get("chosen", ""))
            chosen = chosen if chosen is not None and chosen < len(vote.options) else None
            body = {"do": "go", "item": visit.settings.get("item", "")}
            after = "" if chosen is None else markup.paragraph("Keep your reason in mind as you go on.")
            return View(vote_html(link, body, "chosen", chosen) + after)


def _opening(label: str, link: Link) -> str:
    return f"<p><a{markup.attributes(href=link, target='_blank')}>{label} (in a new tab)</a></p>"
