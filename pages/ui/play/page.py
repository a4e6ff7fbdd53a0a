"""The layout that the three parts of the Play page share, and the boxes for mixes and counts."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import streamlit as st

from lessons.course.payoff_matrix.costs import with_costs
from lessons.curriculum import ACTIVITIES
from lessons.document.blocks import Block, Marks, Working
from lessons.examples import EXAMPLES
from lessons.render import html
from lessons.typed.mixes import EQUAL, OPTIMAL, read_mix, write_choice
from lessons.views.conditions import about
from lessons.views.place import Place
from pages.ui import components, state
from pages.ui.controls import html_buttons, more
from pages.ui.controls.settings import field, literal, pick, problem, tabs
from pages.ui.editor.grid import editor
from pages.ui.frame.heading import heading
from pages.ui.frame.page import open_page, sync
from pages.ui.lesson import unknown_controls
from pages.ui.lesson.stepper import find_place, result_html, steps_html
from pages.ui.share import share_dialog
from solver import Game, InputError
from solver.game import Player, Vector
from solver.route import MAX_WORKING
from solver.table import PayoffTable

_PAGE = ACTIVITIES["play"]
_UNDER_MORE = ("learners", "dice")
_CENTRED = (
    '<p class="ps-notice">Every pair has the same total. Half of it is taken off each score here, which '
    "makes the game zero-sum.</p>"
)
_COSTS = '<p class="ps-notice">The entries are costs, so every sign is changed here to give pay-offs.</p>'


class PlayPage:
    """As in a lesson, every container is made on every run, so that the editor keeps the focus."""

    def __init__(self) -> None:
        self.visit = open_page("play", "Play · Playsafe", EXAMPLES["rock-paper-scissors"].draft)
        components.style("play/play.css")
        with st.container(key="scrolling"):
            components.module("lesson/reveal.js", "reveal_replies", None)
        counters = self.visit.settings.get("view", "").lower() == "counters"
        self._buttons = heading(_PAGE, with_game=not counters)
        with st.container(key="tabs"):
            self.view = tabs(_PAGE.views)
        with st.container(key=f"play_{self.view}"):
            with st.container(key="board"):
                self.matrix, self.picture = st.container(key="matrix"), st.container(key="picture")
            with st.container(key="text"):
                self._modes, self.stage = st.container(key="modes"), st.container(key="stage")
                self._letters = st.container(key="letters")
                self.options = st.container(key="options", horizontal=True, vertical_alignment="bottom")
                self._result, self.dial = st.container(key="result"), st.container(key="dial")
                self.notes, self.ending = st.container(key="working"), st.container(key="ending")
        self.marks: Marks | None = None
        self.with_editor = not counters
        self._working = Working((), ()) if counters else None  # Counters has no matrix to download.

    def mode(self) -> str:
        modes, row = _PAGE.modes[self.view], list[str]()
        with html_buttons.gathering(row):
            mode = pick("Activity", "mode", more.offered(modes, _UNDER_MORE, "mode"))
        if modes.keys() & _UNDER_MORE:
            row.append(more.button())
        self._modes.html(f'<div class="ps-activities">{"".join(row)}</div>')
        return mode

    def game(self) -> Game:
        """Return the game in the editor, or raise an `InputError` that says why it cannot be played."""
        visit = self.visit
        if visit.draft and visit.draft.large:
            raise InputError(
                f"Games up to {MAX_WORKING} × {MAX_WORKING} can be played here, and yours is larger. "
                "Pick one from Examples."
            )
        if visit.draft and visit.draft.problems:
            raise InputError("You can play as soon as every cell of the matrix has a number.")
        with self._letters:
            unknown_controls.sliders()
            if (game := visit.game) is None:
                raise InputError(visit.why_no_game)
            if visit.costs:
                st.html(_COSTS)
            if visit.form and visit.form.let(visit.values).constant_sum:
                st.html(_CENTRED)
        return game

    def result(self, blocks: Iterable[Block]) -> None:
        """Show a result for the game in the editor, saying what was assumed about it."""
        if payoffs := self.visit.payoffs:
            blocks = about(Working((), tuple(blocks)), payoffs, self.visit.values).result
        self._result.html(f'<div class="ps-result">{html.blocks(blocks)}</div>')

    def note(self, blocks: Iterable[Block]) -> None:
        self.notes.html(f'<div class="ps-working ps-notes">{html.blocks(blocks)}</div>')

    def work(self, working: Working, game: Game | None = None) -> Place:
        """Show working for the game in the editor or, if there is no editor, for `game`."""
        if self.with_editor and (form := self.visit.form) and (payoffs := self.visit.payoffs):
            working = about(working, payoffs, self.visit.values)
            if self.visit.costs:
                working = with_costs(working, form, solved=False)
        elif game:
            working = replace(working, table=PayoffTable.of(game))
        place = find_place(working, self.visit)
        self.notes.html(steps_html(place, self.visit))
        self._result.html(result_html(place, self.visit))
        self.marks, self._working = place.marks, place.revealed
        return place

    @contextmanager
    def showing(self) -> Iterator[None]:
        """Show any `InputError` as a message, then draw the editor, whose marks are known by then."""
        try:
            yield
        except InputError as error:
            with self._result:
                problem(str(error))
        if self.with_editor:
            with self.matrix:
                editor(self.visit, self.marks)
        else:
            sync(self.visit)
        with self._buttons:
            share_dialog.button(self.visit, self._working)


def mix_box(label: str, key: str, game: Game, player: Player, default: str) -> str:
    """A text box for `player`'s mix, with a menu of ready ones. Returns the text, for `mix_in` to read."""
    ready = {OPTIMAL: "The optimal mix", EQUAL: "All equally often"} | {
        write_choice(game, player, k): f"Always {name}" for k, name in enumerate(game.strategies(player))
    }
    with st.container(key=f"mixbox_{key}", horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        typed = field(literal(label), key, placeholder=default)
        picked = st.menu_button(
            "Choose", list(ready), format_func=lambda words: literal(ready[words]), key=f"choose_{key}"
        )
    if picked:
        state.current().set(key, picked)
        st.rerun()
    return typed.strip() or default


def mix_in(typed: str, game: Game, player: Player) -> Vector:
    try:
        return read_mix(typed, game, player)
    except InputError as error:
        raise InputError(f"{game.name(player)}’s mix: {error}") from None


def count_box(label: str, key: str, default: int) -> str:
    return field(label, key, placeholder=f"{default:,}", width=104).strip() or str(default)


def count_in(typed: str, name: str, least: int, most: int) -> int:
    if re.fullmatch(r"[0-9]{1,15}|[0-9]{1,3}([, ][0-9]{3}){1,4}", typed):
        number = int(re.sub("[, ]", "", typed))
        if least <= number <= most:
            return number
    raise InputError(f"{name} must be a whole number from {least} to {most:,}, not “{typed[:24]}”.")
