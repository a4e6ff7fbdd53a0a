"""The page Join: getting into a class, and then whatever the class is doing."""

from html import escape

import streamlit as st

from lessons.classroom.activities.questions import questions_of
from lessons.classroom.errors import NotAllowedError, UnavailableError
from lessons.classroom.records import Activity, Pace, Seat
from pages.ui import state
from pages.ui.classroom import markup, view
from pages.ui.classroom.markup import button
from pages.ui.classroom.view import View
from pages.ui.frame.page import open_page, sync
from solver import InputError

from .items import class_item, opening_homework, question_view
from .phone import ANOTHER, ANSWERS, KEY, Phone
from .plan_alone import alone, walk_through

_HEADING = "<h1>Join a class</h1>"
_KEPT = "The class’s database cannot be reached just now. Your answer is kept on this phone until it can."


def join_page() -> None:
    visit = open_page(KEY, "Join a class · Playsafe")
    view.style()
    sync(visit)
    _body()


@st.fragment
def _body() -> None:
    visit = state.refresh()
    phone = Phone(visit)
    if not visit.storage.ready:
        view.show(visit, KEY, View(top=_HEADING), view.Feedback())
        return
    feedback = view.receive(visit, KEY, lambda request, _: phone.act(request), lambda r: r.action in ANSWERS)
    last, warning = visit.memory("join_view", lambda: [View()]), _KEPT * feedback.unsaved
    try:
        if "plan" in visit.settings:
            last[0] = alone(phone)
        else:
            last[0] = _in_class(phone, phone.student.seat()) if phone.saved_class else _joining(phone)
    except NotAllowedError as error:
        last[0], warning = _joining(phone), feedback.problem or str(error)
    except InputError as error:  # Such as homework that was deleted while it was being drawn.
        warning = str(error)
    except UnavailableError as error:
        warning = warning or f"{error} This page will carry on when it is back."
        last[0].watch = {}
    state.save()
    view.show(visit, KEY, last[0], feedback, warning)


def _joining(phone: Phone) -> View:
    code = phone.visit.settings.get("code", "")[:20]
    typing = {"autocapitalize": "characters", "autocorrect": "off", "spellcheck": "false"}
    form = markup.form(
        {"do": "join"},
        "Join",
        '<input type="hidden" name="key">',
        markup.field("Class code", "code", "" if code == ANOTHER else code, **typing),
        markup.field("Your name", "name"),
    )
    others = (
        button(f"Back to {each.name}", {"do": "choose_class", "code": each.code})
        for each in phone.classes
        if each != phone.saved_class
    )
    privacy = markup.aside(
        "A nickname will do. The class may see your name, but not which answers are yours."
    )
    return View(
        f'<div class="ps-join">{form}{privacy}{markup.row(*others)}</div>',
        _HEADING,
        scene="join",
    )


def _in_class(phone: Phone, seat: Seat) -> View:
    phone.visit.set("code", seat.code)  # So this tab stays in this class, whichever another tab opens.
    settings = phone.visit.settings
    at_home = settings.get("view") == "homework"
    if seat.pace is Pace.FOLLOW:
        phone.visit.set("item", None)
    if seat.pace is Pace.PAUSED and not at_home:
        drawn = View(_message("Paused", "Look up at your teacher."), scene="paused")
    elif at_home:
        drawn = _homework(phone, seat)
    elif seat.plan and seat.plan.items and not seat.stage.aside:
        settings.setdefault("item", str((seat.stage.place or 0) + 1))  # Where the class had got to.
        drawn = walk_through(
            phone,
            seat.plan,
            lambda item: class_item(phone, seat, item, phone.student.own_pace_activity(item), None),
        )
    elif seat.item:
        drawn = class_item(phone, seat, seat.item, seat.activity, seat.stage)
    else:
        waiting = _message("You’re in", "Keep this page open. It will change when your teacher is ready.")
        drawn = View(waiting + _homework_list(phone) + _leaving(), scene="waiting")
    tabs = markup.choice("Lesson", {"do": "go"}, not at_home)
    tabs += markup.choice("Homework", {"do": "go", "view": "homework"}, at_home)
    who = f"<h1>{markup.name(seat.me.name)} <small>{escape(seat.class_name)}</small></h1>"
    navigation = f'<nav class="ps-class-tabs" aria-label="Class">{tabs}</nav>'
    drawn.top = f'<div class="ps-seat">{who}{navigation}</div>{drawn.top}'
    drawn.watch = {"channel": seat.channel, "student": seat.me.id, "seen": seat.stamp}
    return drawn


def _message(title: str, words: str) -> str:
    return f'<div class="ps-waiting">{markup.heading(title)}{markup.paragraph(words)}</div>'


def _homework(phone: Phone, seat: Seat) -> View:
    chosen = (each for each, _ in phone.student.homework() if each.id == phone.number("work"))
    if activity := next(chosen, None):
        drawn = question_view(phone, seat, activity)
        drawn.main = markup.aside(f"{activity.item.title} · {_due(activity)}")
        return drawn
    return View(
        (_homework_list(phone) or markup.paragraph("You have no homework.")) + _leaving(), scene="homework"
    )


def _homework_list(phone: Phone) -> str:
    def line(activity: Activity, answered: int) -> str:
        parts = sum(len(question.parts) for question in questions_of(activity.item))
        done = "✓ All answered" if answered >= parts else f"{answered} of {parts} parts answered"
        opener = button(activity.item.title, opening_homework(activity))
        return f"<li>{opener}{markup.aside(f'{_due(activity)} · {done}')}</li>"

    lines = "".join(line(*each) for each in phone.student.homework())
    return f'<h2>Your homework</h2><ul class="ps-sets">{lines}</ul>' if lines else ""


def _due(activity: Activity) -> str:
    return f"Due {markup.day(activity.due)}" if activity.due else "No due date"


def _leaving() -> str:
    warning = "Sign out on this device? To get back in as yourself, you will need your teacher’s help."
    return '<div class="ps-leaving">{}</div>'.format(
        markup.row(
            button("Another class", {"do": "choose_class", "code": ANOTHER}),
            button("Sign out", {"do": "leave"}, data_confirm=warning),
        )
    )
