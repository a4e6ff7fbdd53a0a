"""A class of phones following a projector: how soon a change reaches them, and what they cost when idle.

Times are also given as multiples of a lone visitor's median edit in the same run. It starts its own server on
127.0.0.1, with a database in a temporary folder.
"""

import asyncio
import gc
import math
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import click
import psutil

from .devices import Device
from .pupil import Pupil, lesson
from .server import free_port, running, serving

LONE_EDITS, LONE_PERIOD = 40, 0.1
PATIENCE = 60.0  # Seconds.
TARGETS = {30: 50, 300: 300}  # For each number of phones, the most lone edits that a change may take.
IDLE_TARGET = 0.2  # Of a core.


class Room:
    def __init__(self, port: int, server: psutil.Process) -> None:
        self.port, self.server = port, server
        self.teacher = Device(port, "teach")
        self.phones: list[Device] = []
        self._following: list[asyncio.Task[None]] = []
        self._entry = 1000  # Each change puts a new number in the matrix, which a phone must then show.
        self._reached: dict[Device, float] = {}

    async def admit(self, code: str, count: int) -> None:
        while len(self.phones) < count:
            self.phones.append(phone := Device(self.port, "join"))
            await phone.arrive()
            await phone.join(code, f"Student {len(self.phones)}")
            self._following.append(asyncio.create_task(self._follow(phone)))
        gc.collect()
        gc.freeze()  # A pause in this process would be counted against the server.

    async def change(self) -> list[float]:
        """Edit the game on the projector. Returns how long each phone took to show it."""
        self._entry, self._reached = self._entry + 1, {}
        link = f"mixed_strategies?m={self._entry},-2,1;-1,4,0&step=3"
        start = time.monotonic()
        await self.teacher.send({"do": "show", "stage": {"place": 4, "live": link}})
        async with asyncio.timeout(PATIENCE):
            while len(self._reached) < len(self.phones):
                await asyncio.sleep(0.05)
        return [moment - start for moment in self._reached.values()]

    async def idle_cost(self, seconds: float) -> float:
        """As a share of one core."""
        before = sum(self.server.cpu_times()[:2])
        await asyncio.sleep(seconds)
        return float(sum(self.server.cpu_times()[:2]) - before) / seconds

    async def close(self) -> None:
        for task in self._following:
            task.cancel()
        await asyncio.gather(*(device.close() for device in (self.teacher, *self.phones)))

    async def _follow(self, phone: Device) -> None:
        while True:
            await phone.next_change()
            if f">{self._entry}<" in phone.view["main"]:
                self._reached.setdefault(phone, time.monotonic())


async def measure(room: Room, sizes: list[int], changes: int, idle: float, plain: bool) -> bool:
    """Prints a table, and returns whether the targets were met."""
    pupil = Pupil(room.port, 0)
    await pupil.tab.open()
    await lesson([pupil], 5, 0)
    lone = median(seconds for _, seconds in (await lesson([pupil], LONE_EDITS, LONE_PERIOD)).latencies)
    await pupil.tab.close()
    print(f"A lone visitor's median edit: {1000 * lone:.0f} ms.\n")
    print("| Phones | Median, ms | 95th, ms | 95th over lone edit | Target | Idle, % of a core |")
    print("|---" * 6 + "|")
    await room.teacher.arrive()
    code, met = await room.teacher.start_class(), True
    await room.teacher.send({"do": "choose_plan", "plan": "mixed_strategies"})
    await room.teacher.send({"do": "run", "stage": {}})
    for size in sizes:
        await room.admit(code, size)
        await room.change()
        times = sorted([seconds for _ in range(changes) for seconds in await room.change()])
        high, cost = times[math.ceil(0.95 * len(times)) - 1], await room.idle_cost(idle)
        target = None if plain else TARGETS.get(size)
        met &= target is None or (high <= target * lone and cost < IDLE_TARGET)
        figures = f"{1000 * median(times):.0f} | {1000 * high:.0f} | {high / lone:.0f} | {target or 'none'}"
        print(f"| {size} | {figures} | {100 * cost:.1f} |", flush=True)
    await room.close()
    return met


@contextmanager
def _server(port: int, plain: bool) -> Iterator[psutil.Process]:
    options = ["--server.address=127.0.0.1", "--server.headless=true", "--browser.gatherUsageStats=false"]
    command = [sys.executable, "-m", "streamlit", "run", "app.py", f"--server.port={port}", *options]
    with tempfile.TemporaryDirectory() as folder:
        database = {"PLAYSAFE_DATABASE_URL": f"sqlite:///{folder}/classes.db"}
        with running(command, port, **database) if plain else serving(port, **database) as server:
            yield server


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--phones", "sizes", type=click.IntRange(1, 400), multiple=True, default=tuple(TARGETS))
@click.option("--changes", type=click.IntRange(1, 50), default=5, help="Changes timed at each size.")
@click.option("--idle", type=click.FloatRange(1, 120), default=12, help="Seconds of idling at each size.")
@click.option("--plain", is_flag=True, help="Serve with `streamlit run`, which has no route for changes.")
def main(sizes: tuple[int, ...], changes: int, idle: float, plain: bool) -> None:
    port = free_port()
    with _server(port, plain) as server:
        met = asyncio.run(measure(Room(port, server), sorted(sizes), changes, idle, plain))
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
