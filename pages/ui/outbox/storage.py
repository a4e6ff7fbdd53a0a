"""Data that a feature keeps in the browser, so that it outlasts a reload or a restart of the server."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Slot:
    """A place for one JSON value: in the visitor's tab, or shared by all the tabs of their browser."""

    name: str
    version: int
    scope: Literal["tab", "browser"] = "tab"
    upgrade: Callable[[int, Any], Any] = lambda version, value: None  # Converts what an older version stored.


class BrowserStorage:
    """The server's copy of the slots. A new session is not `ready` until the browser has sent them.

    Using a slot before then asks for them, and the page runs again when they come.
    """

    def __init__(self) -> None:
        self.ready = self.wanted = False
        self._texts: dict[tuple[str, str], str | None] = {}  # By scope and name.
        self._unwritten: dict[tuple[str, str], int] = {}  # The number of each change that the browser lacks.
        self._changes = 0

    def get(self, slot: Slot) -> Any:
        """Return the stored value, or None. The visitor can alter it, so check it before use."""
        self.wanted = not self.ready
        try:
            stored = json.loads(self._texts.get((slot.scope, slot.name)) or "null")
        except (ValueError, RecursionError):
            return None
        match stored:
            case {"version": int(version), "value": value} if version <= slot.version:
                return value if version == slot.version else slot.upgrade(version, value)
        return None

    def set(self, slot: Slot, value: object) -> None:
        """Store `value`, or remove it if None. Ignored until `ready`, so as not to replace what is stored."""
        self.wanted = not self.ready
        key = slot.scope, slot.name
        text = None if value is None else json.dumps({"version": slot.version, "value": value})
        if self.ready and text != self._texts.get(key):
            self._changes += 1
            self._texts[key], self._unwritten[key] = text, self._changes

    def writes(self) -> list[tuple[int, str, str, str | None]]:
        """The changes that the browser has still to make, in order."""
        return sorted((number, *key, self._texts[key]) for key, number in self._unwritten.copy().items())

    def confirm(self, written: int) -> None:
        """The browser has made the changes up to this number."""
        self._unwritten = {key: number for key, number in self._unwritten.items() if number > written}

    def restore(self, slots: Any) -> None:
        """Take the browser's slots, except those that have changed here since."""
        texts: dict[tuple[str, str], str | None] = {}
        for entry in slots if isinstance(slots, list) else ():
            match entry:
                case [str(scope), str(name), str(text)]:
                    texts[scope, name] = text
        self._texts = texts | {key: self._texts[key] for key in self._unwritten}
        self.ready, self.wanted = True, False
