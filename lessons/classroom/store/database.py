"""The connection to the class database: an SQLite file, unless `PLAYSAFE_DATABASE_URL` names another."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Lock

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from lessons.classroom.errors import UnavailableError

URL_VARIABLE = "PLAYSAFE_DATABASE_URL"
_PATIENCE = 4  # Seconds to wait for a connection or a lock.
_MIGRATION_LOCK = 0x706C6179  # Any number will do, so long as every process uses the same one.
_MIGRATING = Lock()  # Alembic keeps its context in a global.
_log = logging.getLogger(__name__)


class Database:
    """Nothing is opened, or created, until the first transaction."""

    def __init__(self, url: str) -> None:
        try:
            self._url = make_url(url)
        except (exc.ArgumentError, ValueError):
            raise UnavailableError(f"{URL_VARIABLE} is not a database’s address.") from None
        if self._url.drivername in ("postgres", "postgresql"):  # As hosting companies write it.
            self._url = self._url.set(drivername="postgresql+psycopg")
        self._engine: Engine | None = None

    @property
    def exists(self) -> bool:
        """False for an SQLite file that has not been made yet."""
        return self._engine is not None or self._file is None or self._file.exists()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """When the block ends without an error, its changes are safely stored."""
        try:
            with self._open().begin() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
            _log.warning("The class database failed: %s", getattr(error, "orig", error))
            raise UnavailableError("The class’s database cannot be reached just now.") from error

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @property
    def _file(self) -> Path | None:
        return Path(self._url.database or "") if self._url.get_backend_name() == "sqlite" else None

    def _open(self) -> Engine:
        if self._engine is None:
            engine = self._connect()
            with engine.connect() as connection, _MIGRATING:
                _migrate(connection)
                connection.commit()
                self._engine = self._engine or engine
        return self._engine

    def _connect(self) -> Engine:
        if self._file:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        options = {"timeout": _PATIENCE} if self._file else {"connect_timeout": _PATIENCE}
        try:
            engine = create_engine(
                self._url,
                connect_args=options,
                pool_pre_ping=not self._file,
                pool_timeout=_PATIENCE,
                hide_parameters=True,
            )
        except (ImportError, exc.ArgumentError, TypeError) as error:
            raise UnavailableError(
                f"{URL_VARIABLE} must name an SQLite file, or a PostgreSQL database with psycopg installed."
            ) from error
        if self._file:
            event.listen(engine, "connect", _configure_sqlite)
        return engine


def configured() -> Database:
    """This process's database."""
    default = URL.create("sqlite", database=str(user_data_path("playsafe", appauthor=False) / "classes.db"))
    return _shared(os.environ.get(URL_VARIABLE) or default.render_as_string())


_shared = cache(Database)


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # With a write-ahead log, phones can read while an answer is being written.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection) -> None:
    """Bring the tables up to date, under a lock, as several processes may start together."""
    from alembic import command, config, util

    sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    )
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    try:
        command.upgrade(settings, "head")
    except util.CommandError as error:
        raise UnavailableError(
            "The class database was made by a newer release of Playsafe. Update Playsafe to use it."
        ) from error
