"""The home page on a phone, and the pages that it leads to."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.page.goto(tab.server.url)
    expect(tab.button("Shoot left")).to_be_visible()
    return tab.page


def test_the_first_screen_has_a_game_and_three_ways_in(phone, tab):
    for name in ("Learn the course", "Solve my question", "Teach"):
        expect(phone.locator(".st-key-ways").get_by_role("link", name=name)).to_be_in_viewport()
    expect(phone.locator(".st-key-more a")).to_have_count(4)
    phone.wait_for_function("document.querySelector('.stMain').scrollHeight < 4 * innerHeight")
    for _ in range(10):
        tab.button("Shoot left").click()
    # The keeper has seen through this habit by the third kick.
    expect(phone.locator(".ps-shootout")).to_contain_text(re.compile("You scored [0-2] out of 10"))
    tab.button("Play again").click()
    expect(phone.locator(".ps-shootout")).to_contain_text("Take a penalty")


def test_the_check_leads_to_a_lesson_and_home_continues_it(phone, tab):
    phone.get_by_role("link", name="five-minute check").click()
    expect(phone.locator(".ps-part:visible")).to_have_count(1)
    expect(phone.locator(".st-key-advice")).to_contain_text("Is this new to you? Start with lesson 1.")
    phone.locator(".ps-fields input").first.fill("2")
    tab.button("Check").first.click()
    expect(phone.locator(".ps-feedback").first).to_contain_text("Right")
    expect(phone.locator(".ps-part:visible")).to_have_count(2)
    expect(tab.button("Worked solution")).to_be_hidden()
    tab.button("Start again").click()
    for _ in range(2):
        expect(phone.locator(".st-key-advice")).to_contain_text("Start with lesson 1.")
        expect(phone.locator(".ps-part:visible")).to_have_count(1)
        expect(phone.locator(".ps-fields input").first).to_have_value("")
        phone.reload()
    phone.locator(".ps-fields input").first.fill("2")
    tab.button("Check").first.click()
    phone.locator(".st-key-advice").get_by_role("link", name="Play-safe strategies").click()
    phone.wait_for_function("location.pathname === '/play_safe' && localStorage['playsafe-slot:guided']")
    phone.goto(tab.server.url)
    expect(phone.get_by_role("link", name="Continue")).to_have_attribute(
        "href", re.compile("play_safe.*learn=1")
    )


def test_a_lessons_buttons_do_not_cover_the_open_menu(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.open("dominance")
    tab.button("Share").click(trial=True)
    tab.page.get_by_test_id("stExpandSidebarButton").click()
    tab.page.get_by_test_id("stSidebarCollapseButton").get_by_role("button").click()
    expect(tab.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
