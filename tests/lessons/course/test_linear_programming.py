"""The working of page 6's views, read as an examiner would."""

from dataclasses import replace
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.duality import explain_duality
from lessons.course.linear_programming.from_probabilities import explain_probabilities
from lessons.course.linear_programming.programme_to_game import explain_recovery
from lessons.course.linear_programming.shift import with_typed_shift
from lessons.course.linear_programming.tableaux.pivots import choice_step, operations_step, refusal
from lessons.course.linear_programming.tableaux.simplex import SimplexExplainer, explain_simplex
from lessons.course.linear_programming.working import ProgrammeExplainer, explain_formulation
from lessons.document.blocks import Equations
from lessons.render import text
from lessons.typed.constraints import read_constraints
from solver import Game, InputError
from solver.game import Player
from solver.methods.dominance import reduce
from solver.methods.simplex import follow
from tests.lessons.course.test_working import CLUMSY
from tests.solver.test_simplex import CIRCLE, CYCLING
from tests.support.games import games, named
from tests.support.reading import false_lines, words

PAPER = named("edx-fd2-2024-q7")
EDEXCEL = ProgrammeChoices(PAPER, BOARDS["edexcel"])


@st.composite
def setups(draw):
    game, board = draw(games(rows=(1, 4), columns=(1, 4))), draw(st.sampled_from(list(BOARDS.values())))
    reduction = reduce(game, mixtures=board.mixtures) if draw(st.booleans()) else None
    setup = ProgrammeChoices(game, board, draw(st.sampled_from(Player)), None, reduction)
    return with_typed_shift(setup, draw(st.sampled_from(["", "", "0", "-1", "5/2", "12"])))[0]


def assert_says(working, *phrases):
    written = words(working)
    assert not list(false_lines(working))
    for phrase in phrases:
        assert phrase in written, written


def lines(*blocks):
    return "\n".join(map(text.block, blocks))


@settings(max_examples=20)
@given(setups())
def test_every_line_is_true(setup):
    for working in (
        explain_formulation(setup),
        explain_simplex(setup),
        explain_probabilities(setup, {}),
        explain_probabilities(setup, {0: "1/3"}),
        explain_duality(replace(setup, shift=None)),
        explain_recovery(setup, "", "")[0],
    ):
        assert not list(false_lines(working))
        assert not CLUMSY.search(words(working))


@pytest.mark.parametrize(
    ("board", "phrases"),
    [
        ("aqa", ["P v p1 p2 p3 r s t u value E1 1 -1 0", "v - 6p1 - 7p2 - 2p3 + r = 0"]),
        ("edexcel", ["b.v. V p1 p2 p3 r s t u Value r 1 -6 -7 -2 1 0 0 0 0", "E1 + (20/3)E4", "73/16 - 3"]),
        ("ocr", ["M m x y z s t u v RHS E1 1 -1 0 0 0 0 0 0 0 -3", "M - m = -3", "M = 25/16"]),
        ("university", ["Basis y1 y2 y3 s1 s2 s3 value s1 7 6 1 1 0 0 1", "p1 = 6/89 × 89/16 = 3/8"]),
    ],
)
def test_each_boards_tableau(board, phrases):
    assert_says(explain_simplex(ProgrammeChoices(PAPER, BOARDS[board])), "C2 with probability 5/16", *phrases)


def test_a_zero_ratio_is_explained_once_in_full():
    assert words(explain_simplex(EDEXCEL)).count("V cannot rise yet") == 1
    assert_says(explain_simplex(EDEXCEL), "Again a ratio of 0 counts")


@pytest.mark.parametrize("size", [4, 5, 12])
@pytest.mark.parametrize("board", BOARDS)
def test_no_letter_in_a_tableau_has_two_meanings(size, board):
    for shape in ((size, 3), (3, size), (size, size)):
        layout = ProgrammeChoices(Game([[1] * shape[1]] * shape[0]), BOARDS[board]).layout
        assert len({layout.objective, *layout.variables}) == layout.initial.width + 1
        assert {len(row) for row in layout.blank().rows} == {len(layout.columns) + 1}


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ((3, 2), "Its ratio is 1, but row s has the smaller ratio 0, and a ratio of 0 counts"),
        ((3, 2), "would make s = -6"),
        ((0, 2), "A pivot must be positive"),
        ((0, 4), "The objective row has 1 in that column"),
        ((9, 9), "must be in a variable’s column"),
    ],
)
def test_an_illegal_pivot_is_explained(cell, reason):
    tableau = follow(EDEXCEL.layout.initial, [(0, 0)]).last
    assert reason in text.PLAIN.text(refusal(EDEXCEL.layout, tableau, cell))


