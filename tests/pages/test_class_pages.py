"""Teach and Join without a browser: every button's message, bad messages, and a database that is down."""

import json
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from html import unescape

import pytest
from streamlit.testing.v1 import AppTest

from lessons.classroom import ROOM_VARIABLE
from lessons.classroom.activities.questions import questions_of
from lessons.classroom.errors import UnavailableError
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import ready_plans
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import Pace
from lessons.classroom.store.database import Database, configured
from pages.ui.classroom.teacher.actions import _Actions
from tests.support.classes import PLAN, QUESTION, VOTE, School, check, fresh, item
from tests.support.games import ROOT
from tests.support.mail import envelope, post
from tests.support.student import model


class Screen:
    """One of the two pages, in a browser that may hold a class's key."""

    def __init__(self, page, key=None, code="", **query):
        self.page, self.app = page, AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
        self.app.switch_page(f"pages/{page}.py").query_params.update(query)
        stored = json.dumps({"version": 1, "value": [{"code": code, "name": "12B", "key": key}]})
        slot = f"classes-{'taught' if page == 'teach' else 'joined'}"
        post(self.app.run(), page, {"do": "refresh"}, slots=[("browser", slot, stored)] if key else [])

    @property
    def data(self):
        parts = (each.proto for each in self.app.get("bidi_component"))
        return json.loads(next(part.bytes for part in parts if part.id.endswith(f"-{self.page}")))

    @property
    def html(self):
        return "".join(self.data[name] for name in ("top", "main", "bar"))

    def send(self, do, **fields):
        post(self.app, self.page, {"do": do, **fields})
        return self

    def press(self, label):
        sends = re.search(f'data-send="([^"]*)"[^>]*>{re.escape(label)}<', self.html)
        return self.send(**json.loads(unescape(sends[1])))


@pytest.fixture
def school():
    return School(configured())


@pytest.fixture
def teacher(school):
    return Screen("teach", school.teacher.key, school.code)


def phone(school, name="Ada"):
    return Screen("join", school.join(name).key, school.code)


