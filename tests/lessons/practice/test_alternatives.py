"""Answers that differ from the model's, and that mark schemes credit."""

from fractions import Fraction as F
from itertools import product

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.formats.cells import read_form
from lessons.practice.attempt import Action, Move
from lessons.practice.marking import Outcome
from lessons.practice.mistakes import Mistake
from lessons.practice.own_game import homework_on, question_on
from lessons.practice.parts.matrix import flat
from lessons.practice.parts.range_answer import Values
from lessons.practice.sets import generate
from lessons.render.text import PLAIN, block
from solver import Game, solve
from solver.game import Player
from solver.table import PayoffTable
from tests.support.student import DECOY, flip, minus, model, on, outcomes, sit, verdicts

RIGHT, FOLLOWS, WRONG, CLOSE, UNREADABLE = Outcome
EVERY_BOARD = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
SHIFTED = [[4, -2, 3], [3, -1, 2], [-1, 2, 0]]  # Its value is positive, so it could go without a shift.


def for_column(matrix, lesson, board):
    return homework_on(PayoffTable.of(Game(matrix)), board, lesson, "", Player.COLUMN)


def constraints(vectors, shift, relation, letter="p"):
    sums = (" + ".join(f"{a + shift}{letter}{k}" for k, a in enumerate(vector, 1)) for vector in vectors)
    return "constraints", [f"{each} {relation}" for each in sums]


def said(verdict):
    return " ".join(map(PLAIN.text, (*(slip.words for slip in verdict.slips), verdict.words)))


@EVERY_BOARD
def test_the_column_players_lines_may_be_in_either_players_signs_with_q_for_either_column(board):
    matrix = minus(flip(DECOY))
    question = for_column(matrix, "mixed_strategies", board)
    rest = ("crossing", ["R2, R3"]), ("mix-column", ["2/5", "3/5"]), ("value-row", ["-3/5"])
    for rows, order in product((matrix, minus(matrix)), (1, -1)):
        lines = [f"{a}q + {b}(1 - q)" for a, b in (row[::order] for row in rows)]
        assert outcomes(question, ("lines", lines), *rest) == [RIGHT] * 4


def test_signs_may_not_change_from_one_line_to_the_next():
    question = for_column(minus(flip(DECOY)), "mixed_strategies", DEFAULT_BOARD)
    (verdict,) = verdicts(question, ("lines", ["6q - 4", "q - 1", "4q - 1"]))
    assert (verdict.outcome, verdict.boxes, verdict.marks) == (WRONG, (2,), 2)


def test_an_error_follows_through_in_the_students_own_convention():
    question = for_column(minus(flip(DECOY)), "mixed_strategies", DEFAULT_BOARD)
    lines = ("lines", ["2 - 6q", "-q", "5q - 4"])  # Rose's signs, q for C2, and a slip in the last.
    assert outcomes(question, lines, ("mix-column", ["1/3", "2/3"])) == [WRONG, FOLLOWS]


def test_p_may_be_the_probability_of_the_second_row():
    lines, mix = ("lines", ["6p - 2", "p", "3 - 4p"]), ["2/5", "3/5"]
    first, second = verdicts(on(DECOY), lines, ("mix-row", mix))
    assert (first.outcome, first.marks, second.outcome) == (RIGHT, 3, RIGHT)
    assert "second row" in said(first)
    assert outcomes(on(DECOY), lines, ("mix-row", mix[::-1])) == [RIGHT, WRONG]


def test_pay_offs_formed_along_a_row_are_named():
    (verdict,) = verdicts(on(DECOY), ("lines", ["-2p + 0(1-p)", "4p + 1(1-p)", "3p - (1-p)"]))
    assert [slip.mistake for slip in verdict.slips] == [Mistake.LINES_ALONG_ROWS]
    assert set(verdict.cells) == set(product((0, 1), (0, 1)))


@EVERY_BOARD
def test_the_column_players_programme_may_take_either_form(board):
    question = for_column(SHIFTED, "linear_programming", board)
    total = "q1 + q2 + q3 = 1"
    kept = ("shift", [2]), constraints(SHIFTED, 2, "<= V", "q")
    negated = ("shift", [4]), constraints(minus(SHIFTED), 4, ">= V", "q")
    for start, aim, other in ((kept, "Minimise", "Maximise"), (negated, "Maximise", "Minimise")):
        assert outcomes(question, *start, ("objective", [aim, total])) == [RIGHT] * 3
        assert outcomes(question, *start, ("objective", [other, total]))[-1] is WRONG
    assert outcomes(question, *kept, ("objective", ["Minimise", "q1 + q2 + q3 <= 1"]))[-1] is WRONG
    assert outcomes(question, constraints(SHIFTED, 2, ">= V", "q")) == [WRONG]


