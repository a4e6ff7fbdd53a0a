"""Ticking a question's parts on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.test_access import AXE, FINDINGS, SIDEWAYS


def test_parts_are_ticked_in_order_and_follow_an_edit_and_a_reload(tab):
    page = tab.page
    page.set_viewport_size({"width": 390, "height": 844})
    tab.open("solve?m=-2,0,3;4,1,-1")
    page.get_by_role("radio", name="Exam answer").click()
    mix, stability, value = (
        page.locator(f'[data-press="ask:{slug}"]') for slug in ("mixed-row", "stability", "value")
    )
    expect(mix).to_be_visible()
    with tab.server_held_up():  # Quick taps must all count.
        for tick in (stability, value, mix, value):
            tick.click()
    expect(mix).to_have_attribute("data-part", "(b)")
    expect(page.locator(".ps-step h3")).to_have_text(
        [re.compile("stable solution"), re.compile("optimal mix")]
    )

    step = page.get_by_text("Find the minimum of each row")
    expect(step).to_be_hidden()
    page.get_by_text("Why?").first.click()
    expect(step).to_be_visible()
    page.wait_for_function(f"({SIDEWAYS})() === 0")
    page.evaluate(AXE)
    assert page.evaluate(FINDINGS) == []

    tab.cell("R1", "C1").fill("-7")
    tab.expect_game("-7,0,3;4,1,-1")
    page.reload()
    expect(page.locator(".ps-scored").first).to_contain_text("Row minima: −7, −1")
    assert tab.address()["ask"] == "stability,mixed-row"
