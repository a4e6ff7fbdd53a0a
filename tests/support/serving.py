"""A real server and a real browser, both confined to this computer."""

import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.server import QUIET_CHROMIUM, find_chromium

__all__ = ["QUIET_CHROMIUM", "ROOT", "Server", "find_chromium", "streamlit_command"]

ROOT = Path(__file__).parents[2]


def streamlit_command(port):
    options = ["--server.address=127.0.0.1", "--server.headless=true", "--browser.gatherUsageStats=false"]
    options.append("--server.fileWatcherType=none")
    return [sys.executable, "-m", "streamlit", "run", "app.py", f"--server.port={port}", *options]


class Server:
    def __init__(self, command=streamlit_command, **options):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self.command, self.options = command(port), {"cwd": ROOT} | options

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, **self.options)
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                build_opener(ProxyHandler({})).open(f"{self.url}/_stcore/health", timeout=2).close()
                return self
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError("The server did not start.")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
