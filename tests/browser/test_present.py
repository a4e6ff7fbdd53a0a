import re

from playwright.sync_api import expect

GAME = "m=-3,-4,1;1,5,-1;-2,-3,4"
LARGE = ";".join(",".join(str((7 * i + 3 * j * j + i * j) % 11 - 5) for j in range(12)) for i in range(12))
SIZED = [".ps-editor td input", ".ps-step p", ".xtick text"]
# Found and measured in one go, because Plotly replaces its ticks when it redraws.
SIZE = "css => (part => part && parseFloat(getComputedStyle(part).fontSize))(document.querySelector(css))"


def test_a_lesson_by_clicker(tab):
    page = tab.open(f"mixed_strategies?{GAME}").page
    usual = {css: page.wait_for_function(SIZE, arg=css).json_value() for css in SIZED}
    tab.button("Present").click()
    expect(page.locator(".ps-step, .ps-result, .ps-chart, .ps-editor .ps-struck")).to_have_count(0)
    expect(page.get_by_test_id("stSidebar")).to_be_hidden()

    tab.cell("R3", "C3").click()
    for key in ["PageDown"] * 5 + ["PageUp"]:
        page.keyboard.press(key)
    page.wait_for_function("() => !playsafe.presses.sent")
    current = page.locator(".ps-current")
    expect(current).to_contain_text("4 Find the highest point")
    expect(tab.cell("R3", "C3")).to_be_focused()
    expect(page.locator(".ps-chart")).to_be_visible()
    expect(page.locator(".ps-chart")).not_to_contain_text("3/4")
    page.keyboard.press("PageDown")
    expect(page.locator(".ps-readout")).to_contain_text("p = 3/4")
    for css, size in usual.items():
        page.wait_for_function(f"css => ({SIZE})(css) > 1.3 * {size}", arg=css)

    page.keyboard.type("6")
    expect(page.locator(".ps-readout")).to_contain_text("p = 4/5")
    for _ in range(2):
        expect(current).to_contain_text("5 Find p and the value")
        for part in (current, page.locator(".ps-editor table"), page.locator(".ps-canvas")):
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(tab.result).to_have_count(0)
        page.reload()

    tab.button("Show all").click()
    expect(tab.result).to_be_in_viewport(ratio=0.99)
    tab.button("Stop presenting").click()
    expect(page.get_by_test_id("stSidebar")).to_be_visible()


def test_no_press_is_lost_when_the_network_stalls(tab):
    page = tab.open(f"mixed_strategies?{GAME}&present=1").page
    expect(tab.button("Next step")).to_be_visible()
    with tab.server_held_up():
        for _ in range(3):
            page.keyboard.press("PageDown")
        page.wait_for_function("held.length > 1")  # The page has tired of waiting.
    expect(page.locator(".ps-current .ps-number")).to_have_text("3")


