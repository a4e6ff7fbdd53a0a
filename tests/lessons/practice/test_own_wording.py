"""Homework from somebody else's question: costs, an assumption, a table of points, and its own names."""

from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.practice.answer_kinds import Amount
from lessons.practice.asked_game import AskedGame
from lessons.practice.marking import Outcome, mark
from lessons.practice.own_game import homework_on, question_on
from lessons.practice.parts.programmes.formulating import Formulating
from lessons.render.text import PLAIN, block
from lessons.views.symbols import symbols_in
from solver import InputError
from solver.game import Player
from solver.table import negated
from tests.support.exam import table_of
from tests.support.games import games, lettered
from tests.support.student import model, outcomes, sit, verdicts

RIGHT, FOLLOWS, WRONG, CLOSE, UNREADABLE = Outcome
EVERY_BOARD = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
COSTS = table_of("5 1 4; 2 6 9")  # Rose plays R1 with probability 7/8, and expects to pay 37/8.
LESSONS = ["solve", "play_safe", "saddle_points", "dominance", "mixed_strategies", "linear_programming"]


def full_marks(question, answers=None):
    typed = ((part.key, model(part)) for part in (answers or question).parts)
    return sit(question, *typed).earned == question.marks


@settings(max_examples=40)
@given(games(rows=(1, 4), columns=(1, 4)), st.sampled_from(LESSONS), st.sampled_from(list(BOARDS.values())))
def test_costs_are_marked_as_the_pay_offs_that_they_stand_for(game, lesson, board):
    payoffs = table_of(game)
    assert full_marks(
        homework_on(negated(payoffs), board, lesson, costs=True), homework_on(payoffs, board, lesson)
    )


@EVERY_BOARD
def test_a_student_may_work_in_costs_throughout(board):
    question = homework_on(COSTS, board, costs=True)
    answers = (
        ("stable", [4, 5, "Not stable"]),
        ("lines", ["3p + 2", "6 - 5p", "9 - 5p"]),
        ("mix-row", ["7/8", "1/8"]),
        ("value-row", ["37/8"]),
        ("mix-column", ["5/8", 0, "3/8"]),
    )
    found = verdicts(question, *answers)
    assert [verdict.outcome for verdict in found] == [RIGHT] * 5
    assert "in costs" in PLAIN.text(found[3].words)
    assert outcomes(question, ("mix-row", ["1/2", "1/2"]), ("value-row", [4])) == [WRONG, WRONG]
    assert outcomes(homework_on(COSTS, board), answers[2]) == [WRONG]


@EVERY_BOARD
@pytest.mark.parametrize("shift", [0, 3])
def test_the_row_player_may_minimise_the_cost(board, shift):
    question = homework_on(COSTS, board, "linear_programming", costs=True)
    lines = [f"{a + shift}p1 + {b + shift}p2 <= V" for a, b in zip(*COSTS.payoffs, strict=True)]
    start = ("shift", [shift]), ("constraints", lines)
    rest = ("objective", ["Minimise", "p1 + p2 = 1"]), ("value-row", ["37/8"])
    assert outcomes(question, *start, *rest) == [RIGHT] * 4
    assert outcomes(question, *start, ("objective", ["Maximise", "p1 + p2 = 1"]))[-1] is WRONG
    assert outcomes(question, ("constraints", [line.replace("<", ">") for line in lines])) == [WRONG]


def test_costs_in_pairs_and_with_a_letter():
    pairs = homework_on(table_of("1,1 5,0; 0,5 3,3"), DEFAULT_BOARD, "play_safe", costs=True)
    assert outcomes(pairs, ("worst-column", [5, 3]), ("choice-row", ["R2", 3])) == [RIGHT, RIGHT]
    assert outcomes(pairs, ("choice-row", ["R1", 1])) == [WRONG]
    letter = homework_on(table_of("k 5; 3 4"), DEFAULT_BOARD, "saddle_points", "unknown", costs=True)
    assert outcomes(letter, ("stable", ["all"]), ("safe-row-0", ["none"])) == [RIGHT, RIGHT]


@pytest.mark.parametrize(
    ("assume", "right", "wrong"),
    [
        ("k > 0", ["0 < k < 3", "k < 3", "1 <= k <= 2"], ["k <= 3", "1 < k < 3"]),
        ("k positive integer", ["k = 1 or 2", "{1, 2}", "k < 3", "k <= 2.5"], ["k = 2", "k <= 3", "all"]),
        ("k < 2", ["all", "k < 2", "k < 3"], ["none"]),
        ("k >= 3", ["none", "k < 3"], ["k <= 3"]),
        ("0 < k < 1", ["all"], ["none", "k > 5"]),
    ],
)
def test_a_range_is_marked_over_the_values_that_are_allowed(assume, right, wrong):
    question = homework_on(table_of("k 5; 3 4"), DEFAULT_BOARD, "play_safe", "unknown", assume=assume)
    found = [outcomes(question, ("only-safe-row-1", [typed]))[0] for typed in right + wrong]
    assert found == [RIGHT] * len(right) + [WRONG] * len(wrong)


