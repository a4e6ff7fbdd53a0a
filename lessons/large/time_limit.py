"""The limit on solving: whatever the game, an answer or a clear refusal within 10 seconds and 1 GB.

The app and the command solve through here. `solver.solve` itself has no limit.
"""

import math
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from solver import Game, InputError
from solver.engine.certificate import Certificate
from solver.engine.solve import certified
from solver.route import has_working

from .worker import StarvedError, in_worker

SECONDS = 7.0  # The rest of the 10 is for reading the game and writing the answer.
MEMORY = 600_000_000  # The rest of the 1 GB is for the process that asks.
_QUICK_ENTRIES, _QUICK_NUMBER = 1600, 10**6  # Within both, solving takes less time than starting a worker.
_REMEMBERED = 4  # The largest games take 50 MB each.
_RETRY_AFTER = 60.0  # Seconds. A game that ran out of time may only have met a busy computer.

_WAY_ROUND = "Round the entries to fewer digits, or run playsafe solve with --no-limit."
_TOO_SLOW = "could not be solved exactly within the limit of 10 seconds. " + _WAY_ROUND
_TOO_BIG = "could not be solved exactly within the limit of 1 GB of memory. " + _WAY_ROUND
_BUSY = "could not be solved just now, because the computer is busy with other work. Try again in a moment."
_FAILED = "could not be solved, because the program that solves large games stopped. Try again."


@dataclass
class _Attempt:
    """Whoever asks about the same game meanwhile waits for this one."""

    outcome: Future[Certificate | str] = field(default_factory=Future)
    stale_at: float = math.inf


_workers = threading.BoundedSemaphore(2)
_attempts: dict[Game, _Attempt] = {}  # The most recently wanted is last.
_lock = threading.Lock()
_own_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


@contextmanager
def allowing(seconds: float) -> Iterator[None]:
    """For the command, which shares with nobody: solving must end this long from now.

    `math.inf` lifts the limit on memory too.
    """
    token = _own_deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _own_deadline.reset(token)


def certified_in_time(game: Game) -> Certificate:
    """The exact solution with its proof, or an InputError that says why not."""
    if has_working(game) or _is_quick(game):
        return certified(game)
    deadline = _own_deadline.get()
    outcome = _shared(game) if deadline is None else _outcome(game, deadline, politely=False)
    if isinstance(outcome, str):
        raise InputError("This {} × {} game {}".format(*game.shape, outcome))
    return outcome


def _is_quick(game: Game) -> bool:
    whole = game.whole if math.prod(game.shape) <= _QUICK_ENTRIES else None
    return whole is not None and max(abs(entry) for row in whole.rows for entry in row) <= _QUICK_NUMBER


def _shared(game: Game) -> Certificate | str:
    """A page runs again at every click, and a class may all open one file, so outcomes are remembered."""
    start, own = time.monotonic(), _Attempt()
    hash(game)  # Slow the first time, so not under the lock.
    with _lock:
        attempt = _attempts.pop(game, own)
        _attempts[game] = attempt = attempt if start < attempt.stale_at else own
        if len(_attempts) > _REMEMBERED:
            del _attempts[next(iter(_attempts))]
    if attempt is own:
        outcome: Certificate | str = _FAILED
        try:
            outcome = _in_turn(game, start)
        finally:
            if isinstance(outcome, str):
                own.stale_at = time.monotonic() + (_RETRY_AFTER if outcome in (_TOO_SLOW, _TOO_BIG) else 0)
            own.outcome.set_result(outcome)
    return attempt.outcome.result()


def _in_turn(game: Game, start: float) -> Certificate | str:
    queued = not _workers.acquire(blocking=False)
    if queued and not _workers.acquire(timeout=SECONDS):
        return _BUSY
    try:
        outcome = _outcome(game, start + SECONDS, politely=True)
    finally:
        _workers.release()
    return _BUSY if queued and outcome == _TOO_SLOW else outcome


def _outcome(game: Game, deadline: float, *, politely: bool) -> Certificate | str:
    try:
        return in_worker(game, deadline, MEMORY if deadline < math.inf else math.inf, politely=politely)
    except StarvedError:
        return _BUSY
    except TimeoutError:
        return _TOO_SLOW
    except MemoryError:
        return _TOO_BIG
    except OSError:
        return _FAILED
