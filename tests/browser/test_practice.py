"""A student at work."""

import re

from playwright.sync_api import expect

from tests.browser.test_access import SIDEWAYS

DECOY = "practice?seed=1&count=0&m1=-2,0,3;4,1,-1"


def open_desk(tab, path):
    tab.page.goto(f"{tab.server.url}/{path}")
    return desk(tab)


def desk(tab):
    expect(tab.page.locator('.ps-desk[aria-busy="false"] .ps-part').first).to_be_visible()
    return tab.page.locator(".ps-part")


def draw_by_keyboard(part, lines):
    for name, ends in lines.items():
        part.get_by_role("button", name=name, exact=True).press("Enter")
        for p, height in enumerate(ends):
            for _ in range(abs(height)):
                part.get_by_role("slider", name=re.compile(f"{name} at . = {p}")).press(
                    "ArrowUp" if height > 0 else "ArrowDown"
                )


def drag_end(tab, part, p, height, *, touch):
    """From where the end is to the axis label for `height`."""
    tab.page.wait_for_function("document.fonts.status === 'loaded'")  # A late font would move the paper.
    part.get_by_role("group", name="Your graph").scroll_into_view_if_needed()
    label = part.locator("svg text").get_by_text(str(height).replace("-", "−"), exact=True).first
    start, end = (each.bounding_box() for each in (part.get_by_role("slider").nth(p), label))
    x, first, last = start["x"] + start["width"] / 2, *(box["y"] + box["height"] / 2 for box in (start, end))
    if touch:
        for kind, heights in (
            ("Start", [first]),
            ("Move", [(first + last) / 2]),
            ("Move", [last]),
            ("End", []),
        ):
            points = [{"x": x, "y": y} for y in heights]
            tab.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    else:
        tab.page.mouse.move(x, first)
        tab.page.mouse.down()
        tab.page.mouse.move(x, last, steps=2)
        tab.page.mouse.up()
    expect(part.get_by_role("slider").nth(p)).to_have_attribute("aria-valuenow", str(height))


