"""The route that tells a phone or a projector when its class has changed.

`GET classroom/changes?channel=...&seen=12&student=3` waits until there is something newer than `seen`, or for
a few seconds, and answers with the latest stamp. Only then does the page run again. The channel is a secret
that the class's members share, and a stamp says nothing about what changed.

One task for each class watches the database, however many phones are waiting. So it also sees changes made
by other processes.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from .errors import UnavailableError
from .store.database import configured
from .store.schema import classes, students

HOLD = 4.0  # Seconds. Short, so that it delays neither a proxy nor stopping the server.
_PERIOD = 0.1


@dataclass(frozen=True)
class Stamps:
    whole_class: int
    phones: dict[str, int]  # By the student's id.

    def of(self, student: str | None) -> int:
        """One who has been removed gets the class's own, which is newer than any that they have seen."""
        return self.phones.get(student or "", self.whole_class)


class _Watch:
    def __init__(self, channel: str) -> None:
        self.stamps: Stamps | None = None  # None if there is no such class, or no database to ask.
        self.waiting = 0
        self.read = asyncio.Event()  # Set after the first reading.
        self.changed = asyncio.Event()  # Set, and replaced, at each change.
        self._task = asyncio.create_task(self._follow(channel))

    async def _follow(self, channel: str) -> None:
        try:
            while self.waiting:
                stamps = await asyncio.to_thread(_read, channel, self.stamps)
                self.read.set()
                if stamps is not self.stamps:
                    self.stamps = stamps
                    self.changed.set()
                    self.changed = asyncio.Event()
                await asyncio.sleep(_PERIOD)
        finally:
            del _watches[channel]


_watches: dict[str, _Watch] = {}


async def changes(request: Request) -> Response:
    asked = request.query_params
    channel, student, seen = asked.get("channel", ""), asked.get("student"), asked.get("seen", "")
    if not (channel.isalnum() and seen.isdecimal() and len(seen) < 12):
        return PlainTextResponse("This needs a channel and the last stamp seen.", 400)
    watch = _watches[channel] = _watches.get(channel) or _Watch(channel)
    watch.waiting += 1
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD):
                await watch.read.wait()
                while watch.stamps and watch.stamps.of(student) <= int(seen):
                    await watch.changed.wait()
    finally:
        watch.waiting -= 1
    if watch.stamps is None:
        return PlainTextResponse("That class cannot be found just now.", 404)
    return PlainTextResponse(str(watch.stamps.of(student)), headers={"Cache-Control": "no-store"})


def _read(channel: str, known: Stamps | None) -> Stamps | None:
    """Returns `known` itself if nothing has changed."""
    with suppress(UnavailableError):
        if (database := configured()).exists:
            with database.transaction() as db:
                query = select(classes.c.id, classes.c.stamp, classes.c.phones_stamp)
                if (room := db.execute(query.filter_by(channel=channel)).first()) is None:
                    return None
                if known and known.whole_class == room.stamp:
                    return known
                own = db.execute(select(students.c.id, students.c.stamp).filter_by(class_id=room.id))
                return Stamps(room.stamp, {str(who): max(stamp, room.phones_stamp) for who, stamp in own})
    return None