def test_a_large_matrix_and_a_tall_step_fit_the_projector(tab):
    for query in (f"m={LARGE}&step=2", "example=morra&step=4"):
        page = tab.open(f"solve?present=1&{query}").page
        expect(page.locator(".ps-present .ps-current")).to_be_visible()
        for part in (".ps-current", ".ps-current table >> nth=-1", ".ps-editor table"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_opening_slide_is_clear_of_the_stepper_with_or_without_switches(tab):
    clear = """() => document.querySelector('.ps-withheld')?.getBoundingClientRect().bottom
        <= document.querySelector('.ps-floating')?.getBoundingClientRect().top"""
    for query, pictures in (("", 1), ("&dominance=choose", 0)):
        page = tab.open(f"dominance?present=1{query}").page
        expect(page.locator(".ps-opening")).to_be_visible()
        expect(page.locator(".ps-opening-story img")).to_have_count(pictures)
        page.wait_for_function(clear)


def test_a_graph_fits_the_projector_under_eight_rows(tab):
    tab.open("mixed_strategies?present=1&step=4&m=-5,9;-3,8;-1,6;1,4;3,1;4,-1;5,-4;6,-8")
    for part in (".ytitle", ".ps-chart", ".ps-editor table"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_clicker_shows_the_rest_of_a_tall_step_before_the_next(tab):
    page = tab.open(f"linear_programming?present=1&view=simplex&step=6&m={LARGE}").page
    title, end = page.locator(".ps-current h3"), page.locator(".ps-current th").last
    page.wait_for_function("document.querySelector('.ps-current h3')?.getBoundingClientRect().top < 99")
    for key, shown, hidden in (("PageDown", end, title), ("PageUp", title, end), ("PageDown", end, title)):
        page.keyboard.press(key)
        expect(shown).to_be_in_viewport(ratio=0.99)
        expect(hidden).not_to_be_in_viewport(ratio=0.99)
        expect(title.locator(".ps-number")).to_have_text("6")
    page.keyboard.press("PageDown")
    expect(title.locator(".ps-number")).to_have_text("7")


def test_the_chart_never_goes_blank_and_dragging_needs_no_server(tab):
    sent = []
    tab.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page = tab.open(f"mixed_strategies?{GAME}").page
    expect(page.locator(".ps-readout")).to_contain_text("p = 3/4")
    expect(page.locator(".js-plotly-plot .js-line").first).to_be_attached()
    page.evaluate(
        """() => {
            window.blanks = 0;
            const look = () => {
                blanks += !document.querySelector('.js-plotly-plot .js-line');
                requestAnimationFrame(look);
            };
            look();
        }"""
    )
    page.locator(".ps-step h3").last.evaluate("title => window.unchanged = title")
    for entry, p in (("6", "4/5"), ("7", "9/11"), ("8", "5/6")):
        tab.cell("R3", "C3").fill(entry)
        expect(page.locator(".ps-readout")).to_contain_text(f"p = {p}")
    assert page.evaluate("blanks") == 0
    assert page.evaluate("unchanged.isConnected")
    tab.expect_game("-3,-4,1;1,5,-1;-2,-3,8")
    before = len(sent)
    page.get_by_label("Drag p").fill("0.13")
    expect(page.locator(".ps-readout")).to_contain_text("p = 0.13, Rose is sure to average at least −1.96")
    assert len(sent) == before


def test_the_keyboard_alone_works_the_choices_and_keeps_its_place(tab):
    page = tab.open("solve?m=0,-1,1;1,0,-1;-1,1,0&more=1").page
    page.locator('[data-press="board:aqa"]').focus()
    for board, objective in (("Edexcel", "P = V"), ("OCR", "M = m − 1")):
        page.keyboard.press("ArrowRight")
        expect(page.locator(".ps-working")).to_contain_text(f"Maximise {objective}")
        expect(page.locator(".ps-choices").get_by_role("radio", name=board)).to_be_focused()
    tab.button("Step through").focus()
    for number in "12":
        page.keyboard.press("Enter")
        expect(page.locator(".ps-current .ps-number")).to_have_text(number)
        expect(tab.button("Next step")).to_be_focused()


def test_a_menu_link_carries_the_latest_edit(tab):
    tab.open("solve?m=1,2;3,0").cell("R1", "C1").fill("7")
    tab.expect_game("7,2;3,0")
    link = tab.page.get_by_test_id("stSidebar").get_by_role("link", name="Dominance")
    link.hover()
    expect(link).to_have_attribute("href", re.compile("m=7%2C2"))


def test_a_new_game_and_a_shared_link_reveal_nothing(tab):
    page = tab.open("mixed_strategies?example=tennis-serve&present=1&step=all").page
    expect(tab.result).to_be_visible()
    tab.cell("Wide", "Centre").click()
    tab.button("Clear").click()
    for entry in ("3", "-2", "0", "-1", "2", "5"):
        page.keyboard.type(entry)
        page.keyboard.press("Tab")
    tab.expect_game("3,-2,0;-1,2,5")
    expect(page.locator(".ps-opening")).to_be_visible()
    expect(page.locator(".ps-step, .ps-result, .ps-chart")).to_have_count(0)

    tab.button("Share").click()
    link = page.get_by_label("Link to this page and game").input_value()
    page.get_by_role("dialog").get_by_text("More").click()
    with page.expect_download() as download:
        tab.button("Gambit").click()
    assert download.value.suggested_filename == "game.nfg"
    tab.open(link.removeprefix(f"{tab.server.url}/"))
    expect(tab.button("Next step")).to_be_visible()
    expect(page.locator(".ps-step, .ps-result, .ps-chart")).to_have_count(0)
