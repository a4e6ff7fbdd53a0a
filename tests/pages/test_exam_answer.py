"""The "Exam answer" tab, and costs, without a browser."""

import pytest

from lessons.curriculum import LESSONS
from lessons.exam.answer import all_tasks
from lessons.exam.details import DETAILS
from lessons.views.shown import shown_by
from tests.pages.test_pages import markup, shown, visit

GRAPH = "-2,0,3;4,1,-1"


def test_a_link_with_parts_opens_the_exam_answer_in_place_of_the_working():
    words = shown(visit("solve", m=GRAPH, ask="stability,mixed-row,nonsense", prob="x"))
    assert all(
        each in words for each in ("Row minima: -2, -1", "x = 2/5", "Why?", "9 marks in all", "“nonsense”")
    )
    assert "Check against the original game" not in words
    assert "Check against the original game" in shown(visit("solve", m=GRAPH, ask="stability", view="lesson"))


@pytest.mark.parametrize("slug", [slug for slug, lesson in LESSONS.items() if lesson.exam])
def test_each_lesson_offers_its_own_task_and_does_not_open_on_it(slug):
    assert "marks are typical" in shown(visit(slug, view="exam"))
    assert "marks are typical" not in shown(visit(slug, ask="stability"))


def test_the_mixing_lesson_starts_with_the_player_who_has_the_graph():
    assert "Let Colin play C1" in shown(visit("mixed_strategies", m="4,-3;2,-1;-1,3", view="exam"))


def test_a_class_sees_nothing_before_its_line():
    def at(step):
        seen = shown_by("solve", {"m": GRAPH, "ask": "stability,mixed-row", "present": "1", "step": step})
        return [line for each in seen.steps for line in each.blocks], seen.picture

    assert at("0") == at("1") == ([], None)
    assert [len(at(step)[0]) for step in "2345"] == [1, 3, 4, 4]
    assert not any(line.why or line.figure for line in at("8")[0])
    graph = at("9")[0][-1].figure
    assert (bool(graph.envelope), graph.optimum) == (True, ())
    assert all(line.why for line in at("all")[0][:-1])


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ({"m": "k,-1;2,3", "ask": "stability"}, "stable when k ≤ 2"),
        ({"m": "k,-1;2,3", "ask": "stability", "let": "k:5"}, "Take k = 5"),
        ({"m": "k,-1;2,3", "ask": "param-stability", "let": "k:5"}, "stable when k ≤ 2"),
        ({"m": "k,-1;2,3", "ask": "stability", "assume": "k <"}, "needs something on each side"),
        ({"m": "(-6,-6),(5,1);(1,5),(3,3)", "ask": "mixed-nash"}, "23/9 to Rose"),
        ({"m": "5,1,4;2,6,9", "costs": "1"}, "expected cost is 37/8"),
        ({"m": "5,1,4;2,6,9", "costs": "1", "ask": "value"}, "expected cost is 37/8"),
        ({"m": "k,1;2,6", "costs": "1"}, "Change a sign to get a cost"),
        ({"m": ";".join(["1,2"] * 13), "costs": "1"}, "Turn the costs into pay-offs"),
        ({"view": "exam"}, "Tick what your question asks"),
    ],
)
def test_solve_says(link, words):
    assert words in shown(visit("solve", **link))


def test_costs_follow_the_game_to_a_lesson():
    assert "The maximin is -5" in shown(visit("play_safe", m="5,1,4;2,6,9", costs="1"))
    assert "The entries arePay-offsCosts" in shown(visit("solve", m="5,1;2,6", costs="1", **{"try": "own"}))


def test_play_changes_the_signs_of_costs():
    page = shown(visit("play", view="reply", m="5,1;2,6", costs="1"))
    assert "best reply is R2, with an expected pay-off to Rose of -2" in page
    assert "every sign is changed" in shown(visit("play", m="5,1;2,6", costs="1"))


def test_names_and_details_stay_text():
    hostile = "<img src=x>"
    names = dict.fromkeys(("rows", "columns", "players"), f"{hostile}1,{hostile}2")
    slugs = list(all_tasks())
    for asks in (slugs[:22], slugs[22:]):
        link = {"m": "3,-2;-1,2", "ask": ",".join([*asks, hostile]), "tasks": "all", **names}
        for details in ({}, dict.fromkeys([*DETAILS, "prob"], hostile)):
            assert "<img" not in "".join(markup(visit("solve", **link, **details)))
