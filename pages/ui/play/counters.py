"""Counters: play on a drawn pile, then see why the winner wins."""

from dataclasses import dataclass
from itertools import islice, takewhile
from random import Random

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.play.counters import as_matrix, counters_of, explain_counters, matrix_in_words, rules_in_words
from lessons.play.matches import CountersMatch, MatchSetup
from lessons.play.saved import read_counters, write_counters
from lessons.render import html
from pages.ui.controls.settings import pick
from pages.ui.frame.page import script
from pages.ui.outbox.storage import BrowserStorage, Slot
from pages.ui.pictures.show import draw
from solver.play.counters import MAX_PILE, MAX_TAKE, Rules
from solver.play.counters_matrix import plans
from solver.route import MAX_WORKING

from .move_buttons import Key, Pad
from .page import PlayPage, count_box, count_in

_NEW = "new"
_OFFERED = 7  # Piles that can be opened as a matrix.
_SAVED = Slot("counters", version=1)


@dataclass
class _Seat:
    """The saved game stays until a move is made in another, so undoing a change brings it back."""

    storage: BrowserStorage
    match: CountersMatch | None = None
    news: str = ""

    def take(self, setup: MatchSetup) -> CountersMatch:
        old = self.match
        begun = old and any(turn.yours for turn in old.turns)
        if old and old.setup == setup and begun:
            return old
        if saved := read_counters(self.storage.get(_SAVED), setup, Random()):
            self.match, self.news = saved, ""
            return saved
        if old and old.setup == setup:
            return old
        self.news = "The settings changed, so this is a new game." if old and begun and old.left else ""
        self.match = CountersMatch(setup, Random())
        return self.match

    def tap(self, match: CountersMatch, tap: str) -> None:
        self.news = ""
        if tap == _NEW:
            self.match = match = CountersMatch(match.setup, Random())
        elif tap in map(str, match.setup.rules.takes(match.left)):
            match.play(int(tap))
        self.storage.set(_SAVED, write_counters(match))


def play_counters(page: PlayPage) -> None:
    setup = _setup(page)
    seat, pad = page.visit.memory("counters", lambda: _Seat(page.visit.storage)), Pad("counters")
    pad.hear(lambda tap: seat.tap(seat.take(setup), tap))
    match = seat.take(setup)
    said = " ".join(filter(None, (seat.news, _commentary(match))))
    with page.matrix:
        pad.show(
            [Key(str(take), f"Take {take}", take <= match.left) for take in setup.rules.takes(setup.pile)],
            above=f'<p class="ps-aim">{rules_in_words(setup.rules)}</p>{_pile(match)}{_banner(match, said)}',
            spoken=f"{said} {_state(match)}",
            extras=[Key(_NEW, "New game")],
        )
    revealed = page.visit.settings.get("reveal", "").lower() == "yes"
    page.options.button(
        "Hide the secret" if revealed else "Reveal the secret",
        "reveal",
        on_click=page.visit.set,
        args=("reveal", None if revealed else "yes"),
        type="secondary" if revealed else "primary",
    )
    if revealed:
        working = explain_counters(setup.rules, setup.pile, match.left or setup.pile)
        place = page.work(working)
        with page.picture:
            draw(place.picture)
        with page.ending:
            _offer_matrix(page, setup)


def _setup(page: PlayPage) -> MatchSetup:
    with page.options:
        pile, most = count_box("Pile", "pile", 15), count_box("Take at most", "most", 3)
        last = pick("The last counter", "last", {"loses": "Loses", "wins": "Wins"})
        first = pick("Who starts", "first", {"you": "You", "computer": "Computer"})
        skill = pick("The computer is", "skill", {"perfect": "Perfect", "fallible": "Fallible"})
    rules = Rules(count_in(most, "The most that may be taken", 1, MAX_TAKE), last == "wins")
    return MatchSetup(rules, count_in(pile, "The pile", 1, MAX_PILE), first == "you", skill == "fallible")


def _pile(match: CountersMatch) -> str:
    """Draw the pile, marking the counters just taken. Tapping a counter takes it and all after it."""
    pile, left = match.setup.pile, match.left
    marks = {
        number: "ps-yours" if turn.yours else "ps-theirs"
        for turn in match.turns[-2:]
        for number in range(turn.pile - turn.take + 1, turn.pile + 1)
    }

    def counter(number: int) -> str:
        if number > left:
            return f'<i class="ps-gone {marks.get(number, "")}"></i>'
        take = left - number + 1
        return f'<i data-tap="{take}">{number}</i>' if take <= match.setup.rules.most else f"<i>{number}</i>"

    across = 5 if pile <= 15 else 7 if pile <= 28 else 10 if pile <= 60 else 15
    counters = "".join(map(counter, range(1, pile + 1)))
    return (
        f'<div class="ps-pile" role="img" aria-label="{counters_of(left)}" style="--across:{across}">'
        f"{counters}</div>"
    )


def _commentary(match: CountersMatch) -> str:
    return " ".join(
        f"{'You' if turn.yours else 'The computer'} took {turn.take}." for turn in match.turns[-2:]
    )


def _state(match: CountersMatch) -> str:
    if match.won is None:
        return f"{match.left} left. Your turn."
    return "You win!" if match.won else "The computer wins."


def _banner(match: CountersMatch, said: str) -> str:
    kind = {None: "ps-drawn", True: "ps-won", False: "ps-lost"}[match.won]
    return f'<div class="ps-round ps-banner {kind}"><p>{said}</p><strong>{_state(match)}</strong></div>'


def _offer_matrix(page: PlayPage, setup: MatchSetup) -> None:
    every = (plans(setup.rules, pile, MAX_WORKING) for pile in range(2, MAX_PILE + 1))
    fitting = [*islice(takewhile(bool, every), _OFFERED), plans(setup.rules, setup.pile, MAX_WORKING)]
    offers = {str(found.pile): found for found in fitting if found}
    suggested = next(key for key in (str(setup.pile), str(setup.rules.period + 1), *offers) if key in offers)
    st.html("<h2>The same game as a pay-off matrix</h2>")
    found = offers[
        pick("A pile small enough for the editor", "small", {key: key for key in offers}, suggested)
    ]
    st.html(f'<div class="ps-working">{html.block(matrix_in_words(found))}</div>')
    if st.button("Open it and find the saddle point", "open_matrix"):
        page.visit.load(as_matrix(found))
        st.switch_page(script(LESSONS["saddle_points"]))
    st.caption("It replaces the game in the editor. Undo brings that back.")