def test_an_unusual_pivot_is_accepted_and_the_answer_waits():
    working = explain_simplex(EDEXCEL, follow(EDEXCEL.layout.initial, [(0, 0), (1, 1)]))
    assert_says(working, "usual to take the most negative, -7", "not optimal yet")


def test_a_circle_and_the_way_out_are_explained():
    layout = ProgrammeChoices(
        Game([[1] * 4] * 3), BOARDS["university"]
    ).layout  # Letters for a tableau of that shape.
    run = follow(CYCLING, CIRCLE).finished()
    assert "round in a circle" in text.PLAIN.text(operations_step(layout, run.iterations[5], 6, 0).blocks[-1])
    guarded = next(iteration for iteration in run.iterations if iteration.guarded)
    assert "Bland’s rule" in text.PLAIN.text(choice_step(layout, guarded, 1).blocks[0])


def test_tableaux_too_long_to_show_are_listed():
    assert_says(explain_simplex(EDEXCEL, room=2500), "Iteration 2: row", "3 p3 u 4 p1 t", "P = 73/16")


@pytest.mark.parametrize(
    ("matrix", "typed", "reason"),
    [
        ([[-2, 1], [-2, 3]], "2", "could then set every probability to 0"),
        ([[-4, 1], [0, -3]], "1", "is -1/2. In the simplex method no variable can be negative"),
        ([[1]], "two", "“two” is not a number"),
    ],
)
def test_an_invalid_shift_is_explained(matrix, typed, reason):
    setup, refused = with_typed_shift(ProgrammeChoices(Game(matrix), BOARDS["aqa"]), typed)
    assert setup.shift is None
    assert reason in text.PLAIN.text(refused)


def test_a_shift_that_only_happens_to_work_says_so():
    assert_says(explain_simplex(replace(EDEXCEL, shift=F(0))), "In an exam, use a shift of 3", "P = 25/16")


@pytest.mark.parametrize(
    ("typed", "phrases"),
    [
        ({0: "3/8", 1: "17/80"}, ["p3 = 1 - 3/8 - 17/80 = 33/80", "V = 73/16", "q1 = 1/2, q2 = 5/16"]),
        ({0: "3/8"}, ["leaves 5/8 to share", "p2 = 17/80 and p3 = 33/80"]),
        ({0: "1/2", 1: "1/2"}, ["not optimal. If Colin plays C3,", "game is -1. But", "sure of 25/16"]),
        ({0: "9/10"}, ["No optimal mix has these probabilities"]),
        ({0: "0.38", 1: "0.21"}, ["not optimal", "close to p1 = 3/8 and p2 = 17/80"]),
        ({0: "3/4", 1: "1/2"}, ["not a mix", "3/4 + 1/2 = 5/4, which is more than 1"]),
        ({0: "0", 1: "0", 2: "1/2"}, ["which is less than 1"]),
        ({1: "-1"}, ["R2 has -1"]),
        ({2: "x"}, ["The probability of R3: “x” is not a number"]),
    ],
)
def test_from_probabilities(typed, phrases):
    assert_says(explain_probabilities(EDEXCEL, typed), *phrases)


def test_from_the_column_players_probabilities():
    working = explain_probabilities(replace(EDEXCEL, player=Player.COLUMN), {0: "1/2", 1: "5/16"})
    assert_says(working, "to Colin is 71/16 - 6 = -25/16", "3p1 + 4p2 - p3 = 25/16", "p2 = 17/80")


