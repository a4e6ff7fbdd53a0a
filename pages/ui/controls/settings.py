"""Widgets for the settings that live in the link."""

import re
from collections.abc import Mapping
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from lessons.boards import BOARDS, Board
from lessons.render import markdown
from pages.ui import state
from solver import Game
from solver.game import Player

from . import html_buttons


def literal(words: str) -> str:
    """Escape a user's text for a label, in which Streamlit would find Markdown, links, emoji and arrows."""
    return re.sub(r"\\[:\-<>@.=]", "\u2060\\g<0>\u2060", markdown.escape(words))


def pick(label: str, key: str, options: Mapping[str, str], default: str | None = None) -> str:
    """Offer `options` (word in the link: label) and return the chosen word. The link omits the default."""
    default = default or next(iter(options))
    value = _chosen(key, options, default)
    choices = {word: (words, {key: None if word == default else word}) for word, words in options.items()}
    html_buttons.draw(html_buttons.radios(label, key, choices, value, "pick"))
    return value


def tabs(views: Mapping[str, str], default: str = "") -> str:
    """Offer a page's topics as tabs and return the chosen one. Changing tab resets the step."""
    default = default or next(iter(views))
    value = _chosen("view", views, default)
    choices = {
        word: (words, {"view": None if word == default else word, "step": None})
        for word, words in views.items()
    }
    if len(views) > 1:
        html_buttons.draw(html_buttons.radios("Topic", "view", choices, value, "tabs"), stretch=True)
    return value


def _chosen(key: str, options: Mapping[str, str], default: str) -> str:
    value = state.current().settings.get(key, "").lower()
    return value if value in options else default


def field(label: str, key: str, **style: Any) -> str:
    """A text box whose contents are kept in the link, exactly as typed."""
    visit = state.current()
    value = visit.settings.get(key, "")
    st.text_input(
        label, autocomplete="off", **style, **state.bind(f"field_{key}", value, partial(visit.set, key))
    )
    return value


def problem(message: str) -> None:
    st.html(f'<p class="ps-problem" role="alert">{escape(message)}</p>')


def pick_player(label: str, game: Game, default: Player = Player.ROW) -> Player:
    return Player(
        pick(label, "player", {player.value: game.name(player) for player in Player}, default.value)
    )


def pick_board() -> Board:
    return BOARDS[pick("Course", "board", {board.key: board.name for board in BOARDS.values()})]
