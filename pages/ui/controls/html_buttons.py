"""Buttons in plain HTML that change the link's settings. `presses.js` sends a press to the server.

A Streamlit widget costs about as much at each run as a whole paragraph of working, so the controls that every
lesson has are drawn this way, and many of them can share one element.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from html import escape

import streamlit as st

Changes = Mapping[str, str | None]

_gathering: ContextVar[list[str] | None] = ContextVar("gathering", default=None)


def button(label: str, name: str, changes: Changes | None, attributes: str = "") -> str:
    """A button that applies `changes`, or is disabled without them. `name` identifies it across redraws."""
    action = 'aria-disabled="true"' if changes is None else f'data-set="{_written(*changes.items())}"'
    return f'<button type="button" data-press="{escape(name)}" {action} {attributes}>{escape(label)}</button>'


@lru_cache(maxsize=256)
def _written(*changes: tuple[str, str | None]) -> str:
    return escape(json.dumps(dict(changes)))


def radios(
    label: str, key: str, options: Mapping[str, tuple[str, Changes]], value: str | None, kind: str
) -> str:
    """`options` maps each word in the link to its label and what choosing it changes."""
    stop = value if value in options else next(iter(options))
    buttons = "".join(
        button(
            words,
            f"{key}:{option}",
            changes,
            f'role="radio" aria-checked="{str(option == value).lower()}" tabindex="{(option == stop) - 1}"',
        )
        for option, (words, changes) in options.items()
    )
    group = f'<div role="radiogroup" aria-label="{escape(label)}">{buttons}</div>'
    return f'<div class="ps-{kind}"><span aria-hidden="true">{escape(label)}</span>{group}</div>'


def draw(html: str, *, stretch: bool = False) -> None:
    if (gathered := _gathering.get()) is None:
        st.html(html, width="stretch" if stretch else "content")
    else:
        gathered.append(html)


@contextmanager
def gathering(into: list[str]) -> Iterator[None]:
    """Collect the HTML that `draw` is given in `into`, so that the caller can draw it as one element."""
    token = _gathering.set(into)
    try:
        yield
    finally:
        _gathering.reset(token)
