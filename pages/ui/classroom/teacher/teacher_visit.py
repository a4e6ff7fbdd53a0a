"""What the teacher has in hand during one run of the page: their plans, their class and where they are."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from lessons.boards import DEFAULT_BOARD
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import ready_plans
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Classroom
from pages.ui.classroom.saved_in_browser import TAUGHT, SavedClass, SavedPlans, saved_classes
from pages.ui.outbox.storage import Slot
from pages.ui.state import Visit
from solver import InputError

if TYPE_CHECKING:
    from lessons.classroom.service.teacher import Teacher

NO_CLASS = "none"  # As `class=` in the address.
_STAGE = Slot("stage", version=1)  # Where a plan has got to when there is no class to remember it.


def teacher_with(key: str) -> Teacher:
    """The database's libraries are imported only once there is a class."""
    from lessons.classroom.service.teacher import Teacher
    from lessons.classroom.store.database import configured

    return Teacher(configured(), key)


class TeacherVisit:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.plans = SavedPlans(visit.storage)
        # Which panel is open, and the like. It is not worth keeping over a reload.
        self.open: dict[str, str] = visit.memory("teach_open", dict)

    @property
    def classes(self) -> list[SavedClass]:
        return saved_classes(self.visit.storage, TAUGHT)

    @property
    def saved_class(self) -> SavedClass | None:
        """The class that the address names, or else the one last used."""
        code, classes = self.visit.settings.get("class"), self.classes
        if code == NO_CLASS or not classes:
            return None
        return next((each for each in classes if each.code == code), classes[0])

    @property
    def teacher(self) -> Teacher:
        if self.saved_class is None:
            raise InputError("Start a class first.")
        return teacher_with(self.saved_class.key)

    def classroom(self) -> Classroom | None:
        return self.teacher.classroom() if self.saved_class else None

    @property
    def plan(self) -> Plan:
        """The plan that is open for editing."""
        return self.plans.open_plan or next(iter(ready_plans().values()))

    @property
    def plan_to_run(self) -> Plan:
        board = self.visit.board
        return self.plan if board is DEFAULT_BOARD else self.plan.on_board(board.key)

    def running(self, room: Classroom | None) -> tuple[Plan, Stage]:
        """The plan on the projector, and where it has got to."""
        if room:
            return room.plan, room.stage
        with suppress(InputError):
            return self.plan_to_run, Stage.load(self.visit.storage.get(_STAGE))
        return self.plan_to_run, Stage(0)

    def show(self, stage: Stage) -> None:
        if self.saved_class:
            self.teacher.show(stage)
        else:
            self.visit.storage.set(_STAGE, stage.dump())
