"""A small class on a real server, through the client that the benchmark uses. Nothing here is timed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.classroom import game_file, import_file
from benchmarks.pupil import Pupil, lesson
from benchmarks.server import free_port, running, serving
from benchmarks.tab import Tab
from tests.support.serving import streamlit_command

# A bracket opens as each run starts its work, and closes as it ends.
SLOW_APP = """
import time
import streamlit as st
runs = st.session_state.setdefault("runs", [])
runs.append("(")
time.sleep(0.6)
runs.append(")")
st.html("".join(runs))
"""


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


def test_one_visitors_runs_never_overlap(tmp_path):
    async def ask_during_a_run():
        tab = Tab(port, "")
        await tab.open()
        await tab._socket.send(BackMsg(rerun_script={}).SerializeToString())
        await asyncio.sleep(0.2)
        await tab.run()
        await tab.close()
        return next(tab.elements).html.body

    port, app = free_port(), tmp_path / "slow.py"
    app.write_text(SLOW_APP)
    command = [str(app) if part == "app.py" else part for part in streamlit_command(port)]
    with running(command, port), ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, ask_during_a_run()).result() in ("()()", "()()()")
