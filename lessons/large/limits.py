"""The one way to do heavy work: an answer or a clear refusal within 10 seconds and 1 GB.

    file = within_limits(export, "pdf", title, working, failure="This PDF could not be made")

The work is done in another process, so no other visitor waits for it and the server keeps none of its
memory. Starting one takes a few tenths of a second, so call a function directly when its input is small.
"""

import math
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum
from hashlib import blake2b
from typing import TypeVar, TypeVarTuple, cast

from solver import InputError

from . import worker

SECONDS = 9.0  # The rest of the 10 is for sending the request and showing the answer.
MEMORY = 600_000_000  # The rest of the 1 GB is for the process that asks.
WORKERS = 6
_REMEMBERED, _REMEMBERED_BYTES = 32, 24_000_000
_RETRY_AFTER = 60.0  # Seconds. Work that ran out of time may only have met a busy computer.
_TICK = 0.25  # Seconds between reports of progress.
_GRACE = 1.0  # Seconds for which work goes on with nobody waiting, in case its page is only running again.

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


class _Refusal(Enum):
    TOO_SLOW = "{failure} within the limit of 10 seconds. {advice}"
    TOO_BIG = "{failure} within the limit of 1 GB of memory. {advice}"
    BUSY = "{failure} just now, because the computer is busy with other work. Try again in a moment."
    STOPPED = "{failure}, because the program doing the work stopped. Try again."


@dataclass
class _Job:
    """One call in progress or finished. Everyone who makes the same call shares it."""

    seconds: float  # Allowed.
    started: float = field(default_factory=time.monotonic)
    done: threading.Event = field(default_factory=threading.Event)
    outcome: bytes | _Refusal = _Refusal.STOPPED
    stale_at: float = math.inf
    waiting: int = 0  # Callers.
    last_left: float = field(default_factory=time.monotonic)

    def wanted(self) -> bool:
        """Once this is false it stays so, and the next caller starts a new job."""
        with _lock:
            if not self.waiting and time.monotonic() > self.last_left + _GRACE:
                self.stale_at = 0
            return self.stale_at > 0


_places = threading.BoundedSemaphore(WORKERS)
_jobs: dict[bytes, _Job] = {}  # By a digest of the call. The most recently wanted is last.
_lock = threading.Lock()
_own_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)
_reporter: ContextVar[Callable[[float], None]] = ContextVar("reporter", default=lambda seconds: None)


def within_limits(
    function: Callable[[*_Arguments], _Result],
    *arguments: *_Arguments,
    failure: str,
    advice: str = "",
    spare: float = 0,
) -> _Result:
    """The result of `function(*arguments)`, or an InputError: the function's own, or a refusal.

    The function, its arguments and its result must be picklable, and the same call must always give the same
    result, because recent results are remembered. A refusal opens with `failure`, which has no full stop.
    `advice` says how to ask for less. `spare` is the seconds that the caller needs for itself afterwards.
    """
    if worker.is_worker:
        return function(*arguments)
    request, deadline = worker.pickled((function, arguments)), _own_deadline.get()
    if deadline is None:
        outcome = _shared(request, SECONDS - spare)
    else:
        outcome = _attempt(request, deadline, politely=False, wanted=lambda: True)
    if isinstance(outcome, _Refusal):
        raise InputError(outcome.value.format(failure=failure, advice=advice).strip())
    result = pickle.loads(outcome)
    if isinstance(result, InputError):
        raise result
    return cast(_Result, result)


@contextmanager
def allowing(seconds: float) -> Iterator[None]:
    """For the command, which shares with nobody: the work inside must end this long from now.

    `math.inf` lifts the limit on memory too.
    """
    token = _own_deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _own_deadline.reset(token)


@contextmanager
def reporting(report: Callable[[float], None]) -> Iterator[None]:
    """While a call inside waits, tell `report` how many seconds it has taken, a few times a second.

    If `report` raises, the caller stops waiting, and the work ends unless somebody else wants it.
    """
    token = _reporter.set(report)
    try:
        yield
    finally:
        _reporter.reset(token)


def _shared(request: bytes, seconds: float) -> bytes | _Refusal:
    """A page runs again at every click, and a class may all open one file, so equal calls share one job."""
    key = blake2b(request).digest()
    with _lock:
        job = _jobs.pop(key, None)
        if job is None or job.stale_at <= time.monotonic():
            job = _Job(seconds)
            threading.Thread(target=_work, args=(job, request), daemon=True).start()
        _jobs[key] = job
        job.waiting += 1
    try:
        while not job.done.wait(_TICK):
            _reporter.get()(time.monotonic() - job.started)
        return job.outcome
    finally:
        with _lock:
            job.waiting, job.last_left = job.waiting - 1, time.monotonic()


def _work(job: _Job, request: bytes) -> None:
    try:
        job.outcome = _in_turn(job, request)
    finally:
        with _lock:
            if isinstance(job.outcome, _Refusal):
                lasting = job.outcome in (_Refusal.TOO_SLOW, _Refusal.TOO_BIG)
                job.stale_at = time.monotonic() + _RETRY_AFTER if lasting else 0
            job.done.set()
            _forget_oldest()


def _in_turn(job: _Job, request: bytes) -> bytes | _Refusal:
    """Time spent waiting for a place counts towards the limit."""
    queued = not _places.acquire(blocking=False)
    if queued and not _places.acquire(timeout=job.seconds):
        return _Refusal.BUSY
    try:
        outcome = _attempt(request, job.started + job.seconds, politely=True, wanted=job.wanted)
    finally:
        _places.release()
    return _Refusal.BUSY if queued and outcome is _Refusal.TOO_SLOW else outcome


def _attempt(
    request: bytes, deadline: float, *, politely: bool, wanted: Callable[[], bool]
) -> bytes | _Refusal:
    memory = MEMORY if deadline < math.inf else math.inf
    try:
        return worker.in_worker(request, deadline, memory, politely=politely, wanted=wanted)
    except worker.StarvedError:
        return _Refusal.BUSY
    except TimeoutError:
        return _Refusal.TOO_SLOW
    except MemoryError:
        return _Refusal.TOO_BIG
    except OSError:
        return _Refusal.STOPPED


def _forget_oldest() -> None:
    finished = [(key, job.outcome) for key, job in _jobs.items() if job.done.is_set()]
    size = 0
    for count, (key, outcome) in enumerate(reversed(finished), start=1):
        size += len(outcome) if isinstance(outcome, bytes) else 0
        if count > _REMEMBERED or size > _REMEMBERED_BYTES:
            del _jobs[key]
