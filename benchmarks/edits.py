"""An edit in Chromium, from filling a cell and pressing Enter until the new working is painted.

Each lesson's time and server CPU are given as multiples of the floor's, then both in milliseconds.
The two take turns, edit by edit.
"""

import random
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import median
from time import clock_gettime, perf_counter

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from lessons.curriculum import LESSONS

from .server import free_port, running, serving

EDITS, WARM_UP = 40, 6
SMALL = "-3,-4,1;1,5,-1;-2,-3,4"  # Reduces to two rows, so it has a graph.
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_SETTLE_MS = 250  # So that the CPU of anything that follows an edit is counted too.
_IDLE_MS = 3000

# Resolves one frame after the watched part's text has changed, which is when it has been painted.
_WATCH = """selector => {
  const read = () => [...document.querySelectorAll(selector)].map((part) => part.textContent).join();
  const before = read();
  window.painted = new Promise((resolve) => {
    const look = () => (read() === before ? requestAnimationFrame(look) : setTimeout(resolve));
    requestAnimationFrame(look);
  });
}"""


@dataclass
class Subject:
    page: Page
    server: psutil.Process
    label: str
    watched: str
    times: list[float] = field(default_factory=list)
    cpu: float = 0
    idle: float = 0  # The part of `cpu` that the server would have used with no edit,
    idling: float = 0  # at this rate.

    def edit(self, entry: str) -> None:
        box = self.page.get_by_label(self.label, exact=True)
        self.page.evaluate(_WATCH, self.watched)
        used, start = self._cpu(), perf_counter()
        box.fill(entry)
        self.page.keyboard.press("Enter")
        self.page.evaluate("window.painted")
        self.times.append(perf_counter() - start)
        self.page.wait_for_timeout(_SETTLE_MS)
        self.cpu += self._cpu() - used
        self.idle += self.idling * (perf_counter() - start)

    def forget(self) -> None:
        self.times, self.cpu, self.idle = [], 0, 0

    def measure_idling(self) -> None:
        used, start = self._cpu(), perf_counter()
        self.page.wait_for_timeout(_IDLE_MS)
        self.idling = (self._cpu() - used) / (perf_counter() - start)

    def _cpu(self) -> float:
        if sys.platform == "linux":  # The process's own clock, as psutil counts in steps of 10 ms.
            return clock_gettime(~self.server.pid << 3 | 2)
        return sum(self.server.cpu_times()[:2])


@contextmanager
def opened(
    browser: Browser, server: psutil.Process, address: str, label: str, watched: str
) -> Iterator[Subject]:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(address)
    page.wait_for_selector(watched, timeout=120_000)
    subject = Subject(page, server, label, watched)
    for number in range(WARM_UP):
        subject.edit(str(900 + number))
    subject.measure_idling()
    subject.forget()
    yield subject
    page.close()


def compare(browser: Browser, app: psutil.Process, home: str, floor: Subject, slug: str, matrix: str) -> str:
    # Every edit makes a game not seen before, so nothing comes from a cache.
    watched = ".ps-result" if (slug, matrix) == ("mixed_strategies", SMALL) else ".ps-working"
    with opened(browser, app, f"{home}/{slug}?m={matrix}", "R3 against C3", watched) as lesson:
        floor.forget()
        for number in range(EDITS):
            for subject in (floor, lesson):
                subject.edit(str(10 + number))
    ours, least = (
        (median(each.times), each.cpu / EDITS, (each.cpu - each.idle) / EDITS) for each in (lesson, floor)
    )
    pairs = zip(ours, least, strict=True)
    return " | ".join(f"{a / b:.1f} ({a * 1000:.0f} / {b * 1000:.1f})" for a, b in pairs)


def main() -> None:
    """Arguments, if any, name the lessons to measure; a name ending in `:12` uses the large game."""
    source = random.Random(0)
    large = ";".join(",".join(str(source.randint(-9, 9)) for _ in range(12)) for _ in range(12))
    wanted = sys.argv[1:] or [*LESSONS, *(f"{slug}:12" for slug in LESSONS)]
    port, other = free_port(), free_port()
    options = [
        "--server.address=127.0.0.1",
        f"--server.port={other}",
        "--server.headless=true",
        "--server.fileWatcherType=none",
        "--browser.gatherUsageStats=false",
    ]
    command = [sys.executable, "-m", "streamlit", "run", "benchmarks/floor.py", *options]
    with sync_playwright() as playwright, serving(port) as app, running(command, other) as bare:
        path = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        print("| Lesson | Size | Time | CPU | CPU less idling |\n|---|---|---|---|---|")
        with opened(browser, bare, f"http://127.0.0.1:{other}", "Entry", ".katex") as floor:
            for slug, _, size in (name.partition(":") for name in wanted):
                figures = compare(
                    browser, app, f"http://127.0.0.1:{port}", floor, slug, large if size else SMALL
                )
                print(f"| {LESSONS[slug].title} | {size or 3} × {size or 3} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
