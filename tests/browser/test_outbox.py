"""Messages reach the server once, whatever happens on the way, and a page that is waiting says so."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.serving import Server, streamlit_command

GREY = "grayscale(1)"
# While `cut` is set, messages vanish, as when the network has gone without a word.
_CUTTABLE = """{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) { if (!window.cut) send.call(this, message); };
}"""
# The next message on the socket is lost.
_LOSE_ONE = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = () => { WebSocket.prototype.send = send; };
}"""


def rounds(tab):
    return tab.page.locator(".ps-score dd").first


@pytest.mark.parametrize("path", ["mixed_strategies?m=3,-2;-1,2", "play?mode=simulate&m=3,-2;-1,2"])
def test_answers_are_grey_while_the_server_is_silent(tab, path):
    notice = tab.open(path).page.get_by_text("Out of date")
    answers = [tab.result, tab.page.locator(".ps-working"), tab.page.locator(".ps-chart, .ps-drawing").first]
    expect(answers[-1]).to_be_visible()
    with tab.server_held_up():
        tab.cell("R1", "C1").fill("5")
        expect(notice).to_be_in_viewport()
        for answer in answers:
            expect(answer).to_have_css("filter", GREY)
    tab.expect_game("5,-2;-1,2")
    expect(notice).to_have_count(0)
    expect(tab.result).to_have_css("filter", "none")


def test_one_of_streamlits_own_boxes_also_makes_the_page_out_of_date(tab):
    tab.run_at_each_load(_CUTTABLE)
    box = tab.open("play?mode=simulate").page.get_by_label("Rounds", exact=True)
    expect(tab.result).to_be_visible()
    tab.page.evaluate("window.cut = true")
    box.fill("77")
    box.press("Enter")
    expect(tab.result).to_have_css("filter", GREY)
    tab.page.evaluate("window.cut = false")
    expect(tab.result).to_contain_text("77 rounds")  # With no further action.
    expect(tab.result).to_have_css("filter", "none")


def test_lost_taps_are_sent_again_and_count_once(tab):
    expect(rounds(tab.open("play"))).to_have_text("0")
    tab.page.evaluate(_LOSE_ONE)
    for move in ("Rock", "Paper", "Rock"):
        tab.button(move).click()
    expect(rounds(tab)).to_have_text("3")
    tab.button("Scissors").click()
    expect(tab.page.locator(".ps-recent li")).to_have_text(
        [re.compile(f"^{move}") for move in ("Scissors", "Rock", "Paper", "Rock")]
    )


def test_a_tap_that_was_never_sent_survives_a_reload(tab):
    expect(rounds(tab.open("play"))).to_have_text("0")
    tab.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    tab.button("Rock").click()
    tab.page.reload()
    expect(rounds(tab)).to_have_text("1")


def test_damaged_storage_breaks_nothing(tab):
    bodies = [{"x": 1}, None, {"revision": 5, "draft": {"x": 1}}]
    messages = [None, {"id": 1}, *({"id": f"m{k}", "body": body} for k, body in enumerate(bodies))]
    channels = ["outbox:edit", "outbox:press", "outbox:practice"]
    tab.open("solve?m=1,2;3,4&try=own")
    for entry, damage in enumerate(['{"x":1}', "{", json.dumps({"version": 1, "messages": messages})], 5):
        tab.page.evaluate(
            """([keys, damage]) => keys.forEach((key) => {
                sessionStorage[`playsafe-${key}`] = localStorage[`playsafe-${key}`] = damage;
            })""",
            [["unsent", "practice", "typing", "slot:x", *channels], damage],
        )
        tab.page.reload()
        expect(tab.page.locator(".ps-part").first).to_be_visible()
        tab.cell("R1", "C1").fill(str(entry))
        tab.expect_game(f"{entry},2;3,4")


def test_a_double_click_removes_one_row(tab):
    tab.open("solve?m=1,2;3,4;5,6;7,8").button("Remove row 2").dblclick()
    tab.expect_game("1,2;5,6;7,8")


def test_colours_follow_the_theme_in_dialogs_too(tab):
    tab.open("solve").button("Share").click()
    copy = tab.page.locator(".ps-copy button")
    expect(copy).to_have_css("background-color", "rgb(11, 110, 99)")
    tab.page.emulate_media(color_scheme="dark")
    expect(copy).to_have_css("background-color", "rgb(95, 208, 192)")


def trial_command(port):
    return [part.replace("app.py", "tests/browser/outbox_trial.py") for part in streamlit_command(port)]


def test_slots_and_messages_outlast_a_restart_and_a_slow_run_is_not_repeated(tab):
    page, counts = tab.page, tab.page.locator(".ps-pad-above")
    with Server(trial_command) as own:
        # As if an upgrade had removed Streamlit's sign that it has reconnected.
        tab.run_at_each_load(
            """const { setAttribute } = Element.prototype;
            Element.prototype.setAttribute = function (name, value) {
                if (name !== "data-test-connection-state") setAttribute.call(this, name, value);
            };"""
        )
        page.goto(own.url)
        tab.button("Slow").click()
        expect(counts).to_have_text("tab 1, browser 1, slow runs 1")
        page.reload()  # The last run is then of the whole page, and Streamlit reconnects without another.
        expect(counts).to_have_text("tab 1, browser 1, slow runs 0")
        own.stop()
        tab.button("Add").click()
        tab.button("Add").click()
        own.start()
        expect(counts).to_have_text("tab 3, browser 3, slow runs 0")
        page.evaluate("sessionStorage.clear()")  # As in a new tab.
        page.reload()
        expect(counts).to_have_text("tab 0, browser 3, slow runs 0")
