"""The queries that the teacher's and the students' actions share. None of them checks who is asking."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy
from sqlalchemy import ColumnElement, Connection, insert, select, update

from lessons.classroom.names import folded
from lessons.classroom.plans.items import Item, Kind, Link
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Activity, Pace, Setting, Work
from lessons.classroom.store.schema import activities, classes, receipts, students, work
from solver import InputError

from .keys import hashed

Row = sqlalchemy.Row[*tuple[Any, ...]]


def locked_class(db: Connection, which: ColumnElement[bool]) -> Row | None:
    """The class, with its stamp raised.

    Every change begins with this. It locks the class's row, so that changes to one class take turns, in
    whichever process they are made.
    """
    raised = update(classes).where(which).values(stamp=classes.c.stamp + 1)
    return db.execute(raised.returning(*classes.c)).first()


def is_repeat(db: Connection, class_id: int, key: str, message: str) -> bool:
    """Whether this sender's `message` has been acted on before. If not, it is noted as acted on now."""
    receipt = {"class_id": class_id, "message_hash": hashed(f"{key}/{message}")[:32]}
    if db.execute(select(receipts).filter_by(**receipt)).first():
        return True
    db.execute(insert(receipts).values(receipt))
    return False


def student_called(db: Connection, class_id: int, name: str) -> int | None:
    found: int | None = db.scalar(
        select(students.c.id).filter_by(class_id=class_id, folded_name=folded(name))
    )
    return found


def activity(db: Connection, class_id: int, activity_id: int) -> Activity:
    if not (found := activities_where(db, class_id, activities.c.id == activity_id)):
        raise InputError("That is no longer set for this class.")
    return found[0]


def activities_where(db: Connection, class_id: int, *conditions: ColumnElement[bool]) -> list[Activity]:
    """The newest first."""
    query = select(activities).where(activities.c.class_id == class_id, *conditions)
    return [
        Activity(
            row.id,
            Item(Kind(row.kind), Link.read(row.link), row.title),
            Setting(row.setting),
            row.revealed,
            datetime.fromtimestamp(row.set_at, UTC),
            datetime.fromisoformat(row.due) if row.due else None,
        )
        for row in db.execute(query.order_by(activities.c.id.desc()))
    ]


def latest_asking(db: Connection, class_id: int, item: Item, setting: Setting) -> Activity | None:
    same = activities.c.kind == item.kind.value, activities.c.link == str(item.link)
    return next(iter(activities_where(db, class_id, *same, activities.c.setting == setting.value)), None)


def setting_of(item: Item, stage: Stage, pace: Pace) -> Setting:
    """At the students’ own pace, the plan’s questions are marked at once."""
    if item.kind is Kind.HOMEWORK:
        return Setting.HOME
    alone = pace is Pace.OWN and item.kind in (Kind.QUESTION, Kind.GUIDED) and item != stage.aside
    return Setting.OWN_PACE if alone else Setting.ROOM


def work_on(db: Connection, activity_id: int, **which: int) -> list[Work]:
    found = db.execute(select(work).filter_by(activity_id=activity_id, **which))
    return [Work(row.student_id, row.question, row.moves, row.results, row.late) for row in found]


def on_stage(db: Connection, class_id: int, plan: Plan, stage: Stage, pace: Pace) -> Activity | None:
    """The activity for the item on the projector, if it has one."""
    item = stage.item(plan)
    return latest_asking(db, class_id, item, setting_of(item, stage, pace)) if item else None
