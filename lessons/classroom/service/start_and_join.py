"""Starting a class and joining one: the only two actions that need no key already known to the class."""

import secrets
import time

from sqlalchemy import Connection, func, insert, select, update

from lessons.classroom.names import MAX_NAME, folded, one_line, student_name
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import MAX_STUDENTS, Pace
from lessons.classroom.store.database import Database
from lessons.classroom.store.schema import classes, students
from solver import InputError

from . import queries
from .keys import CLASS_CODE_LENGTH, Allowance, hashed, new_code, new_key_hash, tidy_code

# A whole school may share one address.
WRONG_CODES = Allowance(500, 120, "Too many wrong codes have been tried here. Wait a minute, then try again.")
NEW_CLASSES = Allowance(100, 2, "Too many classes have been started here. Wait a minute, then try again.")


def start_class(database: Database, key: str, name: str, address: str = "") -> None:
    """Make a class whose teacher is whoever holds `key`. To send the same key again makes no second class."""
    key_hash, name = new_key_hash(key), one_line(name, "A class’s name", MAX_NAME)
    NEW_CLASSES.check(address)
    with database.transaction() as db:
        if db.scalar(select(classes.c.id).where(classes.c.key_hash == key_hash)):
            return
        code = new_code(CLASS_CODE_LENGTH)
        while db.scalar(select(classes.c.id).where(classes.c.code == code)):
            code = new_code(CLASS_CODE_LENGTH)
        db.execute(
            insert(classes).values(
                name=name or f"Class {code}",
                code=code,
                key_hash=key_hash,
                channel=secrets.token_hex(16),
                locked=False,
                pace=Pace.FOLLOW.value,
                plan=Plan().dump(),
                stage=Stage().dump(),
                stamp=0,
                phones_stamp=0,
                started_at=time.time(),
            )
        )
    NEW_CLASSES.spend(address)


def join(database: Database, key: str, code: str, name: str, address: str = "") -> None:
    """Make the holder of `key` a student. `code` is the class's, or one from `Teacher.move_code`."""
    key_hash, code = new_key_hash(key), tidy_code(code)
    if not code:
        raise InputError("Type the class code. It is on your teacher’s screen.")
    WRONG_CODES.check(address)
    if database.exists:
        with database.transaction() as db:
            room = queries.locked_class(db, classes.c.code == code)
            if db.scalar(select(students.c.id).where(students.c.key_hash == key_hash)):
                return
            if room:
                _enrol(db, room, key_hash, student_name(name))
                return
            if _move(db, code, key_hash):
                return
    WRONG_CODES.spend(address)
    raise InputError("No class has that code. Check it against your teacher’s screen.")


def _enrol(db: Connection, room: queries.Row, key_hash: str, name: str) -> None:
    if room.locked:
        raise InputError("This class is locked. Ask your teacher to unlock it.")
    if (db.scalar(select(func.count()).where(students.c.class_id == room.id)) or 0) >= MAX_STUDENTS:
        raise InputError(f"This class is full. It has room for {MAX_STUDENTS} students.")
    if queries.student_called(db, room.id, name):
        raise InputError(
            "That name is taken, so add an initial. If it was you, on another device, "
            "ask your teacher to move you to this one."
        )
    db.execute(
        insert(students).values(
            class_id=room.id,
            name=name,
            folded_name=folded(name),
            key_hash=key_hash,
            stamp=0,
            joined_at=time.time(),
        )
    )


def _move(db: Connection, code: str, key_hash: str) -> bool:
    """Use up a code from `Teacher.move_code`. The old device's key stops working."""
    offered = (students.c.move_hash == hashed(code)) & (students.c.move_until > time.time())
    room = queries.locked_class(db, classes.c.id.in_(select(students.c.class_id).where(offered)))
    if room is None:
        return False
    changes = {"key_hash": key_hash, "move_hash": None, "move_until": None, "stamp": room.stamp}
    return db.execute(update(students).where(offered).values(changes)).rowcount > 0
