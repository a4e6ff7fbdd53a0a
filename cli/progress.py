"""The time limit and the progress messages for long work at the command line."""

import math
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from lessons.large.limits import allowing
from lessons.render.text import printable

_SECONDS = 7.5  # For reading and solving one file. The rest of the 10 is for starting and for writing.
_QUIET = 1.0
_LOG_EVERY = 30.0  # A terminal's line is rewritten each second, but a log would fill up.

no_limit_option = click.option(
    "--no-limit", is_flag=True, help="Solve a large game even if it needs more than 10 seconds or 1 GB."
)


@contextmanager
def working_on(label: str, *, no_limit: bool = False) -> Iterator[None]:
    """Limit the solving inside, and show progress on standard error once it has taken a second."""
    done = threading.Event()
    reporter = threading.Thread(target=_report, args=(printable(label), done), daemon=True)
    reporter.start()
    try:
        with allowing(math.inf if no_limit else _SECONDS):
            yield
    finally:
        done.set()
        reporter.join()


def _report(label: str, done: threading.Event) -> None:
    start, line = time.monotonic(), ""
    terminal = sys.stderr.isatty()
    if terminal and len(label) > 40:  # A line that wraps cannot be rewritten.
        label = f"…{label[-39:]}"
    while not done.wait(_LOG_EVERY if line and not terminal else _QUIET):
        line = f"{label}: still working after {time.monotonic() - start:.0f} s"
        click.echo(f"\r{line}" if terminal else line, err=True, nl=not terminal)
    if line and terminal:
        click.echo(f"\r{' ' * len(line)}\r", err=True, nl=False)
