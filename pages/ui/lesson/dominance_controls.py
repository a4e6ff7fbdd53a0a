"""Letting the visitor choose what to delete. The link keeps the choices, as in `delete=r3,c1`."""

import re

import streamlit as st

from lessons.course.dominance.working import refusal
from lessons.render import html
from pages.ui import state
from pages.ui.controls.settings import literal, pick
from solver import Game
from solver.game import Player
from solver.methods.dominance import Reduction, reduce, reduce_by_choice

_SIDES = {"r": Player.ROW, "c": Player.COLUMN}


def pick_reduction(game: Game, *, mixtures: bool) -> Reduction:
    """Delete everything dominated, only what is strictly dominated, or what the visitor chooses."""
    mode = pick(
        "What to delete", "dominance", {"weak": "All", "strict": "Strict only", "choose": "Let me choose"}
    )
    if mode == "choose":
        return choose_deletions(game, mixtures=mixtures)
    return reduce(game, strict_only=mode == "strict", mixtures=mixtures)


def choose_deletions(game: Game, *, mixtures: bool = False) -> Reduction:
    """Offer every remaining strategy for deletion. A wrong choice is shown why it is not dominated."""
    visit = state.current()
    written = re.findall(r"([rc])([0-9]{1,2})", visit.settings.get("delete", ""))
    choices = [(_SIDES[side], int(number) - 1) for side, number in written]
    reduction = reduce_by_choice(game, choices, mixtures=mixtures or visit.board.mixtures)
    made = choices[: len(reduction.deletions)]

    def keep(chosen: list[tuple[Player, int]]) -> None:
        visit.set("delete", ",".join(f"{player.value[0]}{index + 1}" for player, index in chosen))
        visit.set("step", None)

    def offer(player: Player) -> None:
        st.html(f'<span class="ps-prompt">Delete a {player.value}:</span>', width=110)
        for index in reduction.kept(player):
            label, key = literal(game.strategies(player)[index]), f"delete_{player.value}_{index}"
            st.button(label, key, on_click=keep, args=([*made, (player, index)],))

    st.button("Put the last one back", "undelete", on_click=keep, args=(made[:-1],), disabled=not made)
    with st.container(key="deleting", gap="xsmall"):
        for player in Player:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                offer(player)
    for player, index in choices[len(made) :][:1]:
        if index in reduction.kept(player):
            st.html(
                f'<div class="ps-refusal" role="status">{html.block(refusal(reduction, player, index))}</div>'
            )
    return reduction
