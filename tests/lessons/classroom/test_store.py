"""The database itself, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from lessons.classroom.errors import NotAllowedError, UnavailableError
from lessons.classroom.service.start_and_join import join
from lessons.classroom.service.student import Student
from lessons.classroom.service.teacher import Teacher
from lessons.classroom.store import database as store
from lessons.classroom.store.database import Database
from lessons.classroom.store.schema import metadata
from lessons.practice.attempt import Action, Move
from solver import InputError
from tests.support.classes import MATCH, QUESTION, School, check, fresh


def everything(database):
    with database.transaction() as db:
        return repr([db.execute(select(table)).all() for table in metadata.sorted_tables])


def test_the_migrations_build_the_schema(database):
    with database.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_database_from_a_newer_release_is_left_alone(new_url):
    url = new_url()
    with Database(url).transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(UnavailableError, match="newer release"):
        School(Database(url))


def test_no_file_is_made_until_a_class_starts(tmp_path, monkeypatch):
    monkeypatch.delenv(store.URL_VARIABLE, raising=False)
    monkeypatch.setattr(store, "user_data_path", lambda *_, **__: tmp_path / "Zoë’s 100% data")
    database = store.configured()
    with pytest.raises(InputError, match="No class has that code"):
        join(database, fresh(), "CDFHJK", "Ada")
    for ask in (Teacher(database, fresh()).classroom, Student(database, fresh()).seat):
        with pytest.raises(NotAllowedError):
            ask()
    assert not list(tmp_path.iterdir())
    School(database)
    assert (tmp_path / "Zoë’s 100% data" / "classes.db").exists()


@pytest.mark.parametrize("url", ["nonsense", "oracle+nothing://x/y", "sqlite:////dev/null/classes.db"])
def test_a_bad_address_is_explained(url):
    with pytest.raises(UnavailableError):
        School(Database(url))


def test_keys_and_move_codes_are_stored_only_as_hashes(school):
    ada = school.join("Ada")
    code = school.teacher.move_code(ada.seat().me.id)
    stored = everything(school.database) + repr(school.teacher.export())
    assert "Ada" in stored
    assert not [secret for secret in (school.teacher.key, ada.key, code) if secret in stored]


def test_deleting_a_class_leaves_nothing(new_url):
    school = School(Database(new_url()))
    ada = school.join("Ada")
    ada.answer("1", school.show(QUESTION), 0, check(2, "1/2"))
    ada.sit(school.show(MATCH))

    def counts():
        with school.database.transaction() as db:
            return [db.scalar(select(func.count()).select_from(table)) for table in metadata.sorted_tables]

    assert all(counts())
    school.teacher.delete_class()
    assert not any(counts())


def test_an_answer_sent_many_times_at_once_counts_once(school):
    ada, homework = school.join("Ada"), school.set_homework()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: ada.answer("same", homework, 0, Move(Action.HELP)), range(16)))
    assert ada.attempts(homework)[0].standings[0].hints == 1


def test_students_who_arrive_together_are_paired_once_each(school):
    students, match = [school.join(f"S{k}") for k in range(9)], school.show(MATCH)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda student: student.sit(match), students * 2))
    pairs = school.teacher.pairs(match)
    assert len(pairs) == 5
    seated = [student for pair in pairs for student in pair.seats.values() if student]
    assert sorted(seated) == sorted(student.seat().me.id for student in students)


def test_an_answer_is_refused_while_the_database_is_down_and_taken_after(postgres):
    school = School(Database(postgres.new_database()))
    ada, asked = school.join("Ada"), school.show(QUESTION)
    postgres.stop()
    try:
        with pytest.raises(UnavailableError):
            ada.answer("1", asked, 0, check(2, "1/2"))
    finally:
        postgres.start()
    ada.answer("1", asked, 0, check(2, "1/2"))
    assert school.teacher.work(asked)[0].results[2]["earned"] == 1
