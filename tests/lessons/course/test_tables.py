"""The working and the JSON for letters, pairs and points tables."""

import json
import re
from fractions import Fraction as F

import pytest
from click.testing import CliRunner
from hypothesis import given, settings

import cli
from lessons.boards import DEFAULT_BOARD
from lessons.course.payoff_matrix.points_table import explain_points
from lessons.course.solve.any_table import explain_form
from lessons.course.unknown_entry.value import ValueExplainer
from lessons.document.blocks import Equations
from lessons.document.maths import Symbol, numbered
from lessons.examples import GALLERY
from lessons.formats.cells import read_form
from lessons.render import html
from solver.game import Player
from solver.play.expected_payoff import meet
from solver.tables.unknown_value import Given, regimes
from tests.support.games import FORMS, form_of, lettered
from tests.support.reading import false_lines, holds, words

SPAN = F(-5), F(5)
CLUMSY = re.compile(r"[-+×] -|(?<![\d/.])[01][a-z(]|[{}$]|\*\*|None|Fraction|Linear")


def solved(matrix, *options):
    result = CliRunner().invoke(cli.main, ["solve", "--json", *options, "-"], matrix, catch_exceptions=False)
    return json.loads(result.stdout)


@settings(max_examples=80)
@given(lettered() | lettered(pairs=True))
def test_the_working_is_true_and_tidy(form):
    for table in (form, form.let({"k": F(1)})):
        working = explain_form(table, DEFAULT_BOARD)
        assert not CLUMSY.search(words(working))
        assert not [line for line in false_lines(working) if table.letters or table.column_payoffs]
        assert all(html.block(step.picture) for step in working.steps if step.picture and table.letters)


@settings(max_examples=60)
@given(lettered(one_line=True))
def test_each_cases_equations_hold_for_its_formulas(form):
    working = ValueExplainer(form, SPAN, F(0)).working(Given(F(1, 2), Player.ROW))
    assert not CLUMSY.search(words(working))
    for regime, step in zip(regimes(form), working.steps[1:-1], strict=True):
        k = regime.interval.sample
        values = {Symbol("k"): k, Symbol("v"): regime.value.at(k)}
        for letter, mix in (("p", regime.row_strategy), ("q", regime.column_strategy)):
            values |= zip(numbered(letter, range(len(mix))), (share.at(k) for share in mix), strict=True)
        assert all(
            holds(line.maths, values) for b in step.blocks if isinstance(b, Equations) for line in b.lines
        )


def test_the_letter_is_recovered_from_a_probability_or_the_value():
    view = ValueExplainer(form_of(FORMS["edx-fd2-2022-q7"]), SPAN, F(0))
    assert "is optimal for Rose when k = 1." in words(view.working(Given(F(7, 37), Player.ROW, 0)))
    assert "is -36/37 when k = 1." in words(view.working(Given(F(-36, 37))))
    assert "is 99 for no value of k." in words(view.working(Given(F(99))))


def test_a_letter_in_two_rows_and_columns_gets_a_table_of_values():
    assert "At k = 3 the value to Rose is 3/2." in words(
        ValueExplainer(read_form(["k0", "0k"]), SPAN, F(3)).working()
    )


def test_a_large_game_of_long_fractions_is_solved_once():
    cells = [[f"{i * j + 1}/{10**12 + 12 * i + j}" for j in range(12)] for i in range(12)]
    cells[0][0] = "k"
    assert "too long to follow" in words(ValueExplainer(read_form(cells), SPAN, F(0)).working())


def test_json_for_a_letter():
    found = solved("2,6,4\n3,-3,-1\nx,x+3,3")
    assert (found["kind"], found["unknown"], found["matrix"][2]) == ("unknown", "x", ["x", "x + 3", "3"])
    assert [tuple(case.values()) for case in found["cases"]] == [
        ("(-inf, 2)", False, [0], [0]),
        ("[2, 2]", False, [0, 2], [0]),
        ("(2, 3)", False, [2], [0]),
        ("[3, 3]", True, [2], [0]),
        ("(3, 4)", False, [2], [0]),
        ("[4, 4]", False, [2], [0, 2]),
        ("(4, inf)", False, [2], [2]),
    ]


def test_several_letters_need_values():
    matrix = "2,-3,c\n-3,b,4\na,-1,-2"
    assert "--let" in solved(matrix)["error"]
    assert solved(matrix, "--let", "b=1", "--let", "c=2")["unknown"] == "a"
    assert solved(matrix, "--let", "a=-1,b=1,c=2")["kind"] == "zero-sum"


def test_json_for_pairs():
    found = solved("(3, 3)\t(0, 5)\n(5, 0)\t(1, 1)")
    assert (found["kind"], found["column_matrix"]) == ("pairs", [["3", "5"], ["0", "1"]])
    assert (found["play_safe_rows"], found["play_safe_columns"], found["nash"]) == ([1], [1], [[1, 1]])


def test_json_for_a_constant_sum():
    shares, pairs = solved("7,3\n4,8", "--total", "10"), solved("(7, 3)\t(3, 7)\n(4, 6)\t(8, 2)")
    for found in (shares, pairs):
        assert (found["kind"], found["constant_sum"], found["value"]) == ("zero-sum", "10", "1/2")
        assert found["matrix"] == [["2", "-2"], ["-1", "3"]]
    assert "do not add up to 9" in solved("(7, 3)\t(3, 7)", "--total", "9")["error"]


def test_a_negative_total_is_added_back():
    case = FORMS["ocr-a-2018-dec-q1"]
    raw = read_form(case["raw_matrix"])
    assert "Adding 2 to every score" in words(explain_points(raw, F(case["constant_sum"])))
    even = (F(1, 4),) * 4
    assert meet(raw.game, even, even).expected == F(case["published"]["raw_mean"])


def test_a_table_that_cannot_be_converted_names_two_sums():
    written = words(explain_points(read_form([["(1, 2)", "(4, -1)", "(0, 5)"]]), None))
    assert all(part in written for part in ("cannot be converted", "1 + 2 = 3", "(R1, C3): 0 + 5 = 5"))


@pytest.mark.parametrize(
    ("key", "claim"),
    [
        ("smudged-entry", "The game is stable when k ≤ 1."),
        ("ten-points", "Take 5 off each player’s score."),
        ("shared-kitchen", "The only pure Nash equilibrium is (Leave, Leave), paying (1, 1)."),
    ],
)
def test_the_examples_make_their_points(key, claim):
    assert claim in words(explain_form(GALLERY[key].draft.form, DEFAULT_BOARD))
