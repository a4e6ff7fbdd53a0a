"""The working for all optimal strategies and the university methods."""

from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.course.dominance.working import explain_dominance, refusal
from lessons.course.mixed_strategies.university.formula import explain_formula
from lessons.course.mixed_strategies.university.symmetry import explain_symmetry
from lessons.course.mixed_strategies.university.triangle import explain_triangle, triangle_player
from lessons.course.mixed_strategies.working import explain_mixing
from lessons.course.solve.working import explain_route
from lessons.document.drawing import Dot, Drawing, Label, Mark
from lessons.render import html
from lessons.render.text import PLAIN
from lessons.steps.optima import explain_optima
from solver import Game
from solver.game import Player
from solver.methods.dominance import Reduction, reduce
from tests.lessons.course.test_topics import assert_says
from tests.lessons.course.test_working import CLUMSY, NAMES, Page
from tests.support.games import CASES, every_case, game_of, games, named
from tests.support.reading import false_lines, words

ROW, COLUMN = Player
UNIVERSITY = BOARDS["university"]


def workings(game, board=UNIVERSITY):
    yield explain_dominance(reduce(game, mixtures=True))
    yield explain_dominance(reduce(game, strict_only=True, mixtures=True))
    yield explain_optima(game, board)
    yield explain_formula(game, board)
    yield explain_symmetry(game)
    yield from (explain_triangle(game, board, player) for player in Player)


def assert_sound(game, board=UNIVERSITY):
    for working in workings(game, board):
        assert not CLUMSY.findall(words(working))
        assert not list(false_lines(working))


@every_case
def test_every_line_is_true_for_real_games(case):
    assert_sound(game_of(case))


@settings(max_examples=40)
@given(games(rows=(1, 4), columns=(1, 4)), st.sampled_from([UNIVERSITY, DEFAULT_BOARD]))
def test_every_line_is_true_for_any_game(game, board):
    assert_sound(game, board)


def test_every_computed_set_of_optima_is_in_the_working():
    for case in CASES:
        game = game_of(case)
        view, route = explain_optima(game, UNIVERSITY), explain_route(game, DEFAULT_BOARD)
        for player in Player:
            mixes, who = case["computed"][f"{player.value}_optima"], game.name(player)
            if len(mixes) == 1:
                plays = [
                    f"{name} with probability {p}"
                    for name, p in zip(game.strategies(player), mixes[0], strict=True)
                    if p not in "01"
                ]
                assert_says(view, f"{who}’s optimal strategy is unique", *plays)
                assert f"{who}’s optimal strategy is not" not in words(route)
                continue
            corners = [f"({', '.join(mix)})" if len(mixes) == 2 else " ".join(mix) for mix in mixes]
            for working in (view, route):
                assert_says(working, f"{who}’s optimal strategy is not unique", *corners)


def test_morras_segment_ends_the_route():
    working = explain_route(named("morra"), DEFAULT_BOARD)
    assert_says(working, "(0, t, 1 - t, 0) for 4/7 ≤ t ≤ 3/5", "7t - 4 ≥ 0 so t ≥ 4/7")
    assert PLAIN.text(working.steps[-1].title) == "Find the range of s"
    assert_says(
        explain_route(Game([[3, -2], [-1, 2]]), DEFAULT_BOARD), "Each player’s optimal strategy is unique"
    )


def test_what_weak_dominance_loses_is_named():
    game, loss = (
        named("ferguson-dominance-b"),
        "deleting R3 loses every optimal mix for Rose that uses it, such as (6/35, 3/5, 8/35)",
    )
    assert_says(explain_route(game, UNIVERSITY), loss)
    assert_says(explain_dominance(reduce(game, mixtures=True)), loss)
    assert "loses" not in words(explain_route(game, DEFAULT_BOARD))
    assert_says(explain_optima(Game([[1, 1], [1, 0]]), DEFAULT_BOARD), "deleting C2 loses", "such as (0, 1)")
    assert_says(explain_optima(Game([[2, 0], [0, 2], [0, 1]]), DEFAULT_BOARD), "nothing is lost")


def test_a_long_list_of_corners_is_said_to_be_cut_short():
    # Rose may play any mix with no probability above 2/11.
    game = Game([[2 - 11 * (i == j) for j in range(11)] + [0] for i in range(11)])
    assert_says(explain_optima(game, DEFAULT_BOARD), "200 corners listed", "The list is cut short")


