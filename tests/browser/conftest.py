import os
from contextlib import contextmanager, suppress
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect, sync_playwright

from tests.browser.pace import PACE
from tests.support.serving import QUIET_CHROMIUM, Server, find_chromium

expect.set_options(timeout=45_000)

_CELLS = """() => [...document.querySelectorAll('.ps-editor tr:has(input)')]
    .map(row => [...row.querySelectorAll('input')].map(input => input.value).join()).join(';')"""
_HELD = f"""() => [
    new URLSearchParams(location.search).get('m'),
    window.playsafeDraft?.revision === window.playsafeDraft?.confirmed ? ({_CELLS})() : 'unconfirmed',
]"""


@pytest.fixture(scope="session")
def browser():
    path = find_chromium()
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM, slow_mo=PACE.pause_ms)


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


class Tab:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.result = page.locator(".ps-result")
        self.devtools = PACE.apply(page)

    def run_at_each_load(self, script):
        """Unlike Playwright's own, this script goes when the test ends."""
        self.devtools.send("Page.enable")
        self.devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def open(self, path, server=None):
        self.page.goto(f"{(server or self.server).url}/{path}")
        expect(self.page.locator(".ps-editor td input, .ps-card, .ps-hero").first).to_be_visible()
        return self

    def cell(self, row, column):
        return self.page.get_by_label(f"{row} against {column}", exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def go(self, title):
        self.page.get_by_test_id("stSidebar").get_by_role("link", name=title).click()
        expect(self.page.locator("h1")).to_contain_text(title if title != "Home" else "Playsafe")

    def cells(self):
        return self.page.evaluate(_CELLS)

    def address(self):
        return dict(parse_qsl(urlsplit(self.page.url).query))

    def expect_game(self, matrix):
        """The address bar is written by the server, so this shows that both sides hold the game."""
        with suppress(BrowserTimeout):  # The assertion says more than the timeout does.
            self.page.wait_for_function(f"m => ({_HELD})().every(game => game === m)", arg=matrix)
        assert self.page.evaluate(_HELD) == [matrix, matrix]

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    @contextmanager
    def server_held_up(self):
        """Nothing reaches the server until the block ends, as on a slow network."""
        self.page.evaluate(
            """() => {
                const { send } = WebSocket.prototype;
                window.held = [];
                WebSocket.prototype.send = function (message) {
                    held.push(send.bind(this, message.slice()));
                };
                window.release = () => {
                    WebSocket.prototype.send = send;
                    for (const go of held) go();
                };
            }"""
        )
        yield
        self.page.evaluate("release()")


@pytest.fixture(scope="session")
def watched(browser):
    """One page for all the tests, so that Streamlit's scripts are compiled once, and a list of its faults."""
    page, faults = browser.new_page(permissions=["clipboard-read", "clipboard-write"]), []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: is_foreign(request.url) and faults.append(request.url))
    return page, faults


@pytest.fixture
def tab(watched, server):
    """Every test also checks that no script failed and that nothing was asked of another host."""
    page, faults = watched
    faults.clear()
    page.set_viewport_size({"width": 1366, "height": 768})
    page.emulate_media(color_scheme="light")
    opened = Tab(page, server)
    yield opened
    exceptions = page.get_by_test_id("stException").count()
    opened.devtools.detach()
    page.goto(f"{server.url}/_stcore/health")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.mouse.move(0, 0)
    assert not exceptions
    assert not faults


def is_foreign(url):
    return urlsplit(url).scheme not in ("blob", "data") and urlsplit(url).hostname != "127.0.0.1"
