"""Exam-style questions: their marks, their wording and their versions."""

import os
import re
from collections import Counter
from itertools import cycle

import pytest

from lessons.boards import BOARDS
from lessons.document.blocks import Text
from lessons.papers.generate import exam_outline
from lessons.papers.recipes import RECIPES, recipes_for
from lessons.papers.scheme import marks_of
from lessons.papers.stories import STORIES
from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.marking import Outcome
from lessons.practice.seeded_random import SeededRandom
from lessons.practice.sets import EXAM, generate
from lessons.practice.topics import LEVELS, STANDARD_TOPICS
from lessons.render.text import PLAIN
from tests.support.papers import sit_perfectly
from tests.support.student import model, sit, verdicts

SEEDS = int(os.environ.get("PLAYSAFE_SEEDS", "200"))


def words(blocks):
    return " ".join(PLAIN.text(block) for block in blocks if isinstance(block, Text))


def asked(topic, level, board, seed="1"):
    return generate(topic, level, seed, BOARDS[board], EXAM)


def test_every_board_has_a_recipe_for_every_topic_and_level():
    assert all(recipes_for(t, k, board) for t in STANDARD_TOPICS for k in LEVELS for board in BOARDS.values())


@pytest.mark.parametrize("topic", STANDARD_TOPICS)
def test_the_model_answer_gets_full_marks_and_the_numbers_never_change_the_marks(topic):
    """Each seed draws new numbers for one of the topic's levels, boards and choices of tasks."""
    kinds = [(level, board, choice) for choice in "ab" for level in LEVELS for board in BOARDS]
    first = {}
    for seed, (level, board, choice) in zip(range(SEEDS), cycle(kinds), strict=False):
        story, dice = STORIES[seed % len(STORIES)], (SeededRandom(choice), SeededRandom(seed))
        question = exam_outline(topic, level, BOARDS[board], story, *dice).question
        attempt = sit_perfectly(question)
        assert attempt.earned + attempt.self_marked[0] == question.marks, (seed, level, board)
        marks = [section.marks for section in question.sections]
        assert marks == list(map(marks_of, question.scheme))
        assert sum(marks) == question.marks
        steps = [(part.label, part.marks) for part in question.parts]
        assert steps == first.setdefault((level, board, choice), steps), (seed, level, board)
        assert len({part.key for part in question.parts}) == len(steps)


@pytest.mark.parametrize(
    ("topic", "level", "board", "marks"),
    [
        ("graphical", 1, "aqa", [6, 1]),
        ("graphical", 3, "edexcel", [2, 1, 6, 1, 2]),
        ("graphical", 1, "ocr", [2, 4, 1]),
        ("lp", 2, "edexcel", [2, 7, 3, 2]),
        ("simplex", 3, "aqa", [1, 2, 2, 3]),
    ],
)
def test_the_marks_are_the_boards_usual_ones(topic, level, board, marks):
    assert [section.marks for section in asked(topic, level, board).sections] == marks


def test_university_papers_ask_for_the_methods_of_such_a_course():
    def prompts(board):
        return " ".join(words(each.prompt) for key in RECIPES for each in asked(*key, board).sections)

    methods = {"oddments", "symmetric game", "a mixture of"}
    assert set(re.findall("|".join(methods), prompts("university"))) == methods
    assert not re.search("|".join(methods), prompts("aqa"))


def test_each_board_uses_its_own_command_words():
    used = {board: Counter() for board in BOARDS}
    for topic, level in RECIPES:
        for board in BOARDS:
            prompts = " ".join(words(each.prompt) for each in asked(topic, level, board).sections)
            used[board].update(re.findall("show that|explain|verify|hence", prompts.lower()))
    assert all(found["explain"] > 3 and found["hence"] > 3 for found in used.values())
    assert used["edexcel"]["verify"] > 10 < used["ocr"]["show that"]
    assert used["aqa"]["verify"] == used["ocr"]["verify"] == 0


@pytest.mark.parametrize("board", BOARDS)
def test_a_show_that_gives_away_no_earlier_answer(board):
    for topic, level in RECIPES:
        question, before = asked(topic, level, board), ""
        for section in question.sections:
            prompt = words(section.prompt)
            if re.search("Show that|Verify that|explain why", prompt) and before:
                assert not re.search("[0-9]", prompt), prompt
                assert not ("stable" in prompt and "etermine whether" in before), prompt
                named = [name for name in (*question.form.rows, *question.form.columns) if name in prompt]
                assert not (named and re.search("play-safe|dominance|optimal", before)), prompt
            before += prompt


def test_a_long_part_is_asked_in_steps_that_follow_through():
    question = asked("graphical", 1, "aqa")
    assert [(part.label, part.marks) for part in question.parts] == [
        ("(a)(i)", 2),
        ("(a)(ii)", 2),
        ("(a)(iii)", 2),
        ("(b)", 1),
    ]
    lines = model(question.parts[0])
    (slipped,) = verdicts(question, ("lines", ["p + 40", *lines[1:]]))
    assert (slipped.outcome, slipped.marks) == (Outcome.WRONG, 1)


def test_an_answer_about_the_first_game_earns_nothing_in_the_changed_one():
    question = asked("play-safe", 3, "aqa")
    parts = {part.key: part for part in question.parts}
    assert "changes to" in words(question.sections[2].prompt)
    old = model(parts["choice-row"])
    assert verdicts(question, ("choice-row", old), ("choice-row-changed", old))[1].outcome is Outcome.WRONG

    column = model(parts["choice-column-changed"])
    stable = ("stable-changed", ["50", column[1], "#2"])
    in_first = verdicts(question, ("choice-row", ["#1", "50"]), ("choice-column-changed", column), stable)
    in_second = verdicts(question, ("choice-row-changed", ["#1", "50"]), stable)
    assert (in_first[-1].outcome, in_second[-1].outcome) == (Outcome.WRONG, Outcome.FOLLOWS)


def test_an_explanation_is_marked_by_the_student_and_counted_apart():
    question = asked("graphical", 1, "ocr")
    assert len(question.parts[0].points) == 2
    moves = Move(Action.CHECK, 0, ("No row is better everywhere.",)), Move(Action.AWARD, 0, ("yes", ""))
    attempt = Attempt.of(question, moves)
    assert (attempt.self_marked, attempt.out_of) == ((1, 2), 0)


def test_showing_instability_takes_the_two_numbers_and_not_the_conclusion():
    question = asked("mixed-2x2", 1, "edexcel")
    low, high = model(question.parts[0])
    earned = [sit(question, ("stable-shown", typed)).earned for typed in ([low, high], [low, 99], [99, 98])]
    assert earned == [2, 1, 0]
