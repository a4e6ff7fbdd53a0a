"""The server's half of `outbox.js`: it applies each message from the browser once, and in order.

The browser sends all that it is holding in one numbered envelope, as the state of one of our components.
Streamlit repeats that state at every run, even after a restart, so an envelope names the session it is for.
"""

from collections.abc import Callable
from dataclasses import dataclass
from secrets import token_hex
from threading import RLock
from typing import Any

from .storage import BrowserStorage

_BATCH = 100  # As in outbox.js.
_MAX_ID = 64


@dataclass(frozen=True)
class Message:
    id: str  # Random, and the same however often the message is sent.
    body: Any  # JSON from the visitor, so check it before use.


class Inbox:
    def __init__(self, envelope_of: Callable[[str], Any]) -> None:
        """`envelope_of` returns the envelope last sent by the component with a given key."""
        self.session = token_hex(8)
        self.storage = BrowserStorage()
        self.has_plotly = False  # Until the browser says that it has, a graph is also sent as a drawing.
        self._envelope_of = envelope_of
        self._carriers: list[str] = []
        self._serial = 0
        self._channels: dict[str, Any] = {}
        self._last: dict[str, str] = {}  # The id last acknowledged on each channel.
        self._lock = RLock()  # A run from before a reconnection can still be going.

    def receive(self, channel: str, apply: Callable[[Message], object]) -> None:
        """Call `apply` with each new message. It must not draw, as Streamlit may stop a script that does."""
        self.collect()
        self.deliver(channel, apply)

    def deliver(self, channel: str, apply: Callable[[Message], object]) -> None:
        """As `receive`, from the envelope that is already open. Looking for a newer one is slow."""
        with self._lock:
            for message in self._new(channel):
                self._last[channel] = message.id  # First, so that one that fails is not tried for ever.
                apply(message)

    def waiting(self, channel: str) -> list[Message]:
        """Return the new messages. Any that is not acknowledged stays in the browser, and comes again."""
        self.collect()
        return self._new(channel)

    def acknowledge(self, channel: str, message: Message) -> None:
        """Mark `message`, and all before it, as dealt with."""
        with self._lock:
            if message in self._new(channel):
                self._last[channel] = message.id

    def receipt(self, key: str, *channels: str) -> dict[str, object]:
        """What the component `key` passes to `Channel.connect`. Its channel is `key`, unless it names any."""
        if key not in self._carriers:
            self._carriers.append(key)
        names = (*(channels or [key]), "slots")
        return {
            "session": self.session,
            "acknowledged": {name: self._last[name] for name in names if name in self._last},
            "writes": self.storage.writes(),
            "wantsSlots": self.storage.wanted,
        }

    def collect(self) -> None:
        """Open the newest envelope."""
        for envelope in [self._envelope_of(key) for key in self._carriers]:
            self.open(envelope)

    def open(self, envelope: object) -> None:
        """Take an envelope, unless it is malformed, old or for another session."""
        with self._lock:
            match envelope:
                case {
                    "session": self.session,
                    "serial": int(serial),
                    "written": int(written),
                    "channels": dict(channels),
                    **rest,
                } if serial > self._serial:
                    self._serial, self._channels = serial, channels
                    self.has_plotly = rest.get("hasPlotly") is True
                    self.storage.confirm(written)  # First, or a change already made would hide another tab's.
                    self.deliver("slots", lambda message: self.storage.restore(message.body))
                    self.deliver("frame", lambda _: None)  # It asks only for the page to be run.

    def _new(self, channel: str) -> list[Message]:
        """The browser drops messages only from the front, so those after the last one applied are new."""
        sent, messages = self._channels.get(channel), list[Message]()
        for entry in sent[:_BATCH] if isinstance(sent, list) else ():
            match entry:
                case {"id": str(name)} if name == self._last.get(channel):
                    messages.clear()
                case {"id": str(name), "body": body} if len(name) <= _MAX_ID:
                    messages.append(Message(name, body))
        return messages
