"""Real games against what was published, and against an independent solver."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations, starmap

import pytest

from lessons.formats.cells import read_form
from solver import Game, solve
from solver.game import Player
from solver.methods.dominance import Reduction, deletable, reduce, reduce_by_choice
from solver.methods.extreme_optima import Optima, optima
from solver.methods.play_safe import play_safe
from solver.route import route
from tests.support.games import CASES, FORMS, assert_optimal, every_case, game_of, numbers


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
        choices = deleted(case)
        reductions = (reduce_by_choice(game_of(case), order) for order in permutations(choices))
        assert any(len(reduction.deletions) == len(choices) for reduction in reductions), case["id"]


def publishing(*keys):
    cases = [case for case in CASES if any(key in case["published"] for key in keys)]
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


@publishing("mix_dominated_rows", "mix_dominated_columns")
def test_published_mixtures_are_accepted_and_found(case):
    game, published = game_of(case), case["published"]
    single, mixed = deleted(case), deleted(case, "mix_dominated")
    assert len(reduce_by_choice(game, single + mixed).deletions) == len(single)
    for reduction in (reduce_by_choice(game, single + mixed, mixtures=True), reduce(game, mixtures=True)):
        assert [(d.player, d.worse) for d in reduction.deletions if d.mixed] == mixed
        assert reduction.restore(solve(reduction.game)).row_strategy == numbers(published["row_strategy"])


@publishing("reduced_matrix")
def test_published_reduced_matrices(case):
    reduced = tuple(map(numbers, case["published"]["reduced_matrix"]))
    reductions = (reduce_by_choice(game_of(case), order) for order in permutations(deleted(case)))
    assert any(reduction.game.payoffs == reduced for reduction in reductions)


@publishing("no_dominated_rows")
def test_published_lack_of_dominated_rows(case):
    assert all(player is Player.COLUMN for player, _ in deletable(Reduction(game_of(case))))


@pytest.mark.parametrize("value", ["-50", "0", "1", "199/100"])
def test_published_dominance_with_a_letter_or_pairs(value):
    """The first paper assumes x < 2. In the others the letter makes no difference."""

    def start(identifier):
        case = FORMS[identifier]
        return read_form(case["matrix"]).let({case["parameter"]: Fraction(value)}).game, deleted(case)

    pairs = FORMS["ocr-a-2020-q2"]
    losses = Game([[-Fraction(entry) for entry in row] for row in pairs["column_matrix"]])
    for game, choices in (start("aqa-d2-2011-jan"), start("edx-fd2-2022-q7"), (losses, deleted(pairs))):
        assert len(reduce_by_choice(game, choices).deletions) == len(choices) == 1
    game, _ = start("ocr-a-2018-mar-q7")
    assert all(player is Player.COLUMN for player, _ in deletable(Reduction(game)))


@publishing("best_column_reply_to_play_safe")
def test_published_best_replies(case):
    safe = play_safe(game_of(case)).row
    assert list(safe.worst_at[safe.choices[0]]) == case["published"]["best_column_reply_to_play_safe"]


@publishing("value", "value_to_column", "value_approx")
def test_published_values(case):
    published, solution = case["published"], route(game_of(case), mixtures=True).solution
    for key, player in (("value", Player.ROW), ("value_to_column", Player.COLUMN)):
        assert key not in published or solution.value_to(player) == Fraction(published[key])
    assert "value_approx" not in published or rounds_to(solution.value, published["value_approx"])


@publishing("row_strategy", "column_strategy")
def test_published_strategies_are_optimal(case):
    game = game_of(case)
    published = {key: numbers(mix) for key, mix in case["published"].items() if key.endswith("_strategy")}
    assert_optimal(game, replace(solve(game), **published))


@publishing("row_strategy_approx", "column_strategy_approx", "row_probabilities")
def test_published_rounded_and_partial_strategies(case):
    published, solution = case["published"], route(game_of(case)).solution
    for player in Player:
        if rounded := published.get(f"{player.value}_strategy_approx"):
            assert all(starmap(rounds_to, zip(solution.strategy(player), rounded, strict=True)))
    for index, probability in published.get("row_probabilities", {}).items():
        assert solution.row_strategy[int(index)] == Fraction(probability)


def deleted(case, kind="dominated"):
    return [(player, i) for player in Player for i in case["published"].get(f"{kind}_{player.value}s", [])]


def rounds_to(exact, written):
    places = len(written.partition(".")[2])
    return (round(exact, places) if places else exact) == Fraction(written)
