"""Best reply: to a belief, one mix against another, and what information is worth in polite Morra."""

from fractions import Fraction
from functools import lru_cache
from html import escape

import streamlit as st

from lessons.examples import EXAMPLES
from lessons.play.best_reply import explain_reply
from lessons.play.expected_payoff import explain_meeting
from lessons.play.gain_and_risk import blend_chart, blend_in_words
from lessons.play.polite_morra import explain_information
from lessons.render import html
from lessons.steps.scene import Scene
from lessons.typed.mixes import OPTIMAL, write_choice, write_mix
from pages.ui import state
from pages.ui.controls.settings import pick_player
from pages.ui.pictures.show import draw
from solver import Game
from solver.game import Player
from solver.play.best_reply import Blend, Reply, best_reply
from solver.play.expected_payoff import advantage, meet

from .page import PlayPage, count_box, count_in, mix_box, mix_in

_MAX_ROUNDS = 10**9
_HALFWAY = 50
_best_reply = lru_cache(maxsize=32)(best_reply)  # So that the slider does not solve the game again.


def play_reply(page: PlayPage) -> None:
    {"best": _best, "both": _both, "morra": _morra}[page.mode()](page)


def _belief_box(game: Game, player: Player) -> str:
    other = player.opponent
    label = f"{game.name(other)} plays (a name, or probabilities)"
    return mix_box(label, "belief", game, other, write_choice(game, other, 0))


def _best(page: PlayPage) -> None:
    game = page.game()
    with page.options:
        player = pick_player("You are", game)
        typed = _belief_box(game, player)
    reply = _best_reply(game, player, mix_in(typed, game, player.opponent))
    working = explain_reply(game, reply)
    place = page.work(working)
    if place.shown == len(place.working.steps) and reply.gain:
        with page.dial:
            blend = _blend(game, reply)
        with page.picture:
            draw(blend_chart(reply, blend))


def _blend(game: Game, reply: Reply) -> Blend:
    visit = state.current()
    typed = visit.settings.get("blend", "")
    percent = int(typed) if typed in map(str, range(101)) else _HALFWAY
    st.slider(
        "Slide from the optimal mix (0%) to the best reply (100%)",
        0,
        100,
        format="%d%%",
        **state.bind("blend", percent, lambda new: visit.set("blend", str(new))),
    )
    blend = reply.blend(Fraction(percent, 100))
    st.html(f'<div class="ps-readout" role="status">{html.block(blend_in_words(game, blend))}</div>')
    return blend


def _both(page: PlayPage) -> None:
    game = page.game()
    with page.options:
        player = pick_player("You are", game)
        length = count_box("Rounds", "rounds", 100)
        typed = {
            player: mix_box(f"{game.name(player)} plays", "mix", game, player, OPTIMAL),
            player.opponent: _belief_box(game, player),
        }
    row_mix, column_mix = (mix_in(typed[side], game, side) for side in Player)
    meeting = meet(game, row_mix, column_mix, count_in(length, "The number of rounds", 1, _MAX_ROUNDS))
    page.work(explain_meeting(game, meeting, player))


def _morra(page: PlayPage) -> None:
    """This one has its own game, and leaves the visitor's alone unless they ask."""
    plain, polite = EXAMPLES["morra"], EXAMPLES["polite-morra"]
    game = polite.draft.game
    assert game is not None
    found = advantage(game, len(plain.draft.rows))
    page.with_editor = False
    page.stage.html(f"<p>{escape(plain.story)} {escape(polite.story)}</p>")
    page.work(explain_information(game, found), game)
    page.picture.html(f'<div class="ps-morra">{html.block(Scene.of(game).table(page.marks))}</div>')

    def try_it() -> None:
        page.visit.load_example(polite)
        page.visit.settings = page.visit.lasting | {
            "view": "reply",
            "belief": write_mix(found.habits[0].meeting.column_mix),
        }

    page.ending.button("Try other beliefs in this game", on_click=try_it)
