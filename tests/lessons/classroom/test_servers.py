"""Real servers and scripted phones: two processes on one database, and one killed during a lesson."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed

from benchmarks.devices import Device
from lessons.classroom.activities.questions import questions_of
from lessons.classroom.plans.stage import Stage
from lessons.classroom.store.database import Database
from tests.support.classes import HOMEWORK, VOTE, School, class_server

PHONES = 30
BOXES = len(questions_of(HOMEWORK)[0].parts[0].boxes)


def storage_of(school, name):
    """What a phone holds once its student has joined."""
    joined = [{"code": school.code, "name": "12B", "key": school.join(name).key}]
    return {("browser", "classes-joined"): json.dumps({"version": 1, "value": joined})}


async def deliver(device, body, message=""):
    """As the outbox does. A busy database may leave a message unacknowledged at first."""
    while not await device.send(body, message):
        await asyncio.sleep(0.1)


async def hear(device, words):
    while words not in device.view["top"] + device.view["main"]:
        await device.next_change()


async def lesson(school, doomed, survivor):
    ports = [urlsplit(server.url).port for server in (doomed, survivor)]
    teacher = Device(ports[1], "teach")
    phones = [Device(ports[0], "join")]
    phones += [Device(ports[0], "join", storage_of(school, f"Student {k}")) for k in range(1, PHONES)]
    await asyncio.gather(teacher.open(), phones[0].open())
    await teacher.send({"do": "adopt", "key": school.teacher.key})
    assert f"{PHONES - 1} students" in teacher.view["top"]

    # Each process hears of what is done through the other.
    await phones[0].join(school.code, "Student 0")
    await hear(teacher, f"{PHONES} students")
    await teacher.send({"do": "show", "stage": Stage(aside=VOTE).dump()})
    await hear(phones[0], "Which row would you play?")

    for phone in phones[1:]:
        await phone.open()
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
                await deliver(phone, body, name)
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
            await deliver(phone, body, name)
        await phone.close()
    await teacher.close()
    assert [(each["hints"], each["typed"]) for each in stored().values()] == [(1, ["7"] * BOXES)] * PHONES
    assert {len(work.moves) for work in school.teacher.work(homework)} == {2}


def test_two_processes_serve_one_class_and_killing_one_loses_no_answer(new_url):
    url = new_url()
    school, servers = School(Database(url)), [class_server(url), class_server(url)]

    def run():  # In a thread, as Playwright may have an event loop running in this one.
        asyncio.run(asyncio.wait_for(lesson(school, *servers), 240))

    with ExitStack() as running, ThreadPoolExecutor(2) as pool:
        list(pool.map(running.enter_context, servers))
        pool.submit(run).result()
