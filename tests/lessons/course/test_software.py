"""The code that "With software" shows is run, and gives an optimal mix for each player."""

import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from lessons.course.linear_programming.software import explain_software
from lessons.document.blocks import Code
from lessons.render.export import FORMATS, export
from solver import Game, solve
from solver.game import Player
from tests.support.games import games
from tests.support.reading import words


def programs(game, player):
    steps = explain_software(game, player).steps
    return [block.source for step in steps for block in step.blocks if isinstance(block, Code)]


def assert_optimal(game, player, x, prices):
    payoffs, value = np.array(game.payoffs, dtype=float), float(solve(game).value)
    rows, columns = (x[:-1], prices) if player is Player.ROW else (prices, x[:-1])
    assert [x[-1], min(rows @ payoffs), max(payoffs @ columns)] == pytest.approx([value] * 3, abs=1e-6)
    assert [sum(rows), sum(columns)] == pytest.approx([1, 1])


@settings(max_examples=40)
@given(games(), st.sampled_from(Player))
def test_the_python_runs(game, player):
    printed = {}
    exec(programs(game, player)[0], {"print": printed.__setitem__})
    assert_optimal(game, player, np.append(printed["mix:"], printed["value:"]), printed["opponent's mix:"])


@settings(max_examples=20)
@given(games(), st.sampled_from(Player))
def test_the_matlab_holds_the_same_programme(game, player):
    arrays = {
        name: np.array([[float(Fraction(x)) for x in row.split(",")] for row in body.split(";")])
        for name, body in re.findall(r"^(f|A|Aeq) = \[(.*?)\];", programs(game, player)[1], re.M | re.S)
    }
    bounds = [(0, None)] * len(game.strategies(player)) + [(None, None)]
    found = linprog(arrays["f"][0], arrays["A"], np.zeros(len(arrays["A"])), arrays["Aeq"], [1], bounds)
    assert_optimal(game, player, found.x, -found.ineqlin.marginals)


def test_decimals_stand_beside_the_fractions_in_every_format():
    working = explain_software(Game([[3, -2], [-1, 2]]), Player.ROW)
    assert "R1 0.375 3/8 R2 0.625 5/8 Value 0.5 1/2" in words(working)
    assert "Shadow price Exact C1 0.5 1/2" in words(working)
    assert "differ" not in words(working)
    assert all(export(style, "T", working) for style in FORMATS)


def test_when_floating_point_fails_the_exact_answer_stands():
    written = words(explain_software(Game([[10**30, -1], [-1, 1]]), Player.ROW))
    assert "SciPy finds no answer" in written or "The columns differ" in written
    assert f"2/{10**30 + 3}" in written
