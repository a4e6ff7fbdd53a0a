"""What a class's teacher can do."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from lessons.classroom.activities.from_links import check_item, fault_in
from lessons.classroom.activities.match import Pair
from lessons.classroom.errors import NotAllowedError
from lessons.classroom.names import folded, student_name
from lessons.classroom.plans.items import Item, Kind
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import (
    EVERY_PART,
    MOVE_MINUTES,
    Activity,
    Classroom,
    Member,
    Pace,
    Setting,
    Work,
)
from lessons.classroom.store.database import Database
from lessons.classroom.store.schema import activities, classes, pairs, students, work
from solver import InputError

from . import queries
from .keys import MOVE_CODE_LENGTH, hashed, new_code

_ASKED_IN_CLASS = (Kind.GUIDED, Kind.QUESTION, Kind.VOTE, Kind.MATCH)


@dataclass(frozen=True)
class Teacher:
    """Whoever claims to be one. Every method raises `NotAllowedError` unless `key` is a teacher's."""

    database: Database
    key: str

    def classroom(self) -> Classroom:
        with self._reading() as (db, room):
            plan, stage, pace = Plan.load(room.plan), Stage.load(room.stage), Pace(room.pace)
            named = select(students.c.id, students.c.name).filter_by(class_id=room.id)
            members = tuple(Member(*row) for row in db.execute(named.order_by(students.c.folded_name)))
            asked = queries.on_stage(db, room.id, plan, stage, pace)
        return Classroom(
            room.name, room.code, room.locked, pace, plan, stage, asked, members, room.channel, room.stamp
        )

    def activities(self) -> list[Activity]:
        """Everything that the class has been asked, the newest first."""
        with self._reading() as (db, room):
            return queries.activities_where(db, room.id)

    def work(self, activity: int) -> list[Work]:
        with self._reading() as (db, room):
            return queries.work_on(db, queries.activity(db, room.id, activity).id)

    def started(self) -> dict[int, int]:
        """How many students have begun each activity that any has."""
        with self._reading() as (db, room):
            counts = select(work.c.activity_id, func.count(work.c.student_id.distinct())).join(activities)
            found = db.execute(counts.where(activities.c.class_id == room.id).group_by(work.c.activity_id))
            return {row[0]: row[1] for row in found}

    def pairs(self, activity: int) -> list[Pair]:
        with self._reading() as (db, room):
            found = select(pairs).filter_by(activity_id=queries.activity(db, room.id, activity).id)
            return [Pair.load(row.row_id, row.column_id, row.play) for row in db.execute(found)]

    def export(self) -> dict[str, Any]:
        """All that is stored about the class, apart from what lets anyone in."""
        with self._reading() as (db, room):

            def listed(query: Any) -> list[dict[str, Any]]:
                return [dict(row) for row in db.execute(query).mappings()]

            ours = select(activities.c.id).filter_by(class_id=room.id)
            people = select(students.c.id, students.c.name, students.c.joined_at)
            return {
                "format": "playsafe-class",
                "version": 1,
                "name": room.name,
                "started_at": room.started_at,
                "plan": room.plan,
                "students": listed(people.filter_by(class_id=room.id)),
                "activities": listed(select(activities).filter_by(class_id=room.id)),
                "work": listed(select(work).where(work.c.activity_id.in_(ours))),
                "pairs": listed(select(pairs).where(pairs.c.activity_id.in_(ours))),
            }

    def run(self, plan: Plan, stage: Stage | None = None) -> None:
        """Make `plan` the class's, with the phones following. From its start, it is all asked afresh."""
        self._prepare(plan.items)
        with self._changing() as (db, room):
            for item in plan.items if stage in (None, Stage()) else ():
                earlier = queries.latest_asking(db, room.id, item, Setting.ROOM)
                if earlier and earlier.revealed and _was_answered(db, earlier):
                    _add_activity(db, room.id, item, Setting.ROOM)
            _present(db, room.id, plan, stage or Stage(), Pace.FOLLOW)

    def show(self, stage: Stage) -> None:
        """Put `stage` on the projector. That asks its question, and releases the marks that it reveals."""
        self._prepare([stage.aside] if stage.aside else [])
        with self._changing() as (db, room):
            _present(db, room.id, Plan.load(room.plan), stage, Pace(room.pace))

    def set_pace(self, pace: Pace) -> None:
        with self._changing() as (db, room):
            plan, stage = Plan.load(room.plan), Stage.load(room.stage)
            for item in plan.items if pace is Pace.OWN else ():
                _asking(db, room.id, item, queries.setting_of(item, Stage(), pace))
            _present(db, room.id, plan, stage, pace)

    def ask_again(self, message: str) -> None:
        """Ask what is on the projector afresh. The earlier answers stay in the mark book."""
        with self._changing() as (db, room):
            plan, stage, pace = Plan.load(room.plan), Stage.load(room.stage), Pace(room.pace)
            asked = queries.on_stage(db, room.id, plan, stage, pace)
            if (
                asked
                and asked.item.kind in _ASKED_IN_CLASS
                and not queries.is_repeat(db, room.id, self.key, message)
            ):
                _add_activity(db, room.id, asked.item, asked.setting)
                _present(db, room.id, plan, replace(stage, revealed=0, step=None), pace)

    def set_homework(self, message: str, item: Item, due: datetime | None, *, withhold: bool = False) -> None:
        self._prepare([item := replace(item, kind=Kind.HOMEWORK)])
        with self._changing() as (db, room):
            check_item(item)
            if not queries.is_repeat(db, room.id, self.key, message):
                _add_activity(db, room.id, item, Setting.HOME, due=due, withhold=withhold)

    def set_due(self, activity: int, due: datetime | None) -> None:
        with self._changing() as (db, room):
            chosen = update(activities).filter_by(class_id=room.id, id=activity)
            db.execute(chosen.values(due=due and due.isoformat()))

    def release(self, activity: int) -> None:
        """Let the students see their marks and, for homework, the solutions."""
        with self._changing() as (db, room):
            db.execute(
                update(activities).filter_by(class_id=room.id, id=activity).values(revealed=EVERY_PART)
            )

    def delete_activity(self, activity: int) -> None:
        with self._changing() as (db, room):
            db.execute(delete(activities).filter_by(class_id=room.id, id=activity))
            plan, stage, pace = Plan.load(room.plan), Stage.load(room.stage), Pace(room.pace)
            if queries.on_stage(db, room.id, plan, stage, pace) is None:
                _present(db, room.id, plan, replace(stage, revealed=0, step=None), pace)

    def lock(self, locked: bool) -> None:
        """Nobody new can join a locked class."""
        with self._changing() as (db, room):
            db.execute(update(classes).filter_by(id=room.id).values(locked=locked))

    def rename(self, student: int, name: str) -> None:
        with self._changing() as (db, room):
            name = student_name(name)
            if queries.student_called(db, room.id, name) not in (None, student):
                raise InputError(f"There is already a student called {name}.")
            chosen = update(students).filter_by(class_id=room.id, id=student)
            db.execute(chosen.values(name=name, folded_name=folded(name)))

    def remove(self, student: int) -> None:
        """Their work goes with them."""
        with self._changing() as (db, room):
            db.execute(delete(students).filter_by(class_id=room.id, id=student))

    def move_code(self, student: int) -> str:
        """A code that the student types on a new device, in place of the class's. It works once."""
        code = new_code(MOVE_CODE_LENGTH)
        with self._changing() as (db, room):
            chosen = update(students).filter_by(class_id=room.id, id=student)
            offer = chosen.values(move_hash=hashed(code), move_until=time.time() + 60 * MOVE_MINUTES)
            if not db.execute(offer).rowcount:
                raise InputError("That student is no longer in the class.")
        return code

    def delete_class(self) -> None:
        with self._changing() as (db, room):
            db.execute(delete(classes).filter_by(id=room.id))

    def _prepare(self, items: Sequence[Item]) -> None:
        """Make the items' questions, which are then cached, before the class is locked."""
        if items:
            self.classroom()
        for item in items:
            fault_in(item)

    @contextmanager
    def _reading(self) -> Iterator[tuple[Connection, queries.Row]]:
        with self._transaction() as db:
            yield db, _known(db.execute(select(classes).filter_by(key_hash=hashed(self.key))).first())

    @contextmanager
    def _changing(self) -> Iterator[tuple[Connection, queries.Row]]:
        with self._transaction() as db:
            room = _known(queries.locked_class(db, classes.c.key_hash == hashed(self.key)))
            db.execute(update(classes).filter_by(id=room.id).values(phones_stamp=room.stamp))
            yield db, room

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        if not self.database.exists:
            _known(None)
        with self.database.transaction() as db:
            yield db


