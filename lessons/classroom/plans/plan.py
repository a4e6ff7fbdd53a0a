"""A lesson plan, and the file or link that holds it. Teachers keep both, so version 1 must always open."""

from __future__ import annotations

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace

from lessons.classroom.names import one_line
from solver import InputError

from .items import MAX_TITLE, Item

FORMAT, VERSION = "playsafe-plan", 1
MAX_ITEMS = 60
_MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Plan:
    title: str = "My plan"
    items: tuple[Item, ...] = ()

    def __post_init__(self) -> None:
        if len(self.items) > MAX_ITEMS:
            raise InputError(f"A plan can have at most {MAX_ITEMS} items.")

    def adding(self, item: Item) -> Plan:
        return replace(self, items=(*self.items, item))

    def replacing(self, place: int, *items: Item) -> Plan:
        """With `items` where the item at `place` was. Give none to remove it."""
        return replace(self, items=(*self.items[:place], *items, *self.items[place + 1 :]))

    def moving(self, place: int, to: int) -> Plan:
        items = list(self.items)
        items.insert(max(to, 0), items.pop(place))
        return replace(self, items=tuple(items))

    def on_board(self, board: str) -> Plan:
        """With this board's notation for every item that does not name its own."""
        links = (item.link.having(board=item.link.params.get("board", board)) for item in self.items)
        return replace(
            self, items=tuple(replace(i, link=link) for i, link in zip(self.items, links, strict=True))
        )

    def without_notes(self) -> Plan:
        return replace(self, items=tuple(replace(item, notes="") for item in self.items))

    def dump(self) -> dict[str, object]:
        items = [item.dump() for item in self.items]
        return {"format": FORMAT, "version": VERSION, "title": self.title, "items": items}

    @classmethod
    def load(cls, stored: object) -> Plan:
        if not isinstance(stored, dict) or stored.get("format") != FORMAT:
            raise InputError("This is not a Playsafe plan.")
        if stored.get("version") != VERSION:
            raise InputError(
                "This plan was saved by a newer release of Playsafe. Update Playsafe to open it."
            )
        if not isinstance(listed := stored.get("items"), list):
            raise InputError("This plan has no list of items.")
        items = []
        for number, item in enumerate(listed[: MAX_ITEMS + 1], 1):
            try:
                items.append(Item.load(item))
            except InputError as error:
                raise InputError(f"Item {number} of this plan cannot be opened. {error}") from None
        return cls(one_line(str(stored.get("title", "")), "A title", MAX_TITLE) or cls.title, tuple(items))

    def to_file(self) -> bytes:
        return json.dumps(self.dump(), ensure_ascii=False, indent=2).encode() + b"\n"

    @classmethod
    def from_file(cls, data: bytes) -> Plan:
        if len(data) > _MAX_BYTES:
            raise InputError("This is too large to be a Playsafe plan.")
        try:
            stored = json.loads(data)
        except json.JSONDecodeError as error:
            raise InputError(
                f"This is not a Playsafe plan, or it is damaged at line {error.lineno}."
            ) from None
        except (ValueError, RecursionError):
            raise InputError("This is not a Playsafe plan.") from None
        return cls.load(stored)

    def packed(self) -> str:
        """The value of `plan=` in a link: the file, compressed, in URL-safe base 64."""
        return urlsafe_b64encode(zlib.compress(json.dumps(self.dump()).encode(), 9)).decode().rstrip("=")

    @classmethod
    def unpack(cls, packed: str) -> Plan:
        unzip = zlib.decompressobj()
        try:
            data = unzip.decompress(urlsafe_b64decode(f"{packed}=="), _MAX_BYTES)
        except (ValueError, zlib.error):
            data = b""
        if not unzip.eof:
            raise InputError("The plan in this link was cut short or changed. Ask for the link again.")
        return cls.from_file(data)
