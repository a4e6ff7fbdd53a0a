"""A teacher's own question on a sheet."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.exam.answer import all_tasks
from lessons.export.worksheet import Worksheet, in_words
from lessons.formats.cells import read_form
from lessons.papers.own import OwnQuestion, Wording
from lessons.papers.question import scheme_of, sections_of
from lessons.papers.scheme import marks_of
from lessons.practice.marking import Outcome
from lessons.practice.sets import QuestionSet
from lessons.render.text import PLAIN
from solver import InputError
from tests.support.papers import sit_perfectly
from tests.support.student import verdicts

SHOPS = read_form([["3", "-2"], ["-1", "2"]], ["Bread", "Milk"], ["Tea", "Eggs"], ["Northway", "Southby"])
STORY = "Two shops each cut one price.\nThey want **{more}** $5 <b>customers</b>."
TABLES = [
    "4|-2|3;1|-3|0;-1|2|-2",
    "-2|4;0|1;3|-1",
    "1|2;0|5",
    "1|1;1|1",
    "1|-3|2;-2|3|-1;3|0|-4",
    "1|k|2;-2|3|-1",
    "a|2;1|b",
    "(3,1)|(2,4);(1,5)|(4,2);(0,0)|(1,1)",
    "(3,7)|(6,4);(8,2)|(4,6)",
    "7",
]
CHAINS = [
    "convert-zero-sum,stability,dominance,column-matrix,mixed-column,value,mixed-row",
    "dominance,lp-formulate,tableau-initial,simplex-iterate,tableau-read",
    "tableau-initial,simplex-iterate,tableau-read,opponent-from-value",
    "expected-lines,graph,mixed-row,value-to-column",
]


def own(table, title="", story="", **settings):
    return OwnQuestion(table, Wording.of(title, story, settings))


def test_it_prints_with_its_own_title_story_letter_and_parts():
    mine = own(SHOPS, "Price war", STORY, ask="stability,mixed-row", prob="t", rounds="not read")
    chosen = QuestionSet(count=0, added=(mine,))
    assert QuestionSet.from_link(dict(parse_qsl(urlencode(chosen.link())))) == chosen
    assert "rounds1" not in chosen.link()
    (question,) = chosen.questions()
    printed = " ".join(in_words(question).split())
    assert all(words in printed for words in ("Price war", *STORY.splitlines(), "Use t for the probability"))
    assert "play a zero-sum game" not in printed
    assert [section.marks for section in sections_of(question)] == [3, 6]
    assert "so 8t = 3" in " ".join(PLAIN.text(line.text) for line in question.scheme[1])


@pytest.mark.parametrize("ask", ["", "mixed-row"])
def test_its_letter_is_asked_for_and_read_in_practice(ask):
    question = own(SHOPS, ask=ask, prob="t").question(DEFAULT_BOARD)
    lines = next(part for part in question.parts if part.key == "lines")
    assert "probability t" in PLAIN.text(lines.prompt[-1])
    assert verdicts(question, ("lines", ["3t - (1 - t)", "2 - 4T"]))[0].outcome is Outcome.RIGHT
    assert "so 8t = 3" in " ".join(
        PLAIN.text(x.text) for xs in scheme_of(question, DEFAULT_BOARD) for x in xs
    )
    assert "by t and" in PLAIN.text(verdicts(question, ("lines", ["t", "2 - 4t"]))[0].words)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"ask": "param-from-solution", "known": "value=2"}, "told that the value of the game is 2. Find k."),
        ({"ask": "param-from-solution", "known": "R1=1/2"}, "optimal probability for R1 is 1/2. Find k."),
        ({"ask": "param-saddle", "cell": "2,1"}, "values of k for which (R2, C1) is a saddle point."),
        ({"ask": "stability", "assume": "k > 1"}, "Assume that k > 1."),
        ({"ask": "stability", "total": "10"}, "amounts add up to 10."),
    ],
)
def test_its_details_are_told_in_sentences(settings, words):
    question = own(read_form([["k", "1"], ["-2", "3"]]), **settings).question(DEFAULT_BOARD)
    assert words in " ".join(in_words(question).split())


def test_a_matrix_that_is_asked_for_is_not_printed():
    assert "Eggs" not in in_words(own(SHOPS, story=STORY, ask="build-matrix,value").question(DEFAULT_BOARD))


def test_a_story_alone_keeps_the_usual_parts():
    plain, told = (each.question(DEFAULT_BOARD) for each in (own(SHOPS), own(SHOPS, story=STORY)))
    assert told.parts == plain.parts
    assert in_words(told).startswith("Two shops")


def test_costs_are_printed_as_typed_and_answered_as_costs():
    question = own(SHOPS, costs="1", ask="value").question(DEFAULT_BOARD)
    assert "Northway’s cost" in in_words(question)
    assert PLAIN.text(question.scheme[0][-1].text).endswith("expected cost is 1/2.")


@pytest.mark.parametrize("cells", TABLES)
def test_any_task_is_refused_with_a_reason_or_gets_full_marks_for_its_model_answer(cells):
    table, asked = read_form([row.split("|") for row in cells.split(";")]), 0
    boards = list(BOARDS.values())
    for k, ask in enumerate((*all_tasks(), *CHAINS, "")):
        board = boards[(k + len(cells)) % len(boards)]
        try:
            chosen = QuestionSet(count=0, added=(own(table, story="A story.", ask=ask, prob="t"),))
        except InputError:
            continue
        (question,) = chosen.questions(board)
        attempt = sit_perfectly(question)
        assert attempt.earned + attempt.self_marked[0] == question.marks > 0, (ask, board.key)
        assert [each.marks for each in sections_of(question)] == list(
            map(marks_of, scheme_of(question, board))
        )
        assert replace(Worksheet(chosen, board), worked=True).answer_paper().items
        asked += 1
    assert asked > 10
