"""Working that is revealed a step at a time. The link keeps the place, as `step=3` or `step=all`."""

import re
from dataclasses import dataclass

import streamlit as st

from lessons.document import Working
from lessons.render import html

from . import state

_ALL = "all"
_LATER = "The result appears at the last step."


@dataclass(frozen=True)
class Place:
    shown: int  # Steps.
    result: str  # The result's HTML, or word of when it will appear.
    finished: bool


def show_steps(working: Working) -> Place:
    """Draw Back, Next step and Show all, and the steps so far.

    A reader starts with everything on show. A presenter starts with nothing, and asks for the result last.
    """
    visit, count = state.current(), len(working.steps)
    presenting = visit.presenting

    def position() -> int | None:
        typed = visit.settings.get("step", "")
        if re.fullmatch("[0-9]{1,4}", typed):
            return min(max(int(typed), not presenting), count)
        return 0 if presenting and typed != _ALL else None

    def move(by: int) -> None:
        now = position()
        if presenting and (now is None or now + by > count):
            visit.set("step", _ALL if by > 0 else str(count))
        else:
            visit.set("step", str(min(max((now or 0) + by, not presenting), count)))

    at = position()
    if presenting:
        first, last, label = at == 0, at is None, "Result" if at == count else "Next step"
    else:
        first, last, label = at in (None, 1), at == count, "Next step" if at else "Step through"
    with st.container(key="stepper", horizontal=True, vertical_alignment="center", gap="xsmall"):
        where = f"Step {at} of {count}" if at else f"{count} step{'s' * (count > 1)}"
        st.html(f'<div class="ps-heading"><h2>Working</h2> <span role="status">{where}</span></div>')
        st.button("Back", key="back", on_click=move, args=(-1,), disabled=first)
        st.button(label, key="next", on_click=move, args=(1,), disabled=last, type="primary")
        st.button(
            "Show all",
            key="all",
            on_click=visit.set,
            args=("step", _ALL if presenting else None),
            disabled=at is None,
        )
    shown = count if at is None else at
    steps = html.steps(working.steps[:shown], at)
    st.html(f'<div class="ps-working" data-step="{_ALL if at is None else at}">{steps}</div>')
    if at is None or (at == count and not presenting):
        return Place(
            shown, f'<div class="ps-result"><h2>Result</h2>{html.blocks(working.result)}</div>', True
        )
    hint = _LATER if not presenting else "" if at else "Press Page Down, or Next step, for each step."
    return Place(shown, f'<p class="ps-withheld">{hint}</p>', False)
