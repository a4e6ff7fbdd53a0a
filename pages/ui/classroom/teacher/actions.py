"""What each of Teach's buttons does. A class is reached only through `Teacher`, which checks the key."""

import json
import secrets
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone

import streamlit as st

from lessons.classroom.activities.from_links import item_for, uses
from lessons.classroom.names import one_line
from lessons.classroom.plans.items import MAX_TITLE, Item, Kind, Link
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Pace
from lessons.practice.sets import DRILL, QuestionSet
from pages.ui.classroom import markup
from pages.ui.classroom.saved_in_browser import TAUGHT, SavedClass, forget_class, save_class
from pages.ui.classroom.view import Feedback, Request
from solver import InputError

from . import mark_book, plan_editor
from .projector import lesson_id
from .teacher_visit import NO_CLASS, TeacherVisit, teacher_with

_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def act(teaching: TeacherVisit, request: Request, feedback: Feedback) -> None:
    action: Callable[[], None] | None = getattr(
        _Actions(teaching, request, feedback), f"do_{request.action}", None
    )
    if action:
        action()
        if request.action not in ("open", "live", "move_student"):
            teaching.open.clear()


class _Actions:
    """A message whose `do` is `lock` runs `do_lock`, and so on."""

    def __init__(self, teaching: TeacherVisit, request: Request, feedback: Feedback) -> None:
        self.teaching, self.request, self.feedback, self.visit = teaching, request, feedback, teaching.visit

    # Finding one's way

    def do_go(self) -> None:
        for key in ("view", "work", "student"):
            self.visit.set(key, self.request.text(key)[:20])

    def do_open(self) -> None:
        """Open a panel, or close it if it is open."""
        panel, was = self.request.text("panel"), self.teaching.open.get("panel")
        self.teaching.open.clear()
        self.teaching.open["panel"] = "" if panel == was else panel

    # The class

    def do_start(self) -> None:
        from lessons.classroom.service.start_and_join import start_class

        teacher = teacher_with(self.request.text("key"))
        start_class(teacher.database, teacher.key, self.request.text("name"), st.context.ip_address or "")
        self.do_adopt()

    def do_adopt(self) -> None:
        """Keep a teacher's key in this browser."""
        key = self.request.text("key")
        room = teacher_with(key).classroom()
        save_class(self.visit.storage, TAUGHT, SavedClass(room.code, room.name, key))
        self._enter(room.code)

    def do_choose_class(self) -> None:
        self._enter(self.request.text("class")[:20])
        if saved := self.teaching.saved_class:
            save_class(self.visit.storage, TAUGHT, saved)

    def do_forget_class(self) -> None:
        if saved := self.teaching.saved_class:
            forget_class(self.visit.storage, TAUGHT, saved.code)
        self._enter(NO_CLASS)

    def do_delete_class(self) -> None:
        self.teaching.teacher.delete_class()
        self.do_forget_class()
        self.feedback.news = "The class and all its work have been deleted."

    def do_export_class(self) -> None:
        exported = self.teaching.teacher.export()
        self._download(exported["name"], "json", json.dumps(exported, ensure_ascii=False, indent=1).encode())

    def do_lock(self) -> None:
        self.teaching.teacher.lock(self.request.body.get("locked") is True)

    def do_rename_student(self) -> None:
        self.teaching.teacher.rename(self.request.number("student"), self.request.text("name"))

    def do_remove_student(self) -> None:
        self.teaching.teacher.remove(self.request.number("student"))

    def do_move_student(self) -> None:
        self.teaching.open["move_code"] = self.teaching.teacher.move_code(self.request.number("student"))

    # The plan

    def do_choose_plan(self) -> None:
        if (name := self.request.text("plan")[:40]) == plan_editor.NEW:
            self.teaching.plans.add(Plan())
        else:
            self.teaching.plans.open(name)

    def do_rename_plan(self) -> None:
        title = one_line(self.request.text("title"), "A title", MAX_TITLE)
        self.teaching.plans.change(replace(self.teaching.plan, title=title or Plan.title))

    def do_delete_plan(self) -> None:
        self.teaching.plans.delete_open()

    def do_save_plan(self) -> None:
        self._download(self.teaching.plan.title, "json", self.teaching.plan.to_file())

    def do_load_plan(self) -> None:
        try:
            data = b64decode(self.request.text("base64"))
        except ValueError:
            raise InputError("That file did not arrive properly. Try again.") from None
        plan_editor.open_plan(self.teaching, Plan.from_file(data))

    def do_add_item(self) -> None:
        self.teaching.plans.change(plan := self.teaching.plan.adding(self._new_item()))
        self.feedback.news = f"✓ Item {len(plan.items)} of “{plan.title}”."

    def do_move_item(self) -> None:
        self.teaching.plans.change(self.teaching.plan.moving(self._place(), self.request.number("to")))

    def do_remove_item(self) -> None:
        self.teaching.plans.change(self.teaching.plan.replacing(self._place()))

    def do_edit_item(self) -> None:
        place, typed = self._place(), self.request.text
        item = self.teaching.plan.items[place]
        kind, link = uses(item.link).get(typed("use"), (item.kind, item.link))
        edited = {"kind": kind.value, "link": str(link), "title": typed("title"), "notes": typed("notes")}
        self.teaching.plans.change(self.teaching.plan.replacing(place, Item.load(edited)))

    # The projector

    def do_run(self) -> None:
        """From the given place. Otherwise from the start, which for a class is the screen for joining."""
        start = None if self.teaching.saved_class else 0
        stage = Stage(self.request.number("place") if "place" in self.request.body else start)
        if self.teaching.saved_class:
            self.teaching.teacher.run(self.teaching.plan_to_run, stage)
        else:
            self.teaching.show(stage)
        self.do_resume()

    def do_resume(self) -> None:
        self.visit.set("present", "1")

    def do_stop(self) -> None:
        self.visit.set("present", None)
        self.do_go()

    def do_show(self) -> None:
        self.teaching.show(Stage.load(self.request.body.get("stage")))

    def do_jump(self) -> None:
        self.teaching.show(Stage(self.request.number("place") if self.request.text("place") else None))

    def do_live(self) -> None:
        """The lesson in the projector's frame has a new address."""
        plan, stage = self.teaching.running(self.teaching.classroom())
        if self.request.text("id") == lesson_id(plan, stage):
            try:
                live = Link.read(self.request.text("address"))
            except InputError:
                return  # The teacher has wandered to a page that phones cannot follow.
            self.teaching.show(replace(stage, live=live))

    def do_ask(self) -> None:
        """Ask something that is not in the plan."""
        _, stage = self.teaching.running(self.teaching.classroom())
        self.teaching.show(Stage(stage.place, stage.live, self._new_item()))

    def do_ask_again(self) -> None:
        self.teaching.teacher.ask_again(self.request.id)

    def do_pace(self) -> None:
        if self.request.text("pace") in [pace.value for pace in Pace]:
            self.teaching.teacher.set_pace(Pace(self.request.text("pace")))

    # Homework

    def do_set_homework(self) -> None:
        item, due = self._new_item(Kind.HOMEWORK), self._due()
        self.teaching.teacher.set_homework(
            self.request.id, item, due, withhold="withhold" in self.request.body
        )
        self.feedback.news = f"“{item.title}” is set" + (f" for {markup.day(due)}." if due else ".")

    def do_set_due(self) -> None:
        self.teaching.teacher.set_due(self.request.number("work"), self._due())

    def do_release(self) -> None:
        self.teaching.teacher.release(self.request.number("work"))
        self.feedback.news = "Students can now see their marks and the solutions."

    def do_delete_work(self) -> None:
        self.teaching.teacher.delete_activity(self.request.number("work"))
        self.visit.set("work", None)

    def do_follow_up(self) -> None:
        book = mark_book.book_of(self.teaching, self.request.number("work"))
        item, zone = book.follow_up(secrets.token_hex(3)), (book.activity.due or book.activity.set_at).tzinfo
        due = datetime.combine(datetime.now(zone) + timedelta(weeks=1), time(23, 59, 59), zone)
        self.teaching.teacher.set_homework(self.request.id, item, due)
        self.visit.set("work", None)
        self.feedback.news = f"“{item.title}” is set for {markup.day(due)}."

    def do_download_marks(self) -> None:
        from lessons.classroom.results.spreadsheet import to_csv, to_xlsx

        book = mark_book.book_of(self.teaching, self.request.number("work"))
        if self.request.text("format") == "csv":
            self._download(book.activity.item.title, "csv", to_csv(book))
        else:
            self._download(book.activity.item.title, "xlsx", to_xlsx(book))

    # Reading the message

    def _enter(self, code: str) -> None:
        self.visit.set("class", code)
        self.do_go()

    def _place(self) -> int:
        if (place := self.request.number("place")) >= len(self.teaching.plan.items):
            raise InputError("That item is no longer in the plan.")
        return place

    def _new_item(self, kind: Kind | None = None) -> Item:
        """From one of the forms in `item_forms.py`, or from a button that gives a link."""
        typed = self.request.text
        kind = kind or next((each for each in Kind if each.value == typed("kind")), None)
        if "prompt" in self.request.body:
            link = Link.read(typed("link") or "solve")
            link = link.having(vote="own", prompt=typed("prompt"), options=typed("options"))
        elif typed("link").strip() or "topic" not in self.request.body:
            link = Link.read(typed("link"))
        else:
            asked = {
                "topics": typed("topic"),
                "level": typed("level") or "mixed",
                "count": typed("count") or "1",
                "style": typed("style") or DRILL,
            }
            chosen = QuestionSet.from_link({"seed": secrets.token_hex(3), **asked})
            link = Link("practice", tuple(chosen.link().items())).having(board=self.visit.board.key)
        item = item_for(link, kind)
        return replace(item, title=one_line(typed("title"), "A title", MAX_TITLE) or item.title)

    def _due(self) -> datetime | None:
        """The end of the chosen day, where the teacher is."""
        if not (day := self.request.text("due")):
            return None
        try:
            zone = timezone(timedelta(minutes=int(self.request.text("offset") or 0)))
            return datetime.combine(date.fromisoformat(day), time(23, 59, 59), zone)
        except (ValueError, OverflowError):
            raise InputError("That is not a date.") from None

    def _download(self, title: str, ending: str, data: bytes) -> None:
        stem = "-".join("".join(c if c.isalnum() else " " for c in title).split()) or "playsafe"
        name, contents = f"{stem}.{ending}", b64encode(data).decode()
        self.feedback.file = {"name": name, "type": _TYPES[ending], "base64": contents}
