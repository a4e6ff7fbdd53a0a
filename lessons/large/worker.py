"""Call a function in a process of its own, which holds up nobody and can be stopped at any moment.

Each call has a new process, so all the memory that it used goes back to the computer. It is a plain
subprocess, because `multiprocessing` would run Streamlit's current page again. `limits.py` is the way in.
"""

import gc
import io
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import IO

from solver import InputError
from solver.algebra import already_reduced

_START = """
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops the worker.
sys.path.insert(0, sys.argv[1])
from lessons.large.worker import serve
serve(parent=int(sys.argv[2]))
"""
_HOME = Path(__file__).resolve().parents[2]
_WATCH_EVERY = 0.05  # Seconds.
_SHORT = 1.5  # Seconds of CPU: enough for an ordinary PDF.
_NICENESS = 3

is_worker = False  # Whether this process is one.


class StarvedError(TimeoutError):
    """Time ran out, but the computer spent most of it on other work."""


def pickled(value: object) -> bytes:
    """As `pickle.dumps`, but a fraction is not reduced again on arrival, which is slow for long numbers."""
    pickler = pickle.Pickler(buffer := io.BytesIO())
    pickler.dispatch_table = {Fraction: lambda number: (already_reduced, number.as_integer_ratio())}
    pickler.dump(value)
    return buffer.getvalue()


def in_worker(
    request: bytes, deadline: float, memory: float, *, politely: bool, wanted: Callable[[], bool]
) -> bytes:
    """`request` is a pickled function and its arguments. The reply is its pickled result or `InputError`.

    Raises TimeoutError at `deadline` (by `time.monotonic`), MemoryError past `memory` bytes, and OSError if
    the worker dies or `wanted` turns false. `politely` makes long work give way to short work and edits.
    """
    command = [sys.executable, "-P", "-c", _START, str(_HOME), str(os.getpid())]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    replies: list[bytes] = []
    start = time.monotonic()
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=one_thread)
    talking = threading.Thread(target=lambda: replies.append(_ask(worker, request)), daemon=True)
    try:
        talking.start()
        while talking.is_alive() and wanted():
            size, cpu = _usage(worker.pid)
            if (now := time.monotonic()) >= deadline:
                raise StarvedError if now - start > 2 * cpu + 1 else TimeoutError
            if size > memory:
                raise MemoryError
            if politely and cpu > _SHORT:
                _give_way(worker.pid)
                politely = False
            talking.join(_WATCH_EVERY)
    finally:
        worker.kill()
        talking.join()
        with suppress(OSError):
            worker.communicate()  # Closes the pipes.
    if not replies[0]:
        raise ChildProcessError("The worker gave no answer.")
    return replies[0]


def _ask(worker: "subprocess.Popen[bytes]", request: bytes) -> bytes:
    assert worker.stdin is not None
    assert worker.stdout is not None
    try:
        _send(worker.stdin, request)
        return _receive(worker.stdout)
    except OSError:
        return b""


def _give_way(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(process.nice() + _NICENESS, 19)))


def _usage(pid: int) -> tuple[int, float]:
    """Bytes, and seconds of CPU. On Windows, a virtual environment's Python leaves the work to a child."""
    import psutil

    try:
        process = psutil.Process(pid)
        family = [process, *(process.children() if os.name == "nt" else ())]
        return sum(each.memory_info().rss for each in family), sum(
            sum(each.cpu_times()[:2]) for each in family
        )
    except psutil.Error:
        return 0, 0.0


def serve(parent: int) -> None:
    """The worker's side. An unexpected exception ends it, with a traceback in the server's log."""
    global is_worker
    is_worker = True
    gc.set_threshold(100_000)  # A short life makes little rubbish, so searching for it wastes time.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not be taken for the reply.
    function, arguments = pickle.loads(_receive(sys.stdin.buffer))
    threading.Thread(target=_leave_with_parent, args=(parent,), daemon=True).start()
    try:
        result = function(*arguments)
    except InputError as error:
        result = error
    _send(replies, pickled(result))


def _leave_with_parent(parent: int) -> None:
    """It polls, because Windows can hang if a library is loaded while a thread waits on standard input."""
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8))
    pipe.write(message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    """The next message, or nothing if the other side stopped before all of it was sent."""
    length = int.from_bytes(pipe.read(8))
    message = pipe.read(length)
    return message if len(message) == length else b""
