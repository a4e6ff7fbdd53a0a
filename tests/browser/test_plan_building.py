"""A plan with no class, in Chromium."""

import re

from playwright.sync_api import expect

from tests.browser.test_classroom import press


def test_a_plan_is_built_from_pages_and_worked_through_alone(tab):
    page = tab.open("saddle_points?m=7,-3;2,5").page
    for path, number in (("", 1), ("dominance?learn=1&screen=chain", 2)):
        if path:
            page.goto(f"{tab.server.url}/{path}")
        press(page, "Add to plan")
        expect(page.locator(".ps-add-to-plan")).to_contain_text(f"Item {number} of")
    page.goto(f"{tab.server.url}/teach")
    page.get_by_role("button", name=re.compile("Move .* up")).last.click()
    expect(page.locator(".ps-kind")).to_have_text(["Guided screen", "Worked game"])
    press(page, "Save or share")
    press(page, "Copy the link for an absent student")
    expect(page.locator(".ps-messages")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")

    # With no class, the clicker runs off the start of a worked game into the item before.
    page.get_by_role("button", name=re.compile("^Show ")).last.click()
    expect(page.frame_locator("iframe").locator(".ps-editor td input").first).to_have_value("7")
    expect(page.frame_locator("iframe").locator(".ps-opening")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(page.locator(".ps-guided")).to_have_attribute("data-screen", "chain")

    page.goto(link)
    expect(page.locator(".ps-guided")).to_have_attribute("data-screen", "chain")
    press(page, "Next →")
    expect(page.locator(".ps-result")).to_contain_text("stable")
