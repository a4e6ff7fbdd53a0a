"""Sets, their links, and stored progress."""

import json
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode

import pytest

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.formats.cells import read_form, write_cells
from lessons.practice.progress import Progress, Result, identify
from lessons.practice.seeded_random import SeededRandom
from lessons.practice.sets import PAPERS, SET_KEYS, STYLES, QuestionSet
from lessons.practice.topics import STANDARD_TOPICS
from lessons.render.text import block
from solver import InputError
from tests.support.student import model, sit


def matrices(chosen, board=DEFAULT_BOARD):
    return [";".join(map(",".join, write_cells(question.form))) for question in chosen.questions(board)]


def test_printed_links_keep_their_questions():
    """If this fails, sheets that are already printed have changed. Add a version instead of editing it."""
    assert [SeededRandom("pin", 1).below(1000), SeededRandom("pin", 2).sample(range(9), 3)] == [
        324,
        [1, 8, 3],
    ]
    link = {"v": "1", "seed": "7", "topics": "graphical,lp", "count": "3", "swaps": "2.1"}
    assert matrices(QuestionSet.from_link(link)) == [
        "4,-6,-3;-2,2,1",
        "-2,-8,-6;-1,-5,-4;-7,3,1",
        "1,3,-2;-3,-5,2;-1,4,-2",
    ]
    digests = []
    for seed in ("1", "Year 13"):
        questions = QuestionSet(seed, count=30).questions()
        facts = [(q.topic, q.level, write_cells(q.form), q.form.players, q.parts[0].key) for q in questions]
        answers = [model(part) for q in questions if q.topic in ("lp", "best-reply") for part in q.parts]
        digests.append(sha256(json.dumps([facts, answers]).encode()).hexdigest()[:16])
    assert digests == ["7be3ff865404382f", "f55796f46905947e"]


def test_a_mixed_set_covers_every_topic_and_level():
    questions = QuestionSet("1", count=30).questions()
    assert [(q.topic, q.level) for q in questions] == [
        (topic, level) for topic in STANDARD_TOPICS for level in (1, 2, 3)
    ]


def test_no_question_repeats_even_when_the_dice_do(monkeypatch):
    monkeypatch.setattr(
        "lessons.practice.sets.SeededRandom", lambda *words: SeededRandom(SeededRandom(*words).below(40))
    )
    chosen = QuestionSet("few", ("payoff-matrix",), 1, 30).swap(4)
    assert len(set(matrices(chosen))) == 30


def test_a_swap_changes_one_question_and_the_board_changes_none():
    chosen = QuestionSet("swap", ("mixed-2x2", "play-safe"), count=4)
    versions = [matrices(each) for each in (chosen, chosen.swap(2), chosen.swap(2).swap(2))]
    assert [len(set(column)) for column in zip(*versions, strict=True)] == [1, 1, 3, 1]
    assert matrices(chosen, BOARDS["university"]) == versions[0]


def test_a_set_comes_back_from_its_link():
    own = read_form([["1/2", "-3"], ["k", "4"]], ["a,b", "<c>"], ["x;y", "z"], ["Ann", "Bo"])
    chosen = (
        QuestionSet("a&b", ("lp", "dominance"), 2, 3).swap(0).add(own).add(read_form([["(1, 2)", "(0, 0)"]]))
    )
    link = dict(parse_qsl(urlencode(chosen.link())))
    assert QuestionSet.from_link(link) == chosen
    assert link.keys() <= set(SET_KEYS)
    assert "a,b" in "".join(map(block, chosen.questions()[3].stem))
    assert len(chosen.remove(3)) == len(chosen) - 1 == 4


@pytest.mark.parametrize(
    "query",
    [
        *f"v=2 count=0 count=31 count=x level=4 topics=chess swaps=1 m1=1,2;3 m1=a,b seed={'9' * 41}".split(),
        *("style=quiz", "paper=E", "picks=1", "picks=1.chess.1", "picks=1.lp.4"),
    ],
)
def test_nonsense_in_a_link_is_refused(query):
    with pytest.raises(InputError):
        QuestionSet.from_link(dict([query.split("=")]))


