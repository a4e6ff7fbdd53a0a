"""A first visit at 4 Mbit/s, against a bare Streamlit page: `python -m benchmarks.first_visit`.

Each visit has an empty cache. The bare page is the text box of `floor.py`, under `streamlit run`.
"""

import argparse
import json
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from .server import QUIET_CHROMIUM, find_chromium, free_port, serving, serving_floor

_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 125_000}
_BARE = {"Bare page": "input"}
_LESSON = {
    "Matrix": ".ps-editor td input",
    "Picture": ".ps-chart svg",
    "Plotly graph": ".js-plotly-plot .js-line",
}
_TARGETS = {"Matrix": 0.6, "Plotly graph": 1.1}
# Timed in the page, so that the time does not depend on when Playwright looks.
_WATCH = """marks => {
    window.seen = {};
    new MutationObserver(() => {
        for (const [name, selector] of Object.entries(marks)) {
            if (!(name in seen) && document.querySelector(selector)) seen[name] = performance.now() / 1000;
        }
    }).observe(document, { childList: true, subtree: true });
}"""


def visit(browser: Browser, url: str, marks: dict[str, str], *, gzip: bool) -> tuple[dict[str, float], int]:
    """The seconds until each of `marks` is on the page, and the bytes fetched by then."""
    sizes: list[int] = []
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        if gzip:
            page.set_extra_http_headers({"Accept-Encoding": "gzip"})
        devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        page.add_init_script(f"({_WATCH})({json.dumps(marks)})")
        page.goto(url, wait_until="commit")
        page.wait_for_function(f"Object.keys(window.seen ?? {{}}).length === {len(marks)}", timeout=90_000)
        return page.evaluate("seen"), sum(sizes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--gzip", action="store_true", help="refuse Brotli, as over plain HTTP")
    options = parser.parse_args()
    bare, ours = free_port(), free_port()
    pages = (f"http://127.0.0.1:{bare}/", _BARE), (f"http://127.0.0.1:{ours}/mixed_strategies", _LESSON)
    times: dict[str, list[float]] = {name: [] for name in _BARE | _LESSON}
    sizes = {}
    with serving_floor(bare), serving(ours), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_CHROMIUM)
        for _ in range(options.visits):
            for url, marks in pages:
                seen, sizes[[*marks][-1]] = visit(browser, url, marks, gzip=options.gzip)
                for name, seconds in seen.items():
                    times[name].append(seconds)
    print("| Until | Seconds | Of the bare page | Target | MB |\n|---|---|---|---|---|")
    for name, each in times.items():
        ratio = median(each) / median(times["Bare page"])
        size = f"{sizes[name] / 1e6:.1f}" if name in sizes else ""
        print(f"| {name} | {median(each):.1f} | {ratio:.2f} | {_TARGETS.get(name, '')} | {size} |")


if __name__ == "__main__":
    main()
