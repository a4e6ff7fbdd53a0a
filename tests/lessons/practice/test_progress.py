"""Answers are found again, and counted once, whatever the board."""

from functools import partial
from itertools import pairwise, permutations, product

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.formats.cells import read_form
from lessons.practice.attempt import Action, Move
from lessons.practice.marking import Outcome
from lessons.practice.own_game import homework_on, question_on
from lessons.practice.parts.drawing import GraphPaper
from lessons.practice.progress import Progress, identify
from lessons.practice.sets import generate
from lessons.practice.topics import LEVELS, TOPICS
from tests.support.student import model, on, sit


def test_two_lines_are_drawn_as_rough_work_which_changes_no_mark_or_label():
    printed = on([[3, -2], [-1, 2]], "mixed_strategies")
    progress = Progress()
    progress.record(
        identify(printed, DEFAULT_BOARD), sit(printed, *((p.key, model(p)) for p in printed.parts))
    )
    attempt = progress.sitting(printed, DEFAULT_BOARD).attempt
    assert [part.label for part in attempt.question.parts] == ["(a)", "Rough work", "(b)", "(c)", "(d)"]
    assert attempt.finished
    for drawing, outcome in (
        ("graph:-1,3;2,-2:#1,#2", Outcome.RIGHT),
        ("graph:-1,2;2,-2:#1,#2", Outcome.WRONG),
    ):
        after = attempt.after(Move(Action.CHECK, 1, (drawing,)))
        assert after.standings[1].verdict.outcome is outcome
        assert after.earned == after.out_of == printed.marks


@pytest.mark.parametrize("style", ["drill", "exam"])
@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_expected_payoffs_are_always_followed_by_their_graph(board, style):
    drawn = []
    for topic, level in product(("mixed-2x2", "graphical"), LEVELS):
        parts = generate(topic, level, "1", board, style).on_screen.parts
        after = (second for first, second in pairwise(parts) if first.key in ("lines", "lines-changed"))
        drawn += [type(part.boxes[0].kind) for part in after]
    assert set(drawn) == {GraphPaper}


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
            assert [s.typed for s in sitting.attempt.for_marks.values()] == [
                s.typed for s in before.standings
            ]
            *others, last = sitting.attempt.question.parts
            move = Move(Action.CHECK, len(others), tuple(model(last)))
            progress.record(sitting.name, sitting.attempt.after(move))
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
