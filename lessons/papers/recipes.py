"""What each board asks, for every topic and level. The chains follow those of the boards' own papers.

A chain lists keys of `tasks.TASKS`. `:row` or `:column` names the player, and `|` is where the game changes.
If several recipes suit a board, the seed chooses one.
"""

from typing import NamedTuple

from lessons.boards import Board
from lessons.steps.scene import COLUMN, ROW

from . import tables
from .tables import Maker, against_a_mix, graph, plain, points, programme, reducing_to

_AQA, _EDEXCEL, _OCR = ("aqa", "university"), ("edexcel",), ("ocr",)


class Recipe(NamedTuple):
    boards: tuple[str, ...]
    maker: Maker
    chain: str


def recipes_for(topic: str, level: int, board: Board) -> list[Recipe]:
    """None for a topic that has only drill questions."""
    return [recipe for recipe in RECIPES.get((topic, level), ()) if board.key in recipe.boards]


def _each(maker: Maker, aqa: str, edexcel: str, ocr: str) -> tuple[Recipe, ...]:
    return Recipe(_AQA, maker, aqa), Recipe(_EDEXCEL, maker, edexcel), Recipe(_OCR, maker, ocr)


RECIPES = {
    ("payoff-matrix", 1): _each(
        plain(3, 3),
        "define-term read-payoff play-safe",
        "define-term read-payoff stability column-matrix",
        "read-payoff define-term play-safe:row play-safe:column",
    ),
    ("payoff-matrix", 2): _each(
        points(plain(3, 3)),
        "convert-zero-sum play-safe stability",
        "convert-zero-sum play-safe stability column-matrix",
        "convert-zero-sum play-safe:row play-safe:column stability",
    ),
    ("payoff-matrix", 3): _each(
        points(graph(3)),
        "convert-zero-sum mixed-row",
        "convert-zero-sum show-stability mixed-row value opponent-from-value",
        "convert-zero-sum no-dominance mixed-row value",
    ),
    ("play-safe", 1): _each(
        plain(3, 3, stable=False),
        "play-safe best-reply:row",
        "read-payoff play-safe show-stability column-matrix",
        "play-safe:row play-safe:column best-reply:row",
    ),
    ("play-safe", 2): (
        Recipe(_AQA, tables.tied, "play-safe show-stability best-reply:row"),
        Recipe(_EDEXCEL, tables.tied, "define-term play-safe show-stability best-reply:row column-matrix"),
        Recipe(_OCR, tables.changing_choice, "play-safe:row play-safe:column show-stability | play-safe:row"),
    ),
    ("play-safe", 3): (
        Recipe(_AQA + _EDEXCEL, tables.changing_choice, "play-safe best-reply:column | play-safe stability"),
        Recipe(_OCR, tables.pairs, "play-safe:row play-safe:column best-reply:row dominance nash"),
    ),
    ("saddle-point", 1): _each(
        plain(3, 3, stable=True),
        "show-stability play-safe value",
        "show-stability play-safe value-to-column",
        "show-stability saddle-points value define-stable",
    ),
    ("saddle-point", 2): _each(
        tables.two_saddles,
        "show-stability saddle-points value-to-column",
        "define-stable show-stability saddle-points value value-to-column",
        "show-stability value nash",
    ),
    ("saddle-point", 3): (
        Recipe(_AQA, tables.losing_stability(3), "show-stability value | mixed-row"),
        Recipe(_EDEXCEL, tables.losing_a_row, "show-stability value | mixed-row value opponent-from-value"),
        Recipe(_OCR, tables.losing_stability(3), "show-stability nash | mixed-row value"),
    ),
    ("dominance", 1): _each(
        reducing_to(stable=False),
        "never-play show-stability best-reply:column",
        "dominance play-safe show-stability column-matrix",
        "never-play play-safe:row play-safe:column best-reply:row",
    ),
    ("dominance", 2): _each(
        graph(2, ROW, ROW, COLUMN),
        "dominance mixed-row",
        "show-stability dominance mixed-row value",
        "show-stability dominance mixed-row value",
    ),
    ("dominance", 3): _each(
        graph(3, COLUMN, COLUMN, ROW),
        "dominance mixed-column value",
        "show-stability dominance mixed-column value opponent-from-value",
        "show-stability dominance mixed-column value opponent-from-value",
    ),
    ("mixed-2x2", 1): _each(
        graph(2),
        "mixed-row value",
        "show-stability mixed-row value value-to-column",
        "show-stability mixed-row value",
    ),
    ("mixed-2x2", 2): (
        *_each(
            graph(2),
            "mixed-row value repeated-play explain-mixing",
            "show-stability mixed-row value opponent-from-value repeated-play",
            "no-dominance mixed-row value explain-mixing",
        ),
        Recipe(_AQA + _EDEXCEL + _OCR, tables.losing_stability(2), "show-stability value | mixed-row value"),
    ),
    ("mixed-2x2", 3): _each(
        graph(2, COLUMN, ROW),
        "never-play mixed-column value-to-column opponent-from-value",
        "show-stability dominance column-matrix mixed-column value opponent-from-value",
        "show-stability never-play mixed-column value opponent-from-value explain-mixing",
    ),
    ("graphical", 1): _each(
        graph(3),
        "mixed-row value",
        "show-stability mixed-row value value-to-column",
        "no-dominance mixed-row value",
    ),
    ("graphical", 2): (
        *_each(
            graph(3, ROW, ROW),
            "never-play mixed-row value repeated-play",
            "show-stability dominance mixed-row value opponent-from-value",
            "show-stability never-play mixed-row value never-play-from-graph",
        ),
        Recipe(_EDEXCEL, tables.losing_a_row, "show-stability value-to-column | mixed-row value"),
    ),
    ("graphical", 3): _each(
        graph(3, COLUMN),
        "mixed-column value-to-column opponent-from-value",
        "show-stability column-matrix mixed-column value opponent-from-value",
        "show-stability no-dominance mixed-column value opponent-from-value",
    ),
    ("lp", 1): _each(
        programme(3),
        "lp-formulate explain-constraints",
        "show-stability lp-formulate explain-constraints explain-no-graph",
        "show-stability lp-formulate explain-constraints",
    ),
    ("lp", 2): _each(
        programme(2),
        "lp-formulate explain-no-graph value-from-probabilities",
        "show-stability lp-formulate value-from-probabilities opponent-from-value",
        "no-dominance lp-formulate value-from-probabilities",
    ),
    ("lp", 3): _each(
        programme(3),
        "lp-formulate explain-constraints value-from-probabilities opponent-from-value",
        "show-stability lp-formulate-column value-from-probabilities:column opponent-from-value",
        "show-stability lp-formulate value-from-probabilities opponent-from-value",
    ),
    ("simplex", 1): (
        Recipe(_AQA + _OCR, programme(3), "show-stability tableau-initial tableau-read"),
        Recipe(_EDEXCEL, programme(3), "show-stability lp-formulate tableau-initial"),
    ),
    ("simplex", 2): (
        Recipe(_AQA, programme(3, spare_row=True), "never-play tableau-initial simplex-iterate"),
        Recipe(_EDEXCEL, programme(3), "lp-formulate tableau-initial value-from-probabilities"),
        Recipe(_OCR, programme(3), "show-stability no-dominance tableau-initial simplex-iterate"),
    ),
    ("simplex", 3): (
        Recipe(
            _AQA + _OCR,
            programme(3, spare_row=True),
            "never-play tableau-initial simplex-iterate tableau-read",
        ),
        Recipe(
            _EDEXCEL,
            programme(2),
            "lp-formulate tableau-initial value-from-probabilities opponent-from-value",
        ),
    ),
    ("unknown-entry", 1): _each(
        tables.with_letter, "define-safe only-safe", "define-term only-safe", "define-safe only-safe"
    ),
    ("unknown-entry", 2): _each(
        tables.with_letter,
        "only-safe param-stability",
        "define-stable only-safe param-stability",
        "only-safe param-stability",
    ),
    ("unknown-entry", 3): _each(
        tables.with_letter_given_later,
        "when-dominated param-stability | mixed-row",
        "param-stability | mixed-row value",
        "when-dominated param-stability | mixed-row value",
    ),
    ("best-reply", 1): _each(
        plain(3, 4, stable=False),
        "show-stability best-reply:row best-reply:column",
        "play-safe show-stability best-reply:row best-reply:column",
        "play-safe:column best-reply:row play-safe:row best-reply:column",
    ),
    ("best-reply", 2): _each(
        against_a_mix(ROW),
        "play-safe best-reply:row",
        "play-safe show-stability best-reply:row",
        "play-safe:row best-reply:row best-reply:column",
    ),
    ("best-reply", 3): _each(
        against_a_mix(COLUMN),
        "show-stability best-reply:row best-reply:column",
        "show-stability column-matrix best-reply:row best-reply:column",
        "show-stability best-reply:row best-reply:column nash",
    ),
}
