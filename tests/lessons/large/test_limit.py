"""Heavy work gets its answer or a clear refusal, holds up no other work, and leaves no process behind."""

import math
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random

import psutil
import pytest

from benchmarks.games import random_game
from lessons.large import limits, long_runs, worker
from lessons.large.limits import allowing, reporting, within_limits
from lessons.large.time_limit import certified_in_time
from lessons.play.matches import simulate
from solver import Game, InputError
from solver.engine.solve import certified
from solver.game import Player
from solver.play.fictitious_play import fictitious_play
from tests.support.games import ROOT

LARGE = random_game("40 digits", 14, 16)


def run(function, *arguments):
    return within_limits(function, *arguments, failure="It could not be done", advice="Ask for less.")


class Interrupted(Exception):
    """As when an edit interrupts a page."""


def start_and_leave(function, *arguments):
    def interrupt(_):
        raise Interrupted

    with reporting(interrupt), pytest.raises(Interrupted):
        run(function, *arguments)


@pytest.fixture(autouse=True)
def afresh(monkeypatch):
    monkeypatch.setattr(limits, "_jobs", jobs := {})
    monkeypatch.setattr(limits, "SECONDS", 120.0)  # However slow the machine.
    monkeypatch.setattr(limits, "_TICK", 0.01)
    before = set(psutil.Process().children())
    yield
    monkeypatch.setattr(limits, "_GRACE", 0)
    assert all(job.done.wait(60) for job in list(jobs.values()))
    assert set(psutil.Process().children()) <= before


@pytest.fixture
def calls(monkeypatch):
    """The arguments sent to a worker that is only pretended."""
    sent = []

    def pretend(request, *_, **__):
        function, arguments = pickle.loads(request)
        sent.append(arguments)
        time.sleep(0.02)
        return worker.pickled(function(*arguments))

    monkeypatch.setattr(worker, "in_worker", pretend)
    return sent


def test_the_worker_gives_the_same_proof_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "fractions.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert certified_in_time(LARGE) == certified(LARGE)


def test_the_work_is_done_elsewhere_and_its_progress_is_reported():
    seconds = []
    with reporting(seconds.append):
        assert run(os.getpid) != os.getpid()
    assert 0 < seconds[0] < seconds[-1]


def test_bad_input_keeps_its_own_message_and_cell():
    with pytest.raises(InputError) as direct:
        Game([[1, "?"]])
    with pytest.raises(InputError) as sent_back:
        run(Game, [[1, "?"]])
    assert (str(sent_back.value), sent_back.value.cell) == (str(direct.value), (0, 1))


def test_what_the_work_prints_is_not_taken_for_its_result():
    assert run(os.write, 1, b"noise") == 5


def test_quick_work_needs_no_worker(calls):
    game = random_game("ordinary", 12, 12)
    assert certified_in_time(random_game("ordinary", 20, 20)).holds
    assert long_runs.learning(game, 100) == fictitious_play(game, 100)
    assert not calls


def test_a_long_run_gives_the_same_rounds_in_a_worker():
    game, mix = Game([[3, -2], [-1, 2]]), (Fraction(1, 3), Fraction(2, 3))
    arguments = game, Player.COLUMN, mix, None, 2_001
    assert long_runs.simulation(*arguments, 7) == simulate(*arguments, Random(7))
    long = Game([[Fraction(1, 10**19 + 2 * i + j) for j in range(2)] for i in range(2)])
    assert long_runs.learning(long, 1_001) == fictitious_play(long, 1_001)
    assert len(limits._jobs) == 2


def test_a_game_is_solved_once_however_many_ask(calls):
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(certified_in_time, [Game(LARGE.payoffs) for _ in range(6)]))) == 1
    certified_in_time(LARGE)
    assert calls == [(LARGE.payoffs,)]


@pytest.mark.parametrize(("bound", "size"), [("_REMEMBERED", 2), ("_REMEMBERED_BYTES", 2500)])
def test_only_the_latest_results_are_remembered(calls, monkeypatch, bound, size):
    monkeypatch.setattr(limits, bound, size)
    for length in (1000, 1001, 1000, 1002, 1000, 1001):
        run(bytes, length)
    assert calls == [(1000,), (1001,), (1002,), (1001,)]


def test_running_out_of_time_is_a_refusal_that_is_remembered(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0)
    for _ in range(2):
        with pytest.raises(InputError, match=r"14 × 16 game .* 10 seconds.*--no-limit"):
            certified_in_time(LARGE)
        monkeypatch.setattr(worker, "in_worker", None)


def test_memory_is_limited_unless_the_limits_are_lifted(monkeypatch):
    monkeypatch.setattr(limits, "MEMORY", 1000)
    with allowing(120), pytest.raises(InputError, match=r"^It could not be done .* 1 GB .* Ask for less\.$"):
        run(abs, -1)
    with allowing(math.inf):
        assert run(abs, -1) == 1


def test_a_long_job_holds_up_no_other_and_is_picked_up_by_a_repeat(monkeypatch):
    monkeypatch.setattr(limits, "_GRACE", 600)
    start_and_leave(time.sleep, 600)
    (long,) = limits._jobs.values()
    start_and_leave(time.sleep, 600)
    assert list(limits._jobs.values()) == [long]
    assert run(abs, -1) == 1
    assert not long.done.is_set()


def test_work_that_nobody_waits_for_is_stopped_and_can_be_asked_for_again(monkeypatch):
    monkeypatch.setattr(limits, "_GRACE", 0)
    start_and_leave(time.sleep, 600)
    (first,) = limits._jobs.values()
    assert first.done.wait(60)
    start_and_leave(time.sleep, 600)
    assert next(iter(limits._jobs.values())) is not first


@pytest.mark.skipif(os.name == "nt", reason="Windows has priority classes instead.")
def test_only_long_work_has_a_low_priority(monkeypatch):
    monkeypatch.setattr(worker, "_SHORT", math.inf)
    assert run(os.nice, 0) == os.nice(0)
    monkeypatch.setattr(worker, "_SHORT", -1)
    assert run(os.getpriority, os.PRIO_PROCESS, 0) == min(os.nice(0) + worker._NICENESS, 19)


def test_a_busy_server_says_so_and_tries_again(calls, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.01)
    monkeypatch.setattr(limits, "_places", places := threading.BoundedSemaphore(1))
    with places, pytest.raises(InputError, match="busy"):
        run(abs, -1)
    assert run(abs, -1) == 1


def test_a_worker_that_got_little_of_its_time_does_not_blame_the_work(monkeypatch):
    monkeypatch.setattr(worker, "_START", "import time; time.sleep(600)")
    with allowing(1.5), pytest.raises(InputError, match="busy"):
        run(abs, -1)


def test_a_worker_that_dies_is_a_refusal():
    with pytest.raises(InputError, match="stopped"):
        run(os._exit, 1)


def test_a_worker_leaves_when_its_parent_has_gone():
    parent = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    command = [sys.executable, "-c", worker._START, str(ROOT), str(parent.pid)]
    with parent, subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            worker._send(process.stdin, worker.pickled((time.sleep, (600,))))
            parent.communicate(b"\n")
            assert (process.wait(60), process.stderr.read()) == (1, b"")
        finally:
            process.kill()
