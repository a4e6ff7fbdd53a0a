"""Letting the visitor choose what to delete. The link keeps the choices, as in `delete=r3,c1`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from lessons.document.blocks import Working
from lessons.steps.scene import Scene
from lessons.views.controls import Deleting
from lessons.views.setup import Setup
from solver.game import Player
from solver.methods.dominance import Reduction, reduce_by_choice

from .working import refusal

_SIDES = {"r": Player.ROW, "c": Player.COLUMN}


def chosen_deletions(setup: Setup, *, mixtures: bool = False) -> Reduction:
    """Offer every remaining strategy for deletion. A wrong choice is shown why it is not dominated."""
    written = re.findall(r"([rc])([0-9]{1,2})", setup.settings.get("delete", ""))
    choices = [(_SIDES[side], int(number) - 1) for side, number in written]
    reduction = reduce_by_choice(setup.game, choices, mixtures=mixtures or setup.board.mixtures)
    count = len(reduction.deletions)
    setup.offer(Deleting(reduction, tuple(choices[:count])))
    for player, index in choices[count : count + 1]:
        if index in reduction.kept(player):
            setup.remark(refusal(reduction, player, index))
    return reduction


def write_deletions(choices: Iterable[tuple[Player, int]]) -> str:
    return ",".join(f"{player.value[0]}{index + 1}" for player, index in choices)


def struck_at_once(working: Working, chosen: Reduction) -> Working:
    return replace(working, deleted=Scene.after(chosen).marks().struck)
