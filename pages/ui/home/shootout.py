"""The game on the home page: ten penalties against a keeper who looks for habits."""

from random import Random

import streamlit as st

from lessons.curriculum import LESSONS
from lessons.play.matches import Match
from pages.ui import components, state
from pages.ui.outbox.inbox import Message
from solver.game import Game, Player

KEY = "shootout"
KICKS = 10
_SIDES = ("Left", "Right")
_GAME = Game([[-1, 1], [1, -1]], _SIDES, _SIDES, ("You", "Keeper"))


class Shootout:
    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        self._match = Match(_GAME, Player.ROW, "learner", Random())
        self.kicks: list[tuple[int, int]] = []

    def hear(self, message: Message) -> None:
        if message.body == "again":
            self.start()
        elif message.body in _SIDES and len(self.kicks) < KICKS:
            self._match.play(_SIDES.index(message.body))
            self.kicks.append(self._match.recent[-1])

    @property
    def words(self) -> str:
        if not self.kicks:
            return "Take a penalty. Can you beat the keeper?"
        goals = [_GAME.payoffs[kick][dive] > 0 for kick, dive in self.kicks]
        if len(goals) == KICKS:
            lesson = LESSONS["mixed_strategies"].number
            return f"You scored {sum(goals)} out of {KICKS}. Lesson {lesson} shows how to keep her guessing."
        outcome = "Goal! You win 1." if goals[-1] else "Saved! You lose 1."
        return outcome + " She is looking for your habits." * (len(goals) > 1)


@st.fragment
def shootout() -> None:
    visit = state.current()
    game = visit.memory(KEY, Shootout)
    visit.inbox.receive(KEY, game.hear)
    data = {
        "sides": _SIDES,
        "payoffs": [list(map(int, row)) for row in _GAME.payoffs],
        "kicks": game.kicks,
        "most": KICKS,
        "words": game.words,
        "receipt": visit.inbox.receipt(KEY),
    }
    components.module("home/shootout.js", KEY, data)
