"""A PostgreSQL server of the tests' own, on this computer only."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path


def find_postgres():
    """The folder of its programs. Debian keeps them off the path."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(program).resolve().parent for program in found if program), None)


class Postgres:
    def __init__(self, programs):
        self.programs, self.folder = programs, Path(tempfile.mkdtemp(prefix="playsafe-postgres-"))
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.numbers = count()
        self.run(
            "initdb", "--username=playsafe", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def run(self, program, *arguments):
        command = [self.programs / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", settings)

    def stop(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=fast")

    def url(self, name):
        return f"postgresql://playsafe@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        import psycopg

        name = f"test{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
