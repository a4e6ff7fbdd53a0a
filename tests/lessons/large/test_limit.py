"""A large game gets its answer or a clear refusal, and leaves no process behind."""

import math
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

import psutil
import pytest

from benchmarks.games import random_game
from lessons.large import time_limit, worker
from lessons.large.time_limit import allowing, certified_in_time
from solver import Game, InputError
from solver.engine.solve import certified
from tests.support.games import ROOT

LARGE = random_game("40 digits", 14, 16)


@pytest.fixture(autouse=True)
def afresh(monkeypatch):
    monkeypatch.setattr(time_limit, "_attempts", {})
    monkeypatch.setattr(time_limit, "SECONDS", 120.0)  # However slow the machine.
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


@pytest.fixture
def calls(monkeypatch):
    """The games sent to a worker that is only pretended."""
    sent = []

    def pretend(game, *_, politely):
        sent.append(game)
        time.sleep(0.02)
        return certified(game)

    monkeypatch.setattr(time_limit, "in_worker", pretend)
    return sent


def test_the_worker_gives_the_same_proof_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "fractions.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert certified_in_time(LARGE) == certified(LARGE)


def test_a_quick_game_needs_no_worker(calls):
    assert certified_in_time(random_game("ordinary", 20, 20)).holds
    assert not calls


def test_a_game_is_solved_once_however_many_ask(calls):
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(certified_in_time, [Game(LARGE.payoffs) for _ in range(6)]))) == 1
    certified_in_time(LARGE)
    assert calls == [LARGE]


def test_only_the_latest_games_are_remembered(calls, monkeypatch):
    monkeypatch.setattr(time_limit, "_REMEMBERED", 2)
    a, b, c = (LARGE.shifted(k) for k in range(3))
    for game in (a, b, a, c, a, b):
        certified_in_time(game)
    assert calls == [a, b, c, b]


def test_running_out_of_time_is_a_refusal_that_is_remembered(monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0)
    for _ in range(2):
        with pytest.raises(InputError, match=r"14 × 16 game .* 10 seconds.*--no-limit"):
            certified_in_time(LARGE)
        monkeypatch.setattr(time_limit, "in_worker", None)


def test_memory_is_limited_unless_the_limits_are_lifted(monkeypatch):
    monkeypatch.setattr(time_limit, "MEMORY", 1000)
    with allowing(120), pytest.raises(InputError, match="1 GB"):
        certified_in_time(LARGE)
    with allowing(math.inf):
        assert certified_in_time(LARGE).holds


def test_a_busy_server_says_so_and_tries_again(calls, monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0.01)
    monkeypatch.setattr(time_limit, "_workers", workers := BoundedSemaphore(1))
    with workers, pytest.raises(InputError, match="busy"):
        certified_in_time(LARGE)
    assert certified_in_time(LARGE).holds


def test_a_worker_that_got_little_of_its_time_does_not_blame_the_game(monkeypatch):
    monkeypatch.setattr(worker, "_START", "import time; time.sleep(600)")
    with allowing(1.5), pytest.raises(InputError, match="busy"):
        certified_in_time(LARGE)


def test_a_worker_that_dies_is_a_refusal(monkeypatch):
    monkeypatch.setattr(worker, "_START", "raise SystemExit(1)")
    with pytest.raises(InputError, match="stopped"):
        certified_in_time(LARGE)


def test_a_worker_leaves_when_its_parent_has_gone():
    never = "import time, lessons.worker as w; w.certified = lambda game: time.sleep(600); w.serve()"
    with subprocess.Popen([sys.executable, "-c", never], stdin=subprocess.PIPE, cwd=ROOT) as process:
        try:
            worker._send(process.stdin, LARGE.payoffs)
            process.stdin.close()
            assert process.wait(60) == 1
        finally:
            process.kill()