def test_no_page_imports_the_database_libraries_until_there_is_a_class():
    script = """
import sys
from streamlit.testing.v1 import AppTest
from tests.support.mail import post
app = AppTest.from_file("app.py", default_timeout=120).run()
assert not [name for name in sys.modules if name.startswith("lessons.classroom.")]
for page in ("teach", "join"):
    post(app.switch_page(f"pages/{page}.py").run(), page, {"do": "run"})
assert "lessons.classroom.plans.ready" in sys.modules
assert not {"sqlalchemy", "alembic", "psycopg", "platformdirs"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.parametrize("slug", ready_plans())
def test_every_item_of_a_ready_plan_can_be_projected_revealed_and_followed(school, teacher, slug):
    ada = phone(school)
    teacher.send("choose_plan", plan=slug).press("Run the plan")
    for place in range(len(ready_plans()[slug].items)):
        for stage in (Stage(place), Stage(place, revealed=9, step=1)):
            assert not teacher.send("show", stage=stage.dump()).data["problem"]
            assert not ada.send("refresh").data["problem"]
        assert "cannot be shown" not in teacher.html


def test_the_qr_code_has_the_rooms_address_and_no_key(school, teacher, monkeypatch):
    assert "Phones cannot reach" in teacher.html
    monkeypatch.setenv(ROOM_VARIABLE, "http://192.168.1.23:8501")
    html = teacher.press("Run the plan").html
    assert f'data-link="http://192.168.1.23:8501/join?code={school.code}"' in html
    assert school.teacher.key not in html + repr(teacher.app.query_params)


def test_a_students_key_on_teach_opens_nothing(school):
    page = Screen("teach", school.join("Ada").key, school.code).send("lock", locked=True)
    assert "not the teacher’s key" in page.data["problem"]
    assert "Ada" not in page.html
    assert not school.teacher.classroom().locked


def test_an_answer_waits_on_the_phone_while_the_database_is_down(school, monkeypatch):
    ada, vote = phone(school), school.show(VOTE)
    inbox = ada.app.session_state["visit"].inbox

    def vote_again():
        inbox.open(envelope(inbox.session, join=[("mine", {"do": "vote", "activity": vote, "option": 1})]))
        ada.app.run()
        return ada.data["receipt"]["acknowledged"]["join"] == "mine", ada.data["problem"]

    def down(_):
        raise UnavailableError("Down.")

    with monkeypatch.context() as patched:
        patched.setattr(Database, "transaction", down)
        acknowledged, problem = vote_again()
    assert (acknowledged, "kept on this phone" in problem) == (False, True)
    assert vote_again() == (True, "")
    assert [work.moves for work in school.teacher.work(vote)] == [[1]]


def test_a_phone_is_sent_no_more_of_a_worked_game_than_the_projector_shows(school):
    ada, worked = phone(school), item("worked", "mixed_strategies?m=3,-2;-1,2")
    seen = []
    for step in (None, "1", "all"):
        school.teacher.show(Stage(aside=worked, live=worked.link.having(step=step)))
        seen.append("3/8" in re.sub("<[^>]*>", "", ada.send("refresh").html))
    assert seen == [False, False, True]


def test_a_phone_shows_the_parts_of_the_question_that_is_projected(school):
    ada, worked = phone(school), item("worked", "solve?m=3,-2;-1,2&players=<i>Al,Bo&ask=stability,mixed-row")
    school.teacher.show(Stage(aside=worked))
    words = re.sub("<[^>]*>", "", ada.send("refresh").html)
    assert re.search(r"\(a\) [^(]*stable[^(]*\(b\) [^(]*&lt;i&gt;Al", words)
    assert "3/8" not in words


def test_at_their_own_pace_a_student_moves_through_the_plan(school, teacher):
    ada = phone(school)
    school.teacher.set_pace(Pace.OWN)
    vote = next(each.id for each in school.teacher.activities() if each.item.link == VOTE.link)
    assert ada.send("refresh").data["question"]["parts"][0]["help"] == "Hint"
    assert "You voted" in ada.press("Next →").send("vote", activity=vote, option=0).html
    assert re.findall("<strong>(\\d)</strong>", teacher.send("resume").data["main"]) == ["0", "1"]


def test_own_pace_starts_where_the_class_was_and_its_answers_reach_the_teacher(school, teacher):
    ada, _ = phone(school), school.join("Bo")
    school.teacher.show(Stage(1))
    school.teacher.set_pace(Pace.OWN)
    assert "2 of 4" in ada.send("refresh").html
    name = ada.press("← Back").data["question"]["question"]
    ada.send("question", question=name, action="help", part=2)
    ada.send("question", question=name, action="check", part=2, typed=["1/2"])
    words = re.sub("(<[^>]*>|\\s)+", " ", teacher.send("go", view="marks").data["main"])
    assert "Student Question /9 Ada 1 of 1 ? Bo –" in words
    assert words.count("have started") == words.count("own pace · 1 of 2 have started") == 1

    school.teacher.set_pace(Pace.FOLLOW)
    assert "<strong>1</strong> of 2" in teacher.send("resume").send("jump", place="0").html
    assert "<strong>0</strong> of 2" in teacher.send("ask_again").html


def test_a_second_student_cannot_take_over_a_shared_phone(school):
    ada = phone(school).send("choose_class", code="new")
    assert "as Ada" in ada.send("join", key=fresh(), code=school.code, name="Bo").data["problem"]
    assert "Ada" in ada.send("join", key=fresh(), code=school.code.lower(), name="ada").html


def test_a_plan_goes_out_as_a_file_and_comes_back():
    page = Screen("teach", plan=PLAN.packed()).send("rename_plan", title="Zoë’s / plan")
    page.send("add_item", prompt="Fair?", options="Yes; No").send("move_item", place=4, to=0)
    page.send("edit_item", place=1, title="Play", notes="", use="Match of 20 rounds")
    file = page.send("save_plan").data["file"]
    plan = Plan.from_file(b64decode(file["base64"]))
    assert file["name"] == "Zoë-s-plan.json"
    assert [each.kind.value for each in plan.items[:3]] == ["vote", "match", "vote"]
    assert "Mine: Zoë’s / plan" in Screen("teach").send("load_plan", base64=file["base64"]).html


def test_a_full_plan_refuses_one_more_and_keeps_the_form_open():
    full = b64encode(Plan("Full", (QUESTION,) * 60).to_file()).decode()
    page = Screen("teach").send("load_plan", base64=full).press("Add an item")
    before = page.html
    assert "at most 60" in page.send("add_item", prompt="Fair?", options="Yes; No").data["problem"]
    assert page.html == before


def test_homework_is_due_at_the_end_of_the_teachers_day(school, teacher):
    teacher.send("set_homework", topic="lp", count="2", due="2031-05-06", offset="60", withhold="on")
    newest = school.teacher.activities()[0]
    assert (newest.due.isoformat(), newest.revealed) == ("2031-05-06T23:59:59+01:00", 0)


FIELDS = "activity address base64 choice class code count due item key kind link name offset option options "
FIELDS += "panel part place plan prompt question round stage student title to topic typed use view work"
STUDENTS = ("join", "go", "question", "vote", "sit", "play", "hurry", "choose_class", "leave")


@pytest.mark.parametrize("junk", [None, "\0<b>\ud800", 10**30, "1", {"aside": [], "live": "x"}], ids=range(5))
def test_no_message_causes_a_traceback(school, teacher, junk):
    fields = dict.fromkeys(FIELDS.split(), junk)
    leaving = ("choose_class", "delete_class", "forget_class")
    actions = sorted(
        (name[3:] for name in vars(_Actions) if name.startswith("do_")), key=leaving.__contains__
    )
    for page, names in ((phone(school), STUDENTS), (teacher, actions)):
        post(page.app, page.page, junk, *({"do": name, **fields} for name in names))
        assert page.data["receipt"]["acknowledged"][page.page]


@pytest.mark.parametrize("style", ["drill", "exam"])
def test_withheld_homework_offers_no_marks_and_then_fills_the_mark_book(school, teacher, style):
    chosen = item("homework", f"worksheets?seed=3&count=2&style={style}")
    ada, work = phone(school), school.set_homework(withhold=True, chosen=chosen)
    name = ada.send("go", view="homework", work=str(work)).data["question"]["question"]
    question = questions_of(chosen)[0]
    for place, part in enumerate(question.parts):
        ada.send("question", question=name, action="check", part=place, typed=model(part))
    panel = ada.data["question"]
    assert {part["check"] for part in panel["parts"]} == {"Hand in"}
    assert {(part["right"], " of " in part["score"]) for part in panel["parts"]} == {(False, False)}
    assert "Worked solution" not in str(panel)
    teacher.send("go", view="marks", work=str(work)).press("Release marks and solutions")
    marks = sum(part.marks for part in question.parts if not part.points)
    assert f"</th><td>{marks}</td>" in teacher.html
    assert all(part["right"] for part in ada.send("refresh").data["question"]["parts"])
    assert "Right answer" in teacher.send("go", view="marks", work=str(work), student=name.split(".")[1]).html


def test_explaining_one_part_sends_a_phone_no_other_step(school):
    ada, (question,) = phone(school), questions_of(QUESTION)
    school.show(QUESTION, revealed=len(question.parts), step=len(question.working.steps) - 1)
    assert ada.send("refresh").html.count("<h3>") == 1


def test_the_clicker_cannot_run_on_through_the_working_to_an_answer_not_yet_shown(school, teacher):
    ada = phone(school)
    teacher.send("resume").send("show", stage=Stage(0, revealed=1).dump()).press("Explain")
    teacher.press("Next step").press("Next step")
    assert "envelope" in teacher.html
    assert re.search('data-clicker="next"[^>]*>([^<]*)', teacher.html)[1] == "Show answers to (b)"
    school.teacher.show(Stage(0, revealed=1, step=99))
    assert "the value" not in ada.send("refresh").html + teacher.send("refresh").html
    teacher.press("Show answers to (b)")
    assert (">Explain" in teacher.html, "comes after (c)" in teacher.html) == (False, True)
    assert "value of the game" in teacher.press("Show answers to (c)").press("Explain").html


def test_phones_show_a_games_story_and_say_what_became_of_its_costs(school):
    ada, game = phone(school), "solve?m=3,-2;-1,2&costs=1&name=Fares&story=<i>Two</i> firms"
    for kind, words in (("worked", "are costs"), ("vote", "sign changed"), ("match", "sign changed")):
        school.teacher.show(Stage(aside=item(kind, game)))
        later = ada.send("refresh").data["later"]
        html = (ada.send(**later["send"]) if later else ada).html
        assert all(each in html for each in ("Fares", "&lt;i&gt;Two", words))


def test_a_vote_that_was_asked_on_the_spot_can_be_added_to_the_plan(teacher):
    teacher.press("Run the plan").send("ask", prompt="Fair?", options="Yes; No").press("Add to plan")
    plan = Plan.from_file(b64decode(teacher.send("save_plan").data["file"]["base64"]))
    assert (plan.items[-1].kind.value, plan.items[-1].link.params["prompt"]) == ("vote", "Fair?")


def test_a_guided_answer_is_stored_after_the_class_has_moved_on(school):
    ada, screen = phone(school), school.show(item("guided", "play_safe?learn=1&screen=spy"))
    message = ada.send("refresh").data["screen"]
    school.show(VOTE)
    ada.send(**message, typed=["#1"])
    assert not school.teacher.work(screen)
    ada.send(**message, typed=["#1,#2,#3"])
    assert school.teacher.work(screen)[0].results[0]["typed"] == ["#1,#2,#3"]


def test_run_opens_on_joining_even_if_it_was_pressed_before_the_class_appeared():
    page = Screen("teach")
    before = re.search('data-send="([^"]*)"[^>]*>Run the plan', page.html)[1]
    assert "ps-lobby" in page.send("start", key=fresh()).send(**json.loads(unescape(before))).html


def test_a_sliders_answers_are_projected_in_its_own_decimals(school, teacher):
    screen = item("guided", "mixed_strategies?learn=1&screen=peak")
    school.join("Ada").answer("1", school.show(screen), 0, check(0, "3/20"))
    school.show(screen, revealed=1)
    assert re.search('ps-tally"><span>.*?0.15.*?ps-track', teacher.send("resume").data["main"])


def test_answers_to_a_line_with_gaps_are_projected_as_that_line(school, teacher):
    screen = item("guided", "mixed_strategies?learn=1&screen=lines")
    school.join("Ada").answer("1", school.show(screen), 0, check(0, "9", "9", "9", "0"))
    school.show(screen, revealed=1)
    words = re.sub(r"<[^>]*>|\s", "", teacher.send("resume").data["main"])
    assert all(each in words for each in ("3p+8(1−p)", "8+(−5)p", "9p+9(1−p)", "1student:"))
