"""The heaviest requests, while another visitor edits and a third asks for a short PDF.

`python -m benchmarks.heavy_work` gives each request's time, the workers' peak memory, how much larger it left
the server, and what the other two visitors noticed.
"""

import asyncio
import time
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

from .pupil import Pupil, Tally
from .server import free_port, serving
from .tab import Tab

_ANSWERS = "Answers_pdf"


def long_fractions(seed: int) -> str:
    """A 12 × 12 game for a link, with as many digits as an entry may have."""
    dice = Random(seed)

    def entry() -> str:
        return f"{dice.randrange(-(10**20) + 1, 10**20)}/{dice.randrange(10**19, 10**20)}"

    return ";".join(",".join(entry() for _ in range(12)) for _ in range(12))


REQUESTS = {
    "Answers to 30 simplex questions": ("worksheets", "seed=1&count=30&topics=simplex&level=3&answers=full"),
    "Answers with five 12 × 12 games of long fractions": (
        "worksheets",
        urlencode({"seed": 1, "answers": "full"} | {f"m{k}": long_fractions(k) for k in range(1, 6)}),
    ),
    "100,000 rounds against the learner": ("play", "mode=simulate&rival=learner&rounds=100000"),
}


async def ask(port: int, page: str, query: str) -> str:
    """The seconds until the answer is on the page, marked if it is a refusal."""
    tab, start = Tab(port, page, query), time.monotonic()
    await tab.open()
    if page == "worksheets":
        start = time.monotonic()
        await tab.click(_ANSWERS)
    seconds = time.monotonic() - start
    refused = any("could not be" in element.html.body for element in tab.elements)
    await tab.close()
    return f"{seconds:.1f}{' (refused)' * refused}"


def workers_size(server: psutil.Process) -> int:
    with suppress(psutil.Error):
        return sum(child.memory_info().rss for child in server.children())
    return 0


async def measure(port: int, server: psutil.Process) -> None:
    pupil, alone = Pupil(port, 0), Tally()
    await pupil.tab.open()
    await ask(port, "worksheets", "seed=warm")
    for _ in range(20):
        await pupil.edit(alone)
        await asyncio.sleep(0.1)
    usual = median(seconds for _, seconds in alone.latencies)
    print(f"Alone, an edit takes {usual * 1000:.0f} ms and a short PDF", end=" ")
    print(f"{await ask(port, 'worksheets', 'seed=alone')} s.\n")
    print("| Request | Seconds | Workers, MB | Server grew, MB | Edit: median, 95th | Short PDF, s |")
    print("|---|---|---|---|---|---|")
    for number, (name, request) in enumerate(REQUESTS.items()):
        before, peak, tally = server.memory_info().rss, 0, Tally()
        heavy = asyncio.create_task(ask(port, *request))
        short = asyncio.create_task(ask(port, "worksheets", f"seed={number}"))
        while not heavy.done() or len(tally.latencies) < 2:
            await pupil.edit(tally)
            assert tally.lost == tally.wrong == 0
            peak = max(peak, workers_size(server))
            await asyncio.sleep(0.1)
        ratios = [seconds / usual for _, seconds in tally.latencies]
        edits = f"{median(ratios):.1f}×, {quantiles(ratios, n=20, method='inclusive')[-1]:.1f}×"
        grown = (server.memory_info().rss - before) / 1e6
        print(f"| {name} | {await heavy} | {peak / 1e6:.0f} | {grown:.0f} | {edits} | {await short} |")
    await pupil.tab.close()


def main() -> None:
    with serving(port := free_port()) as server:
        asyncio.run(measure(port, server))


if __name__ == "__main__":
    main()
