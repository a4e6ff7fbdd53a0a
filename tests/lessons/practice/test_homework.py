"""Sound work that goes another way than the model answer, and errors that must cost only once."""

from fractions import Fraction as F
from itertools import permutations
from random import Random

import pytest

from lessons.boards import BOARDS
from lessons.course.linear_programming.tableaux.layout import Layout
from lessons.formats.cells import read_form
from lessons.practice.marking import Outcome
from lessons.practice.mistakes import Mistake
from lessons.practice.own_game import question_on
from lessons.practice.sets import generate
from lessons.render.text import PLAIN, block
from solver import Game, solve
from solver.game import Player
from solver.table import PayoffTable
from tests.support.student import DECOY, beaten, deletions, flip, on, outcomes, picks, verdicts

RIGHT, FOLLOWS, WRONG, CLOSE, UNREADABLE = Outcome
REDUCIBLE = [[-3, -2, -1], [3, -1, 5], [-2, 4, 0]]  # R1 and C3 go.


def test_a_programme_may_follow_any_sound_deletions_in_any_letters():
    chance = Random(1)
    for board in list(BOARDS.values()) * 15:
        matrix = [[chance.randint(-3, 3) for _ in range(3)] for _ in range(3)]
        gone = deletions(matrix, chance)[: chance.randint(1, 4)]
        rows, shift = [i for i in range(3) if i not in gone], chance.randint(4, 6)
        names = chance.choice([[f"p{i + 1}" for i in rows], ["x1", "x2", "x3"], "pqr"])[: len(rows)]
        lines = [
            "v <= " + "+".join(f"{matrix[i][j] + shift}{name}" for i, name in zip(rows, names, strict=True))
            for j in range(3)
        ]
        written = ("constraints", ["" if j + 3 in gone else line for j, line in enumerate(lines)])
        total = ("objective", ["Maximise", "+".join(names) + "=1"])
        assert outcomes(on(matrix, "linear_programming", board), written, total) == [RIGHT, RIGHT], matrix


def test_a_programme_for_the_wrong_part_of_the_game_is_not_right():
    question = on(REDUCIBLE, "linear_programming")
    (verdict,) = verdicts(question, ("constraints", ["v <= 5p1", "v <= p1 + 7p2", ""]))
    assert (verdict.outcome, verdict.boxes, verdict.marks) == (WRONG, (1,), 2)
    assert outcomes(question, ("constraints", ["v <= 5p1", "", "v <= 7p1 + 2p2"])) == [WRONG]
    assert outcomes(question, ("constraints", ["v <= 5p1", "", ""])) == [UNREADABLE]
    full = ("constraints", ["v <= 6p2 + p3", "v <= p1 + 2p2 + 7p3", ""])
    assert outcomes(question, full, ("objective", ["Maximise", "p1 + p2 = 1"])) == [RIGHT, WRONG]


@pytest.mark.parametrize(
    ("first", "outcome"),
    [
        ("2.33p1 + 0.5p2", CLOSE),
        ("(7/3)p1 + 0.5p2", RIGHT),
        ("2.43p1 + 0.5p2", WRONG),
        ("2.33p1 + p2", WRONG),
    ],
)
def test_a_rounded_coefficient_is_close(first, outcome):
    question = on([[F(7, 3), 1], [F(1, 2), 4]], "linear_programming")
    for line in (f"v <= {first}", f"{first} - v >= 0"):
        assert outcomes(question, ("constraints", [line, "v <= p1 + 4p2"])) == [outcome]


