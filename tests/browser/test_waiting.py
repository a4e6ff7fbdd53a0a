"""What a visitor sees while a file is being made, or while scripts are on their way."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.serving import Server, streamlit_command

GRAPH = "mixed_strategies?m=-2,0,6;6,2,-2"


@contextmanager
def frame_held_up(page):
    """The page is drawn, but the frame's script cannot start until the block ends."""
    module = "**/frame/history.js"
    page.route(module, lambda route: None)  # Neither refused nor let through, until `unroute`.
    try:
        yield
        assert not page.evaluate("'playsafe' in window")
    finally:
        page.unroute(module)


def test_a_phones_menu_closes_on_a_link_that_was_tapped_before_the_scripts_arrived(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    with frame_held_up(tab.page):
        tab.open("examples").page.get_by_test_id("stExpandSidebarButton").click()
        tab.go("Mixed strategies")
    expect(tab.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


def test_a_button_looks_ready_only_once_it_works(tab):
    button = tab.page.get_by_test_id("stSidebar").get_by_role("radio", name="OCR")
    with frame_held_up(tab.page):
        tab.page.goto(f"{tab.server.url}/dominance")
        expect(button).to_have_css("opacity", "0.4")
    button.click()
    expect(button).to_be_checked()
    expect(button).to_have_css("opacity", "1")


def test_a_picture_of_the_current_game_stands_in_until_plotly_arrives(tab):
    page, held, received = tab.page, [], []
    page.once("websocket", lambda socket: socket.on("framereceived", received.append))
    page.route("**/plotly.min.js*", lambda route: held.append(route))
    try:
        tab.open(GRAPH)
        picture = page.locator(".ps-standin")
        expect(picture.locator("svg")).to_be_visible()
        expect(picture.locator("polyline[stroke*=column]")).to_have_count(3)
        tab.cell("R2", "C1").fill("600")
        page.keyboard.press("Enter")
        expect(picture.get_by_text("600", exact=True).first).to_be_visible()
        held[0].continue_()
        expect(page.locator(".js-plotly-plot .xtitle")).to_be_visible()
        expect(picture).to_be_empty()
        tab.cell("R2", "C1").fill("777")
        tab.expect_game("-2,0,6;777,2,-2")
        sent = {b"<svg" in frame for frame in received if b"standIn" in frame and b'"777"' in frame}
        assert sent == {False}, "Once the browser has Plotly, an edit should not pay for the picture."
    finally:
        page.unroute("**/plotly.min.js*")


def test_each_click_on_a_download_saves_one_file(tab):
    page, names = tab.open("worksheets?seed=7&count=1").page, []
    page.locator(".st-key-setting summary").click()
    for name in ("Answers", "Questions", "Answers"):
        with page.expect_download() as download:
            tab.button(f"{name} (LaTeX)").click()
        names.append(download.value.suggested_filename)
        expect(tab.button("Save the file")).to_have_count(0)
    assert names == ["answers-7.tex", "questions-7.tex", "answers-7.tex"]


def test_a_download_shows_progress_and_then_why_it_was_refused(tab, tmp_path):
    def stalling(port):
        """The app, with a worker that does nothing until there is a file called `stop`."""
        wait = f"import os, time\nwhile not os.path.exists({str(tmp_path / 'stop')!r}): time.sleep(0.05)"
        patch = f"from lessons.large import limits, worker; limits.SECONDS = 120; worker._START = {wait!r}"
        python, _, _, *arguments = streamlit_command(port)
        return [python, "-c", f"{patch}; from streamlit.web.cli import main; main()", *arguments]

    with Server(stalling) as server:
        try:
            tab.open("worksheets?seed=7&count=1", server).button("Answers (PDF)").click()
            expect(tab.page.get_by_text("Making the file…")).to_be_visible()
        finally:
            (tmp_path / "stop").touch()
        expect(tab.page.get_by_text("This sheet could not be made, because")).to_be_visible()
        expect(tab.page.get_by_text("Making the file…")).to_have_count(0)
