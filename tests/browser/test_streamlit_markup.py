"""Streamlit's private markup is named in one file, and all of it is still there."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

from pages.ui.components import LOADER, MARKUP
from tests.support.serving import ROOT

_PRIVATE = re.compile(r"data-test|dataset\.test|data-stale|data-baseweb|data-rac|emotion-cache|\.st[A-Z]\w+")
_WATCH = """markup => {
    window.unseen = new Map(Object.entries(markup));
    const look = () => unseen.forEach((css, name) => document.querySelector(css) && unseen.delete(name));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) { send.call((window.socket = this), message); };
}"""


def test_private_selectors_are_written_only_in_streamlit_js():
    files = [ROOT / "app.py", *(path for part in ("pages", "lessons") for path in (ROOT / part).rglob("*"))]
    sources = {
        str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
        for path in files
        if path.suffix in (".py", ".js", ".css") and path.name != "streamlit.js"
    }
    assert not {name: found for name, text in sources.items() if (found := _PRIVATE.findall(text))}
    used = re.findall(r"(?::--|MARKUP\.|MARKUP\[['\"])(\w+)", "".join(sources.values()))
    assert set(used) - {"name"} == set(MARKUP)


def test_every_private_selector_still_matches_something(tab):
    page = tab.open("play?mode=simulate").page
    page.evaluate(_WATCH, MARKUP)
    tab.button("Share").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 390, "height": 844})  # The menu folds away.
    page.context.set_offline(True)  # Streamlit shows its status while it reconnects.
    try:
        page.evaluate("socket.close()")
        with suppress(BrowserTimeout):  # The assertion names what has gone.
            page.wait_for_function("unseen.size === 0")
    finally:
        page.context.set_offline(False)
    assert not page.evaluate("Object.fromEntries(unseen)"), "See docs/upgrading-streamlit.md."


def test_scripts_and_styles_read_the_same_selectors(tab):
    tab.open("")
    script = "import(new URL('component/pages.ui.components.scripts/streamlit.js', location.href))"
    assert tab.page.evaluate(f"{script}.then(module => module.MARKUP)") == MARKUP


def test_calls_that_wait_for_a_module_are_made_in_order(tab):
    """Or a page that ran twice while its script was on the way could be left showing the first run."""
    tab.open("")
    calls = """
        const order = [];
        await Promise.all([0, 1, 2, 3, 4, 5].map((k) => load("classroom/fit.js").then(() => order.push(k))));
        return order;"""
    loader = LOADER % "pages.ui.components.scripts"
    assert tab.page.evaluate(f"async () => {{ {loader}{calls} }}") == [0, 1, 2, 3, 4, 5]
