"""The five-minute check sends a student to the first lesson that they need."""

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.placement import first_gap, placement_question
from tests.support.student import model

QUESTION = placement_question(DEFAULT_BOARD)
FIRST_FIVE = ("payoff_matrix", "play_safe", "saddle_points", "dominance", "mixed_strategies")


def right(question, count):
    return tuple(Move(Action.CHECK, k, tuple(model(part))) for k, part in enumerate(question.parts[:count]))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_full_marks_leave_no_gap(board):
    question = placement_question(board)
    attempt = Attempt.of(question, right(question, len(question.parts)))
    assert (attempt.earned, first_gap(attempt, board)) == (question.marks, None)


@pytest.mark.parametrize(("part", "slug"), list(enumerate([*FIRST_FIVE, *["linear_programming"] * 2])))
def test_a_hint_points_to_that_parts_lesson(part, slug):
    attempt = Attempt.of(QUESTION, (*right(QUESTION, part), Move(Action.HELP, part)))
    assert first_gap(attempt, DEFAULT_BOARD).slug == slug


def test_a_slip_counts_even_if_it_is_put_right_and_so_does_a_part_that_is_left_out():
    slipped = Attempt.of(QUESTION, (Move(Action.CHECK, 0, ("-2",)), *right(QUESTION, 3)))
    assert first_gap(slipped, DEFAULT_BOARD).slug == FIRST_FIVE[0]
    assert first_gap(Attempt.of(QUESTION, (Move(Action.HELP, 4),)), DEFAULT_BOARD).slug == FIRST_FIVE[0]