@EVERY_BOARD
def test_a_practice_programme_may_keep_the_row_players_signs(board):
    for seed in range(10):
        question = generate("lp", 3, str(seed), board)
        matrix, value = question.form.payoffs, solve(question.game).value
        shift = -min(map(min, matrix))
        answers = ("shift", [shift]), constraints(matrix, shift, "<= v", "q")
        assert outcomes(question, *answers, ("value-column", [-value])) == [RIGHT] * 3
        left_on = verdicts(question, *answers, ("value-column", [-value - shift]))[-1]
        assert Mistake.SHIFT_LEFT_ON in [slip.mistake for slip in left_on.slips]


@pytest.mark.parametrize("board", ["university", "ocr"])
def test_homework_asks_for_the_column_players_minimising_programme_where_that_is_usual(board):
    question = for_column(SHIFTED, "linear_programming", BOARDS[board])
    assert block(question.parts[2].model[0]).startswith("Minimise")
    assert sit(question, *((part.key, model(part)) for part in question.parts)).earned == question.marks


@EVERY_BOARD
@pytest.mark.parametrize("objective", ["x1 + x2 + x3", "P = x1+x2+x3", "x1+x2+x3 = 1/V", "p1+p2+p3 = 1"])
def test_the_divided_form_is_credited_through_to_its_objective(board, objective):
    question = on(SHIFTED, "linear_programming", board)
    start = ("shift", [2]), constraints(flip(SHIFTED), 2, ">= 1", "x")
    assert outcomes(question, *start, ("objective", ["Minimise", objective])) == [RIGHT] * 3
    start = ("shift", [2]), constraints(SHIFTED, 2, "<= 1", "y")
    end = ("objective", ["Maximise", objective.replace("x", "y")])
    assert outcomes(for_column(SHIFTED, "linear_programming", board), *start, end) == [RIGHT] * 3


def test_the_two_objectives_are_not_interchangeable():
    question = on(SHIFTED, "linear_programming", BOARDS["ocr"])
    divided = ("constraints", ["6X + 5Y + Z >= 1", "Y + 4Z >= 1", "5X + 4Y + 2Z >= 1"])
    found = [outcomes(question, divided, ("objective", [aim, "X+Y+Z"])) for aim in ("Minimise", "Maximise")]
    assert found == [[RIGHT, RIGHT], [RIGHT, WRONG]]
    undivided = constraints(flip(SHIFTED), 2, ">= m")
    assert outcomes(question, undivided, ("objective", ["Minimise", "x+y+z"])) == [RIGHT, UNREADABLE]
    assert outcomes(question, undivided, ("objective", ["Minimise", "x+y+z <= 1"])) == [RIGHT, WRONG]


def test_constraints_are_marked_against_the_stated_shift_and_the_value_follows():
    question, value = on(SHIFTED, "linear_programming"), solve(SHIFTED).value
    for used, reason in ((0, "nothing added"), (5, "have 5 added")):
        answers = ("shift", [2]), constraints(flip(SHIFTED), used, ">= v"), ("value-row", [value + used - 2])
        _, lines, last = verdicts(question, *answers)
        assert (lines.outcome, lines.marks, last.outcome) == (WRONG, 1, FOLLOWS)
        assert "You chose to add 2" in said(lines)
        assert reason in said(lines)
    assert outcomes(question, constraints(flip(SHIFTED), 0, ">= v")) == [RIGHT]
    assert "taken off 2 too much" in said(verdicts(question, ("shift", [2]), ("value-row", [value - 2]))[-1])


def test_hints_and_the_model_answer_use_the_students_shift_unless_it_was_shown():
    question = on(SHIFTED, "linear_programming")
    part = sit(question, ("shift", [10])).part(1)
    assert "14p1 + 13p2 + 9p3" in PLAIN.text(part.hints[1])
    assert "14p1" in block(part.model[0])
    shown = sit(question)
    for move in [*[Move(Action.HELP)] * 3, Move(Action.CHECK, 1, constraints(flip(SHIFTED), 9, ">= v")[1])]:
        shown = shown.after(move)
    assert shown.standings[1].right


def test_a_mix_and_a_value_follow_from_a_wrong_constraint():
    question = on([[3, -2], [-1, 2]], "linear_programming")
    lines = ("constraints", ["v <= 5p1 + 2p2", "v <= 4p2"])
    answers = ("shift", [2]), lines, ("mix-row", ["2/7", "5/7"]), ("value-row", ["6/7"])
    assert outcomes(question, *answers) == [RIGHT, WRONG, FOLLOWS, FOLLOWS]