def _known(room: queries.Row | None) -> queries.Row:
    if room is None:
        raise NotAllowedError(
            "This is not the teacher’s key for any class here. The class may have been deleted."
        )
    return room


def _present(db: Connection, class_id: int, plan: Plan, stage: Stage, pace: Pace) -> None:
    item = stage.item(plan)
    asked = item and _asking(db, class_id, item, queries.setting_of(item, stage, pace))
    # What was revealed stays revealed, unless nobody has answered, as when a teacher rehearses.
    if (
        asked
        and asked.setting is Setting.ROOM
        and (stage.revealed > asked.revealed or not _was_answered(db, asked))
    ):
        db.execute(update(activities).filter_by(id=asked.id).values(revealed=stage.revealed))
    changes = {"plan": plan.dump(), "stage": stage.dump(), "pace": pace.value}
    db.execute(update(classes).filter_by(id=class_id).values(changes))


def _was_answered(db: Connection, asked: Activity) -> bool:
    table = pairs if asked.item.kind is Kind.MATCH else work
    return db.execute(select(table).filter_by(activity_id=asked.id).limit(1)).first() is not None


def _asking(db: Connection, class_id: int, item: Item, setting: Setting) -> Activity | None:
    """The activity that collects answers to `item`, which is made the first time that the item is shown."""
    if item.kind not in _ASKED_IN_CLASS or fault_in(item):
        return None
    return queries.latest_asking(db, class_id, item, setting) or _add_activity(db, class_id, item, setting)


def _add_activity(
    db: Connection,
    class_id: int,
    item: Item,
    setting: Setting,
    *,
    due: datetime | None = None,
    withhold: bool = False,
) -> Activity:
    added = insert(activities).values(
        class_id=class_id,
        kind=item.kind.value,
        link=str(item.link),
        title=item.title,
        setting=setting.value,
        revealed=0 if withhold or setting is Setting.ROOM else EVERY_PART,
        due=due and due.isoformat(),
        set_at=time.time(),
    )
    return queries.activity(db, class_id, db.execute(added.returning(activities.c.id)).scalar_one())