def test_progress_survives_being_stored():
    progress = Progress()
    progress.move_on("here", ["dominance"], 1, DEFAULT_BOARD, "chance")
    question = progress.question("here", DEFAULT_BOARD)
    progress.record(
        identify(question, DEFAULT_BOARD), sit(question, (question.parts[0].key, model(question.parts[0])))
    )
    assert Progress.load(progress.dump()) == progress
    assert progress.score("dominance") == 1
    progress.move_on("here", ["dominance"], 1, DEFAULT_BOARD, "chance")
    assert progress.question("here", DEFAULT_BOARD).form != question.form


def test_damaged_storage_loses_only_what_is_damaged():
    for stored in (None, 7, "", "{", "[]", "[" * 100_000, '{"version": 2}', '{"version": 1, "results": 3}'):
        assert Progress.load(stored) == Progress()
    stored = {
        "version": 1,
        "results": {"a": ["lp", 1, 2], "b": ["lp", 3, 2], "c": ["chess", 1, 1], "d": ["lp", 0, 0], "e": None},
        "moves": {"a": [["help", 0, []], ["eat", 0, []], ["check", "0", []], 5], "b": {}},
        "current": {"x": [1, "lp", 2, "5"], "y": [9, "lp", 2, "5"], "z": [1, "lp", 7, "5"], "w": "lp"},
    }
    progress = Progress.load(json.dumps(stored))
    assert (progress.results, progress.current) == ({"a": Result("lp", 1, 2)}, {"x": ("lp", 2, "5")})
    assert list(map(len, progress.moves.values())) == [1, 0]


def test_a_new_topic_begins_at_level_1_unless_another_is_chosen():
    progress = Progress({"a": Result("play-safe", 6, 6)})

    def levels(topic, level):
        for chance in range(20):
            progress.move_on("here", [topic], level, DEFAULT_BOARD, str(chance))
            yield progress.current["here"][1]

    assert set(levels("payoff-matrix", None)) == {1}
    assert set(levels("payoff-matrix", 3)) == {3}
    assert set(levels("play-safe", None)) == {1, 2, 3}


def test_weak_topics_are_offered_more_often():
    progress = Progress({"a": Result("payoff-matrix", 0, 4), "b": Result("play-safe", 6, 6)})
    offered = Counter()
    for chance in range(150):
        progress.move_on("here", ["payoff-matrix", "play-safe"], 1, DEFAULT_BOARD, str(chance))
        offered[progress.current["here"][0]] += 1
    assert offered["payoff-matrix"] > 3 * offered["play-safe"] > 0


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("board", ["edexcel", "university"])
def test_the_versions_have_the_same_tasks_and_marks_and_share_no_table(style, board):
    chosen = QuestionSet("versions", count=10, style=style).swap(3).pick(0, "graphical", 3)
    versions = [replace(chosen, paper=paper).questions(BOARDS[board]) for paper in PAPERS]
    for same in zip(*versions, strict=True):
        assert len({(q.topic, q.level, q.form.shape, *(part.marks for part in q.parts)) for q in same}) == 1
        assert len({question.form.payoffs for question in same}) == len(PAPERS)


@pytest.mark.parametrize("style", STYLES)
def test_choosing_one_questions_topic_and_level_leaves_the_others(style):
    chosen = QuestionSet("pick", count=4, style=style)
    picked = chosen.pick(1, "lp", 1).pick(1, "dominance", 3)
    assert (picked.questions()[1].topic, picked.questions()[1].level) == ("dominance", 3)
    versions = [matrices(each) for each in (chosen, picked, picked.swap(1))]
    assert [len(set(column)) for column in zip(*versions, strict=True)] == [1, 3, 1, 1]
    other = replace(picked, paper="C")
    assert QuestionSet.from_link(other.link()) == other
    assert other.link().keys() <= set(SET_KEYS)


def test_an_exam_paper_tells_no_story_twice():
    assert len({question.form.players for question in QuestionSet(count=12, style="exam").questions()}) == 12
