"""Getting in, and who may do and see what."""

import inspect
import time

import pytest
from sqlalchemy import insert, select

from lessons.classroom.errors import NotAllowedError
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import MAX_STUDENTS, Pace
from lessons.classroom.service import keys, start_and_join
from lessons.classroom.service.student import Student
from lessons.classroom.service.teacher import Teacher
from lessons.classroom.store.schema import classes, students
from solver import InputError
from tests.support.classes import HOMEWORK, MATCH, PLAN, QUESTION, VOTE, School, check, fresh


def actions(role):
    return [name for name, _ in inspect.getmembers(role, inspect.isfunction) if not name.startswith("_")]


def call(actor, action, **known):
    """Every argument is found by its name, so a new action is tested without being listed here."""
    known |= {"message": fresh(), "plan": PLAN, "stage": Stage(0, revealed=9), "pace": Pace.OWN, "due": None}
    known |= {"item": HOMEWORK, "locked": True, "name": "Mallory", "withhold": False, "move": check(0, "1")}
    known |= dict.fromkeys(["question", "option", "number", "choice"], 0)
    method = getattr(actor, action)
    return method(**{name: known[name] for name in inspect.signature(method).parameters})


def snapshot(school):
    return school.teacher.export(), school.teacher.classroom()


@pytest.mark.parametrize("action", actions(Teacher))
def test_every_teachers_action_is_refused_to_a_student(school, action):
    ada, homework = school.join("Ada"), school.set_homework(withhold=True)
    ids, before = {"activity": homework, "student": ada.seat().me.id}, snapshot(school)
    for key in (ada.key, school.code, ada.seat().channel, keys.hashed(school.teacher.key), ""):
        with pytest.raises(NotAllowedError):
            call(Teacher(school.database, key), action, **ids)
    assert snapshot(school) == before
    call(school.teacher, action, **ids)


def test_every_students_action_needs_a_students_key(school):
    asked = school.show(QUESTION)
    for action in actions(Student):
        for key in (school.code, school.teacher.key, ""):
            with pytest.raises(NotAllowedError):
                call(Student(school.database, key), action, activity=asked)


def test_another_class_can_neither_read_nor_change_this_one(school):
    ada, homework = school.join("Ada"), school.set_homework(withhold=True)
    ada.answer("1", homework, 0, check(0, "1"))
    other = School(school.database)
    ids, before = {"activity": homework, "student": ada.seat().me.id}, snapshot(school)
    for actor in (other.join("Eve"), other.teacher):
        for action in sorted(actions(type(actor)), key="delete_class".__eq__):
            try:
                result = call(actor, action, **ids)
            except InputError:
                continue
            assert action not in ("work", "pairs", "attempts", "move_code")
            assert "Ada" not in repr(result)
    assert snapshot(school) == before


def test_a_student_is_told_nothing_of_the_others_or_of_the_teachers_notes(school):
    ada, bo = school.join("Ada"), school.join("Bo Secret")
    asked, vote, match = school.show(QUESTION), school.show(VOTE), school.show(MATCH)
    bo.answer("1", asked, 0, check(2, "777"))
    bo.vote("2", vote, 1)
    for student in (ada, bo):
        student.sit(match)
    before = ada.side(match), ada.seat().stamp
    bo.play(match, 0, 1)
    assert (ada.side(match), ada.seat().stamp) == before
    school.show(QUESTION)
    school.teacher.set_pace(Pace.OWN)
    told = repr([ada.seat(), ada.homework(), [each.standings for each in ada.attempts(asked)]])
    assert not [secret for secret in ("Secret", "'777'", "secret note") if secret in told]
    assert ada.my_vote(vote) is None


def test_a_paused_phone_is_told_nothing_of_the_projector(school):
    ada = school.join("Ada")
    school.show(QUESTION)
    school.teacher.set_pace(Pace.PAUSED)
    assert (ada.seat().item, ada.seat().activity, ada.seat().plan) == (None, None, None)


