"""A vote: a question with no marks, which everyone answers with one tap.

The link's `vote` key says which: `row` or `column` for a choice of strategy, `mix` for a probability, or
`own` for the teacher's `prompt` and `options` (separated by semicolons).
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from lessons.classroom.names import one_line
from lessons.classroom.plans.items import Link
from lessons.document.blocks import Table, Text, text
from lessons.steps.scene import COLUMN, ROW
from lessons.steps.table_scene import TableScene
from solver import InputError
from solver.game import Player
from solver.methods.graphical import graph_players

MIX_STEPS = 20  # A probability is chosen in twentieths.
_MAX_OPTIONS = 8
_MAX_WORDS = 200


@dataclass(frozen=True)
class Vote:
    prompt: Text
    options: tuple[Text, ...]
    table: Table | None
    mixer: Player | None = None  # Whose probability is voted on. Option k is then k / MIX_STEPS.

    def probability(self, option: int) -> Fraction:
        return Fraction(option, MIX_STEPS)


@lru_cache(maxsize=64)
def vote_at(link: Link) -> Vote:
    kind = link.params.get("vote", "row")
    if kind == "own":
        return _own_vote(link)
    drawn = TableScene(link.table)
    scene = drawn.scene
    if kind != "mix":
        player = COLUMN if kind == "column" else ROW
        prompt = scene.say("You are {who}. Which {line} would you play?", player)
        return Vote(prompt, tuple(text(scene.name(player, k)) for k in scene.kept(player)), drawn.table())
    if not (mixers := graph_players(link.game)):
        raise InputError("A vote on a probability needs a player with exactly two strategies.")
    prompt = scene.say(
        "You are {who}. With what probability $p$ would you play {first}?",
        mixers[0],
        first=scene.name(mixers[0], 0),
    )
    options = tuple(text(f"{k / MIX_STEPS:g}") for k in range(MIX_STEPS + 1))
    return Vote(prompt, options, drawn.table(), mixers[0])


def _own_vote(link: Link) -> Vote:
    params = link.params
    prompt = one_line(params.get("prompt", ""), "A vote’s question", _MAX_WORDS)
    typed = (one_line(each, "A choice", _MAX_WORDS) for each in params.get("options", "").split(";"))
    options = tuple(map(text, filter(None, typed)))
    if not prompt or not 2 <= len(options) <= _MAX_OPTIONS:
        raise InputError(
            f"A vote needs a question, and from 2 to {_MAX_OPTIONS} choices with semicolons between them."
        )
    with_game = "m" in params or "example" in params
    return Vote(text(prompt), options, TableScene(link.table).table() if with_game else None)
