"""Real games against what was published, and against an independent solver."""

from fractions import Fraction
from itertools import permutations

import pytest

from solver import solve
from solver.dominance import reduce_by_choice
from solver.game import Player
from solver.optima import Optima, optima
from solver.play_safe import play_safe
from solver.route import route
from tests.games import CASES, assert_optimal, every_case, game_of, numbers


@every_case
def test_value_and_strategies(case):
    game = game_of(case)
    for solution in (solve(game), route(game).solution):
        assert solution.value == Fraction(case["computed"]["value"])
        assert_optimal(game, solution)


@every_case
def test_every_extreme_optimum(case):
    game = game_of(case)
    for player in Player:
        expected = tuple(sorted(map(numbers, case["computed"][f"{player.value}_optima"])))
        assert optima(game, route(game).certificate, player) == Optima(expected, complete=True)


@pytest.mark.parametrize(
    ("key", "found"),
    [
        ("row_minima", lambda safe: list(map(str, safe.row.worst))),
        ("column_maxima", lambda safe: list(map(str, safe.column.worst))),
        ("maximin", lambda safe: str(safe.row.level)),
        ("minimax", lambda safe: str(safe.column.level)),
        ("play_safe_rows", lambda safe: list(safe.row.choices)),
        ("play_safe_columns", lambda safe: list(safe.column.choices)),
        ("stable", lambda safe: safe.stable),
        ("saddle_points", lambda safe: list(map(list, safe.saddle_points))),
    ],
)
def test_published_play_safe_facts(key, found):
    cases = [case for case in CASES if key in case["published"]]
    assert cases
    for case in cases:
        assert found(play_safe(game_of(case))) == case["published"][key], case["id"]


def test_published_deletions_are_accepted():
    for case in CASES:
        choices = [(p, i) for p in Player for i in case["published"].get(f"dominated_{p.value}s", [])]
        reductions = (reduce_by_choice(game_of(case), order) for order in permutations(choices))
        assert any(len(reduction.deletions) == len(choices) for reduction in reductions), case["id"]
