"""Reading `recipes.toml`, which says what each course asks."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from lessons.boards import DEFAULT_BOARD, Board
from lessons.steps.scene import COLUMN, ROW

from . import tables
from .tables import Maker, against_a_mix, graph, plain, points, programme, reducing_to

MAKERS: dict[str, Maker] = {
    "3x3": plain(3, 3),
    "unstable-3x3": plain(3, 3, stable=False),
    "stable-3x3": plain(3, 3, stable=True),
    "unstable-3x4": plain(3, 4, stable=False),
    "points-3x3": points(plain(3, 3)),
    "points-2x3": points(graph(3)),
    "tied": tables.tied,
    "changing-choice": tables.changing_choice,
    "pairs": tables.pairs,
    "two-saddles": tables.two_saddles,
    "2x2-loses-stability": tables.losing_stability(2),
    "2x3-loses-stability": tables.losing_stability(3),
    "loses-a-row": tables.losing_a_row,
    "spare-row-3x3": reducing_to(stable=False),
    "2x2": graph(2),
    "2x3": graph(3),
    "3x2": graph(3, COLUMN),
    "spare-row-2x2": graph(2, COLUMN, ROW),
    "spare-row-2x3": graph(3, ROW, ROW),
    "reduces-to-2x2": graph(2, ROW, ROW, COLUMN),
    "reduces-to-3x2": graph(3, COLUMN, COLUMN, ROW),
    "programme-mixing-two": programme(2),
    "programme": programme(3),
    "spare-row-programme": programme(3, spare_row=True),
    "letter": tables.with_letter,
    "letter-given-later": tables.with_letter_given_later,
    "row-faces-a-mix": against_a_mix(ROW),
    "column-faces-a-mix": against_a_mix(COLUMN),
    "beaten-by-a-mixture": tables.beaten_by_a_mixture,
    "symmetric": tables.symmetric,
}
_WRITTEN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
RECIPES: dict[tuple[str, int], list[dict[str, str]]] = {
    (topic, int(level)): recipes for topic, levels in _WRITTEN.items() for level, recipes in levels.items()
}


class Recipe(NamedTuple):
    maker: Maker
    chain: str


def recipes_for(topic: str, level: int, board: Board) -> list[Recipe]:
    """Empty for a topic that has only drill questions."""
    recipes = RECIPES.get((topic, level), [])
    key = board.key if any(board.key in recipe for recipe in recipes) else DEFAULT_BOARD.key
    return [Recipe(MAKERS[recipe["table"]], recipe[key]) for recipe in recipes if key in recipe]
