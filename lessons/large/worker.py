"""A large game solved in a process of its own, which holds up nobody and can be stopped at any moment.

It is a plain subprocess: `multiprocessing` would run Streamlit's current page again in the new process.
"""

import marshal
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from itertools import starmap
from pathlib import Path
from typing import IO

from solver.algebra import already_reduced
from solver.engine.certificate import Certificate, Solution
from solver.engine.solve import certified
from solver.game import Game, Matrix

_START = """
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops the worker.
sys.path.insert(0, sys.argv[1])
from lessons.large.worker import serve
serve()
"""
_HOME = Path(__file__).resolve().parents[2]
_WATCH_EVERY = 0.05  # Seconds.
_NICENESS = 5

Ratios = list[list[tuple[int, int]]]


class StarvedError(TimeoutError):
    """Time ran out, but the computer spent most of it on other work."""


def in_worker(game: Game, deadline: float, memory: float, *, politely: bool) -> Certificate:
    """Raises TimeoutError at `deadline` (by `time.monotonic`), and MemoryError past `memory` bytes.

    `politely` lowers the worker's priority, so that the server's other visitors come first.
    """
    import psutil

    command = [sys.executable, "-P", "-c", _START, str(_HOME)]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    replies: list[bytes] = []
    start = time.monotonic()
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=one_thread)
    talking = threading.Thread(target=lambda: replies.append(_ask(worker, game)), daemon=True)
    talking.start()
    try:
        with suppress(psutil.Error):
            process = psutil.Process(worker.pid)
            if politely:
                process.nice(
                    getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(process.nice() + _NICENESS, 19))
                )
        while talking.is_alive():
            size, cpu = _usage(worker.pid)
            if (now := time.monotonic()) >= deadline:
                raise StarvedError if now - start > 2 * cpu + 1 else TimeoutError
            if size > memory:
                raise MemoryError
            talking.join(_WATCH_EVERY)
    finally:
        worker.kill()
        talking.join()
        with suppress(OSError):
            worker.communicate()  # Closes the pipes.
    try:
        (value,), rows, columns, against_columns, against_rows = _fractions(marshal.loads(replies[0]))
    except (EOFError, ValueError, IndexError):
        raise ChildProcessError("The worker gave no answer.") from None
    return Certificate(Solution(value, rows, columns), against_columns, against_rows)


def _ask(worker: "subprocess.Popen[bytes]", game: Game) -> bytes:
    assert worker.stdin is not None
    assert worker.stdout is not None
    try:
        _send(worker.stdin, game.payoffs)
        return _receive(worker.stdout)
    except OSError:
        return b""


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


def serve() -> None:
    """The worker's side."""
    game = Game(_fractions(marshal.loads(_receive(sys.stdin.buffer))))
    # Windows can hang if a library is loaded while another thread waits on standard input.

    threading.Thread(target=_leave_with_parent, daemon=True).start()
    proof = certified(game)
    found = proof.solution
    lines = (
        (found.value,),
        found.row_strategy,
        found.column_strategy,
        proof.against_columns,
        proof.against_rows,
    )
    _send(sys.stdout.buffer, lines)


def _leave_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # Nothing more is sent, so this returns only when the parent has gone.
    os._exit(1)


def _send(pipe: IO[bytes], lines: Matrix) -> None:
    message = marshal.dumps([[number.as_integer_ratio() for number in line] for line in lines])
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    return pipe.read(int.from_bytes(pipe.read(8)))


def _fractions(lines: Ratios) -> Matrix:
    return tuple(tuple(starmap(already_reduced, line)) for line in lines)
