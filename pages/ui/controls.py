"""Widgets for the settings that live in the link."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from lessons.boards import BOARDS, Board
from lessons.render import markdown
from solver import Game
from solver.game import Player

from . import state


def literal(words: str) -> str:
    """A user's text for a label. Streamlit reads labels as Markdown, then finds links, emoji and arrows."""
    return re.sub(r"\\[:\-<>@.=]", "\u2060\\g<0>\u2060", markdown.escape(words))


def pick(label: str, key: str, options: Mapping[str, str], default: str | None = None) -> str:
    """One of a few `options`, which map the link's word to the label. The default stays out of the link."""
    visit = state.current()
    default = default or next(iter(options))
    value = visit.settings.get(key, "").lower()
    value = value if value in options else default
    st.segmented_control(
        label,
        list(options),
        format_func=lambda option: literal(options[option]),
        required=True,
        **state.bind(
            f"pick_{key}_{default}", value, lambda new: visit.set(key, None if new == default else new)
        ),
    )
    return value


def tabs(views: Mapping[str, str]) -> str:
    """The topics of a page, of which the first is the default. A change of topic starts at all its steps."""
    visit, default = state.current(), next(iter(views))
    value = visit.settings.get("view", "").lower()
    value = value if value in views else default

    def choose(view: str) -> None:
        visit.set("view", None if view == default else view)
        visit.set("step", None)

    if len(views) > 1:
        st.pills(
            "Topic",
            list(views),
            format_func=lambda view: literal(views[view]),
            required=True,
            label_visibility="collapsed",
            **state.bind(f"view_{'_'.join(views)}", value, choose),
        )
    return value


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
    return BOARDS[pick("Notation", "board", {board.key: board.name for board in BOARDS.values()})]


def pick_cell(game: Game) -> tuple[int, int]:
    """A row and a column, kept in the link as `cell=1,2` and counted from 1 there."""
    visit = state.current()
    found = re.fullmatch(r"([0-9]{1,2}),([0-9]{1,2})", visit.settings.get("cell", "1,2"))
    wanted = (int(found[1]) - 1, int(found[2]) - 1) if found else (0, 0)
    row, column = (min(max(index, 0), size - 1) for index, size in zip(wanted, game.shape, strict=True))

    def choose(player: Player, names: Sequence[str], index: int, held: int) -> None:
        def moved(name: str) -> None:
            if name in names:
                i, j = player.cell(names.index(name), held)
                visit.set("cell", f"{i + 1},{j + 1}")

        label = literal(f"{game.name(player)} plays")
        st.selectbox(label, names, width=160, **state.bind(f"cell_{player.value}", names[index], moved))

    choose(Player.ROW, game.rows, row, column)
    choose(Player.COLUMN, game.columns, column, row)
    return row, column


def stepper(count: int) -> int | None:
    """Back, Next step and Show all. Returns how many steps to show, or None for all of them."""
    visit = state.current()

    def position() -> int | None:
        typed = visit.settings.get("step", "")
        return min(max(int(typed), 1), count) if re.fullmatch("[0-9]{1,4}", typed) else None

    def move(by: int) -> None:
        visit.set("step", str(min(max((position() or 0) + by, 1), count)))

    shown = position()
    where = f"Step {shown} of {count}" if shown else f"{count} step{'s' * (count > 1)}"
    st.html(f'<div class="ps-heading"><h2>Working</h2> <span>{where}</span></div>')
    st.button("Back", key="back", on_click=move, args=(-1,), disabled=shown in (None, 1))
    label = "Next step" if shown else "Step through"
    st.button(label, key="next", on_click=move, args=(1,), disabled=shown == count, type="primary")
    st.button("Show all", key="all", on_click=visit.set, args=("step", None), disabled=shown is None)
    return shown
