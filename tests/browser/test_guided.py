"""The guided lessons in Chromium: on a phone, on a projector, and with a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from lessons.guided.course import GUIDED_SLUGS, find_screen, guided_lesson
from tests.browser.learner import Learner
from tests.browser.settling import expect_value
from tests.browser.test_access import AXE, SCHEME
from tests.support.guided import wrong_answers

PHONE = {"width": 390, "height": 844}
FITS = [0, 0, 0]  # No scrolling either way, and nothing hidden behind the reply and its buttons.
OVERFLOW = """() => {
    const page = document.querySelector('.stMain');
    const footer = document.querySelector('.g-footer').getBoundingClientRect();
    const covered = [...document.querySelectorAll('.g-stage, [data-section="controls"]')]
        .map((part) => part.getBoundingClientRect())
        .filter(({ left, bottom }) => left < footer.right && bottom > footer.top);
    return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight, covered.length];
}"""
FINDINGS = """async (options) => (await axe.run('.ps-guided', options)).violations
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`))"""


@pytest.fixture
def learner(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    yield Learner(tab.page)
    tab.page.emulate_media(reduced_motion="no-preference")


@pytest.mark.parametrize("slug", GUIDED_SLUGS)
def test_a_lesson_on_a_phone_with_wrong_answers_and_a_reload(tab, learner, slug):
    page, lesson = tab.page, guided_lesson(slug)
    page.set_viewport_size(PHONE)
    page.goto(f"{tab.server.url}/{slug}?learn=1")
    for number, screen in enumerate(lesson.screens):
        learner.on(screen.key)
        learner.sees("open")
        expect_value(page, OVERFLOW, FITS)
        wrong = () if screen.key == "spinner" else next(wrong_answers(screen), ())
        if wrong:
            learner.answer(screen, wrong)
            learner.sees("wrong")
            expect(learner.root.locator(".g-look").first).to_be_visible()
            expect_value(page, OVERFLOW, FITS)
        if number == len(lesson.screens) // 2:
            reply = learner.reply.text_content()
            page.reload()
            learner.on(screen.key)
            expect(learner.reply).to_have_text(reply)
            expect(learner.root.locator(".g-step.g-done")).to_have_count(number)
        learner.finish(screen, wrong)
        learner.sees("right")
        expect_value(page, OVERFLOW, FITS)
        learner.press("continue")
    learner.on("summary")
    expect_value(page, OVERFLOW, FITS)
    learner.press("continue")
    expect(tab.button("Check").first).to_be_visible()
    tab.button("Edit the lesson’s game yourself").click()
    expect(learner.root).to_have_count(0)
    expect(page.locator(".ps-editor td input").first).to_be_visible()
    tab.expect_game(";".join(",".join(map(str, row)) for row in lesson.summary.stage.game.payoffs))
    expect(page).not_to_have_url(re.compile("learn="))


@pytest.mark.parametrize(
    ("slug", "keys"),
    [
        ("saddle_points", ["switch", "find-all", "margins"]),
        ("dominance", ["columns", "stop"]),
        ("mixed_strategies", ["alternate", "peak", "third-line"]),
        ("linear_programming", ["sliders", "shift"]),
    ],
)
def test_axe_finds_nothing_in_either_theme(tab, learner, slug, keys):
    """Between them these have every kind of task, and every mark on a matrix."""
    page = tab.page
    page.goto(f"{tab.server.url}/{slug}?learn=1&screen=summary")
    learner.on("summary")
    page.evaluate(AXE)

    def check_both_themes():
        for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            page.wait_for_function(SCHEME, arg=scheme)
            expect_value(page, FINDINGS, [], {"resultTypes": ["violations"], **rules})

    check_both_themes()
    for key in keys:
        screen = find_screen(slug, key)
        learner.press(f"step-{key}")
        learner.answer(screen, wrong := next(wrong_answers(screen)))
        check_both_themes()
        learner.finish(screen, wrong)
        check_both_themes()


def test_presenting_answers_nothing_early_even_after_a_rehearsal(tab, learner):
    page, screen = tab.page, find_screen("dominance", "columns")
    page.goto(f"{tab.server.url}/dominance?learn=1&screen=columns")
    learner.on("columns")
    learner.finish(screen)
    tab.button("Present").click()
    expect(tab.button("Stop presenting")).to_be_visible()
    learner.sees("open")
    for key, place, status in [
        ("PageDown", "columns", "shown"),
        ("PageDown", "chain", "open"),
        ("ArrowRight", "chain", "shown"),
        ("PageUp", "chain", "open"),
        ("ArrowLeft", "columns", "open"),
    ]:
        page.keyboard.press(key)
        learner.on(place)
        learner.sees(status)
        expect_value(page, OVERFLOW, FITS)
    tab.button("Stop presenting").click()
    learner.sees("right")
    expect(learner.root.locator(".g-step.g-done")).to_have_count(1)


def test_the_clicker_answers_the_last_question_a_part_at_a_time(tab, learner):
    page = tab.page
    page.goto(f"{tab.server.url}/payoff_matrix?learn=1&present=1&screen=question&shown=1")
    for part in "ab":
        expect(learner.root.get_by_role("heading")).to_contain_text(f"Part ({part})")
        expect(learner.reply).to_be_empty()
        page.keyboard.press("PageDown")
        expect(learner.reply).not_to_be_empty()
        page.keyboard.press("PageDown")
    expect(page.get_by_role("link", name="Next lesson")).to_be_visible()


def test_two_tabs_keep_each_others_progress(browser, server):
    with browser.new_context(reduced_motion="reduce") as context:
        first, second = Learner(context.new_page()), Learner(context.new_page())
        visits = [(first, "dominance", "columns"), (second, "play_safe", "minimax")]
        for learner, slug, key in visits:
            learner.page.goto(f"{server.url}/{slug}?learn=1&screen={key}")
            learner.on(key)
        for learner, slug, key in reversed(visits):
            learner.finish(find_screen(slug, key))
        for learner, _, _ in reversed(visits):
            learner.page.reload()
            learner.sees("right")


def test_the_spinner_the_keyboard_the_keypad_and_a_hint(tab, learner):
    page = tab.page
    page.goto(f"{tab.server.url}/mixed_strategies?learn=1&screen=spinner")
    learner.on("spinner")
    page.evaluate("document.fonts.ready")

    def point(across, down):
        box = learner.root.locator(".g-spinner").bounding_box()
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])

    point(0.55, 0.05)
    page.mouse.down()
    point(0.95, 0.5)
    point(0.5, 0.95)
    expect(learner.root.get_by_role("slider")).to_have_attribute("aria-valuetext", "0.5")
    expect(learner.root.locator('[data-slot="average-0"]')).to_have_text("5.5")
    expect(learner.root.locator(".g-reached")).to_have_count(22)
    point(0.05, 0.5)
    point(0.55, 0.05)
    page.mouse.up()
    learner.sees("right")

    page.keyboard.press("Enter")  # Continue has the focus.
    learner.on("peak")
    learner.root.get_by_role("slider").focus()
    for key in ["ArrowRight"] * 8 + ["Enter"]:
        page.keyboard.press(key)
    learner.sees("right")

    menu = page.get_by_test_id("stSidebar")
    expect(menu.get_by_role("link", name="Dominance")).to_have_attribute("href", re.compile("learn=1"))
    learner.press("step-solve")
    tab.button("Hint").click()
    expect(learner.reply).to_contain_text("Hint.")
    expect(tab.button("Show me")).to_be_visible()
    for key in ("1", "Fraction bar", "7", "Delete", "6"):
        tab.button(key).click()
    learner.press("check")
    expect(learner.reply).to_contain_text("Average: This box is empty.")
    page.keyboard.type("29/6\n")
    learner.sees("right")
