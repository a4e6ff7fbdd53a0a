from urllib.parse import urlencode

from playwright.sync_api import expect

from lessons.curriculum import LESSONS
from lessons.formats.draft import Draft
from lessons.links.game import to_link


def test_dragging_p_shows_what_it_guarantees(tab):
    tab.open("mixed_strategies?m=-2,0,3;4,1,-1")
    readout, slider = tab.page.locator(".ps-readout"), tab.page.get_by_label("Drag p")
    expect(readout).to_contain_text("p = 2/5, Rose is sure to average at least 3/5 (best reply: C2 or C3)")
    slider.fill("0.5")
    expect(readout).to_contain_text("p = 1/2, Rose is sure to average at least 1/2 (best reply: C2)")
    slider.press("ArrowLeft")
    expect(readout).to_contain_text("p = 0.49, Rose is sure to average at least 0.51")
    tab.page.locator(".ps-canvas").click(position={"x": 5, "y": 50})
    expect(readout).to_contain_text("p = 0, Rose is sure to average at least −1 (best reply: C3)")


def test_the_matrix_the_graph_and_the_result_share_the_first_screen(tab):
    tab.open("mixed_strategies?m=-3,-4,1;1,5,-1;-2,-3,4")
    expect(tab.page.locator(".js-plotly-plot .annotation").last).to_have_text("(3/4, 1/4)")
    for part in (".ps-editor", ".ps-canvas", ".ps-result"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=1)


def test_stepping_moves_the_marks_and_keeps_the_matrix_in_view(tab):
    tab.open("dominance").button("Step through").click()
    struck = tab.page.locator(".ps-editor th.ps-struck")
    expect(struck).to_have_count(1)
    expect(tab.result).to_have_count(0)
    place = tab.button("Next step").bounding_box()
    for count in (2, 3):
        tab.button("Next step").click()
        expect(struck).to_have_count(count)
    assert tab.button("Next step").bounding_box() == place
    expect(tab.page.locator(".ps-current")).to_contain_text("Delete row Rally")
    for part in (".ps-current h3", ".ps-editor table", ".ps-stepper"):
        expect(tab.page.locator(part)).to_be_in_viewport()
    tab.page.reload()
    expect(tab.page.get_by_text("Step 3 of 4")).to_be_visible()


def test_the_gallery_opens_a_game_and_a_method_that_fails_leads_on(tab):
    card = tab.open("examples").page.locator('a[href*="card-table"]')
    card.click()
    expect(tab.result).to_contain_text("Equalising fails")
    tab.page.get_by_role("link", name="Go to Linear programming").click()
    expect(tab.result).to_contain_text("The value of the game is −2/3")
    tab.expect_game("-3,3,1;0,-2,-1;-1,0,1")


def test_names_stay_text_on_every_page(tab):
    names = [
        "<b>x</b>",
        "$5 *off* $",
        "![a](/pixel.png)",
        ":red[a] :smile: -> b",
        "<img src=/pixel.png>",
        "www.a.b",
    ]
    draft = Draft.of([["3", "-2"], ["-1", "2"]], names[:2], names[2:4], names[4:])
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.open(f"dominance?dominance=choose&{urlencode(to_link(draft))}")
    labels = tab.page.locator(".st-key-deleting button")
    expect(labels).to_have_count(4)
    assert [label.replace("\u2060", "") for label in labels.all_inner_texts()] == names[:4]
    for lesson in LESSONS.values():
        tab.go(lesson.title)
        expect(tab.page.locator(".ps-working")).to_contain_text(names[0])
        assert tab.page.locator(".stMain").locator("img, b, .katex, a[href*='//www']").count() == 0
    expect(tab.page.locator(".js-plotly-plot .xtitle")).to_contain_text(names[0])
    assert not [url for url in asked if url.endswith("/pixel.png")]


def test_on_a_phone_the_menu_closes_and_a_step_shares_the_screen_with_its_graph(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.open("examples").page.get_by_test_id("stExpandSidebarButton").click()
    tab.go("Mixed strategies")
    expect(tab.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    for name in ("Step through", "Next step", "Next step"):
        tab.button(name).click()
    expect(tab.page.locator(".ps-current")).to_contain_text("lower envelope")
    for part in (".ps-current", ".ps-canvas"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_six_columns_and_their_margin_fit_beside_the_working(tab):
    tab.open("play_safe?m=1,2,3,4,5,0;5,4,-3,2,1,7")
    expect(tab.page.locator(".ps-editor").get_by_text("Row min")).to_be_in_viewport(ratio=1)


def test_the_moves_of_the_chase_cover_no_entry_on_a_phone(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.open("saddle_points?m=2,-3/2,4;-1,3,0;1,-2,4")
    expect(tab.page.locator('.ps-cell[data-note="2→"]')).to_be_visible()
    overlap, room = tab.page.evaluate(
        """() => {
            const cell = document.querySelector('.ps-cell[data-note="2→"]');
            const marker = getComputedStyle(cell, '::after');
            const entry = getComputedStyle(cell.nextSibling.firstChild, '::after');
            const padding = marker.boxSizing === 'border-box' ? 0 : parseFloat(marker.paddingLeft);
            return [parseFloat(marker.width) / 2 + padding, parseFloat(entry.paddingLeft)];
        }"""
    )
    assert overlap < room


def test_working_that_was_edited_is_the_same_as_when_opened_afresh(tab):
    """The text is patched in place, through changes of method and of the number of steps."""
    read = "parts => parts.map(part => part.innerHTML.replace(/ (tabindex|data-more)=\"0?\"/g, '')).join()"
    parts = tab.open("solve?m=4,-2,1;-1,4,0;-3,1,-2").page.locator(".ps-result, .ps-working")
    for entry, words in (("1", "is stable"), ("-9/2", "envelope"), ("5", "is stable"), ("1/3", "envelope")):
        tab.cell("R1", "C2").fill(entry)
        tab.expect_game(f"4,{entry},1;-1,4,0;-3,1,-2")
        expect(parts.last).to_contain_text(words)
    patched = parts.evaluate_all(read)
    tab.page.reload()
    expect(parts).to_have_count(2)
    assert parts.evaluate_all(read) == patched
