"""A browser tab without the browser: it speaks Streamlit's websocket protocol, on this computer only."""

import asyncio
import json
import re
from collections.abc import Iterator
from http.cookies import SimpleCookie
from typing import Any
from urllib.request import Request
from uuid import uuid4

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin, Subprotocol

from .server import DIRECT


class Tab:
    """After each `run`, `elements` is what the page shows and `query` is the address bar."""

    _socket: ClientConnection

    def __init__(self, port: int, page: str, query: str = "") -> None:
        self.origin, self.page, self.query = f"http://127.0.0.1:{port}", page, query
        self.received = 0  # Bytes.
        self._shown: dict[tuple[int, ...], ForwardMsg] = {}
        self._serial = 0
        self._session = self._page_hash = ""
        self._widgets: dict[str, WidgetState] = {}
        self._cached: dict[str, ForwardMsg] = {}  # As in a browser, the server need not send these again.

    async def open(self) -> None:
        self._socket = await connect(
            f"ws{self.origin.removeprefix('http')}/_stcore/stream",
            origin=Origin(self.origin),
            subprotocols=[Subprotocol("streamlit")],
            proxy=None,
            max_size=None,
            open_timeout=60,
            ping_interval=None,
        )
        await self.run()

    async def close(self) -> None:
        await self._socket.close()

    @property
    def elements(self) -> Iterator[Element]:
        return (message.delta.new_element for message in self._shown.values())

    def widget(self, key: str) -> Any:
        parts = (getattr(element, kind) for element in self.elements if (kind := element.WhichOneof("type")))
        return next(part for part in parts if getattr(part, "id", "").endswith(f"-{key}"))

    def data(self, key: str) -> Any:
        """What the server gave one of our own components."""
        part = self.widget(key)
        data = json.loads(part.bytes or part.json)
        return data[1] if isinstance(data, list) else data  # `components.call` puts a name first.

    def words(self, marker: str) -> str:
        """The text of the HTML that contains `marker`."""
        bodies = [element.html.body for element in self.elements]
        bodies.append(self.data("editor").get("lesson", {}).get("html", ""))
        found = (body for body in bodies if marker in body)
        return re.sub("<[^>]*>", "", "".join(found)).replace("−", "-")

    async def post(self, key: str, channel: str, body: object) -> None:
        """Send one message through the component `key`, as `outbox.js` does."""
        self._serial += 1
        envelope = {
            "session": self.data(key)["receipt"]["session"],
            "serial": self._serial,
            "written": 0,
            "hasPlotly": True,
            "channels": {"slots": [{"id": "0", "body": []}], channel: [{"id": uuid4().hex, "body": body}]},
        }
        await self._set(WidgetState(id=self.widget(key).id, json_value=json.dumps({"mail": envelope})))

    async def click(self, key: str) -> None:
        await self.run(WidgetState(id=self.widget(key).id, trigger_value=True))

    async def upload(self, key: str, name: str, data: bytes) -> None:
        request = BackMsg()
        request.file_urls_request.request_id = "1"
        request.file_urls_request.session_id = self._session
        request.file_urls_request.file_names.append(name)
        await self._socket.send(request.SerializeToString())
        while not (message := await self._receive()).HasField("file_urls_response"):
            pass
        urls = message.file_urls_response.file_urls[0]
        await asyncio.to_thread(self._put, urls.upload_url, name, data)
        state = WidgetState(id=self.widget(key).id)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=name, size=len(data), file_id=urls.file_id, file_urls=urls
        )
        await self._set(state)

    async def run(self, *triggers: WidgetState) -> None:
        """Ask for the page, and wait until all of it has come."""
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.page_name, state.page_script_hash = self.query, self.page, self._page_hash
        changed = {widget.id for widget in triggers}
        state.fragment_id = next((m.delta.fragment_id for m in self._shown.values() if _id(m) in changed), "")
        state.widget_states.widgets.extend((self._widgets | {each.id: each for each in triggers}).values())
        state.cached_message_hashes.extend(self._cached)
        await self._socket.send(request.SerializeToString())
        cached = {}
        while True:
            message = await self._receive()
            path = tuple(message.metadata.delta_path)
            if message.ref_hash:
                message = self._cached[message.ref_hash]
            if message.metadata.cacheable:
                cached[message.hash] = message
            match message.WhichOneof("type"):
                case "new_session":
                    self._session = message.new_session.initialize.session_id
                    if not message.metadata.run.fragment_ids:
                        self._shown = {}
                case "navigation":
                    self._page_hash = message.navigation.page_script_hash
                case "page_info_changed":
                    self.query = message.page_info_changed.query_string
                case "delta" if message.delta.HasField("new_element"):
                    self._shown[path] = message
                case "script_finished" if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    self._cached = cached
                    return

    async def _set(self, state: WidgetState) -> None:
        self._widgets[state.id] = state
        await self.run(state)

    async def _receive(self) -> ForwardMsg:
        data = await self._socket.recv(decode=False)
        self.received += len(data)
        message = ForwardMsg()
        message.ParseFromString(data)
        return message

    def _put(self, path: str, name: str, data: bytes) -> None:
        with DIRECT.open(f"{self.origin}/_stcore/health", timeout=60) as reply:
            token = SimpleCookie(reply.headers["Set-Cookie"])["_streamlit_xsrf"].value
        head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        headers = {
            "Content-Type": "multipart/form-data; boundary=edge",
            "Cookie": f"_streamlit_xsrf={token}",
            "X-Xsrftoken": token,
            "Origin": self.origin,
        }
        body = head.encode() + data + b"\r\n--edge--\r\n"
        DIRECT.open(Request(self.origin + path, body, headers, method="PUT"), timeout=60).close()


def _id(message: ForwardMsg) -> str:
    element = message.delta.new_element
    kind = element.WhichOneof("type")
    return getattr(getattr(element, kind), "id", "") if kind else ""