def test_only_university_deletes_by_a_mixture():
    game = named("ferguson-dominance-b")
    for board, explain in product(
        BOARDS.values(), (explain_route, lambda *given: explain_mixing(*given, ROW))
    ):
        assert ("using a mixture" in words(explain(game, board))) == (board is UNIVERSITY)
    assert_says(
        explain_route(game, UNIVERSITY),
        "10t + 2(1 - t) ≥ 6 so t ≥ 1/2",
        "Only t = 1/2 works",
        "1/2 of R1 and 1/2 of R2 weakly dominates row R3",
        "Any t with 1/2 ≤ t ≤ 7/10 works",
        "2/3 of C1 and 1/3 of C2 dominates column C3",
    )


def test_a_refused_deletion_is_explained_with_or_without_mixtures():
    assert "A mixture of rows does" in PLAIN.text(refusal(Reduction(Game([[4, 0], [0, 4], [1, 1]])), ROW, 2))
    reason = PLAIN.text(refusal(Reduction(Game([[4, 0], [0, 4], [3, 3]]), mixtures=True), ROW, 2))
    assert "1/2 of C1 and 1/2 of C2, then R3 gives 3 and Rose’s next best row gives 2" in reason


@pytest.mark.parametrize(
    ("game", "phrases", "onward"),
    [
        (named("atoz-oddments-2x2"), ["(11 - 5)/8 = 3/4", "5 - 11 = -6 oddment 6"], None),
        (named("ques10-8260"), ["Delete row R2", "a = 6, b = 2, c = 2 and d = 3"], None),
        (Game([[-2, 0, 3], [4, 1, -1]]), ["lines for C2 and C3 cross", "a = 0, b = 3"], None),
        (named("atoz-oddments-3x3"), ["oddment 48", "oddment 38", "add up to 60", "is valid here"], None),
        (named("awkward-18"), ["not valid here", "Oddments fail"], "linear_programming"),
        (Game([[1, 2], [3, 5]]), ["Do not use the formula", "would give p = 2 and q = 3"], "saddle_points"),
        (Game([[1, 2], [3, 4]]), ["which is 0 here"], "saddle_points"),
        (named("morra"), ["Neither fits the 4 × 4 game"], "solve"),
    ],
)
def test_the_formula_and_oddments(game, phrases, onward):
    working = explain_formula(game, DEFAULT_BOARD)
    assert_says(working, *phrases)
    assert working.onward == onward


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (named("weighted-rock-paper-scissors"), ["fair before any calculation", "p3 = 5/8"]),
        (named("tripos-ib-2021"), ["same optimal mixes", "(2/7, 4/7, 0, 1/7)"]),
        (named("morra").shifted(F(5)), ["once 5 is taken off", "its value is 5"]),
        (
            named("ferguson-magic-square"),
            ["not skew-symmetric", "1/4 × 34 = 17/2", "other optimal strategies"],
        ),
        (named("mse-4341888"), ["Neither short cut applies", "a different pattern"]),
        (Game([[1, 2, 3], [3, 2, 1]]), ["This one is 2 × 3", "1/2 × 4 = 2", "1/3 × 6 = 2"]),
    ],
)
def test_symmetry(game, phrases):
    assert_says(explain_symmetry(game), *phrases)


@pytest.mark.parametrize(
    ("game", "player", "shape", "stars"),
    [
        (named("atoz-oddments-3x3"), ROW, "one point", 1),
        (named("mse-4341888"), COLUMN, "a line segment", 2),
        (Game([[1, 3, 0, 0], [1, 0, 4, 0], [1, 0, 0, 5]]), ROW, "a whole region", 3),
    ],
)
def test_the_triangle_marks_the_optimum(game, player, shape, stars):
    working = explain_triangle(game, DEFAULT_BOARD, player)
    assert_says(working, f"The optimum is {shape}")
    shapes = working.picture(99).shapes
    assert (
        sum(isinstance(each, Dot) and each.mark is Mark.STAR for each in shapes) == stars + 1
    )  # One is the key.
    labels = {PLAIN.text(each.text) for each in shapes if isinstance(each, Label)}
    assert labels >= {*game.strategies(player), *game.strategies(player.opponent)[1:3], "Optimum"}


def test_without_a_triangle_the_working_says_what_to_use():
    game = Game([[-2, 0, 3], [4, 1, -1]])
    assert triangle_player(game, DEFAULT_BOARD) is COLUMN
    assert_says(explain_triangle(game, DEFAULT_BOARD, ROW), "no triangle for Rose", "draw one for Colin")
    assert_says(explain_triangle(named("morra"), DEFAULT_BOARD, ROW), "has 4 rows", "The Solve page")


def test_names_stay_text():
    for working in workings(Game([[4, 0, 1], [0, 4, 1], [2, 2, 1]], NAMES[:3], NAMES[3:], NAMES[:2])):
        drawings = [each.picture for each in working.steps if isinstance(each.picture, Drawing)]
        page = Page(html.steps(working.steps) + html.blocks((*working.result, *drawings)))
        assert not page.tags & {"b", "i", "img"}
