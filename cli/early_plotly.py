"""Ask for Plotly early on the pages that open on a graph, while the network would otherwise be idle."""

from importlib.metadata import version

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Route

from .compressed import STREAMLIT_FILES

_PAGES = ("/mixed_strategies", "/solve")
_PLOTLY = "component/pages.ui.pictures.chart.plotly/plotly.min.js?v={}"  # As `pictures/chart.py` asks for it.
# This runs once Streamlit's own script has arrived. A plain <link> would compete, and delay the matrix.
# Icons and italics wait until Plotly has come, because their fonts would take a second of the network's time.
# The first line stops Streamlit fetching the icons' font before anything uses it.
_PRELOAD = """<script>document.fonts.load = async () => [];</script><script type="module">
const link = Object.assign(document.createElement("link"), { rel: "preload", as: "script", href: "%s" });
const noFonts = document.createElement("style");
noFonts.textContent = "span[translate=no] { font: 0/0 sans-serif !important } em { font-style: normal }";
link.onload = link.onerror = () => noFonts.remove();
if (!new URLSearchParams(location.search).has("learn")) document.head.append(link, noFonts);
</script></body>"""


def graph_pages() -> list[BaseRoute]:
    """Routes that send Streamlit's usual HTML with the request added."""
    usual = (STREAMLIT_FILES / "index.html").read_text(encoding="utf-8")
    page = usual.replace("</body>", _PRELOAD % _PLOTLY.format(version("plotly")))

    async def send(_: Request) -> HTMLResponse:
        return HTMLResponse(page, headers={"Cache-Control": "no-cache"})

    return [Route(path, send) for path in _PAGES]
