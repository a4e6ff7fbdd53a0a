"""What a visitor sees of heavy work: a bar while it goes on, and downloads that say when they fail."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from lessons.large.limits import SECONDS, reporting
from pages.ui import components, state
from solver import InputError

from .settings import problem

Offer = Callable[..., None]
_WANTED_FOR = 30.0  # Seconds. After this, a download that was left half made does not start again.


@contextmanager
def progress(doing: str) -> Iterator[None]:
    """Show a bar, such as "Reading the file… 3 s", while a `within_limits` call inside is waiting."""
    place = st.empty()

    def report(seconds: float) -> None:
        place.progress(min(seconds / SECONDS, 1.0), f"{doing}… {seconds:.0f} s")

    try:
        with reporting(report):
            yield
    finally:
        place.empty()


@contextmanager
def downloads(key: str) -> Iterator[Offer]:
    """Buttons whose files are made only when asked for, with progress or a refusal shown after the block.

        with downloads("sheet") as offer:
            offer("Answers (PDF)", "answers.pdf", "application/pdf", make, type="primary")

    `make` returns the bytes or raises InputError, and `offer` passes its keywords to `st.button`.
    `st.download_button` alone can show neither progress nor the reason for a failure.
    """
    # A click is remembered until its file is saved, because any edit interrupts the run that is making it.
    wanted: dict[str, float] = state.current().memory(f"downloads_{key}", dict)
    offered: dict[str, tuple[str, str, Callable[[], bytes]]] = {}

    def want(button: str) -> None:
        wanted[button] = time.monotonic()

    def forget(button: str) -> None:
        wanted.pop(button, None)

    def offer(label: str, name: str, mime: str, make: Callable[[], bytes], **style: Any) -> None:
        button = style.setdefault("key", name)
        offered[button] = name, mime, make
        st.button(label, on_click=want, args=(button,), **style)

    yield offer
    for button, asked_at in list(wanted.items()):
        if button not in offered or time.monotonic() > asked_at + _WANTED_FOR:
            forget(button)
            continue
        name, mime, make = offered[button]
        try:
            with progress("Making the file"):
                data = make()
        except InputError as error:
            problem(str(error))
            forget(button)
            continue
        with st.container(key=f"saving_{button}", gap=None):
            st.download_button(
                "Save the file", data, name, mime, key=f"save_{button}", on_click=forget, args=(button,)
            )
            components.module("controls/save.js", f"press_{button}", asked_at)
