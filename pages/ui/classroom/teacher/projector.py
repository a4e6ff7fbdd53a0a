"""The projector: one item of the plan at a time, over a bar with the teacher's few controls."""

from dataclasses import replace
from html import escape

from lessons.classroom.activities.from_links import fault_in, uses
from lessons.classroom.plans.items import SET_PAGES, Item, Kind, Link
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Classroom, Pace, Setting
from pages.ui.classroom import markup
from pages.ui.classroom.markup import button
from pages.ui.classroom.view import View

from . import class_card, item_forms
from .slides import Slide, go_to
from .teacher_visit import TeacherVisit

_MOST_NAMES = 40
_PACES = {Pace.FOLLOW.value: "Phones follow", Pace.PAUSED.value: "Phones paused", Pace.OWN.value: "Own pace"}


def lesson_id(plan: Plan, stage: Stage) -> str:
    """Names the worked game in the projector's frame, which stays loaded under anything asked about it."""
    item = replace(stage, aside=None).item(plan)
    return f"{stage.place} {item.link}" if item and item.kind is Kind.WORKED else ""


def projector(teaching: TeacherVisit, room: Classroom | None) -> View:
    plan, stage = teaching.running(room)
    item, planned = stage.item(plan), replace(stage, aside=None).item(plan)
    if room and room.pace is Pace.OWN and not stage.aside:
        item, view = None, View(_progress(teaching, room))
    elif item is None:
        view = View(_lobby(room, plan) if room and stage.place is None else _ending(room))
    elif fault := fault_in(item):
        view = View(markup.heading(item.title, 1) + markup.paragraph(f"This item cannot be shown. {fault}"))
    else:
        view = Slide(teaching, room, stage, item).view()
    if planned and (name := lesson_id(plan, stage)):
        link = (stage.live or planned.link).having(present="1")
        view.lesson = {"id": name, "link": str(link), "title": planned.title, "hidden": item != planned}
    panel = teaching.open.get("panel")
    about = stage.live or (planned.link if planned else None)
    popup = (
        _asking(about)
        if panel == "ask"
        else markup.paragraph(item.notes)
        if item and panel == "notes"
        else ""
    )
    view.bar = f"<div>{markup.card(popup) if popup else ''}</div>{_bar(room, plan, stage, item, panel)}"
    view.scene = repr((stage.place, stage.aside, stage.revealed, stage.step))
    return view


def _lobby(room: Classroom, plan: Plan) -> str:
    fits = len(room.members) <= _MOST_NAMES
    names = "".join(f"<li>{markup.name(each.name)}</li>" for each in room.members if fits)
    return (
        f'<h1>{escape(plan.title)}</h1><div class="ps-lobby">{class_card.way_in(room)}</div>'
        f'<ul class="ps-names">{names}</ul>'
    )


def _progress(teaching: TeacherVisit, room: Classroom) -> str:
    """How many have answered each item, while the students go at their own pace."""
    teacher, lines = teaching.teacher, []
    started = teacher.started()
    asked = {(each.item.link, each.setting): each for each in reversed(teacher.activities())}
    for number, item in enumerate(room.plan.items, 1):
        setting = Setting.ROOM if item.kind is Kind.VOTE else Setting.OWN_PACE
        if activity := asked.get((item.link, setting)):
            count = started.get(activity.id, 0)
            lines.append((escape(f"{number}. {item.title}"), count / (len(room.members) or 1), str(count)))
    marks = button("See who is stuck", {"do": "stop", "view": "marks"})
    return markup.heading("Work through the plan on your phone", 1) + markup.bars(lines) + markup.row(marks)


def _ending(room: Classroom | None) -> str:
    marks = button("See the marks", {"do": "stop", "view": "marks"}, primary=True) if room else ""
    return markup.heading("That is the end of the plan", 1) + markup.row(marks)


def _bar(room: Classroom | None, plan: Plan, stage: Stage, item: Item | None, panel: str | None) -> str:
    count = len(plan.items)
    place = -1 if stage.place is None else min(stage.place, count)
    back: Stage | None = Stage(place - 1) if place > 0 else Stage() if room and place == 0 else None
    onward = Stage(place + 1) if place < count else None
    if stage.aside:
        back = onward = Stage(stage.place, stage.live)
    places = {"": "Joining"} if room else {}
    places |= {str(k): f"{k + 1}. {each.title}" for k, each in enumerate(plan.items)} | {str(count): "End"}

    def toggle(label: str, name: str) -> str:
        return button(label, {"do": "open", "panel": name}, aria_expanded=str(panel == name).lower())

    controls = [
        button("←", go_to(back), aria_label="Previous item", data_clicker="back"),
        markup.select("Item", "place", places, "" if place < 0 else str(place), {"do": "jump"}),
        button("Back to the plan" if stage.aside else "Next item →", go_to(onward), data_clicker="next"),
        toggle("Ask", "ask"),
        item_forms.add_to_plan(stage.aside) if stage.aside else "",
        toggle("Notes", "notes") if item and item.notes else "",
    ]
    if room:
        code = f'<span class="ps-joining">{class_card.class_code(room)} · {len(room.members)} in</span>'
        controls.append(markup.select("Phones", "pace", _PACES, room.pace.value, {"do": "pace"}))
        controls.append(code if stage.place is not None or item else "")
    controls.append(button("Stop presenting", {"do": "stop"}))
    return f'<nav aria-label="The plan">{"".join(controls)}</nav>'


def _asking(about: Link | None) -> str:
    """Things to ask outside the plan: about the game on screen, if there is one, or about anything."""
    game = about if about and about.page not in SET_PAGES and "learn" not in about.params else None
    offers = (
        button(name, {"do": "ask", "kind": kind.value, "link": str(link)})
        for name, (kind, link) in (uses(game) if game else {}).items()
        if kind is not Kind.WORKED
    )
    return (
        markup.row(*offers)
        + item_forms.question_form("ask", "Ask a new question")
        + item_forms.vote_form("ask", "Take a vote", str(game or ""))
    )