@pytest.mark.parametrize(
    "typed",
    [["v <= 5p1 + 2p2", "v <= 4p2"], ["v = 5p1 + p2", "v = 4p2"], ["v <= 2p1 - 2p2", "v <= p2 - 3p1"]],
)
def test_wrong_constraints_always_get_a_reason(typed):
    (verdict,) = verdicts(on([[3, -2], [-1, 2]], "linear_programming"), ("constraints", typed))
    assert verdict.outcome is WRONG
    assert len(said(verdict)) > 30


@pytest.mark.parametrize("times", [1, F(1, 2), 3])
def test_a_practice_points_table_may_be_any_positive_multiple(times):
    question = generate("payoff-matrix", 2, "1")
    matrix = [[times * entry for entry in row] for row in question.form.payoffs]
    own = ("own", flat(minus(flip(matrix))))
    assert outcomes(question, ("built", flat(matrix)), own) == [RIGHT, RIGHT]
    assert outcomes(question, ("built", flat(minus(matrix)))) == [WRONG]
    assert outcomes(question, ("built", [x + 1 for x in flat(matrix)])) == [WRONG]


def test_homework_on_a_points_table_is_marked_on_the_students_own_conversion():
    pairs = read_form([["(3,7)", "(6,4)"], ["(8,2)", "(4,6)"]])
    shares = homework_on(read_form([["3", "6"], ["8", "4"]]), DEFAULT_BOARD, total=F(10))
    for question, times in product((homework_on(pairs, DEFAULT_BOARD), shares), (1, 2)):
        built = ("built", [times * x for x in (-2, 1, 3, -1)])
        lines = ("lines", [f"{times}(3 - 5p)", f"{times}(2p - 1)"])
        assert outcomes(question, built, lines, ("value-row", [F(times, 7)])) == [RIGHT] * 3
        assert outcomes(question, built, ("value-row", [F(3 - times, 7)])) == [RIGHT, WRONG]
        assert "(3, 7)" in block(question.stem[-1])
        assert question.working.steps[0].title != question.formerly.working.steps[0].title


@pytest.mark.parametrize(
    ("times", "drawing"), [(2, "graph:8,-4;2,0;-2,6:#2,#3"), (F(1, 2), "graph:2,-1;1,0;-1,2:#2,#3")]
)
def test_the_graph_of_a_converted_table_is_drawn_to_the_students_own_multiple(times, drawing):
    points = PayoffTable.of(Game(DECOY).shifted(F(5)))
    question = homework_on(points, DEFAULT_BOARD, "mixed_strategies", total=F(10))
    paper = question.parts[2].boxes[0].kind
    assert (paper.step, paper.low <= -4, paper.high >= 8) == (1, True, True)
    built = ("built", [times * entry for entry in flat(DECOY)])
    assert outcomes(question, built, ("crossing", [drawing])) == [RIGHT, RIGHT]


def test_a_shift_does_not_bind_once_the_conversion_that_it_suited_has_changed():
    question = homework_on(read_form([["(0,7)"]]), DEFAULT_BOARD, "linear_programming")
    answers = ("shift", [4]), ("built", [-7]), ("constraints", ["v <= p1"])
    assert outcomes(question, *answers) == [RIGHT] * 3


def test_an_equivalent_integer_range_is_right_unless_the_letter_is_said_to_be_real():
    form = read_form([["k", "5"], ["3", "4"]])  # R2 is the only play-safe row when k < 3.
    asked = (form, DEFAULT_BOARD, "play_safe", "unknown")
    found = {
        typed: verdicts(homework_on(*asked), ("only-safe-row-1", [typed]))[0]
        for typed in ("k < 3", "k <= 2", "k ≤ 2, k an integer", "k <= 3", "k < 2", "k < 2.5")
    }
    assert [verdict.outcome for verdict in found.values()] == [RIGHT] * 3 + [WRONG] * 3
    assert "if k is an integer" in said(found["k <= 2"])
    assert outcomes(question_on(*asked), ("only-safe-row-1", ["k <= 2"])) == [WRONG]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("A = {y : y <= 3}", "y <= 3"),
        ("A={x | x ≤ 3}", "y <= 3"),
        ("{y ∈ \u2124 : y <= 3}", "y <= 3"),
        ("{y : y ∈ R, y <= 3}", "y <= 3"),
        ("y ∈ {y : y < 1} \u222a {y : y > 3}", "y < 1 or y > 3"),
        ("B = [1, 3)", "1 <= y < 3"),
        ("y ∈ {1, 2}", "y = 1 or y = 2"),
        ("A = {}", "none"),
    ],
)
def test_set_notation_is_read(typed, plain):
    assert Values("y").read(typed) == Values("y").read(plain)
