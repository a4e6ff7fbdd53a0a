"""How much of the working is on show. The link keeps the place, as `step=3` or `step=all`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from lessons.document.blocks import Marks, Picture, Working

ALL = "all"


def is_presenting(settings: Mapping[str, str]) -> bool:
    return settings.get("present", "0").lower() not in ("0", "no", "false")


def steps_wanted(settings: Mapping[str, str]) -> int | None:
    """How many steps the link asks for, or None for everything. A presenter starts with none."""
    typed = settings.get("step", "")
    if re.fullmatch("[0-9]{1,4}", typed):
        return int(typed)
    return 0 if is_presenting(settings) and typed != ALL else None


def for_phones(settings: Mapping[str, str]) -> dict[str, str]:
    """Settings that reveal just what these do, but without the projector's layout."""
    shared = {key: value for key, value in settings.items() if key != "present"}
    if is_presenting(settings) and (wanted := steps_wanted(settings)) is not None:
        shared |= {"step": str(wanted), "result": "last"}
    return shared


@dataclass(frozen=True)
class Place:
    working: Working
    at: int | None  # How many steps are on show, or None for everything.
    result_last: bool  # The Result is a step of its own, and does not come with the last one.

    @classmethod
    def of(cls, working: Working, settings: Mapping[str, str]) -> Place:
        wanted = steps_wanted(settings)
        at = None if wanted is None else min(wanted, len(working.steps))
        return cls(working, at, is_presenting(settings) or settings.get("result") == "last")

    @property
    def shown(self) -> int:
        return len(self.working.steps) if self.at is None else self.at

    @property
    def finished(self) -> bool:
        result_waits = self.result_last and bool(self.working.result)
        return self.at is None or (self.at == len(self.working.steps) and not result_waits)

    @property
    def marks(self) -> Marks:
        return self.working.marks(self.shown)

    @property
    def picture(self) -> Picture | None:
        return self.working.picture(self.shown)

    @property
    def revealed(self) -> Working:
        """The working without anything that is not on show."""
        if self.finished:
            return self.working
        return replace(self.working, steps=self.working.steps[: self.shown], result=(), onward=None)
