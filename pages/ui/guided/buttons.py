"""The buttons that `screen.js` understands. Each has a name, by which it keeps the focus when redrawn."""

import json
from html import escape

from lessons.guided.view import View


def _button(name: str, content: str, classes: str, attributes: str) -> str:
    return f'<button type="button" class="{classes}" data-name="{name}" {attributes}>{content}</button>'


def action(name: str, content: str, classes: str, extra: str = "", **message: object) -> str:
    """Sends `message` to the server."""
    return _button(name, content, classes, f'data-send="{escape(json.dumps(message))}" {extra}')


def answer(name: str, content: str, classes: str, *choices: tuple[str, ...], extra: str = "") -> str:
    """Gives an answer. With more than one, the browser picks at random."""
    return _button(name, content, classes, f'data-answers="{escape(json.dumps(choices))}" {extra}')


def toggle(place: int, content: str, classes: str, *, on: bool, group: str = "", extra: str = "") -> str:
    """Adds a choice to the answer, or takes it out. Only one in a `group` can be on."""
    attributes = f'data-pick="#{place + 1}" data-group="{group}" aria-pressed="{str(on).lower()}" {extra}'
    return _button(f"pick-{place}", content, classes, attributes)


def local(name: str, content: str, classes: str, extra: str = "") -> str:
    """Handled in the browser, by its name."""
    return _button(name, content, classes, extra)


def number_box(view: View, index: int, label: str) -> str:
    """`label` is plain text. The screen has its own keypad, so a phone's keyboard stays away."""
    typed = view.typed[index].replace("-", "−") if view.typed else ""
    return (
        f'<input class="g-box" data-name="box-{index}" data-box="{index}" inputmode="none" maxlength="12" '
        f'autocomplete="off" aria-label="{escape(label)}" value="{escape(typed)}" '
        f'aria-invalid="{str(index in view.faults).lower()}"{" readonly" * view.done}>'
    )
