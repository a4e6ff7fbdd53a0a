"""Draws one guided screen: as a page of its lesson, or alone for a class."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lessons.guided.progress import Work, read_typed
from lessons.guided.screen import Screen
from lessons.guided.view import view
from pages.ui import components, state

from .screen_html import help_button, screen_data


@dataclass
class _Latest:
    """What was last done on a screen, such as the moves so far. It is forgotten when the screen changes."""

    screen: Screen | None = None
    work: Work | None = None


def mount(key: str, data: dict[str, Any]) -> None:
    components.style("guided/screen.css", "guided/matrix.css", "guided/figures.css")
    receipt = state.current().inbox.receipt(key)
    components.module("guided/screen.js", key, data | {"channel": key, "receipt": receipt})


def ask_screen(
    screen: Screen,
    typed: tuple[str, ...] = (),
    *,
    on_answer: Callable[[tuple[str, ...]], object] | None = None,
    marked: bool = True,
    revealed: bool = False,
    key: str = "screen",
) -> None:
    """Draw one screen by itself, and pass each whole answer to `on_answer`.

    `typed` is the answer that the caller already holds. The browser keeps an answer until `on_answer` has
    returned, so one that raises loses nothing. Unless `marked`, the learner is told only that their answer is
    in. `revealed` shows the right answer and its explanation, and takes no more answers. With no `on_answer`,
    the learner may also ask to be shown, or try again.
    """
    visit = state.current()
    latest = visit.memory(f"guided/{key}", _Latest)
    if latest.screen is not screen or revealed:
        latest.screen, latest.work = screen, None
    try:
        for message in visit.inbox.waiting(key):
            match None if revealed else message.body:
                case {"action": "answer", "screen": screen.key, "typed": sent}:
                    given = read_typed(sent)
                    if on_answer and view(screen, given).answered:
                        on_answer(given)
                    latest.work = Work(given)
                case {"action": "show" | "again" as action, "screen": screen.key} if on_answer is None:
                    latest.work = Work(shown=action == "show" and marked)
            visit.inbox.acknowledge(key, message)
    finally:  # The browser resends only while the screen is on the page.
        work = latest.work or Work(typed)
        now = view(screen, work.typed, shown=revealed or work.shown, marked=marked)
        actions = help_button(now) if on_answer is None and marked and not revealed else ""
        mount(key, screen_data(now, helped=marked) | {"actions": actions})
