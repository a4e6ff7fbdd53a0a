"""A teacher and three phones, in Chromium."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lessons.classroom.activities.questions import questions_of, screen_at
from lessons.classroom.plans.items import Kind
from lessons.classroom.plans.ready import ready_plans
from lessons.classroom.store.database import configured
from tests.browser.conftest import is_foreign
from tests.browser.pace import PACE
from tests.browser.test_access import AXE, FINDINGS, SIDEWAYS
from tests.support.classes import VOTE, School, class_server
from tests.support.student import model

PLAN = ready_plans()["mixed_strategies"]
NAMES = ("Ada", "<b>Bo</b>", "=Cy")
CUT_OFF = "() => { WebSocket.prototype.send = () => {}; }"


@pytest.fixture
def device(browser):
    """Opens an address in a new browser, or `beside` another tab. No script may fail or ask another host."""
    contexts, faults = [], []

    def open_page(address, phone=False, beside=None):
        size = {"width": 390, "height": 844} if phone else {"width": 1366, "height": 768}
        if beside is None:
            contexts.append(
                browser.new_context(viewport=size, permissions=["clipboard-read", "clipboard-write"])
            )
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(60_000)
        PACE.apply(page)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: is_foreign(request.url) and faults.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address, wait_until="commit")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def join(phone, name):
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    expect(phone.locator(".ps-seat")).to_contain_text(name)


def answer(phone, part, typed):
    section = phone.locator(".ps-part").nth(part)
    for box, words in enumerate(typed):
        section.locator("[data-box]").nth(box).fill(words)
    section.locator('[data-action="check"]').click()
    return section


def accessible(*pages):
    for page in pages:
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        for _ in range(3):  # The page may be in the middle of a change.
            if (found := (page.evaluate(FINDINGS), page.evaluate(SIDEWAYS))) == ([], 0):
                break
        assert found == ([], 0)


def place_of(kind):
    return next(place for place, item in enumerate(PLAN.items) if item.kind is kind)


def play_the_match(teacher, phones):
    """Two phones are paired, and the computer plays the third. Nobody ever changes their move."""
    for phone in phones:  # Or the computer could take a place, and a round, from one that is slow to sit.
        expect(phone.locator(".ps-main h2")).to_have_text("Round 1 of 10")
    for number in range(1, 11):
        for phone in phones:
            expect(phone.locator(".ps-main h2")).to_have_text(f"Round {number} of 10")
            phone.locator(".ps-moves button").first.click()
    expect(teacher.locator(".ps-count")).to_have_text("3 of 3 finished")
    expect(teacher.locator(".ps-main")).not_to_contain_text("Optimal")
    teacher.keyboard.press("PageDown")
    expect(teacher.locator(".ps-count")).to_have_text("3 of 3 could have been read")
    expect(teacher.locator(".ps-main")).to_contain_text(re.compile("In 20 rounds.*value of the game.*6.9"))
    for phone in phones:
        expect(phone.locator(".ps-main")).to_contain_text("You could have been read")


def vote(teacher, phones):
    for phone, twentieths in zip(phones, ("10", "10", "4"), strict=True):
        phone.get_by_label("Your p").fill(twentieths)
        press(phone, "Vote")
    expect(teacher.locator(".ps-count")).to_have_text("3 of 3 voted")
    expect(teacher.locator(".ps-tally, .ps-drawing")).to_have_count(0)
    teacher.keyboard.press("PageDown")
    expect(teacher.locator(".ps-main")).to_contain_text("1 student at 1/5 and 2 students at 1/2")


def do_the_guided_screen(teacher, phone):
    screen = screen_at(PLAN.items[place_of(Kind.GUIDED)].link)
    expect(phone.locator(".ps-guided")).to_have_attribute("data-screen", screen.key)
    phone.get_by_role("slider").fill("3")
    phone.locator('[data-name="check"]').click()
    expect(teacher.locator(".ps-count")).to_have_text("1 of 3 answered")
    teacher.keyboard.press("PageDown")
    expect(teacher.locator(".ps-main")).to_contain_text("1 student at")


def follow_the_working(teacher, phone):
    teacher.get_by_label("Item", exact=True).select_option(str(place_of(Kind.WORKED)))
    lesson = teacher.frame_locator("iframe")
    lesson.locator(".ps-editor td input").first.fill("-37")
    expect(phone.locator(".ps-numbers")).to_contain_text("−37")
    expect(phone.locator(".ps-step")).to_have_count(0)
    teacher.keyboard.press("PageDown")
    expect(phone.locator(".ps-step")).to_have_count(1)
    expect(phone.locator(".ps-result")).to_have_count(0)
    teacher.get_by_label("Phones").select_option("paused")
    expect(phone.locator(".ps-main")).to_contain_text("Paused")
    teacher.get_by_label("Phones").select_option("follow")
    lesson.get_by_role("button", name="Show all").click()
    expect(phone.locator(".ps-result")).to_be_visible()


def answer_the_question(teacher, phones):
    (question,) = questions_of(PLAN.items[place_of(Kind.QUESTION)])
    part = [each.key for each in question.parts].index("mix-row")
    right = model(question.parts[part])
    for phone, typed in zip(phones, (right, right[::-1], right[::-1]), strict=True):
        expect(answer(phone, part, typed)).to_contain_text("Your answer is in")
    expect(teacher.locator(".ps-count")).to_have_text("3 of 3 answered")
    phones[1].reload()
    expect(phones[1].locator(".ps-part").nth(part)).to_contain_text("Your answer is in")
    assert "Probabilities swapped" not in phones[1].content() + teacher.content()
    for letter in "abcde"[: part + 1]:
        press(teacher, f"Show answers to ({letter})")
    expect(teacher.locator(".ps-mistakes")).to_contain_text("2 students: Probabilities swapped")
    expect(phones[1].locator(".ps-part").nth(part)).to_contain_text("Probabilities swapped")
    expect(phones[1].locator('.ps-part [data-action="check"]').nth(part)).to_have_text("Check")
    accessible(teacher, phones[1])
    expect(teacher.get_by_role("button", name="Explain")).to_have_count(0)  # It would give the value.
    teacher.keyboard.press("PageDown")
    press(teacher, "Explain")
    expect(phones[0].locator(".ps-current")).to_contain_text(right[0])


def do_the_homework(teacher, phones):
    question = questions_of(PLAN.items[place_of(Kind.HOMEWORK)])[0]
    part = [each.key for each in question.parts].index("mix-row")
    right = model(question.parts[part])
    press(teacher, "Set this homework")
    for phone, typed, verdict in zip(phones, (right, right[::-1]), ("Right", "swapped"), strict=False):
        press(phone, "Homework")
        phone.locator(".ps-sets button").click()
        expect(phone.locator(".ps-desk h2")).to_contain_text("Question 1 of 4")
        expect(answer(phone, part, typed)).to_contain_text(verdict)


def test_a_ready_plan_from_joining_to_the_mark_book(device, tmp_path):
    with class_server(f"sqlite:///{tmp_path}/classes.db") as server:
        teacher = device(f"{server.url}/teach?plan=mixed_strategies")
        expect(teacher.locator(".ps-items li")).to_have_count(len(PLAN.items))
        assert not list(tmp_path.iterdir())
        press(teacher, "Start a class")
        code = teacher.get_by_label("Class code").inner_text()
        phones = [device(f"{server.url}/join?code={code.lower()}", phone=True) for _ in NAMES]
        press(teacher, "Run the plan")
        for phone, name in zip(phones, NAMES, strict=True):
            join(phone, name)
        expect(teacher.locator(".ps-names li")).to_have_text(sorted(NAMES, key=str.casefold))
        assert teacher.locator(".ps-qr").get_attribute("data-link") == f"{server.url}/join?code={code}"

        teacher.keyboard.press("PageDown")
        play_the_match(teacher, phones)
        teacher.keyboard.press("PageDown")
        do_the_guided_screen(teacher, phones[0])
        teacher.get_by_label("Item", exact=True).select_option(str(place_of(Kind.VOTE)))
        vote(teacher, phones)
        follow_the_working(teacher, phones[0])
        press(teacher, "Next item →")
        answer_the_question(teacher, phones)
        press(teacher, "Next item →")
        do_the_homework(teacher, phones)
        assert not [name for name in ("Ada", "Bo&lt;") if name in phones[2].content()]

        press(teacher, "Next item →")
        press(teacher, "See the marks")
        press(teacher, PLAN.items[-1].title)
        expect(teacher.locator(".ps-main")).to_contain_text("2 of 3 have started")
        expect(teacher.locator(".ps-tally").first).to_contain_text("Probabilities swapped")
        accessible(teacher)
        with teacher.expect_download() as download:
            press(teacher, "Download CSV")
        rows = list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
        assert [row[:2] for row in rows[1:]] == [["<b>Bo</b>", "0"], ["'=Cy", ""], ["Ada", "3"]]
        press(teacher, "Set a follow-up")
        expect(phones[2].locator(".ps-sets button").first).to_contain_text("Follow-up")


def test_a_class_under_plain_streamlit_outlasts_a_restart(device, tmp_path):
    with class_server(f"sqlite:///{tmp_path}/classes.db", plain=True) as server:
        teacher = device(f"{server.url}/teach")
        press(teacher, "Start a class")
        phone = device(f"{server.url}/join", phone=True)
        phone.get_by_label("Class code").fill(teacher.get_by_label("Class code").inner_text())
        join(phone, "Ada")
        press(teacher, "Students")
        press(teacher, "Copy my private link")
        expect(teacher.locator(".ps-messages")).to_contain_text("Link copied")
        private = teacher.evaluate("navigator.clipboard.readText()")

        # The private link carries the class to a browser that has never seen it.
        teacher.evaluate("localStorage.clear()")
        teacher.goto(private)
        press(teacher, "Run the plan")
        press(teacher, "Next item →")
        assert private.partition("#key=")[2] not in teacher.url + teacher.content()

        expect(phone.locator(".ps-moves button")).to_have_count(2)
        server.stop()
        phone.locator(".ps-moves button").first.click()
        expect(phone.locator(".ps-messages")).to_contain_text("kept on this device")
        server.start()
        phone.goto(f"{server.url}/join")
        expect(teacher.locator(".ps-main")).to_contain_text("1 round played")

        # A guided screen's answer outlasts the tab in which it was given.
        teacher.get_by_label("Item", exact=True).select_option("2")
        expect(phone.locator(".ps-guided")).to_have_attribute("data-screen", "read")
        phone.evaluate(CUT_OFF)
        phone.locator(".g-option").first.click()
        phone.wait_for_function("localStorage['playsafe-outbox:join']")
        phone.evaluate("sessionStorage.clear()")
        phone.goto(f"{server.url}/join")
        expect(teacher.locator(".ps-count")).to_have_text("1 of 1 answered")


def test_two_tabs_on_one_phone_keep_their_own_classes_and_lose_no_answer(device, server):
    ours, theirs = School(configured()), School(configured())
    vote = ours.show(VOTE)
    first = device(f"{server.url}/join?code={ours.code}", phone=True)
    join(first, "Ada")
    first.goto(f"{server.url}/join")
    expect(first).to_have_url(re.compile(ours.code))
    second = device(f"{server.url}/join?code={theirs.code}", beside=first)
    join(second, "Addy")

    first.evaluate(CUT_OFF)
    press(first, "R2")
    press(first, "Homework")
    press(second, "Homework")  # Its own messages come and go, and must not wipe the first tab's.
    expect(second.locator(".ps-main")).to_contain_text("no homework")
    press(second, "Lesson")
    expect(second.locator(".ps-waiting")).to_be_visible()
    assert not ours.teacher.work(vote)

    first.close()
    second.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    second.wait_for_function("!localStorage['playsafe-outbox:join']")
    assert [work.moves for work in ours.teacher.work(vote)] == [[1]]
    expect(second.locator(".ps-seat")).to_contain_text("Addy")
    expect(second.locator(".ps-waiting")).to_be_visible()
