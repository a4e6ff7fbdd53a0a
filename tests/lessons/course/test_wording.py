"""Sentences that hold for most games but not for all, and letters that could mean two things."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from cli.simplex import command
from lessons.boards import BOARDS
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.tableaux.simplex import explain_simplex
from lessons.course.payoff_matrix.points_table import explain_points
from lessons.course.solve.any_table import explain_form, prefaced
from lessons.course.solve.working import explain_route
from lessons.course.unknown_entry.value import ValueExplainer
from lessons.formats.cells import read_form
from lessons.steps.optima import explain_optima
from solver import Game
from tests.support.reading import words

AQA = BOARDS["aqa"]


def form(typed):
    return read_form([row.split() for row in typed.split(";")])


def in_terms(typed):
    return words(ValueExplainer(form(typed), (Fraction(-4), Fraction(6)), Fraction(1)).working())


@pytest.mark.parametrize(
    ("letter", "equation"), [("p", "px1 + x2 = v"), ("q", "qy1 + 2y2 = v"), ("v", "vp1 + p2 = V")]
)
def test_the_working_gives_way_to_the_unknown(letter, equation):
    assert equation in in_terms(f"{letter} 2; 1 3")


def test_a_negative_probability_is_the_first_reason_for_a_case_to_end():
    assert "above k = 1 this fails, because the probability of R2 would be" in in_terms("1 1 k; 0 2 3")


@pytest.mark.parametrize(
    ("letter", "typed", "explain", "warned"),
    [
        ("p", "p -1; -2 3", explain_route, True),
        ("s", "s 1; 1 0", explain_optima, True),
        ("k", "k -1; -2 3", explain_route, False),
    ],
)
def test_a_letter_that_comes_back_with_a_new_meaning_is_pointed_out(letter, typed, explain, warned):
    table, values = form(typed), {letter: Fraction(1)}
    said = words(prefaced(explain(table.let(values).game, AQA), table, values))
    assert ("that letter has a new meaning" in said) == warned


def test_the_university_reason_for_no_shift_is_the_division():
    said = words(explain_simplex(ProgrammeChoices(Game([[1, 2], [3, 1]]), BOARDS["university"])))
    assert "We will divide by the value, so it must be positive. Here every entry is positive" in said


def test_only_one_of_two_identical_rows_may_go():
    said = words(explain_form(form("1 3; k 4-k"), AQA))
    assert "R1 and R2 give Rose the same pay-offs when k = 1." in said


def test_each_case_of_a_table_of_pairs_says_whether_it_is_stable():
    said = words(explain_form(form("(3,3) (0,k); (5,0) (1,1)"), AQA))
    assert "k < 0 (R2, C2) R2; C1 no k = 0 (R2, C2) R2; C1 or C2 yes" in said


@pytest.mark.parametrize(
    ("typed", "possible"), [("(1,2) (k,0)", True), ("(1,2) (0,0) (k,0)", False), ("(k,2) (k,0)", False)]
)
def test_sums_are_said_to_agree_somewhere_only_if_they_can(typed, possible):
    assert ("particular values" in words(explain_points(form(typed), None))) == possible


def test_the_simplex_command_can_give_a_letter_its_value():
    def run(*options):
        return CliRunner().invoke(command, ["-", "--json", *options], input="3,k\n-1,2\n")

    assert "--let k=1" in json.loads(run().stdout)["error"]
    assert json.loads(run("--let", "k=-2").stdout)["value"] == "1/2"


def test_a_negative_objective_is_not_taken_for_a_negative_entry():
    said = words(explain_simplex(ProgrammeChoices(Game([[-1, 1], [2, -3]]), BOARDS["ocr"])))
    assert "The only negative entry in the objective row (not counting the RHS column) is -1" in said
    assert "no negative entry (not counting the RHS column), so this tableau is optimal" in said
