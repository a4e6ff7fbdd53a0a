"""A projector or a phone without a browser. It behaves as `view.js` and `watch.js` do."""

import asyncio
import json
from secrets import token_hex
from typing import Any
from urllib.parse import urlencode

from streamlit.proto.WidgetStates_pb2 import WidgetState

from .tab import Tab

WITHOUT_ROUTE = 2.5  # Seconds between refreshes under plain `streamlit run`, as in watch.js.


class Device(Tab):
    """`page` is `teach` or `join`. `slots` is the browser's storage, which another Device may be given."""

    def __init__(self, port: int, page: str, slots: dict[tuple[str, str], str] | None = None) -> None:
        super().__init__(port, page)
        self.port, self.slots = port, dict(slots or {})
        self._offered = [[*key, text] for key, text in self.slots.items()]
        self._written = 0
        self._turn = asyncio.Lock()

    @property
    def view(self) -> Any:
        return self.data(self.page)

    async def arrive(self) -> None:
        await self.open()
        await self.send({"do": "refresh"})

    async def send(self, body: dict[str, Any], message: str = "") -> bool:
        """Returns whether the server acknowledged it."""
        message = message or token_hex(8)
        async with self._turn:
            self._serial += 1
            channels = {
                "slots": [{"id": "0", "body": self._offered}],
                self.page: [{"id": message, "body": body}],
            }
            session = self.view["receipt"]["session"]
            envelope = {
                "session": session,
                "serial": self._serial,
                "written": self._written,
                "channels": channels,
            }
            await self._set(
                WidgetState(id=self.widget(self.page).id, json_value=json.dumps({"mail": envelope}))
            )
            receipt = self.view["receipt"]
        for number, scope, name, text in receipt["writes"]:
            self._written, self.slots[scope, name] = number, text
        return bool(receipt["acknowledged"].get(self.page) == message)

    async def start_class(self) -> str:
        """Returns its code."""
        await self.send({"do": "start", "key": token_hex(16), "name": ""})
        return str(json.loads(self.slots["browser", "classes-taught"])["value"][0]["code"])

    async def join(self, code: str, name: str) -> None:
        await self.send({"do": "join", "key": token_hex(16), "code": code, "name": name})

    async def next_change(self) -> None:
        """Wait until the class changes, and fetch the page."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            while True:
                watched = self.view["watch"]
                path = f"/classroom/changes?{urlencode(watched)}"
                writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
                head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
                if "200 ok" not in head or "text/plain" not in head:
                    await asyncio.sleep(WITHOUT_ROUTE)
                    break
                stamp = await reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))
                if int(stamp) > watched["seen"]:
                    break
        finally:
            writer.close()
        await self.send({"do": "refresh"})
