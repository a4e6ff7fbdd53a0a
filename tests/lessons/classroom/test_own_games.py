"""A game's story, costs and exam tasks in a class, and the question that Add to plan takes from a page."""

from fractions import Fraction

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.classroom.activities.from_links import item_for, uses, with_question_in_hand
from lessons.classroom.activities.match import rules_at
from lessons.classroom.activities.questions import questions_of, results_of
from lessons.classroom.plans.items import Item, Link
from lessons.classroom.results.answers import summarise_part
from lessons.curriculum import LESSONS
from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.progress import Progress
from lessons.render import html
from solver import InputError
from tests.support.classes import check, item
from tests.support.student import model

COSTS = "solve?m=3,-2;-1,2&costs=1&name=Fares&story=<i>Two</i> firms"


def used_as(name, address):
    return Item(*uses(Link.read(address))[name], name)


def test_a_table_of_costs_is_played_and_asked_as_pay_offs():
    match = used_as("Match of 10 rounds", COSTS).link
    assert rules_at(match).solution.value == rules_at(match.on_play).solution.value == Fraction(-1, 2)
    assert not match.on_play.costs
    (question,) = questions_of(used_as("Question on this game", COSTS))
    assert next(p.scheme.answer for p in question.parts if p.key.startswith("value")) == (Fraction(-1, 2),)
    stem = html.blocks(question.stem)
    assert all(words in stem for words in ("Fares", "&lt;i&gt;Two", "sign changed"))


def test_a_question_from_solve_asks_the_tasks_that_were_ticked():
    (question,) = questions_of(used_as("Question on this game", f"{COSTS}&ask=stability,value"))
    assert [step.label for step in question.working.steps] == ["(a)", "(b)"]
    assert all(words in html.blocks(question.stem) for words in ("Fares", "Costs to"))


@pytest.mark.parametrize(
    ("address", "place", "style"),
    [
        ("practice?topic=lp&level=1", "lp/1", "drill"),
        ("practice?topic=lp&level=1&style=exam", "exam/ocr/lp/1", "exam"),
        (
            "dominance?try=question",
            f"lesson/{','.join(topic.key for topic in LESSONS['dominance'].views[0].topics)}",
            "drill",
        ),
    ],
)
def test_add_to_plan_takes_the_question_on_screen(address, place, style):
    board, progress = BOARDS["ocr"], Progress()
    progress.move_on("lp/1", ["lp"], 1, board, "earlier")
    progress.move_on(place, ["lp"], 1, board, "now", style)
    link = with_question_in_hand(Link.read(f"{address}&board=ocr"), progress.dump(), board)
    assert questions_of(item_for(link))[0].stem == progress.question(place, board, style).stem


def test_counters_is_not_added_as_some_other_game():
    with pytest.raises(InputError, match="not Counters"):
        item_for(Link.read("play?view=counters"))


def test_every_part_of_an_exam_style_set_can_be_answered_and_projected():
    written = 0
    for question in questions_of(item("homework", "worksheets?seed=2&count=10&style=exam")):
        moves = [check(k, *model(part)) for k, part in enumerate(question.parts)]
        moves += [Move(Action.AWARD, k, ("yes",)) for k, part in enumerate(question.parts) if part.points]
        for k, result in enumerate(results_of(Attempt.of(question, tuple(moves)))):
            part, shares = question.parts[k], summarise_part(question, k, [result], DEFAULT_BOARD).shares
            assert (result.earned, result.shown) == (1 if part.points else part.marks, False)
            assert [share.right for share in shares] == ([] if part.points else [True])
            written += bool(part.points)
    assert written
