"""The "More" button. What few visitors need waits behind it, and the link has `more=1` while it is open."""

from collections.abc import Collection, Mapping

from pages.ui import state

from . import html_buttons


def is_open() -> bool:
    return "more" in state.current().settings


def button(label: str = "More") -> str:
    changes = {"more": None if is_open() else "1"}
    return html_buttons.button(label, "more", changes, f'aria-expanded="{str(is_open()).lower()}"')


def offered(options: Mapping[str, str], extra: Collection[str], key: str) -> dict[str, str]:
    """The options to show now: those in `extra` only if More is open, or if the link's `key` names one."""
    chosen = state.current().settings.get(key, "").lower()
    return {
        word: label for word, label in options.items() if is_open() or word not in extra or word == chosen
    }
