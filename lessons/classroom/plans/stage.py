"""Where the teacher has got to in a plan: all that decides what the projector shows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from solver import InputError

from .items import Item, Link
from .plan import Plan


@dataclass(frozen=True)
class Stage:
    place: int | None = None  # The plan's item, from 0. None is the screen for joining.
    live: Link | None = (
        None  # A worked game's or guided screen's address, after the teacher's steps and edits.
    )
    aside: Item | None = None  # Something asked on the spur of the moment, on top of the plan's item.
    revealed: int = 0  # How many parts have had their answers shown. A vote or a match has one.
    step: int | None = None  # The step of a question's working that is open, from 0.

    def item(self, plan: Plan) -> Item | None:
        in_plan = self.place is not None and self.place < len(plan.items)
        return self.aside or (plan.items[self.place or 0] if in_plan else None)

    def dump(self) -> dict[str, Any]:
        return {
            "place": self.place,
            "live": self.live and str(self.live),
            "aside": self.aside and self.aside.dump(),
            "revealed": self.revealed,
            "step": self.step,
        }

    @classmethod
    def load(cls, stored: object) -> Stage:
        if not isinstance(stored, dict):
            raise InputError("That is not a place in a plan.")
        live, aside = stored.get("live"), stored.get("aside")
        return cls(
            _count(stored.get("place")),
            Link.read(str(live)) if live else None,
            Item.load(aside) if aside else None,
            _count(stored.get("revealed")) or 0,
            _count(stored.get("step")),
        )


def _count(value: object) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 1000 else None
