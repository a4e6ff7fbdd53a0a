"""A year group on one process: visitors who each edit a different game every 5 seconds.

It starts its own server on 127.0.0.1. Latencies mean something only while nothing else uses the computer.
"""

import asyncio
import gc
import math
import sys
import time
from statistics import median

import click
import psutil

from .games import random_game
from .pupil import Pupil, Tally, lesson
from .server import free_port, serving
from .tab import Tab

PERIOD = 5.0
LONE_EDITS, LONE_PERIOD = 40, 0.2
MEMORY_READINGS = 5
MB = 1e6
PREVIEW = "import_file_grid"  # The key of Import's preview, which has the button that takes the game.


def game_file(size: int) -> bytes:
    return "\n".join(",".join(map(str, row)) for row in random_game("ordinary", size, size).payoffs).encode()


async def import_file(tab: Tab, data: bytes) -> None:
    await tab.click("import")
    await tab.upload("import_file", "large.csv", data)
    await tab.post(PREVIEW, PREVIEW, {"grid": tab.data(PREVIEW)["id"], "use": "alone"})


class School:
    def __init__(self, port: int, server: psutil.Process) -> None:
        self.port, self.server = port, server
        self.pupils: list[Pupil] = []
        self.faults = 0
        self.lone = math.nan

    @property
    def memory(self) -> float:
        return float(self.server.memory_info().rss) / MB

    async def admit(self, count: int) -> None:
        while len(self.pupils) < count:
            self.pupils.append(Pupil(self.port, len(self.pupils)))
            await self.pupils[-1].tab.open()
        gc.collect()
        gc.freeze()  # A pause in this process would be counted against the server.

    async def teach(self, label: str, rounds: int, period: float = PERIOD) -> None:
        before = sum(self.server.cpu_times()[:2])
        tally = await lesson(self.pupils, rounds, period)
        spent = sum(self.server.cpu_times()[:2]) - before
        self.report(label, tally, f"{1000 * spent / (rounds * len(self.pupils)):.1f}")

    def report(self, label: str, tally: Tally, cpu: str = "", until: float = math.inf) -> None:
        self.faults += tally.lost + tally.wrong
        times = sorted(seconds for start, seconds in tally.latencies if start < until) or [math.nan]
        middle, high = median(times), times[math.ceil(0.95 * len(times)) - 1]
        self.lone = middle if math.isnan(self.lone) else self.lone
        figures = f"{1000 * middle:.0f} | {1000 * high:.0f} | {high / self.lone:.1f} | {cpu}"
        print(f"| {label} | {len(times)} | {tally.lost} | {tally.wrong} | {figures} |", flush=True)

    async def teach_during_upload(self, size: int) -> float:
        """Reports the edits made while the upload was read and solved, and returns how long that took."""
        data, tab = game_file(size), Tab(self.port, "solve")
        await tab.open()
        teaching, start = asyncio.create_task(lesson(self.pupils, 2, PERIOD)), time.monotonic()
        await import_file(tab, data)
        end = time.monotonic()
        if f"of the {size} rows" not in tab.words('class="ps-result"'):
            print("The upload got no answer:", tab.words('class="ps-problem"'), file=sys.stderr)
            self.faults += 1
        self.report(f"{len(self.pupils)}, during a {size} × {size} upload", await teaching, until=end)
        await tab.close()
        return end - start

    async def wear(self, edits: int) -> list[tuple[int, float]]:
        """The server's memory as the same visitors make edit after edit."""
        rounds = math.ceil(edits / MEMORY_READINGS / len(self.pupils))
        readings = [(0, self.memory)]
        for part in range(1, MEMORY_READINGS + 1):
            tally = await lesson(self.pupils, rounds, 0)
            self.faults += tally.lost + tally.wrong
            readings.append((part * rounds * len(self.pupils), self.memory))
        return readings


async def measure(school: School, sizes: list[int], rounds: int, edits: int, upload: int) -> None:
    print("| Visitors | Edits | Lost | Wrong | Median, ms | 95th, ms | 95th over lone median | CPU, ms |")
    print("|---" * 8 + "|")
    await school.admit(1)
    await lesson(school.pupils, 5, 0)
    await school.teach("1", LONE_EDITS, LONE_PERIOD)
    await school.admit(sizes[0])
    await school.teach(str(sizes[0]), rounds)
    notes = []
    if edits:
        readings = (f"{memory:.0f} MB after {count}" for count, memory in await school.wear(edits))
        notes.append(f"Memory with {sizes[0]} visitors, by edits made: {', '.join(readings)}.")
    before = school.memory
    for size in sizes[1:]:
        await school.admit(size)
        await school.teach(str(size), rounds)
    if added := sizes[-1] - sizes[0]:
        notes.append(f"Memory for each of {added} more visitors: {(school.memory - before) / added:.2f} MB.")
    if upload:  # Last, because the memory it frees would hide what the visitors need.
        await asyncio.gather(*(pupil.tab.close() for pupil in school.pupils[sizes[0] :]))
        del school.pupils[sizes[0] :]
        notes.append(f"From the upload to its answer: {await school.teach_during_upload(upload):.1f} s.")
    await asyncio.gather(*(pupil.tab.close() for pupil in school.pupils))
    print("", *notes, sep="\n")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--visitors", "sizes", type=click.IntRange(1, 500), multiple=True, default=(30, 150, 300))
@click.option("--rounds", type=click.IntRange(1, 60), default=4, help="Edits by each visitor, at each size.")
@click.option(
    "--edits", type=click.IntRange(0, 50_000), default=5000, help="Edits over which to watch memory."
)
@click.option("--upload", type=click.IntRange(0, 500), default=500, help="Size of the uploaded game, or 0.")
def main(sizes: tuple[int, ...], rounds: int, edits: int, upload: int) -> None:
    port = free_port()
    with serving(port) as server:
        school = School(port, server)
        asyncio.run(measure(school, sorted(sizes), rounds, edits, upload))
    sys.exit(f"{school.faults} pages were lost or wrong." if school.faults else 0)


if __name__ == "__main__":
    main()