def test_a_code_may_be_typed_in_any_case_and_has_no_look_alikes(school):
    assert school.join("Ada", f" {school.code[:3].lower()}-{school.code[3:]} ").seat().class_name == "12B"
    assert not set(keys.ALPHABET) & set("0OQ1IL2Z5S6G8BUV")


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("", "Type a name"), (" \u200b\0", "Type a name"), ("x" * 41, "at most 40"), (" ADA ", "taken")],
)
def test_names_that_are_refused(school, name, refusal):
    school.join("Ada")
    with pytest.raises(InputError, match=refusal):
        school.join(name)


def test_names_stay_as_typed(school):
    names = ["x" * 40, "Zoë 🎲", "<b>'); DROP TABLE students;--", "=1+1", "李明"]
    assert [school.join(name).seat().me.name for name in names] == names


def test_joining_or_starting_twice_with_one_key_does_it_once(school):
    ada = school.join("Ada")
    start_and_join.join(school.database, ada.key, school.code, "Ada")
    start_and_join.start_class(school.database, school.teacher.key, "Again")
    room = school.teacher.classroom()
    assert (room.name, len(room.members)) == ("12B", 1)


def test_a_guessable_key_is_refused(database):
    with pytest.raises(NotAllowedError):
        start_and_join.start_class(database, "password", "12B")


def test_a_class_has_room_for_400(school):
    with school.database.transaction() as db:
        room = {"class_id": db.scalar(select(classes.c.id).filter_by(code=school.code)), "stamp": 0}
        names = [{"name": f"S{k}", "folded_name": f"s{k}", "key_hash": fresh()} for k in range(399)]
        db.execute(insert(students), [room | name | {"joined_at": 0} for name in names])
    school.join("Last")
    assert len(school.teacher.classroom().members) == MAX_STUDENTS == 400
    with pytest.raises(InputError, match="full"):
        school.join("One more")


def test_rename_remove_and_lock(school):
    ada, bo = school.join("Ada"), school.join("Bo")
    with pytest.raises(InputError, match="already"):
        school.teacher.rename(bo.seat().me.id, "ada")
    school.teacher.rename(bo.seat().me.id, "Bo B")
    school.teacher.remove(ada.seat().me.id)
    school.teacher.lock(True)
    assert bo.seat().me.name == "Bo B"
    with pytest.raises(NotAllowedError):
        ada.seat()
    with pytest.raises(InputError, match="locked"):
        school.join("Ada")


def test_moving_to_a_new_device_keeps_the_work_and_works_once(school, monkeypatch):
    old, asked = school.join("Ada"), school.show(QUESTION)
    old.answer("1", asked, 0, check(2, "1/2"))
    school.teacher.lock(True)
    code = school.teacher.move_code(old.seat().me.id)
    new = school.join("", code.lower())
    assert (new.seat().me.name, new.attempts(asked)[0].standings[2].typed) == ("Ada", ("1/2",))
    with pytest.raises(NotAllowedError):
        old.seat()
    with pytest.raises(InputError, match="No class"):
        school.join("", code)
    code, later = school.teacher.move_code(new.seat().me.id), time.time() + 16 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(InputError, match="No class"):
        school.join("", code)


def test_a_school_may_mistype_but_guessing_is_made_to_wait(school, monkeypatch):
    now, address = 300_200_000_000, fresh()  # At this uptime, sums of seconds in floating point round up.
    monkeypatch.setattr(time, "monotonic_ns", lambda: now)
    for _ in range(498):
        start_and_join.WRONG_CODES.spend(address)
    for refusal in ("No class", "No class", "Wait a minute"):
        with pytest.raises(InputError, match=refusal):
            start_and_join.join(school.database, fresh(), "AAAAAA", "Ada", address)
    start_and_join.join(school.database, fresh(), school.code, "Elsewhere", fresh())
    now += 60 * 10**9
    start_and_join.join(school.database, fresh(), school.code, "Ada", address)
    assert len(school.teacher.classroom().members) == 2
