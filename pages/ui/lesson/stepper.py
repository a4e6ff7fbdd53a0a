"""Working that is revealed a step at a time. The link keeps the place, as `step=3` or `step=all`."""

import re
from dataclasses import dataclass

from lessons.document.blocks import Working, counted
from lessons.render import html
from pages.ui.controls.html_buttons import button
from pages.ui.state import Visit

_ALL = "all"
_LATER = "The result appears at the last step."
_START = "Press Page Down, or Next step, for each step."


@dataclass(frozen=True)
class Place:
    """How much working is shown. A reader starts with all of it, and a presenter with none."""

    working: Working
    at: int | None  # How many steps are on show, or None for everything.
    presenting: bool

    @classmethod
    def of(cls, working: Working, visit: Visit) -> "Place":
        typed, presenting = visit.settings.get("step", ""), visit.presenting
        if re.fullmatch("[0-9]{1,4}", typed):
            return cls(working, min(max(int(typed), int(not presenting)), len(working.steps)), presenting)
        return cls(working, 0 if presenting and typed != _ALL else None, presenting)

    @property
    def shown(self) -> int:
        return len(self.working.steps) if self.at is None else self.at

    @property
    def finished(self) -> bool:
        return self.at is None or (self.at == len(self.working.steps) and not self.presenting)

    def result(self) -> str:
        if self.finished:
            return f'<div class="ps-result"><h2>Result</h2>{html.blocks(self.working.result)}</div>'
        return f'<p class="ps-withheld">{_LATER if not self.presenting else "" if self.at else _START}</p>'

    def steps(self) -> str:
        steps = html.steps(self.working.steps[: self.shown], self.at)
        place = _ALL if self.at is None else self.at
        return f'{self._stepper()}<div class="ps-working" data-step="{place}">{steps}</div>'

    def _stepper(self) -> str:
        at, count = self.at, len(self.working.steps)
        places: list[int | None] = (
            [*range(count + 1), None] if self.presenting else [None, *range(1, count + 1)]
        )
        here = places.index(at)
        back, onward = places[max(here - 1, 1 - self.presenting) : here], places[here + 1 : here + 2]
        label = "Result" if onward == [None] else "Next step" if self.presenting or at else "Step through"
        where = f"Step {at} of {count}" if at else counted(count, "step")
        buttons = (
            self._button("Back", "back", back),
            self._button(label, "next", onward),
            self._button("Show all", "all", [] if at is None else [None]),
        )
        floating = " ps-floating" * (self.presenting or at is not None)
        return (
            f'<div class="ps-stepper{floating}"><h2>Working</h2> <span>{where}</span>{"".join(buttons)}</div>'
        )

    def _button(self, label: str, name: str, to: list[int | None]) -> str:
        """A button that goes to the place in `to`, or is disabled if `to` is empty."""
        if not to:
            return button(label, name, None)
        everything = _ALL if self.presenting else None
        return button(label, name, {"step": everything if to[0] is None else str(to[0])})
