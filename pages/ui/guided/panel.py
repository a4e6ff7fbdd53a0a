"""Draws one guided screen: as a page of its lesson, or alone for a class."""

from collections.abc import Callable
from typing import Any

from lessons.guided.progress import read_typed
from lessons.guided.screen import Screen
from lessons.guided.view import view
from pages.ui import components, state

from .screen_html import screen_data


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
    in. `revealed` shows the right answer and its explanation, and takes no more answers.
    """
    visit = state.current()
    # Moves so far, and answers that could not be read, are not the caller's to keep.
    latest: dict[Screen, tuple[str, ...]] = visit.memory(f"guided/{key}", dict)
    for message in visit.inbox.waiting(key):
        match message.body:
            case {"action": "answer", "screen": screen.key, "typed": sent} if not revealed:
                given = read_typed(sent)
                if on_answer and view(screen, given).answered:
                    on_answer(given)
                latest[screen] = given
        visit.inbox.acknowledge(key, message)
    now = view(screen, latest.get(screen, typed), shown=revealed, marked=marked)
    mount(key, screen_data(now, helped=marked))