@settings(max_examples=40)
@given(lettered(), st.sampled_from(["", "k integer", "k > -1", "k integer, k < 2"]), st.integers(-3, 3))
def test_a_wrong_range_is_answered_with_an_allowed_value_that_shows_it(table, assume, end):
    question = homework_on(table, DEFAULT_BOARD, "saddle_points", "unknown", assume=assume)
    assert full_marks(question)
    (verdict,) = verdicts(question, ("stable", [f"k < {end}"]))
    if verdict.outcome is WRONG:
        k = F(PLAIN.text(verdict.words).partition("Try k = ")[2].partition(". ")[0])
        assert (k < end) != any(
            k in each for each in question_on(table, DEFAULT_BOARD).parts[-1].scheme.answer[0]
        )
        assert k.denominator == 1 or "integer" not in assume
        assert k > -1 or ">" not in assume
        assert k < 2 or "<" not in assume


def test_formulae_are_asked_only_where_the_letter_can_be():
    asked = table_of("k 5; 4 1"), DEFAULT_BOARD, "mixed_strategies", "unknown"
    every, some = homework_on(*asked), homework_on(*asked, assume="k < 0")
    assert 0 < len(some.parts) < len(every.parts)
    assert "k < 0" in block(some.stem[0])
    with pytest.raises(InputError, match="no letter z"):
        homework_on(*asked, assume="z < 0")


@pytest.mark.parametrize(
    ("built", "lines", "mix", "value"),
    [
        ([3, 6, 8, 4], ["8 - 5p", "2p + 4"], ["4/7", "3/7"], "36/7"),  # Nothing taken off.
        ([-2, 1, 3, -2], ["3 - 5p", "3p - 2"], ["5/8", "3/8"], "-1/8"),  # One slip.
    ],
)
def test_later_parts_follow_through_from_a_wrong_conversion(built, lines, mix, value):
    question = homework_on(table_of("3,7 6,4; 8,2 4,6"), DEFAULT_BOARD)
    answers = ("built", built), ("lines", lines), ("mix-row", mix), ("value-row", [value])
    first, *later = outcomes(question, *answers)
    assert first is WRONG
    assert set(later) <= {RIGHT, FOLLOWS}
    assert outcomes(question, answers[0], ("value-row", [9]), ("mix-row", ["4/7", "3/7"]))[1:] == [
        WRONG,
        RIGHT,
    ]


@EVERY_BOARD
@pytest.mark.parametrize("names", ["X Y Z P Q R", "R1 R2 R3 C1 C2 C3", "S T U V W M", "P1 P2 P3 Q1 Q2 Q3"])
def test_no_symbol_in_a_question_looks_like_a_strategy(board, names):
    names = names.split()
    table = table_of("4 -2 3; 3 -1 2; -1 2 0", names[:3], names[3:])
    views = [("solve", ""), ("linear_programming", ""), ("linear_programming", "simplex")]
    for (lesson, view), player in product(views, Player):
        question = homework_on(table, board, lesson, view, player)
        used = {PLAIN.symbol(each).lower() for each in symbols_in((question.parts, question.working.steps))}
        assert not used & {name.lower() for name in names}
        assert full_marks(question)


def test_homework_uses_the_questions_own_letter():
    question = homework_on(table_of("3 -2; -1 2"), DEFAULT_BOARD, "mixed_strategies", letter="t")
    assert "probability t" in block(question.parts[0].prompt[0])
    assert outcomes(question, ("lines", ["4t - 1", "2 - 4t"])) == [RIGHT]


def test_forgotten_brackets_and_the_wrong_columns_average_are_named():
    question = homework_on(table_of("-2 3; 7 -1"), DEFAULT_BOARD)
    (verdict,) = verdicts(question, ("lines", ["-2p + 7 - p", "4p - 1"]))
    assert "brackets" in PLAIN.text(verdict.words)
    lp = Formulating(AskedGame(table_of("-2 0 3; 4 1 -1").game, DEFAULT_BOARD), Player.ROW)
    assert "average against C1" in PLAIN.text(mark(lp.value_part(), ["8/5"]).words)


@pytest.mark.parametrize(
    "lesson", ["payoff_matrix", "play_safe", "saddle_points", "linear_programming/simplex"]
)
@pytest.mark.parametrize("table", ["4 -2 3; 3 -1 2", "3,1 0,0; 0,0 1,2"])
def test_one_wrong_number_always_gets_a_reason(lesson, table):
    question = homework_on(
        table_of(table), DEFAULT_BOARD, *(["solve"] if "," in table else lesson.split("/"))
    )
    for part in question.parts:
        for place, box in enumerate(part.boxes):
            if isinstance(box.kind, Amount) and not part.key.startswith("cell"):
                verdict = mark(part, ["17" if k == place else x for k, x in enumerate(model(part))])
                assert verdict.words or verdict.slips, part.key
