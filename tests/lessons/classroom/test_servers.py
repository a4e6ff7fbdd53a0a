"""Real servers and scripted phones: two processes on one database, and one killed during a lesson."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed

from benchmarks.devices import Device
from lessons.classroom.activities.questions import questions_of
from lessons.classroom.plans.stage import Stage
from lessons.classroom.store.database import Database
from tests.support.classes import HOMEWORK, VOTE, School, class_server

PHONES = 30
BOXES = len(questions_of(HOMEWORK)[0].parts[0].boxes)


async def lesson(school, doomed, survivor):
    ports = [urlsplit(server.url).port for server in (doomed, survivor)]
    teacher, phones = Device(ports[1], "teach"), [Device(ports[0], "join") for _ in range(PHONES)]
    await teacher.arrive()
    await teacher.send({"do": "adopt", "key": school.teacher.key})
    for number, phone in enumerate(phones):
        await phone.arrive()
        await phone.join(school.code, f"Student {number}")

    # Each process hears of what is done through the other.
    await teacher.next_change()
    assert "30 students" in teacher.view["top"]
    waiting = asyncio.create_task(phones[0].next_change())
    await teacher.send({"do": "show", "stage": Stage(aside=VOTE).dump()})
    await waiting
    assert "Which row would you play?" in phones[0].view["main"]

    homework, acknowledged = school.set_homework(chosen=HOMEWORK), []
    about = {"do": "question", "question": f"{school.code}.0.{homework}.0", "part": 0}
    # A hint that was counted twice would show as two.
    messages = {
        "hint": about | {"action": "help"},
        "answer": about | {"action": "check", "typed": ["7"] * BOXES},
    }

    async def answer(number, phone):
        with suppress(ConnectionClosed):
            for name, body in messages.items():
                assert await phone.send(body, name)
                acknowledged.append((number, name))
                if sum(name == "answer" for _, name in acknowledged) == 2:
                    doomed.stop()

    def stored():
        numbers = {each.id: int(each.name.split()[1]) for each in school.teacher.classroom().members}
        return {numbers[work.student]: work.results[0] for work in school.teacher.work(homework)}

    await asyncio.gather(*(answer(*each) for each in enumerate(phones)))
    assert doomed.process.poll() is not None
    kept = stored()
    assert all(kept[number]["hints" if name == "hint" else "typed"] for number, name in acknowledged)

    # Every phone comes back as itself, and sends everything again.
    for old in phones:
        phone = Device(ports[1], "join", old.slots)
        await phone.open()
        for name, body in messages.items():
            assert await phone.send(body, name)
        await phone.close()
    await teacher.close()
    assert [(each["hints"], each["typed"]) for each in stored().values()] == [(1, ["7"] * BOXES)] * PHONES
    assert {len(work.moves) for work in school.teacher.work(homework)} == {2}


def test_two_processes_serve_one_class_and_killing_one_loses_no_answer(new_url):
    url = new_url()
    school, servers = School(Database(url)), [class_server(url), class_server(url)]

    def run():  # In a thread, as Playwright may have an event loop running in this one.
        asyncio.run(asyncio.wait_for(lesson(school, *servers), 120))

    with servers[0], servers[1], ThreadPoolExecutor(1) as pool:
        pool.submit(run).result()
