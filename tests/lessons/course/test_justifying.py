"""Steps that an examiner expects to see derived, and conclusions that need their reason."""

from fractions import Fraction as F

import pytest

from lessons.boards import BOARDS
from lessons.course.dominance.working import explain_dominance
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.programme_to_game import explain_recovery
from lessons.course.linear_programming.tableaux.simplex import explain_simplex
from lessons.course.pairs.working import PairsExplainer
from lessons.course.play_safe.working import explain_play_safe
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry.value import ValueExplainer
from solver import Game
from solver.game import Player
from solver.methods.dominance import reduce
from solver.tables.pairs import Pairs
from solver.tables.unknown_value import Given
from tests.lessons.course.test_topics import assert_says
from tests.lessons.course.test_wording import AQA, form, in_terms
from tests.support.reading import false_lines, words


@pytest.mark.parametrize(
    ("typed", "phrases"),
    [
        (
            "7 1 2; 0 8 3; 2 1 9; 2 3 4",
            [
                "7s + 2(1 - s - t) ≥ 2 so t ≤ (5/2)s",
                "2/7 ≤ (5/2)s so s ≥ 4/35",
                "So 4/35 ≤ s ≤ 23/49: take s = 1/3. Then 2/7 ≤ t ≤ 4/9: take t = 1/3.",
            ],
        ),
        (
            "0 6 6 5; 6 0 6 4; 6 6 0 4",
            ["6t + 6(1 - s - t) ≤ 5 so s ≥ 1/6", "1/3 ≤ 2/3 - s so s ≤ 1/3", "Then 1/3 ≤ t ≤ 7/15"],
        ),
        ("1 0 0; 0 1 0; 0 0 1; 1/3 1/3 1/3", ["C3: 1 - s - t ≥ 1/3", "So s = 1/3. Then t = 1/3."]),
        ("5 0 0 0; 0 5 0 0; 0 0 5 0; 0 0 0 5; 1 1 1 1", ["5t4 ≥ 1", "One solution is t1 = 1/4"]),
    ],
)
def test_the_weights_of_a_larger_mixture_come_from_its_inequalities(typed, phrases):
    working = explain_dominance(reduce(form(typed).game, mixtures=True))
    assert_says(working, *phrases)
    assert not list(false_lines(working))


@pytest.mark.parametrize(
    ("typed", "algebra"),
    [
        ("k -2; -1 3", "kp1 - (1 - p1) = -2p1 + 3(1 - p1) (k + 6)p1 = 4 Solving gives p1 = 4/(k + 6)"),
        ("0 2k+1; 1 0", "equal: 1 - p1 = (2k + 1)p1 (2k + 2)p1 = 1"),
    ],
)
def test_a_probability_in_terms_of_a_letter_is_derived(typed, algebra):
    assert algebra in in_terms(typed)


def test_several_optimal_mixes_are_claimed_only_where_the_formulas_miss_one():
    view = ValueExplainer(form("k 1; 1 1"), (F(-4), F(6)), F(0))
    said = words(view.working(Given(F(0), Player.ROW, 0)))
    assert "optimal for Rose when k ≤ 1. That probability is also optimal when k > 1: there" in said


def test_a_probability_that_never_changes_is_not_said_to_turn_negative():
    said = in_terms("2k+1 1 1 -k; 0 0 1 1; 1 1 1 0")
    assert "q4 = 1/2" in said
    assert "would be negative" not in said


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("(3,1) (1,2); (4,1) (0,0)", "meet at (R1, C1), where Rose would gain by switching to R2 (4 > 3)"),
        ("(2,1) (2,3); (0,2) (1,0)", "meet at (R1, C1), where Colin would gain by switching to C2 (3 > 1)"),
        ("(2,0) (0,1); (0,1) (1,0)", "is an equilibrium. At (R1, C1), for example, Colin would gain"),
        ("(3,3) (0,5); (5,0) (1,1)", "play safe at (R2, C2), which is an equilibrium"),
    ],
)
def test_the_stability_of_pairs_comes_with_its_reason(typed, reason):
    assert reason in words(explain_form(form(typed), AQA))


def test_the_lesson_on_equilibria_finds_the_play_safe_choices_that_it_uses():
    said = words(PairsExplainer(Pairs(form("(4,1) (0,2) (3,5); (2,6) (5,3) (1,0)"))).equilibria())
    assert "At worst Rose gets 0 with R1 and 1 with R2. Rose’s play-safe strategy is R2." in said
    assert "Colin gets 1 with C1, 2 with C2 and 0 with C3. Colin’s play-safe strategy is C2." in said


@pytest.mark.parametrize(
    ("typed", "total", "scores"),
    [
        ("7 3; 4 8", 10, "1/2 + 5 = 11/2 and Colin’s is -1/2 + 5 = 9/2"),
        ("-7 -3; -4 1", -3, "-5/2 - 3/2 = -4 and Colin’s is 5/2 - 3/2 = 1"),
    ],
)
def test_a_points_table_ends_in_points(typed, total, scores):
    assert f"Rose’s expected score is {scores}." in words(explain_form(form(typed), AQA, F(total)))


@pytest.mark.parametrize(
    ("typed", "shift", "verdict", "small"),
    [
        ("1 -3; -4 2", "", "these coefficients are right", True),
        ("5 1; 0 6", "", "the shift is 4, not 0", False),
        ("2 -2; -3 3", "4", "the shift is 1, not 4", True),
        ("5 1; 0 6", "4", "these coefficients are right", False),
        ("1 -4; -3 2", "", "the wrong way across", True),
    ],
)
def test_a_programme_is_checked_for_its_shift_too(typed, shift, verdict, small):
    said = words(explain_recovery(ProgrammeChoices(Game([[1, -4], [-3, 2]]), AQA), typed, shift)[0])
    assert verdict in said
    assert ("is too small" in said) == small


@pytest.mark.parametrize("player", Player)
def test_the_university_tableau_says_why_it_is_the_column_players(player):
    said = words(explain_simplex(ProgrammeChoices(Game([[1, 2], [3, 1]]), BOARDS["university"], player)))
    assert ("Work with Colin’s programme" in said) == (player is Player.ROW)
    assert "constraints for Rose’s strategies R1 and R2" in said


def test_one_row_is_spoken_of_in_the_singular():
    game = Game([[3, 1, 2]])
    assert_says(explain_play_safe(game), "The row minimum is 1 for R1.", "The column maxima are 3 for C1")
    working = explain_simplex(ProgrammeChoices(game, BOARDS["university"]))
    assert_says(working, "Call the rows E1 and E2,", "The basic variable is y2. It equals")
