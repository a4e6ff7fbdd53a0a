"""The buttons with which a student ticks the parts of their question, in order."""

from html import escape

from lessons.views.controls import Tick, Ticks
from pages.ui.controls.html_buttons import button


def ticks_html(ticks: Ticks) -> str:
    if ticks.everything:
        groups = "".join(
            f"<p>{escape(title)}</p><div>{''.join(map(_tick, group))}</div>"
            for title, group in ticks.groups.items()
        )
    else:
        groups = f"<div>{''.join(_tick(tick) for group in ticks.groups.values() for tick in group)}</div>"
    more = button(
        "Fewer kinds of question" if ticks.everything else "More kinds of question",
        "tasks",
        {"tasks": None if ticks.everything else "all"},
        f'aria-expanded="{str(ticks.everything).lower()}"',
    )
    prompt = "What does your question ask? Tick its parts in order."
    heading = f'<span aria-hidden="true">{prompt}</span>'
    return f'<div class="ps-ticks" role="group" aria-label="{prompt}">{heading}{groups}{more}</div>'


def _tick(tick: Tick) -> str:
    # The view is named so that the tab stays open when the last tick is taken off.
    changes = {"ask": tick.after or None, "view": "exam", "step": None}
    pressed = f'aria-pressed="{str(bool(tick.parts)).lower()}" data-part="{tick.parts}"'
    return button(tick.label, f"ask:{tick.slug}", changes, pressed)
