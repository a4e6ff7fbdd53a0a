"""The page Teach. It is either the teacher's own screen or, in Present, the projector."""

import streamlit as st

from lessons.classroom.errors import NotAllowedError, UnavailableError
from lessons.classroom.plans.ready import linked_plan
from lessons.classroom.records import Classroom
from lessons.curriculum import PAGES
from pages.ui import state
from pages.ui.classroom import markup, view
from pages.ui.classroom.view import View
from pages.ui.frame.page import open_page, sync
from solver import InputError

from . import class_card, mark_book, plan_editor, projector
from .actions import act
from .teacher_visit import TeacherVisit

KEY = "teach"
_TITLE = PAGES[KEY].title
_TABS = {"plan": "Plan", "students": "Students", "marks": "Homework and marks"}


def teach_page() -> None:
    visit = open_page(KEY, f"{_TITLE} · Playsafe")
    view.style()
    sync(visit)
    _body()


@st.fragment
def _body() -> None:
    visit = state.refresh()
    presenting, teaching = visit.presenting, TeacherVisit(visit)
    if not visit.storage.ready:
        view.show(visit, KEY, View(top=markup.heading(_TITLE, 1)), view.Feedback())
        return
    feedback = view.receive(visit, KEY, lambda request, feedback: act(teaching, request, feedback))
    if linked := visit.settings.pop("plan", None):
        try:
            plan_editor.open_plan(teaching, linked_plan(linked))
        except InputError as error:
            feedback.problem = str(error)
    if visit.presenting != presenting:
        st.rerun()
    last, warning = visit.memory("teach_view", lambda: [View()]), ""
    try:
        last[0] = _view(teaching, teaching.classroom())
    except NotAllowedError as error:
        last[0], warning = View(class_card.lost(teaching)), str(error)
    except InputError as error:  # Such as homework that was deleted while it was being drawn.
        warning = str(error)
    except UnavailableError as error:
        warning = f"{error} This page will carry on when it is back."
        last[0] = last[0] if last[0].watch else View(class_card.unreachable(), watch={})
    state.save()
    view.show(visit, KEY, last[0], feedback, warning)


def _view(teaching: TeacherVisit, room: Classroom | None) -> View:
    drawn = projector.projector(teaching, room) if teaching.visit.presenting else _own_screen(teaching, room)
    if room:
        teaching.visit.set("class", room.code)  # So this tab keeps this class, whichever another tab opens.
        drawn.watch = {"channel": room.channel, "seen": room.stamp}
    return drawn


def _own_screen(teaching: TeacherVisit, room: Classroom | None) -> View:
    settings = teaching.visit.settings
    tab = settings["view"] if room and settings.get("view") in _TABS else "plan"
    if room is None or tab == "plan":
        main = plan_editor.editor(teaching, room)
    else:
        main = class_card.students(teaching, room) if tab == "students" else mark_book.marks(teaching, room)
    tabs = (markup.choice(label, {"do": "go", "view": key}, key == tab) for key, label in _TABS.items())
    navigation = f'<nav class="ps-class-tabs" aria-label="Class">{"".join(tabs)}</nav>' if room else ""
    top = f"{markup.heading(_TITLE, 1)}{class_card.card(teaching, room, brief=tab == 'marks')}{navigation}"
    about = (room and room.code, tab, teaching.plans.open_name, settings.get("work"), settings.get("student"))
    return View(main, top, scene=repr(about))
