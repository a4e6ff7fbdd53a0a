"""Games to test with, and a check of optimality that shares no code with the solver."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import strategies as st

from lessons.formats.cells import read_form
from solver import Game

ROOT = Path(__file__).parents[2]
CASES = [json.loads(line) for line in (ROOT / "tests/data/games.jsonl").read_text().splitlines()]
FORMS = {
    case["id"]: case for case in map(json.loads, (ROOT / "tests/data/forms.jsonl").read_text().splitlines())
}
every_case = pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])

SMALL = st.integers(-2, 2)  # So that ties are common.
WIDE = st.integers(-9, 9)
FRACTIONS = st.fractions(-5, 5, max_denominator=10)


def game_of(case):
    return Game(case["matrix"], case.get("rows"), case.get("columns"))


def form_of(case):
    first, second = case["matrix"], case.get("column_matrix")
    if second:
        first = [
            [f"({a}, {b})" for a, b in zip(*rows, strict=True)] for rows in zip(first, second, strict=True)
        ]
    return read_form(first)


def named(identifier):
    return game_of(next(case for case in CASES if case["id"] == identifier))


def numbers(strings):
    return tuple(map(Fraction, strings))


@st.composite
def games(draw, rows=(1, 5), columns=(1, 5), square=False):
    height = draw(st.integers(*rows))
    width = height if square else draw(st.integers(*columns))
    # Hypothesis favours repeated entries, which nearly always give a saddle point, so shuffle some games.
    if draw(st.booleans()):
        source, top = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([1, 2, 3, 9]))
        return Game([[source.randint(-top, top) for _ in range(width)] for _ in range(height)])
    row = st.lists(draw(st.sampled_from([SMALL, WIDE, FRACTIONS])), min_size=width, max_size=width)
    return Game(draw(st.lists(row, min_size=height, max_size=height)))


@st.composite
def lettered(draw, pairs=False, one_line=False):
    """A table with the letter k in it, at least in the first row."""
    source = draw(st.randoms(use_true_random=True))
    height, width, top = (source.choice(sizes) for sizes in ((1, 2, 3, 3, 4), (1, 2, 3, 3, 4), (1, 2, 5)))
    first, density = source.randrange(width), source.choice([0, 0.2, 0.5])

    def amount(forced, allowed):
        term = (
            source.choice(["k", "-k", "2k", "k/2"])
            if forced or (allowed and source.random() < density)
            else ""
        )
        return f"{term}{source.randint(-top, top):+}"

    def cell(i, j):
        own = amount((i, j) == (0, first), i == 0 or not one_line)
        return f"({own}, {amount(False, True)})" if pairs else own

    cells = [[cell(i, j) for j in range(width)] for i in range(height)]
    return read_form(list(zip(*cells, strict=True)) if draw(st.booleans()) else cells)


def assert_optimal(game, solution):
    x, y, matrix = solution.row_strategy, solution.column_strategy, game.payoffs
    assert all(type(number) is Fraction for number in (solution.value, *x, *y))
    assert sum(x) == sum(y) == 1
    assert min(x + y) >= 0
    wins = [sum(p * a for p, a in zip(x, column, strict=True)) for column in zip(*matrix, strict=True)]
    losses = [sum(q * a for q, a in zip(y, row, strict=True)) for row in matrix]
    assert min(wins) == solution.value == max(losses)
