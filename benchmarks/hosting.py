"""A trial of deploy/nginx.conf in Chromium: two processes behind nginx, all on 127.0.0.1.

It stops at the first thing that does not work. It needs nginx, and leaves the system's own alone.
"""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, expect, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from .server import QUIET_CHROMIUM, ROOT, find_chromium, free_port, running, serving

PAGE = "mixed_strategies?m=3,-2;-1,2"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
_MAIN = "daemon off; pid nginx.pid; error_log error.log; events {{}}\nhttp {{\n{paths}\n{site}\n}}\n"


@contextmanager
def nginx(port: int, first: int, second: int) -> Iterator[None]:
    site = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
    assert site.count("listen ") == site.count("listen 80;") == 1
    site = site.replace("8501", "FIRST").replace("8502", str(second)).replace("FIRST", str(first))
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # Started by root, nginx runs its workers as another user.
        paths = " ".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        (Path(folder) / "nginx.conf").write_text(_MAIN.format(paths=paths, site=site), encoding="utf-8")
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with running([program, "-p", f"{folder}/", "-c", "nginx.conf", "-e", "stderr"], port):
            yield


def visit(browser: Browser, port: int) -> Page:
    """A new visitor's page, once its graph is drawn."""
    page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
    page.add_init_script("performance.setResourceTimingBufferSize(2000)")
    page.goto(f"http://127.0.0.1:{port}/{PAGE}")
    expect(page.locator(".js-plotly-plot")).to_be_visible()
    page.wait_for_load_state("networkidle")
    return page


def fetched(page: Page, size: str = "transferSize") -> str:
    total = page.evaluate(
        "size => performance.getEntries().reduce((sum, e) => sum + (e[size] ?? 0), 0)", size
    )
    return f"{total / 1e6:.1f} MB"


def process_of(page: Page) -> int:
    return next(
        int(cookie["value"]) for cookie in page.context.cookies() if cookie["name"] == "playsafe_process"
    )


def expect_fresh_page(page: Page) -> None:
    """What is on show may be left from the old process, so make the new one draw the page."""
    step, everything = (page.get_by_role("button", name=name) for name in ("Step through", "Show all"))
    for _ in range(30):  # A click made while the page is reconnecting is lost.
        with suppress(PlaywrightTimeout):
            step.click(timeout=3000)
        with suppress(PlaywrightTimeout):
            return everything.click(timeout=3000)
    raise TimeoutError("The page did not reconnect.")


def type_corner(page: Page, entry: int) -> None:
    page.get_by_label("R1 against C1", exact=True).fill(str(entry))
    page.keyboard.press("Enter")


def expect_corner(page: Page, entry: int) -> None:
    """The server writes the address and the result, so both sides hold the game [[entry, -2], [-1, 2]]."""
    page.wait_for_function(
        "m => new URLSearchParams(location.search).get('m') === m", arg=f"{entry},-2;-1,2", timeout=90_000
    )
    expect(page.get_by_label("R1 against C1", exact=True)).to_have_value(str(entry))
    expect(page.locator(".ps-result")).to_contain_text(f"{Fraction(2 * entry - 2, entry + 5)} to Rose")


def exchange_files(page: Page, entry: int) -> None:
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("tab", name="Upload a file").click()
    page.locator("input[type=file]").set_input_files(
        {"name": "game.csv", "mimeType": "text/csv", "buffer": f"{entry},-2\n-1,2\n".encode()}
    )
    page.get_by_role("button", name="Use this matrix").click()
    expect_corner(page, entry)
    page.get_by_role("button", name="Share", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert f"{entry},-2" in download.value.path().read_text(encoding="utf-8")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def main() -> None:
    expect.set_options(timeout=90_000)
    front, *ports = (free_port() for _ in range(3))
    with ExitStack() as stack:
        processes = {port: stack.enter_context(serving(port)) for port in ports}
        stack.enter_context(nginx(front, *ports))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_CHROMIUM)

        with visit(browser, ports[0]) as direct:
            print(f"A first visit is {fetched(direct, 'decodedBodySize')}, sent as {fetched(direct)}.")
        mover, stayer = visit(browser, front), visit(browser, front)
        print(f"Through nginx it is sent as {fetched(mover)}.")
        stopped, other = process_of(mover), process_of(stayer)
        assert {stopped, other} == set(ports)
        print("Two visitors from one address went to different processes.")

        for page, entry in ((mover, 10), (stayer, 20)):
            exchange_files(page, entry)
            type_corner(page, entry + 1)
            expect_corner(page, entry + 1)
        print("Uploads, downloads and edits work on both.")

        processes[stopped].kill()
        type_corner(mover, 12)
        expect_corner(mover, 12)
        assert process_of(mover) == other
        expect_corner(stayer, 21)
        exchange_files(mover, 13)
        print(
            "With one process killed, its visitor kept the game and an edit made meanwhile. Files still work."
        )

        stack.enter_context(serving(stopped))
        exchange_files(mover, 14)
        assert process_of(mover) == other
        print("With it started again, the visitor stayed where they were.")

        processes[other].kill()
        for page, entry in ((mover, 14), (stayer, 21)):
            expect_fresh_page(page)
            expect_corner(page, entry)
            assert process_of(page) == stopped
        print("With the other killed, both visitors kept their games without touching them.")


if __name__ == "__main__":
    main()
