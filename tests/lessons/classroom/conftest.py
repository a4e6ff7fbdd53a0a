import os

import pytest

from lessons.classroom.store.database import Database
from tests.support.classes import School
from tests.support.postgres import Postgres, find_postgres


@pytest.fixture(scope="session")
def postgres():
    if (programs := find_postgres()) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with Postgres(programs) as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_url(request, tmp_path_factory):
    """Makes the address of an empty database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('classes')}/data/classes.db"


@pytest.fixture(scope="session")
def database(new_url):
    """Shared by many tests' classes, as a real one is."""
    opened = Database(new_url())
    yield opened
    opened.close()


@pytest.fixture
def school(database):
    return School(database)
