"""What teachers have already stored must open in every later release. Add to `kept/`, but never edit it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from lessons.classroom.activities.from_links import fault_in
from lessons.classroom.plans.items import Kind
from lessons.classroom.plans.plan import Plan
from lessons.classroom.results.markbook import MarkBook
from lessons.classroom.service.student import Student
from lessons.classroom.service.teacher import Teacher
from lessons.classroom.store.database import Database
from lessons.practice.attempt import Action, Move

KEPT = Path(__file__).with_name("kept")


def test_a_plan_of_version_1_opens_from_its_file_and_its_link():
    plan = Plan.from_file((KEPT / "plan-1.json").read_bytes())
    assert plan == Plan.unpack((KEPT / "plan-1.link").read_text().strip())
    assert (plan.title, plan.items[2].notes) == ("Zoë’s plan", "A secret note")
    assert {item.kind.value for item in plan.items} == {
        "guided",
        "worked",
        "question",
        "vote",
        "match",
        "homework",
    }
    assert [fault_in(item) for item in plan.items] == [""] * 8


def test_a_database_of_version_1_opens_with_its_keys_marks_and_receipts(tmp_path):
    with closing(sqlite3.connect(tmp_path / "classes.db")) as file:
        file.executescript((KEPT / "classes-1.sql").read_text(encoding="utf-8"))
    with closing(Database(f"sqlite:///{tmp_path}/classes.db")) as database:
        teacher, ada = Teacher(database, "a" * 32), Student(database, "b" * 32)
        room, asked = teacher.classroom(), {each.item.kind: each for each in teacher.activities()}
        assert (room.plan.title, room.activity) == ("Zoë’s plan", asked[Kind.MATCH])

        book = MarkBook.of(asked[Kind.QUESTION], room.members, teacher.work(asked[Kind.QUESTION].id))
        assert [(line.student.name, line.earned) for line in book.lines] == [("Ada", 3), ("Bo", 0)]
        assert ("Probabilities swapped", 1) in book.mistakes
        assert ada.my_vote(asked[Kind.VOTE].id) == 1
        assert [each.cell for each in ada.side(asked[Kind.MATCH].id).rounds] == [(0, 1)]

        homework = asked[Kind.HOMEWORK].id
        ada.answer("4", homework, 0, Move(Action.HELP))  # Sent again, after the upgrade.
        assert not ada.attempts(homework)[0].standings[0].right
        teacher.release(homework)
        standing = ada.attempts(homework)[0].standings[0]
        assert (standing.right, standing.hints) == (True, 1)
