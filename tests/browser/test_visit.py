"""What a visitor has made is not lost: by an edit, by Back, by a reload or by a restart of the server."""

import re

from playwright.sync_api import expect

from tests.support.serving import Server

TENNIS = "-2,0,6;6,2,-2"


def menu(tab):
    return tab.page.get_by_test_id("stSidebar")


def test_the_story_survives_an_edit_and_one_tap_brings_the_example_back(tab):
    story = tab.open("mixed_strategies").page.locator(".ps-story")
    expect(story.locator("img")).to_be_visible()
    expect(tab.button("Back to the example")).to_be_hidden()
    expect(tab.page.locator(".ps-toolbar .ps-tools")).to_have_css("opacity", "0")
    tab.page.locator(".ps-cell input").first.fill("5")
    expect(tab.page.locator(".ps-toolbar .ps-tools")).to_have_css("opacity", "1")
    tab.expect_game("5,0,6;6,2,-2")
    tab.page.reload()
    expect(story).to_contain_text("Tennis serve. Ada serves")
    tab.button("Back to the example").click()
    tab.expect_game(TENNIS)
    tab.button("Clear").click()
    expect(story).to_be_hidden()
    tab.button("Undo").click()
    expect(story).to_contain_text("Tennis serve")


def test_my_question_is_typed_once_and_follows_the_game(tab):
    page, words = tab.open("mixed_strategies?m=3,-2;-1,4").page, "<img src=x> **A** & B,\n1+1; 50%"
    tab.button("My question").click()
    page.get_by_label("Title").fill("Two shops")
    page.get_by_label("Letter for the probability").fill("x")
    page.get_by_label("Story").fill("a" * 2001)
    expect(page.get_by_role("alert")).to_contain_text("2,001 characters, and the limit is 2,000")
    expect(page.get_by_label("Story")).to_have_value("a" * 2001)
    page.get_by_label("Story").fill(words)
    tab.button("Choose its parts").click()
    page.locator('[data-press*="stability"]').click()
    expect(page).to_have_url(re.compile("ask=stability"))
    tab.go("Dominance")
    expect(page).to_have_url(re.compile("dominance.*ask=stability"))
    page.reload()
    expect(page.locator(".ps-story")).to_have_text(f"Two shops. {words}")
    assert tab.address().items() >= {"name": "Two shops", "story": words, "prob": "x"}.items()


def test_back_and_forward_return_what_was_there(tab):
    page = tab.open("mixed_strategies?player=column").page
    page.locator(".ps-cell input").first.fill("5")
    tab.expect_game("5,0,6;6,2,-2")
    tab.go("Examples")
    page.locator('a[href*="example=prime-time"]').click()
    tab.expect_game("4,-3,2;3,1,5;-2,0,6")
    page.go_back()
    page.go_back()
    tab.expect_game("5,0,6;6,2,-2")
    expect(page.get_by_role("radio", name="Bo", exact=True)).to_be_checked()
    page.go_forward()
    page.go_forward()
    tab.expect_game("4,-3,2;3,1,5;-2,0,6")
    expect(page.locator("h1")).to_contain_text("Saddle points")


def test_back_returns_a_lessons_own_example_and_an_edit_that_was_still_on_its_way(tab):
    page = tab.open("mixed_strategies").page
    tab.go("Dominance")
    expect(page.locator(".ps-story")).to_contain_text("Election week")
    with tab.server_held_up():
        page.locator(".ps-cell input").first.fill("9")
        menu(tab).get_by_role("link", name="Solve").click()
    expect(page.locator("h1")).to_contain_text("Solve")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Dominance")
    tab.expect_game("9,-1,4;-2,2,0;1,-3,-4;-3,1,5")
    page.go_back()
    expect(page.locator(".ps-story")).to_contain_text("Tennis serve")
    tab.go("Saddle points")
    expect(tab.cell("Drama", "Soap")).to_have_value("4")


def test_a_pivot_clicked_on_the_tableau_of_the_game_before_an_edit_is_dropped(tab):
    page = tab.open("linear_programming?m=3,-2;-1,4&view=simplex&pivots=choose").page
    entry = page.locator('[data-press^="pivot:"]').first
    expect(entry).to_be_visible()
    with tab.server_held_up():
        tab.cell("R1", "C1").fill("5")
        entry.click()
    tab.expect_game("5,-2;-1,4")
    assert tab.address()["pivots"] == "choose"


def test_the_course_is_remembered_but_a_link_wins(tab):
    tab.open("linear_programming")
    menu(tab).get_by_role("radio", name="Edexcel").click()
    expect(menu(tab).get_by_role("radio", name="Edexcel")).to_be_checked()
    menu(tab).get_by_role("radio", name="University").click(trial=True)  # It can be reached.
    for link, course in ("solve?board=ocr", "OCR"), ("dominance", "Edexcel"):
        tab.open(link)
        expect(menu(tab).get_by_role("radio", name=course)).to_be_checked()


def test_text_typed_in_a_dialog_comes_back_after_a_reload(tab):
    tab.open("solve").button("Import").click()
    box = tab.page.get_by_role("dialog").locator("textarea").first
    box.fill("1 2\n3")
    tab.page.reload()
    tab.button("Import").click()
    expect(box).to_have_value("1 2\n3")


def test_a_match_and_unsent_typing_outlast_a_reload_and_a_restart(tab):
    with Server() as server:
        page = tab.open("play?opponent=mystery", server).page
        for move in "Rock", "Paper", "Paper":
            tab.button(move).click()
        recent = page.locator(".ps-recent li")
        expect(recent).to_have_count(3)
        rounds = recent.all_inner_texts()
        page.reload()
        expect(recent).to_have_count(3)
        page.get_by_role("radio", name="Best reply").click()
        box = page.locator(".st-key-field_belief input")
        box.fill("1/2, 1/")
        page.reload()
        expect(box).to_have_value("1/2, 1/")
        box.fill("1/2, 1/2, 0")
        server.stop()
        server.start()
        expect(box).to_be_enabled()
        page.get_by_role("radio", name="Both mixes").click()
        expect(page.locator(".st-key-field_mix input")).to_be_visible()
        expect(box).to_have_value("1/2, 1/2, 0")
        page.get_by_role("radio", name="Play the computer").click()
        expect(recent).to_have_count(3)
        assert recent.all_inner_texts() == rounds
        page.goto("about:blank")
