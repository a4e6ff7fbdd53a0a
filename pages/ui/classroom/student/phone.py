"""A student's phone during one run of the page, and what each of its buttons does."""

from __future__ import annotations

from typing import TYPE_CHECKING

import streamlit as st

from lessons.classroom.errors import NotAllowedError
from lessons.classroom.names import folded
from lessons.practice.progress import read_move
from pages.ui.classroom.saved_in_browser import JOINED, SavedClass, forget_class, save_class, saved_classes
from pages.ui.classroom.view import Request, whole_number
from pages.ui.state import Visit
from solver import InputError

if TYPE_CHECKING:
    from lessons.classroom.service.student import Student

KEY = "join"  # Of the page, and of the channel on which its messages come.
ANSWERS = ("question", "screen", "vote", "play")  # The messages that must never be lost.
ANOTHER = "new"  # As `code=` in the address: show the form, although the phone is in a class.


def student_with(key: str) -> Student:
    """The database's libraries are imported only once there is a class."""
    from lessons.classroom.service.student import Student
    from lessons.classroom.store.database import configured

    return Student(configured(), key)


class Phone:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        visit.storage.get(JOINED)  # In a new session, this asks the browser for what it has stored.

    @property
    def classes(self) -> list[SavedClass]:
        return saved_classes(self.visit.storage, JOINED)

    @property
    def saved_class(self) -> SavedClass | None:
        """The class that the address names, if this phone has joined it. With no code, the one last used."""
        code = self.visit.settings.get("code", "").strip().upper()
        return next((each for each in self.classes if code in ("", each.code)), None)

    @property
    def student(self) -> Student:
        if self.saved_class is None:
            raise InputError("Join a class first.")
        return student_with(self.saved_class.key)

    def number(self, setting: str) -> int:
        """A number in the address, or 0."""
        return whole_number(self.visit.settings.get(setting, "")) or 0

    def act(self, request: Request) -> None:
        match request.action:
            case "join":
                self._join(request)
            case "choose_class":
                self.visit.settings = self.visit.lasting | {"code": request.text("code")[:20]}
                if self.saved_class:
                    save_class(self.visit.storage, JOINED, self.saved_class)
            case "leave" if self.saved_class:
                forget_class(self.visit.storage, JOINED, self.saved_class.code)
                self.visit.set("code", ANOTHER)
            case "go":
                for key in ("view", "work", "item", "q", "chosen"):
                    self.visit.set(key, request.text(key)[:20])
            case "question":
                self._question(request)
            case "screen" if move := read_move(["check", 0, request.body.get("typed")]):
                self._sender(request).answer(request.id, request.number("activity"), 0, move)
            case "vote":
                self._sender(request).vote(request.id, request.number("activity"), request.number("option"))
            case "sit":
                self.student.sit(request.number("activity"))
            case "play":
                numbers = map(request.number, ("activity", "round", "choice"))
                self._sender(request).play(*numbers)
            case "hurry":
                self.student.play(request.number("activity"), 0, None)

    def _join(self, request: Request) -> None:
        from lessons.classroom.service.keys import tidy_code
        from lessons.classroom.service.start_and_join import join

        code = tidy_code(request.text("code"))
        known = next((_name_in(each) for each in self.classes if each.code == code), None)
        if known and folded(request.text("name").strip()) not in ("", folded(known)):
            raise InputError(f"This device is in that class as {known}. Go back to it, and sign out first.")
        if not known:
            student = student_with(request.text("key"))
            join(student.database, student.key, code, request.text("name"), st.context.ip_address or "")
            seat = student.seat()
            code = seat.code
            save_class(self.visit.storage, JOINED, SavedClass(code, seat.class_name, student.key))
        self.visit.settings = self.visit.lasting | {"code": code}

    def _sender(self, request: Request) -> Student:
        """An answer may have waited on the phone since before it changed class, so it names its class."""
        saved = next((each for each in self.classes if each.code == request.text("class")), None)
        return student_with(saved.key) if saved else self.student

    def _question(self, request: Request) -> None:
        """A message from the question panel. It names the question as `items.py` did."""
        action, names = request.text("action"), request.text("question").split(".")
        if len(names) != 4:
            return
        named = Request(request.id, dict(zip(("class", "student", "activity", "place"), names, strict=True)))
        if action == "go":
            self.visit.set("q", str(request.number("place")))
        elif action == "next":
            self.visit.set("q", str(named.number("place") + 2))
        elif move := read_move([action, request.body.get("part", 0), request.body.get("typed", [])]):
            self._sender(named).answer(request.id, named.number("activity"), named.number("place"), move)


def _name_in(saved: SavedClass) -> str | None:
    """Who this device is in that class, unless they have been removed or moved."""
    try:
        return student_with(saved.key).seat().me.name
    except NotAllowedError:
        return None
