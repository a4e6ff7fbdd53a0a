"""What each lesson says about particular games."""

from fractions import Fraction as F

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.course.dominance.working import explain_dominance, refusal
from lessons.course.linear_programming.working import explain_programme
from lessons.course.mixed_strategies.working import easier_player, explain_mixing
from lessons.course.payoff_matrix.working import explain_payoffs
from lessons.course.play_safe.working import explain_play_safe
from lessons.course.saddle_points.working import explain_saddle_points
from lessons.course.solve.working import explain_route
from lessons.document.blocks import Role
from lessons.render.text import PLAIN
from solver import Game
from solver.game import Player
from solver.methods.dominance import Reduction, reduce
from tests.support.games import named
from tests.support.reading import words

ROW, COLUMN = Player
PLAIN_GAME = Game([[3, -2], [-1, 2]])


def assert_says(working, *phrases):
    written = words(working)
    for phrase in phrases:
        assert phrase in written


def mixing(matrix, player=ROW, board="aqa", **options):
    game = matrix if isinstance(matrix, Game) else Game(matrix)
    return explain_mixing(game, BOARDS[board], player, **options)


@pytest.mark.parametrize(
    ("cell", "reading"),
    [((0, 0), "Colin pays 3 to Rose"), ((0, 1), "Rose pays 2 to Colin"), ((0, 2), "neither player wins")],
)
def test_who_pays_whom(cell, reading):
    assert_says(explain_payoffs(Game([[3, -2, 0]]), cell), reading, "Pay-offs to Colin R1 C1 -3 C2 2 C3 0")


def test_every_tied_play_safe_choice_is_given():
    working = explain_play_safe(named("aqa-as-specimen"))
    assert_says(working, "strategies are R1 and R3", "strategy is C2", "Rose cannot lose more than 1")
    assert working.marks(5).margins[ROW].chosen == (0, 2)


def test_every_saddle_point_is_marked():
    working = explain_saddle_points(named("edx-d2-2002-q2"))
    assert_says(working, "the game is stable", "(R2, C3) and (R4, C3)", "Why Colin would not move")
    assert working.marks(99).cells == {(1, 2): (Role.SADDLE,), (3, 2): (Role.SADDLE,)}


def test_with_no_saddle_point_the_players_chase_each_other():
    working = explain_saddle_points(PLAIN_GAME)
    assert_says(working, "-1 ≠ 2", "not stable", "Colin’s own pay-off from -2 to 1", "for ever", "-1 ≤ v ≤ 2")
    assert working.marks(99).notes == {(1, 1): "1←", (1, 0): "2↑", (0, 0): "3→", (0, 1): "4↓"}
    assert working.onward == "mixed_strategies"


def test_dominance_is_worded_to_earn_the_marks():
    working = explain_dominance(reduce(Game([[1, 2, 3], [2, 0, 3], [1, 1, 0]])))
    assert_says(
        working,
        "R1 weakly dominates row R3, because 1 = 1, 2 > 1 and 3 > 0",
        "C1 dominates column C3, because 1 < 3",
    )
    assert working.marks(1).struck == {ROW: (2,), COLUMN: ()}


def test_counter_comparisons_prove_that_nothing_is_dominated():
    nothing = Reduction(PLAIN_GAME)
    assert_says(
        explain_dominance(nothing), "R1 and R2 C1 (3 > -1) C2 (2 > -2)", "C1 and C2 R2 (-1 < 2) R1 (-2 < 3)"
    )
    assert PLAIN.text(refusal(nothing, COLUMN, 0)).endswith("better than C2 against R2 (-1 < 2).")


def test_the_graph_shows_why_the_wrong_crossing_fails():
    working = mixing([[-2, 0, 3], [4, 1, -1]])
    assert_says(
        working, "-2p + 4(1 - p) = 4 - 6p", "p = 2/5", "1/2 They meet at height 1, but C2 is below", "q = 4/5"
    )
    plot = working.picture(99)
    assert plot.optimum == ((F(2, 5), F(3, 5)),)
    assert plot.envelope == ((0, -1), (F(2, 5), F(3, 5)), (F(3, 5), F(2, 5)), (1, -2))
    assert dict(stop.point for stop in plot.stops)[F(1, 2)] == F(1, 2)


def test_the_column_players_graph_follows_the_board():
    game = named("edx-as-2021-q3")
    assert easier_player(game) is COLUMN
    assert_says(mixing(game, COLUMN, "edexcel"), "highest point of the lower envelope", "to Colin is -9/11")
    assert_says(mixing(game, COLUMN, "university"), "lowest point of the upper envelope", "to Rose is 9/11")
    assert mixing(game, COLUMN, "university").picture(99).optimum == ((F(6, 11), F(9, 11)),)


