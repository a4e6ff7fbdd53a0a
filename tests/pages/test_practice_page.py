"""What the Practice page sends to the browser."""

import json

import pytest
from streamlit.testing.v1 import AppTest

from lessons.curriculum import LESSONS
from lessons.practice.sets import QuestionSet
from lessons.render import html
from pages.ui.frame.page import script as page_script
from tests.support.games import ROOT
from tests.support.mail import post


class Browser:
    def __init__(self, script="pages/practice.py", **query):
        self.app = AppTest.from_file(str(ROOT / "app.py"))
        self.app.query_params.update(query)
        self.app.switch_page(script)
        self.app.run(timeout=60)
        self.data = {}
        self.send("open")

    def send(self, action, **details):
        message = {"action": action, "stored": self.data.get("stored"), "question": self.data.get("question")}
        post(self.app, "practice", message | details)
        parts = [each.proto for each in self.app.get("bidi_component")]
        self.data = next(json.loads(part.bytes) for part in parts if part.id.endswith("-practice"))
        return json.dumps(self.data, ensure_ascii=False).replace('\\"', '"')


def test_hints_and_answers_are_sent_only_when_asked_for():
    chosen = QuestionSet("3", ("graphical",), 1, 2)
    part = chosen.questions()[1].parts[2]
    secrets = [*map(html.block, part.hints), html.blocks(part.model), "ps-step"]
    browser = Browser(**chosen.link())
    sent = [
        browser.send("go", place=2),
        *(browser.send("help", part=2) for _ in range(3)),
        browser.send("working"),
    ]
    assert [sum(secret in each for secret in secrets) for each in sent] == [0, 1, 2, 3, 4]
    assert browser.app.query_params["q"] in ("2", ["2"])


def test_a_set_names_the_topic_only_once_it_cannot_give_the_method_away():
    browser = Browser(**QuestionSet("3", ("saddle-point",), 3, 1).link())
    assert "Saddle" not in browser.data["sections"]["words"]
    browser.send("working")
    assert "Saddle points" in browser.data["sections"]["words"]


def test_an_answer_meant_for_another_question_is_ignored():
    browser = Browser(topic="payoff-matrix", level="1")
    assert "Not right" not in browser.send("check", part=0, typed=["99"], question="other")
    assert "Not right" not in browser.send("check", part=7, typed=["99"])
    assert "Not right" in browser.send("check", part=0, typed=["99"])


@pytest.mark.parametrize(
    "query", [{"topic": "?", "level": "9"}, {"seed": "1", "v": "7"}, {"seed": "1", "q": "99"}]
)
def test_nonsense_in_the_link_still_gives_a_question(query):
    assert Browser(**query).data["forms"]


def test_names_and_typed_answers_stay_text():
    browser = Browser(seed="1", count="0", m1="1,0;0,2", rows1="<img src=x>,b", players1="<script>,c")
    sent = browser.send("check", part=0, typed=["1", "1", "<img>"]) + browser.send("working")
    shown = json.dumps(
        [browser.data["forms"], browser.data["sections"], browser.data["parts"][0]["feedback"]]
    )
    assert "&lt;img src=x&gt;" in sent
    assert "<img" not in shown
    assert "<script" not in shown


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_lesson_ends_with_a_question_and_a_check(lesson):
    script = page_script(lesson)
    words = Browser(script, **{"try": "question"}).data["sections"]["words"]
    assert any(topic.title in words for topic in lesson.views[0].topics)
    assert "17" in Browser(script, **{"try": "own", "m": "17,0;1,2"}).data["sections"]["matrix"]