@pytest.mark.parametrize("board", BOARDS.values())
def test_a_tableau_for_homework_may_have_any_valid_shift(board):
    def tableau(matrix, shift):
        layout = Layout.of(Game(matrix), board, shift=F(shift))
        return [entry for row in layout.rows(layout.initial) for entry in row]

    matrix = [[-3, 1], [0, -4]]  # The value is -3/2.
    question = on(matrix, "linear_programming/simplex", board)
    found = [outcomes(question, ("initial", tableau(matrix, shift))) for shift in (2, 9, 1)]
    assert found == [[RIGHT], [RIGHT], [WRONG]]
    full = tableau(REDUCIBLE, 4)
    smaller = full[: len(full) // 2] + [""] * (len(full) - len(full) // 2)
    assert outcomes(on(REDUCIBLE, "linear_programming/simplex", board), ("initial", smaller)) == [UNREADABLE]


def in_the_grid(board, small, rows, variables, slacks):
    """A smaller game's initial tableau, written in some of the rows and columns of one for a 3 x 3 game."""
    full, tableau = Layout.of(Game(REDUCIBLE), board), small.initial
    extra, first = [3] * full.lp.maximising, full.initial.slacks[0]
    columns = [0] * len(extra) + [j + len(extra) for j in variables] + [first + j for j in (*slacks, *extra)]
    grid = [[""] * len(full.columns) for _ in full.order]
    for i, row in zip((*rows, *extra, full.height), (*tableau.rows, tableau.objective), strict=True):
        for j, entry in zip((*columns, len(full.variables)), row, strict=True):
            place = full.place((i, j))
            grid[place[0]][place[1]] = entry
    if board.objective_first:
        grid[0][0] = 1
    return [entry for row in grid for entry in row]


@pytest.mark.parametrize("board", BOARDS.values())
def test_a_tableau_for_homework_may_follow_deletions(board):
    question, left = on(REDUCIBLE, "linear_programming/simplex", board), [[3, -1], [-2, 4]]
    own, other = ((1, 2), (0, 1))[:: 1 if board.own_matrix else -1]
    small = Layout.of(Game(left), board, shift=F(7))
    for places in ((other, own, other), ((0, 1),) * 3, (other[::-1], own, (0, 1))):
        assert outcomes(question, ("initial", in_the_grid(board, small, *places))) == [RIGHT]
    grid = in_the_grid(board, small, other, own, other)
    row = Layout.of(Game(REDUCIBLE), board).order.index(other[0])
    answers = ("initial", grid), ("pivot", ["#1", picks([row])]), ("value-row", [8])
    _, pivot, value = verdicts(question, *answers)
    assert (pivot.outcome, [slip.mistake for slip in value.slips]) == (RIGHT, [Mistake.SHIFT_LEFT_ON])
    unsound = in_the_grid(board, Layout.of(Game([[-3, -2], [3, -1]]), board), (0, 1), (0, 1), (0, 1))
    assert outcomes(question, ("initial", unsound)) == [WRONG]


@pytest.mark.parametrize(("board", "book"), [("aqa", -1), ("edexcel", 1)])
def test_the_objective_row_at_the_other_end_costs_nothing(board, book):
    question = generate("simplex", 2, "1", BOARDS[board])
    part = question.parts[0]
    cut = -book * (len(part.grid.head) - 1)
    assert outcomes(question, ("initial", part.scheme.answer[cut:] + part.scheme.answer[:cut])) == [
        UNREADABLE
    ]


def test_homework_is_about_the_player_chosen_in_the_lesson():
    def asked(*lesson):
        return question_on(
            PayoffTable.of(Game([[3, -2], [-1, 2]])), BOARDS["edexcel"], *lesson, Player.COLUMN
        )

    constraints = ("constraints", ["V <= 5q2", "V <= 4q1 + q2"])
    assert outcomes(asked("linear_programming", ""), constraints, ("value-column", ["-1/2"])) == [RIGHT] * 2
    assert outcomes(asked("mixed_strategies", ""), ("lines", ["2 - 5q", "3q - 2"])) == [RIGHT]
    assert asked("linear_programming", "simplex").parts[0].scheme.answer[:3] == (1, 0, -5)


def test_homework_with_a_letter_is_about_the_lesson():
    def asked(lesson):
        form = read_form([["3k", "1"], ["2", "0"]], ("R1", "R2"), ("C1", "C2"), ("Rose", "Colin"))
        return question_on(form, BOARDS["aqa"], lesson, "unknown")

    answers = ("dominated-row-1", ["k >= 2/3"]), ("dominated-column-0", ["k >= 0.33"])
    assert outcomes(asked("dominance"), *answers) == [RIGHT, CLOSE]
    answers = ("only-safe-row-0", ["k > 0"]), ("safe-row-0", ["k >= 0"])
    assert outcomes(asked("play_safe"), *answers) == [RIGHT, RIGHT]


def test_any_two_lines_through_the_best_point_cross_there():
    question = on([[0, -2, -2, 1], [-1, 1, 2, -2]])  # All but C3 pass through it.
    pairs = ("C1, C2", "C1, C4", "C2, C4", "C1, C3")
    assert [outcomes(question, ("crossing", [pair]))[0] for pair in pairs] == [RIGHT, RIGHT, RIGHT, WRONG]


def test_hints_hold_when_one_player_needs_no_mix():
    hints = {part.key: PLAIN.text(part.hints[1]) for part in on([[0, -1, 2], [0, 2, -1]]).parts}
    assert "no need to mix" in hints["mix-column"]
    assert " and C" in hints["mix-row"]


def test_an_entry_given_as_the_value_shows_no_method():
    (verdict,) = verdicts(on([[3, -2, 4], [-1, 2, 9]]), ("value-row", [4]))  # The top edge is lowest there.
    assert (verdict.outcome, verdict.slips) == (WRONG, ())


def test_lines_may_follow_other_deletions_that_were_not_stated():
    question = on([[-1, 0, 0, 0], [0, -3, 3, 1], [-1, 0, -1, 0]])
    for lines in (["p - 1", "-3p", "", ""], ["-p", "3p - 3", "", ""]):
        assert outcomes(question, ("lines", lines)) == [RIGHT]


def test_a_column_may_be_dominated_once_the_row_has_gone():
    newly = 0
    for seed in range(25):
        question = generate("dominance", 1, str(seed))
        matrix = question.form.payoffs
        ((worse, better),) = beaten(matrix)
        left = beaten(flip(row for i, row in enumerate(matrix) if i != worse))
        newly += len(left) > 1
        for j, k in permutations(range(3), 2):
            answers = ("dominated-row", [worse + 1, better + 1]), ("dominated-column", [j + 1, k + 1])
            assert outcomes(question, *answers) == [RIGHT, RIGHT if (k, j) in left else WRONG]
    assert newly


def test_the_column_players_own_signs_cost_nothing():
    question = on([[1, 4, 2], [3, 0, 5]], "play_safe")
    answers = ("worst-column", [-3, -4, -5]), ("choice-column", ["C1", -3])
    assert outcomes(question, *answers) == [RIGHT, RIGHT]
    assert outcomes(on([[1, 4, 2], [3, 0, 5]]), ("stable", [1, -3, "Not stable"])) == [RIGHT]
    answers = ("worst-row", [1, 2]), answers[0], ("stable", [2, 3, "Not stable"])
    assert outcomes(on([[1, 4, 2], [3, 0, 5]], "saddle_points"), *answers) == [WRONG, RIGHT, FOLLOWS]


def test_one_wrong_number_in_the_test_for_stability_costs_one_mark():
    question = on([[2, 3], [1, 0]])
    typed = [[2, 3, "Not stable"], [2, 2, "Not stable"], [1, 3, "Not stable"]]
    assert [verdicts(question, ("stable", each))[0].marks for each in typed] == [2, 2, 0]


def test_a_slip_that_makes_a_line_level_is_carried_through():
    lines = ("lines", ["4 - 6p", "0", "4p - 1"])
    for pair in ("C1, C2", "C2, C3"):
        assert outcomes(on(DECOY), lines, ("crossing", [pair]))[-1] in (RIGHT, FOLLOWS)


def test_a_faulty_programme_that_is_wrongly_mended_is_carried_through():
    question = generate("lp", 2, "mend")
    (line,), _ = question.parts[0].scheme.answer
    shift = -min(map(min, question.form.payoffs))
    mended = ("faulty", [picks([line]), "v <= (p1 + p2 + p3)/101"])
    assert outcomes(question, mended, ("value-row", [F(1, 101) - shift])) == [WRONG, FOLLOWS]
    assert outcomes(question, mended, ("value-row", [solve(question.game).value])) == [WRONG, RIGHT]


def test_the_answer_sheet_gives_every_legal_pivot():
    (words,) = generate("simplex", 1, "1", BOARDS["edexcel"]).parts[0].model
    assert block(words) == "The pivot is in column V, row r. Also right: column V, row s."


def test_very_long_answers_are_refused_in_few_words():
    long = [f"1/{10**1400 + k}" for k in (1, 3, 7, 9)]
    mix = verdicts(on([[1], [2], [3], [4]], "linear_programming"), ("mix-row", long))
    grid = verdicts(on([[1] * 4] * 4, "payoff_matrix"), ("own", long * 4))
    assert all(v.outcome is UNREADABLE and len(PLAIN.text(v.words)) < 100 for v in mix + grid)


def test_a_rough_decimal_is_not_evidence_of_a_mistake():
    question = on([[3, -2], [-1, 2]])  # p = 3/8, so the probabilities swapped are 0.625 and 0.375.
    found = [verdicts(question, ("mix-row", mix))[0] for mix in (["0.6", "0.4"], ["0.63", "0.37"])]
    assert [(verdict.outcome, len(verdict.slips)) for verdict in found] == [(WRONG, 0), (WRONG, 1)]


def test_a_simplex_question_states_the_objective_that_its_tableau_needs():
    question = generate("simplex", 2, "1", BOARDS["ocr"])
    shift = -min(map(min, question.form.payoffs))
    assert f"The objective is M = m - {shift}." in PLAIN.text(question.stem[-1])