def test_the_player_with_more_strategies_gets_a_graph_of_the_two_they_need():
    working = mixing([[-2, 0, 3], [4, 1, -1]], COLUMN)
    assert_says(working, "Colin needs only C2 and C3")
    assert working.picture(99).optimum == ((F(4, 5), F(-3, 5)),)


def test_a_larger_game_is_reduced_to_a_graph_unless_asked_not_to():
    game = named("aqa-d2-2006-jun-q6")
    assert_says(mixing(game), "Delete row R1", "Let Rose play R2 with probability p")
    assert_says(mixing(game, reducing=False), "Equalising fails")


@pytest.mark.parametrize(
    ("game", "phrase", "onward"),
    [
        (Game([[1, 2, 3]]), "no need to mix", "saddle_points"),
        (named("aqa-d2-2007-jan-a"), "no need to mix", "saddle_points"),
        (named("polite-morra"), "Neither the graph nor equalising fits the 8 × 4 game", "linear_programming"),
        (named("awkward-18"), "a probability cannot be negative", "linear_programming"),
        (named("morra"), "no solution", "linear_programming"),
    ],
)
def test_a_method_that_does_not_apply_says_why_and_leads_on(game, phrase, onward):
    assert_says(mixing(game), phrase)
    assert mixing(game).onward == onward


def test_one_equalising_mix_is_not_taken_for_an_answer():
    working = mixing([[3, 2, 1], [2, 3, -1], [0, 0, 2]])
    assert_says(working, "this is a real mix", "Equalising fails", "not shown that Rose’s mix is optimal")
    assert not working.marks(99).margins


def test_an_opponent_who_need_not_mix_is_explained_in_the_graphs_own_signs():
    assert_says(mixing([[-2, 1], [-3, 2]], COLUMN, "university"), "R1 never goes below the value, -2")
    assert_says(mixing([[-2, 1], [-3, 2]], COLUMN, "aqa"), "R1 never goes above the value, 2")


def test_equations_that_do_not_fix_the_opponents_mix_get_their_inequalities():
    assert_says(
        explain_route(named("edx-d2-2006-q7"), DEFAULT_BOARD),
        "more than one solution",
        "3q1 + 8q2 + 4q3 ≤ 11/2",
    )
    assert_says(explain_route(named("edx-fd2-2024-q7"), DEFAULT_BOARD), "Solving these gives q1 = 1/2")


@pytest.mark.parametrize(
    ("board", "player", "phrases"),
    [
        ("aqa", ROW, ["Maximise P = v", "5p1 + p2 ≥ v", "p1 + p2 ≤ 1", "5/2 - 2 = 1/2", "5x1 + x2 ≥ 1"]),
        ("edexcel", COLUMN, ["add 3 to every entry", "V ≤ 4q1 + q2", "to Colin is 5/2 - 3 = -1/2"]),
        ("ocr", ROW, ["Maximise M = m - 2", "m ≤ 5x + y"]),
        ("university", COLUMN, ["Minimise w", "6q1 + q2 ≤ w", "q1 + q2 = 1", "Maximise y1 + y2"]),
    ],
)
def test_the_programme_in_each_boards_form(board, player, phrases):
    assert_says(explain_programme(PLAIN_GAME, BOARDS[board], player), "minimax theorem", *phrases)


def test_the_route_answers_over_the_original_game():
    assert_says(
        explain_route(named("edx-d2-2018-q2"), DEFAULT_BOARD),
        "Delete row R2",
        "Delete column C4",
        "use linear programming",
        "Rose plays R3 with probability 5/12 and R4 with probability 7/12, and never plays R1 or R2.",
        "1/3 to Rose and -1/3 to Colin, so the game is not fair: it favours Rose",
    )


def test_a_game_in_decimals_keeps_them():
    assert_says(
        explain_route(Game([["0.6", "0.9"], ["0.9", "0.7"]]), DEFAULT_BOARD),
        "0.9 - 0.3p",
        "0.78 = 39/50 to Rose",
        "p = 2/5",
    )


def test_a_game_too_large_for_working_still_gets_its_answer():
    game = Game([[int(i == j) for j in range(13)] for i in range(13)])
    assert_says(explain_route(game, DEFAULT_BOARD), "up to 12 × 12", "R13 1/13", "1/13 to Rose")
