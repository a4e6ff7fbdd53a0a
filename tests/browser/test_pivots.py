"""Choosing pivots, by pointer and by keyboard."""

import re

from playwright.sync_api import expect


def test_a_student_chooses_the_pivots(tab):
    tab.open("linear_programming?m=3,2,-3;4,-2,1;-1,3,6&board=edexcel&view=simplex")
    page, status = tab.page, tab.page.locator(".ps-choosing [role=status]")
    page.get_by_role("radio", name="Let me choose").click()
    tab.button("1 in row r, column V").click()
    expect(status).to_contain_text("Iteration 1")

    tab.button("1 in row u, column p2").click()
    expect(status).to_contain_text("a ratio of 0 counts")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("Iteration 2: the 3 in column p2 was a legal pivot")
    expect(page.locator(".ps-choosing button:focus")).to_have_count(1)
    page.wait_for_function("new URLSearchParams(location.search).get('pivots') === 'r1c1,r3c3'")

    tab.button("Undo pivot").click()
    expect(status).to_contain_text("Iteration 1")
    tab.button("Choose for me").click()
    expect(status).to_contain_text("Iteration 2: the 6")
    tab.button("Finish").click()
    expect(status).to_contain_text("this tableau is optimal")
    expect(tab.result).to_contain_text("25/16")


def test_a_typed_programme_is_loaded_into_the_editor(tab):
    tab.open("linear_programming?m=1,2;3,4&view=matrix")
    tab.cell("R1", "C1").fill("7")
    box = tab.page.get_by_label("Constraints")
    expect(box.first).to_have_value(re.compile("^7p1"))
    expect(box).to_have_count(1)
    box.fill("Maximise P = V - 4\nV <= 7p1 + 2p2\nV <= p1 + 9p2")
    tab.button("Find the matrix").click()
    expect(tab.page.locator(".ps-working")).to_contain_text("subtract 4 from each")
    tab.button("Load it into the editor").click()
    tab.expect_game("3,-3;-2,5")