def test_a_graph_is_drawn_by_touch_and_by_mouse_and_its_error_is_lit_up(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    crossing = open_desk(tab, DECOY).nth(2)
    for name, ends, touch in (("C1", (4, -2), True), ("C2", (1, 0), False), ("C3", (-1, 4), True)):
        crossing.get_by_role("button", name=name, exact=True).click()
        for p, height in enumerate(ends):
            drag_end(tab, crossing, p, height, touch=touch)

    tab.page.reload()
    point = crossing.get_by_role("button", name="Where C2 and C3 cross")
    point.click()
    expect(point).to_have_attribute("aria-pressed", "true")
    crossing.get_by_role("button", name="Check").click()
    expect(crossing).to_contain_text("2 of 3 marks")
    expect(crossing.get_by_text("Your line for C3 is at the wrong height")).to_be_in_viewport()
    expect(tab.page.locator(".ps-stem .ps-focus")).to_have_text(["3", "−1"])
    for name in ("Hint", "Second hint"):
        crossing.get_by_role("button", name=name).click()
    crossing.get_by_role("link", name="Try an easier question").click()
    expect(tab.page.locator(".ps-stem")).to_contain_text("Level 1")
    tab.button("Back to your set").click()
    expect(crossing).to_contain_text("2 of 3 marks")


def test_own_answers_outlast_a_correction_and_can_be_tried_again(tab):
    worst = open_desk(tab, "play_safe?m=1,2;3,0&try=own").first
    worst.get_by_label("R1").fill("1")
    worst.get_by_label("R2").fill("3")
    tab.cell("R2", "C2").fill("5")
    expect(tab.page.locator(".ps-stem td").last).to_have_text("5")
    tab.page.reload()
    expect(worst.get_by_label("R2")).to_have_value("3")
    tab.button("Worked solution").click()
    tab.button("Try again").click()
    worst.get_by_role("button", name="Check").click()
    expect(worst).to_contain_text("1 of 1 mark")


def test_a_wrong_answer_is_diagnosed_corrected_and_kept(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    parts = open_desk(tab, DECOY)
    crossing, mix, value = (parts.nth(k) for k in (2, 3, 4))
    mix.get_by_label("R1").fill("1/2")
    mix.get_by_label("R1").press("Enter")
    tab.page.keyboard.type("50%\n")
    expect(mix).to_contain_text("The wrong crossing.")
    expect(mix).to_contain_text("If Colin replies with C2")
    assert "2/5" not in tab.page.locator(".ps-desk").text_content()
    mix.get_by_label("R1").fill("0.4")
    mix.get_by_label("R2").fill("6/10")
    mix.get_by_role("button", name="Check").click()
    expect(mix).to_contain_text("✓ Right.")
    draw_by_keyboard(crossing, {"C1": (4, -2), "C2": (1, 0), "C3": (-1, 3)})
    crossing.get_by_role("button", name="Where C2 and C3 cross").press("Enter")
    crossing.get_by_role("button", name="Check").click()
    expect(crossing).to_contain_text("3 of 3 marks")
    value.get_by_role("button", name="Hint").click()
    expect(value).to_contain_text("Hint 1.")
    value.get_by_label("Value to Rose").fill("3/")

    tab.page.reload()
    desk(tab)
    expect(mix).to_contain_text("✓ Right.")
    expect(mix).to_contain_text("0 of 3 marks")
    expect(mix.get_by_label("R2")).to_have_value("6/10")
    expect(crossing.get_by_role("button", pressed=True)).to_have_accessible_name(re.compile("C2 and C3"))
    expect(value).to_contain_text("Hint 1.")
    expect(value.get_by_label("Value to Rose")).to_have_value("3/")
    tab.button("Worked solution").click()
    expect(tab.page.locator(".ps-desk .ps-drawing")).to_be_visible()
    tab.page.wait_for_function(f"({SIDEWAYS})() === 0")


def test_progress_outlasts_damage_and_a_reload_until_it_is_cleared(tab):
    tab.run_at_each_load("localStorage['playsafe-practice'] ??= '{\"version\":1,\"moves\":['")
    parts = open_desk(tab, "practice?topic=payoff-matrix&level=1")
    stem, report = tab.page.locator(".ps-stem"), tab.page.locator(".ps-topics")
    first = stem.text_content()
    parts.first.get_by_role("textbox").fill("99")
    parts.first.get_by_role("textbox").press("Enter")
    expect(report).to_contain_text("Pay-off matrix0%")
    tab.button("Next question").click()
    expect(stem).not_to_have_text(first)
    second = stem.text_content()

    tab.page.reload()
    expect(stem).to_have_text(second)
    expect(report).to_contain_text("Pay-off matrix0%")
    tab.page.get_by_text("Your progress").click()
    tab.page.once("dialog", lambda dialog: dialog.accept())
    tab.button("Clear my progress").click()
    expect(report).not_to_contain_text("%")
    assert "99" not in tab.page.evaluate(
        "JSON.stringify(JSON.parse(localStorage['playsafe-practice']).moves)"
    )
    tab.page.get_by_role("link", name="Check my homework").click()
    expect(tab.page.locator(".ps-stem")).to_contain_text("Your own game")
    expect(tab.result).to_have_count(0)


def test_a_lesson_checks_the_matrix_in_the_editor_even_with_storage_switched_off(tab):
    tab.run_at_each_load(
        "const keep = Storage.prototype.setItem;"
        "Storage.prototype.setItem = function (key, text) {"
        "  if (key.startsWith('playsafe')) throw new Error('off'); keep.call(this, key, text) }"
    )
    tab.open("play_safe?m=1,2;3,0")
    assert "off" in tab.page.evaluate("String(Storage.prototype.setItem)")
    tab.page.get_by_text("Check my own answer").click()
    worst = desk(tab).first
    tab.cell("R2", "C2").fill("5")
    expect(tab.page.locator(".ps-stem td").last).to_have_text("5")
    expect(tab.cell("R2", "C2")).to_be_focused()
    for typed, heard in (("2\n5\n", "Best cases instead of worst."), ("1\n3\n", "✓ Right.")):
        worst.get_by_label("R2").clear()
        worst.get_by_label("R1").clear()
        tab.page.keyboard.type(typed)
        expect(worst).to_contain_text(heard)


def answer(part, *typed):
    for box, words in zip(part.get_by_role("textbox").all(), typed, strict=True):
        box.fill(words)
    part.get_by_role("button", name="Check", exact=True).click()


def test_constraints_must_use_the_students_own_shift_on_a_phone(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    parts = open_desk(tab, "linear_programming?m=4,-2,3;3,-1,2;-1,2,0&rows=X,Y,Z&columns=P,Q,R&try=own")
    answer(parts.nth(0), "2")
    expect(parts.nth(0).locator(".ps-note-right")).to_be_visible()
    answer(parts.nth(1), "V <= 4p1 + 3p2 - p3", "V <= -2p1 - p2 + 2p3", "V <= 3p1 + 2p2")
    expect(parts.nth(1).locator(".ps-note-wrong")).to_contain_text("these constraints have nothing added")
    answer(parts.nth(4), "-9/7")
    expect(parts.nth(4).locator(".ps-note-follows")).to_be_visible()


def test_homework_takes_costs_and_an_assumption_from_the_page(tab):
    parts = open_desk(tab, "solve?m=k,5;3,4&try=own&costs=1")
    expect(tab.page.locator(".ps-desk")).to_contain_text("Your entries are costs")
    told = tab.page.get_by_label("What you are told about the letters")
    told.fill("k > 6")
    told.press("Enter")
    expect(tab.page.locator(".ps-desk")).to_contain_text("6.")
    answer(parts.nth(2), "k > 6")
    expect(parts.nth(2).locator(".ps-note-right")).to_be_visible()
