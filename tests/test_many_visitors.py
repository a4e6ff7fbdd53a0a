"""A small class on a real server, through the client that the benchmark uses. Nothing here is timed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from benchmarks.classroom import game_file, import_file
from benchmarks.pupil import Pupil, lesson
from benchmarks.server import free_port, serving
from benchmarks.tab import Tab


async def small_class(port):
    pupils = [Pupil(port, number) for number in range(5)]
    await asyncio.gather(*(pupil.tab.open() for pupil in pupils))
    tally = await lesson(pupils, rounds=4, period=0)
    assert (len(tally.latencies), tally.lost, tally.wrong) == (20, 0, 0)

    first, second, *_ = pupils
    first.tab, second.tab = second.tab, first.tab
    assert not first.sees_own_game()  # So the check can fail.
    await asyncio.gather(*(pupil.tab.close() for pupil in pupils))

    uploader = Tab(port, "solve")
    await uploader.open()
    await import_file(uploader, game_file(13))
    assert "of the 13 rows" in uploader.words('class="ps-result"')
    await uploader.close()


def test_visitors_editing_at_once_lose_nothing_and_see_only_their_own_games():
    port = free_port()
    # In another thread, because Playwright leaves an event loop running in this one.
    with serving(port), ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, small_class(port)).result()
