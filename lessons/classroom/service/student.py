"""What a student can do. Nothing returned here holds another student's name, answer or unplayed move."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from lessons.classroom.activities import questions
from lessons.classroom.activities.match import Pair, Side, rules_at
from lessons.classroom.activities.questions import PartResult, questions_of, screen_at
from lessons.classroom.activities.votes import vote_at
from lessons.classroom.errors import NotAllowedError
from lessons.classroom.plans.items import Item, Kind
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Activity, Member, Pace, Seat, Setting
from lessons.classroom.store.database import Database
from lessons.classroom.store.schema import activities, classes, pairs, students, work
from lessons.guided.view import view
from lessons.practice.attempt import Attempt, Move
from solver import InputError
from solver.game import Player

from . import queries
from .keys import hashed

_MARKED = (Kind.GUIDED, Kind.QUESTION, Kind.HOMEWORK)
_CHANCE = SystemRandom()


@dataclass(frozen=True)
class Student:
    """Whoever claims to be one. Every method raises `NotAllowedError` unless `key` is a student's."""

    database: Database
    key: str

    def seat(self) -> Seat:
        with self._reading() as (db, me):
            room = _known(db.execute(select(classes).filter_by(id=me.class_id)).first())
            plan, pace = Plan.load(room.plan).without_notes(), Pace(room.pace)
            stage = Stage() if pace is Pace.PAUSED else Stage.load(room.stage)
            stage = replace(stage, aside=stage.aside and replace(stage.aside, notes=""))
            asked = queries.on_stage(db, room.id, plan, stage, pace)
        return Seat(
            Member(me.id, me.name),
            room.name,
            room.code,
            pace,
            stage,
            stage.item(plan),
            asked,
            plan if pace is Pace.OWN else None,
            room.channel,
            max(room.phones_stamp, me.stamp),
        )

    def own_pace_activity(self, item: Item) -> Activity | None:
        """Where answers to one of the plan's items go, while the class works at its own pace."""
        with self._reading() as (db, me):
            return queries.latest_asking(db, me.class_id, item, queries.setting_of(item, Stage(), Pace.OWN))

    def homework(self) -> list[tuple[Activity, int]]:
        """Each set, the newest first, and how many of its parts this student has answered."""
        with self._reading() as (db, me):
            sets = queries.activities_where(db, me.class_id, activities.c.setting == Setting.HOME.value)
            answered = dict.fromkeys((each.id for each in sets), 0)
            mine = select(work.c.activity_id, work.c.results).filter_by(student_id=me.id)
            for activity, results in db.execute(mine.where(work.c.activity_id.in_(answered))):
                answered[activity] += sum(PartResult.load(each).answered for each in results)
        return [(each, answered[each.id]) for each in sets]

    def attempts(self, activity: int) -> list[Attempt]:
        """One for each question, without any marks that are withheld."""
        with self._reading() as (db, me):
            asked = _of_kind(queries.activity(db, me.class_id, activity), *_MARKED)
            moves = {each.question: each.moves for each in queries.work_on(db, activity, student_id=me.id)}
        return [
            questions.as_released(asked, Attempt.of(question, questions.load_moves(moves.get(place, []))))
            for place, question in enumerate(questions_of(asked.item))
        ]

    def answer(self, message: str, activity: int, question: int, move: Move) -> None:
        """Mark and store a move. It counts once, however often `message` is sent."""
        with self._changing() as (db, me, _):
            asked = _of_kind(queries.activity(db, me.class_id, activity), *_MARKED)
            if asked.item.kind is Kind.GUIDED and not view(screen_at(asked.item.link), move.typed).answered:
                return  # Such as the first of several moves.
            posed = questions_of(asked.item)
            if not 0 <= question < len(posed) or queries.is_repeat(db, me.class_id, self.key, message):
                return
            old = next(iter(queries.work_on(db, activity, student_id=me.id, question=question)), None)
            before = Attempt.of(posed[question], questions.load_moves(old.moves if old else []))
            attempt = questions.after(asked, before, move)
            results = questions.results_of(attempt)
            firsts = [[each.typed for each in found] for found in (questions.results_of(before), results)]
            overdue = asked.due is not None and time.time() > asked.due.timestamp()
            overdue |= asked.setting is Setting.ROOM and move.part < asked.revealed  # It has been projected.
            _keep(
                db,
                {"activity_id": activity, "student_id": me.id, "question": question},
                questions.dump_moves(attempt.moves),
                [each.dump() for each in results],
                late=bool(old and old.late) or (overdue and firsts[0] != firsts[1]),
            )

    def my_vote(self, activity: int) -> int | None:
        with self._reading() as (db, me):
            _of_kind(queries.activity(db, me.class_id, activity), Kind.VOTE)
            return next((each.moves[0] for each in queries.work_on(db, activity, student_id=me.id)), None)

    def vote(self, message: str, activity: int, option: int) -> None:
        """A vote can be changed until the votes have been shown."""
        with self._changing() as (db, me, _):
            asked = _of_kind(queries.activity(db, me.class_id, activity), Kind.VOTE)
            if not 0 <= option < len(vote_at(asked.item.link).options):
                raise InputError("That is not one of the choices.")
            if queries.is_repeat(db, me.class_id, self.key, message):
                return
            if asked.revealed and queries.work_on(db, activity, student_id=me.id):
                raise InputError("The votes have been shown, so yours cannot change now.")
            _keep(db, {"activity_id": activity, "student_id": me.id, "question": 0}, [option], [])

    def side(self, activity: int) -> Side | None:
        """This student's match, once they have a place in one."""
        with self._reading() as (db, me):
            _of_kind(queries.activity(db, me.class_id, activity), Kind.MATCH)
            found = _my_pair(db, activity, me.id)
        return found and found[1].seen_by(found[2], time.time())

    def sit(self, activity: int) -> None:
        """Take a place in a match. Students are paired as their phones arrive, so nobody absent gets one."""
        with self._changing() as (db, me, _):
            asked = _of_kind(queries.activity(db, me.class_id, activity), Kind.MATCH)
            if asked.revealed or _my_pair(db, activity, me.id):
                return
            spare = select(pairs).filter_by(activity_id=activity, column_id=None)
            for row in db.execute(spare.where(pairs.c.row_id.is_not(None))).all():
                pair = Pair.load(row.row_id, me.id, row.play)
                if len(pair.rounds) < rules_at(asked.item.link).rounds / 2:
                    pair.away = None
                    db.execute(update(pairs).filter_by(id=row.id).values(column_id=me.id, play=pair.dump()))
                    return
            db.execute(insert(pairs).values(activity_id=activity, row_id=me.id, play=Pair({}).dump()))

    def play(self, activity: int, number: int, choice: int | None) -> None:
        """Move in round `number`. With None, let the computer move for a partner who is taking too long."""
        with self._changing() as (db, me, stamp):
            asked = _of_kind(queries.activity(db, me.class_id, activity), Kind.MATCH)
            if asked.revealed or not (found := _my_pair(db, activity, me.id)):
                return
            (pair_id, pair, player), rules = found, rules_at(asked.item.link)
            played = len(pair.rounds)
            if choice is None:
                pair.hurry(rules, time.time(), _CHANCE)
            else:
                pair.move(rules, player, number, choice, time.time(), _CHANCE)
            db.execute(update(pairs).filter_by(id=pair_id).values(play=pair.dump()))
            if len(pair.rounds) > played:
                db.execute(update(students).filter_by(id=pair.seats[player.opponent]).values(stamp=stamp))

    @contextmanager
    def _reading(self) -> Iterator[tuple[Connection, queries.Row]]:
        if not self.database.exists:
            _known(None)
        with self.database.transaction() as db:
            yield db, self._me(db)

    @contextmanager
    def _changing(self) -> Iterator[tuple[Connection, queries.Row, int]]:
        """Also gives the class's new stamp."""
        with self._reading() as (db, me):
            room = _known(queries.locked_class(db, classes.c.id == me.class_id))
            yield db, self._me(db), room.stamp  # They may have been removed while waiting for the lock.

    def _me(self, db: Connection) -> queries.Row:
        return _known(db.execute(select(students).filter_by(key_hash=hashed(self.key))).first())


def _known(row: queries.Row | None) -> queries.Row:
    if row is None:
        raise NotAllowedError("This device is no longer in that class. Ask your teacher, or join again.")
    return row


def _of_kind(activity: Activity, *kinds: Kind) -> Activity:
    if activity.item.kind not in kinds:
        raise InputError("That is not how this activity is answered.")
    return activity


def _keep(db: Connection, whose: dict[str, int], moves: Any, results: Any, *, late: bool = False) -> None:
    db.execute(delete(work).filter_by(**whose))
    db.execute(insert(work).values(**whose, moves=moves, results=results, late=late, changed_at=time.time()))


def _my_pair(db: Connection, activity: int, me: int) -> tuple[int, Pair, Player] | None:
    mine = (pairs.c.row_id == me) | (pairs.c.column_id == me)
    if row := db.execute(select(pairs).filter_by(activity_id=activity).where(mine)).first():
        pair = Pair.load(row.row_id, row.column_id, row.play)
        return row.id, pair, Player.ROW if row.row_id == me else Player.COLUMN
    return None
