"""The app, started as the `playsafe` command starts it, on this computer only."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil

ROOT = Path(__file__).parent.parent
DIRECT = build_opener(ProxyHandler({}))  # Never through a proxy.
QUIET_CHROMIUM = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium() -> str | None:
    """The headless shell opens a page in half the time of the full browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("PLAYSAFE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def running(command: Sequence[str], port: int, **environment: str) -> Iterator[psutil.Process]:
    """Run `command` until the block ends. The block begins once the app answers on `port`."""
    process = subprocess.Popen(command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 90
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start.")
            time.sleep(0.1)
        yield psutil.Process(process.pid)
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def serving(port: int, **environment: str) -> Iterator[psutil.Process]:
    command = [sys.executable, "-m", "cli", "--host=127.0.0.1", f"--port={port}", "--no-browser"]
    with running(command, port, STREAMLIT_BROWSER_GATHER_USAGE_STATS="false", **environment) as process:
        yield process


@contextmanager
def serving_floor(port: int) -> Iterator[psutil.Process]:
    """The bare page that the app is compared with, under `streamlit run`."""
    command = [sys.executable, "-m", "streamlit", "run", "benchmarks/floor.py", f"--server.port={port}"]
    command += ["--server.address=127.0.0.1", "--server.headless=true", "--server.fileWatcherType=none"]
    with running(command, port, STREAMLIT_BROWSER_GATHER_USAGE_STATS="false") as process:
        yield process


def _answers(port: int) -> bool:
    try:
        DIRECT.open(f"http://127.0.0.1:{port}/_stcore/health", timeout=2).close()
    except OSError:
        return False
    return True
