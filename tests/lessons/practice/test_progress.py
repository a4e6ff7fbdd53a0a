"""Answers are found again, and counted once, whatever the board."""

from functools import partial
from itertools import permutations

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.formats.cells import read_form
from lessons.practice.attempt import Action, Move
from lessons.practice.own_game import homework_on, question_on
from lessons.practice.progress import Progress, identify
from lessons.practice.sets import generate
from lessons.practice.topics import LEVELS, TOPICS
from tests.support.student import model, on, sit


@pytest.mark.parametrize("topic", TOPICS)
def test_a_question_begun_on_one_board_is_finished_on_another(topic):
    for level in LEVELS:
        question = partial(generate, topic, level, "1")
        for first, second in permutations(BOARDS.values(), 2):
            *begun, _ = question(first).parts
            progress = Progress()
            before = sit(question(first), *((part.key, model(part)) for part in begun))
            progress.record(identify(question(first), first), before)

            progress = Progress.load(progress.dump())
            sitting = progress.sitting(question(second), second, question)
            assert [s.typed for s in sitting.attempt.standings] == [s.typed for s in before.standings]
            last = tuple(model(sitting.attempt.question.parts[-1]))
            progress.record(sitting.name, sitting.attempt.after(Move(Action.CHECK, len(begun), last)))
            marks = question(first).marks
            assert [(result.earned, result.out_of) for result in progress.recent(topic)] == [(marks, marks)]
            assert progress.sitting(question(first), first, question).attempt.earned == marks


def test_only_a_question_whose_marks_would_change_keeps_its_notation():
    aqa, edexcel = BOARDS["aqa"], BOARDS["edexcel"]
    for topic, shown_in in (("lp", edexcel), ("simplex", aqa)):
        question, progress = partial(generate, topic, 2, "1"), Progress()
        first = question(aqa).parts[0]
        progress.record(identify(question(aqa), aqa), sit(question(aqa), (first.key, model(first))))
        assert progress.sitting(question(edexcel), edexcel, question).board is shown_in


def test_constraints_stored_by_the_first_release_keep_their_marks_with_any_shift():
    question, progress = on([[3, -2], [-1, 2]], "linear_programming"), Progress()
    attempt = sit(question, ("shift", [9]), ("constraints", ["v <= 5p1 + p2", "v <= 4p2"]))
    progress.record(identify(question, DEFAULT_BOARD), attempt)
    old = progress.dump().replace('"rules":2,', "")
    for stored, earned in ((progress.dump(), 2), (old, 3), (Progress.load(old).dump(), 3)):
        assert Progress.load(stored).sitting(question, DEFAULT_BOARD).attempt.earned == earned


def test_answers_from_before_a_points_table_had_its_converting_part_are_kept():
    form, progress = read_form([["(3,7)", "(6,4)"], ["(8,2)", "(4,6)"]]), Progress()
    old = question_on(form, DEFAULT_BOARD)
    progress.record(identify(old, DEFAULT_BOARD), sit(old, ("value-row", ["1/7"])))
    attempt = progress.sitting(homework_on(form, DEFAULT_BOARD), DEFAULT_BOARD).attempt
    right = [part.key for part, s in zip(attempt.question.parts, attempt.standings, strict=True) if s.right]
    assert (attempt.question.parts[0].key, right, attempt.earned) == ("built", ["value-row"], 1)
