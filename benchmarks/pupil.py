"""A visitor who keeps editing a game of their own, and checks every page that comes back."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from random import Random
from urllib.parse import parse_qs, urlencode

from websockets.exceptions import ConnectionClosed

from lessons.formats.draft import Draft
from lessons.links.game import to_link
from solver import solve

from .tab import Tab

PATIENCE = 60.0  # Seconds. An edit is sent once, and counts as lost if its page has not come by then.


@dataclass
class Tally:
    latencies: list[tuple[float, float]] = field(default_factory=list)  # When each began, and its seconds.
    lost: int = 0
    wrong: int = 0  # Pages that showed anything but the visitor's own game and its value.


class Pupil:
    def __init__(self, port: int, number: int) -> None:
        self.number, self.revision = number, 0
        self.tab = Tab(port, "mixed_strategies", urlencode(to_link(self.draft)))

    @property
    def draft(self) -> Draft:
        """A 3 × 3 game that reduces to a graph. No two pupils, and no two edits, have the same one."""
        cells = [[-3 - self.number, -4, 1], [1, 5, -1 - self.number], [-2, -3, 4 + self.revision]]
        return Draft.of([list(map(str, row)) for row in cells])

    async def edit(self, tally: Tally, due: float | None = None) -> None:
        """The latency counts from when the edit was `due`, so a server that falls behind cannot hide it."""
        self.revision += 1
        edit = {"revision": self.revision, "draft": asdict(self.draft), "paste": None}
        start = due or time.monotonic()
        try:
            async with asyncio.timeout(PATIENCE):
                await self.tab.post("editor", "edit", edit)
        except (TimeoutError, ConnectionClosed):
            tally.lost += 1
            return
        tally.latencies.append((start, time.monotonic() - start))
        if self.tab.data("editor")["revision"] != self.revision:
            tally.lost += 1
        elif not self.sees_own_game():
            tally.wrong += 1

    def sees_own_game(self) -> bool:
        """In the editor, in the address bar and in the result."""
        draft = self.draft
        return (
            Draft.of(**self.tab.data("editor")["draft"]) == draft
            and parse_qs(self.tab.query)["m"] == [to_link(draft)["m"]]
            and f"value of the game is {solve(draft.cells).value} to" in self.tab.words('class="ps-result"')
        )


async def lesson(pupils: Iterable[Pupil], rounds: int, period: float) -> Tally:
    """Each pupil edits once every `period` seconds, starting at a random moment."""
    tally, start = Tally(), time.monotonic()

    async def attend(pupil: Pupil) -> None:
        offset = Random(pupil.number).random()
        for turn in range(rounds):
            due = start + (turn + offset) * period
            await asyncio.sleep(due - time.monotonic())
            await pupil.edit(tally, due if period else None)

    await asyncio.gather(*map(attend, pupils))
    return tally
