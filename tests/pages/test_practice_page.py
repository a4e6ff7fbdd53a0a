"""What the Practice page sends to the browser."""

import json

import pytest
from streamlit.testing.v1 import AppTest

from lessons.curriculum import LESSONS
from lessons.practice.progress import Progress
from lessons.practice.sets import QuestionSet, generate
from lessons.render import html
from pages.ui.frame.page import script as page_script
from tests.pages.test_pages import visit
from tests.support.games import ROOT
from tests.support.mail import post
from tests.support.student import model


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


def test_only_full_marks_get_a_tick_in_a_set():
    chosen = QuestionSet("3", ("dominance",), 1, 2)
    browser = Browser(**chosen.link())
    browser.send("working")
    assert "✓" not in browser.data["sections"]["numbers"]
    assert "Question 1, 0 of 4 marks" in browser.data["sections"]["numbers"]
    browser.send("go", place=2)
    for index, part in enumerate(chosen.questions()[1].parts):
        browser.send("check", part=index, typed=model(part))
    assert browser.data["sections"]["numbers"].count("✓") == 1


def test_the_menu_returns_to_a_set_until_it_is_left():
    browser = Browser(**QuestionSet("3", ("dominance",), 1, 2).link())
    browser.send("go", place=2)

    def by_the_menu():
        for script in (page_script(LESSONS["dominance"]), "pages/practice.py"):
            browser.app.query_params.clear()
            browser.app.switch_page(script).run(timeout=60)
        browser.send("open")
        return browser.data["title"]

    assert by_the_menu() == "Question 2 of 2"
    next(button for button in browser.app.button if button.label == "Leave this set").click().run()
    assert by_the_menu() == "Question"


def test_a_stuck_student_is_offered_the_screen_for_their_mistake_and_an_easier_question():
    browser = Browser(seed="1", count="0", m1="-2,0,3;4,1,-1")
    assert "href" not in browser.send("check", part=3, typed=["1/2", "1/2"]) + browser.send("help", part=3)
    browser.send("help", part=3)
    assert "./mixed_strategies?learn=1&amp;screen=peak" in browser.data["parts"][3]["feedback"]
    assert "./practice?topic=mixed-2x2&amp;level=1" in browser.data["parts"][3]["feedback"]
    browser.send("working")
    assert "./saddle_points?learn=1" in browser.data["sections"]["ending"]


def test_exam_style_practice_keeps_its_own_question_and_hides_marking_points_until_asked():
    browser = Browser(topic="lp", level="2", style="exam")
    ((topic, level, seed),) = Progress.load(browser.data["stored"]).current.values()
    assert browser.data["keys"] == [part.key for part in generate(topic, level, seed, style="exam").parts]

    sets = (QuestionSet(str(seed), ("lp",), count=1, style="exam") for seed in range(20))
    chosen = next(each for each in sets if any(part.points for part in each.questions()[0].parts))
    index, part = next(each for each in enumerate(chosen.questions()[0].parts) if each[1].points)
    browser, point = Browser(**chosen.link()), html.HTML.text(part.points[0])
    assert point not in browser.send("open")
    assert point in browser.send("check", part=index, typed=["Because."])
    assert f"1 of {part.marks} that you marked yourself" in browser.send("award", part=index, typed=["yes"])


def test_only_the_false_saddle_point_is_shown_as_wrong():
    browser = Browser(seed="1", count="0", m1="2,3;1,0")
    browser.send("check", part=1, typed=["#1,#4"])
    assert (browser.data["parts"][1]["faults"], browser.data["parts"][1]["sound"]) == ([0], ["#1"])


def test_an_exam_style_set_keeps_the_board_that_chose_its_questions():
    menus = [len(visit("practice", seed="1", style=style).get("menu_button")) for style in ("drill", "exam")]
    assert menus[0] == menus[1] + 1
