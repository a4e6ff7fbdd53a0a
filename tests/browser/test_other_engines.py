"""A smoke test in Firefox and WebKit: an edit, the graph, the colours, a press, and a question."""

import os
import shutil
import time

import pytest

from tests.browser.other_engines import firefox, webkit

ENGINES = {"firefox": (firefox, "firefox-esr"), "webkit": (webkit, "WebKitWebDriver")}


@pytest.fixture(params=ENGINES)
def driver(request, tmp_path):
    start, program = ENGINES[request.param]
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")
    with start(tmp_path) as running:
        yield running


def find(selector):
    return f"document.querySelector({selector!r})"


def until(driver, condition):
    deadline = time.monotonic() + 90
    while not driver.value(f"Boolean({condition})"):
        assert time.monotonic() < deadline, (condition, driver.value("document.body.innerText"))
        time.sleep(0.2)


def type_into(driver, selector, words):
    box = find(selector)
    until(driver, box)
    driver.value(f"{box}.focus(), {box}.select(), document.execCommand('insertText', false, {words!r})")


def test_the_app_works(driver, server):
    driver.open(f"{server.url}/mixed_strategies?m=3,-2;-1,2")
    until(driver, f"{find('.ps-result')}?.textContent.includes('3/8')")
    type_into(driver, ".ps-editor td input", "6")
    until(driver, f"{find('.ps-result')}?.textContent.includes('3/11')")
    until(driver, find(".js-line"))
    inks = [
        driver.value(f"getComputedStyle({find(each)}).color")
        for each in ("bdi.ps-row", "bdi.ps-column", "h1")
    ]
    assert len(set(inks)) == 3
    driver.value(find('[data-press="next"]') + ".click()")
    until(driver, "location.search.includes('step=')")

    driver.open(f"{server.url}/check")
    type_into(driver, ".ps-fields input", "2")
    check = find('[data-action="check"]')
    assert (
        len(set(driver.value(f"['color', 'backgroundColor'].map((key) => getComputedStyle({check})[key])")))
        == 2
    )
    driver.value(f"{check}.click()")
    until(driver, f"{find('.ps-feedback')}.textContent.includes('Right')")