@settings(max_examples=50)
@given(setups())
def test_every_form_that_the_working_writes_is_read_back(setup):
    setup = replace(setup, reduction=None, shift=None)
    own, shift = ProgrammeExplainer.of(setup), str(setup.lp.shift)
    forms = [lines(*own.statement()), lines(*own.scaled_statement())]
    if setup.layout.lp.player is setup.player:
        slacks = next(s for s in SimplexExplainer(setup).initial_steps() if "slack" in s.title.parts[0])
        forms.append(lines(*(block for block in slacks.blocks if isinstance(block, Equations))))
    for form in forms[: 1 if 0 in map(max, zip(*setup.lp.constraints, strict=True)) else 3]:
        assert explain_recovery(setup, form, shift)[1].payoffs == setup.game.payoffs, form


@pytest.mark.parametrize(
    "typed",
    [
        "V <= 6p1 + p2; V <= 8p2; V <= 4p1 + 2p2",
        "Maximise P = V − 3 subject to V ⩽ 6p₁ + p₂,\nV ⩽ 8p₂,\nV ⩽ 4p₁ + 2p₂\np₁ + p₂ ⩽ 1\np₁, p₂, V ⩾ 0",
        r"V - 6p_1 - p_{2} \le 0, V - 8p_2 \leq 0, 2V - 8p_1 - 4p_2 \le 0",
        "V-6p1-p2+r=0\nV-8p2+s=0\nV-4p1-2p2+t=0\np1+p2+u=1\nP-V=0",
        "m <= 6x + y\nm <= 8y\nm <= 4*x + 2*y\nx + y <= 1\nx >= 0, y >= 0",
        "p2 + 6p1 >= v\n0p1 + 8p2 >= v\n4p1 + 2p2 >= v",
        "6x1 + x2 >= 1; 8x2 >= 1; 2x1 + x2 >= 1/2",
        "* V <= 6p1 + p2\n* V <= 8p2\n• V <= 4p1 + 2p2",
        "6 1\n0, 8\n4\t2",
    ],
)
def test_ways_of_typing_a_programme(typed):
    assert read_constraints(typed).rows == ((6, 1), (0, 8), (4, 2))


@pytest.mark.parametrize("objective", ["Maximise M = m - 3", "max V-3", "P - V = -3", "P - V + 3 = 0"])
def test_an_objective_may_show_the_shift(objective):
    assert read_constraints(f"{objective}\nV <= 2p1").shift == 3


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("V <= 2p1 + 3p2; V >= p1", "points the other way"),
        ("V <= 2p1 + 3p2 + 1", "does not compare"),
        ("V = 2p1 + p2", "no slack"),
        ("V <= 2p1 + 3q2", "which letters"),
        ("V <= 1 2p1", "cannot be read"),
        ("V <= p1/0", "cannot be read"),
        ("V <= 1/0p1", "divides by zero"),
        ("2p1 + 3p2", "needs one of"),
        ("1 2; 3", "different number"),
        ("p1, p2 >= 0", "no constraint"),
        ("V <= 0", "no probabilities"),
        ("1;" * 13, "more than 12"),
    ],
)
def test_what_is_not_a_programme(typed, reason):
    with pytest.raises(InputError, match=reason):
        read_constraints(typed)


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*"Vpqxr+-=;,/0123(). ", "<=", ">=", "p1", "p2", "max"]), max_size=14))
def test_nonsense_gets_a_message_or_a_game(pieces):
    working, game = explain_recovery(EDEXCEL, "".join(pieces), "")
    assert (game is None) == (len(working.steps) == 1)


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("6 7 2; 5 1 6; 0 4 9", "It is the same game"),
        ("6 5 0; 7 1 4; 2 6 9", "the wrong way across"),
        ("6 7 2; 5 1 6; 0 4 8", "the constraint for C3 is wrong"),
        ("6p1 + 7p2 <= V", "reverse the inequalities"),
    ],
)
def test_a_faulty_programme_is_corrected(typed, verdict):
    assert_says(explain_recovery(EDEXCEL, typed, "3")[0], verdict)


def test_the_primal_and_the_dual():
    assert_says(
        explain_duality(ProgrammeChoices(Game([[3, -2, 4], [-1, 2, 3]]), BOARDS["university"])),
        "z ≤ 6p1 + 2p2",
        "6q1 + q2 + 7q3 ≤ w",
        "z = w = 7/2",
        "room to spare against C3, so Colin never plays it",
    )
