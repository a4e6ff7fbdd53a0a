"""The large scripts and styles of a first visit, compressed once and kept in memory.

Streamlit sends its own uncompressed, and compresses Plotly afresh for every visitor.
"""

import asyncio
import gzip
import re
from importlib.resources import files
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

_STREAMLIT = Path(str(files("streamlit"))) / "static"
_PLOTLY = Path(str(files("plotly"))) / "package_data/plotly.min.js"
_ADDRESS = re.compile(r"/(?:(static/(?:js|css)/[\w.-]{1,99}\.(?:js|css))|component/[\w.]+/plotly\.min\.js)\Z")
_TYPES = {".js": "text/javascript", ".css": "text/css"}
# Each address names its version: Streamlit's by a hash, and Plotly's as `pictures/chart.py` writes it.
_HEADERS = {
    "Content-Encoding": "gzip",
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",
}


class CompressedFiles:
    """ASGI middleware. Any other request, and any from a client without gzip, goes on to Streamlit."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._bodies: dict[Path, asyncio.Future[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":  # The largest two, so that not even the first visitor waits.
            for path in (*_STREAMLIT.glob("static/js/index.*.js"), _PLOTLY):
                self._body(path)
        elif scope.get("method") == "GET" and _takes_gzip(scope) and (file := _file_at(scope["path"])):
            body = await asyncio.shield(self._body(file))  # Other visitors may be waiting for it too.
            await Response(body, headers=_HEADERS, media_type=_TYPES[file.suffix])(scope, receive, send)
            return
        await self._app(scope, receive, send)

    def _body(self, path: Path) -> asyncio.Future[bytes]:
        if path not in self._bodies:
            loop = asyncio.get_running_loop()
            self._bodies[path] = loop.run_in_executor(None, lambda: gzip.compress(path.read_bytes()))
        return self._bodies[path]


def _takes_gzip(scope: Scope) -> bool:
    return "gzip" in Headers(scope=scope).get("accept-encoding", "")


def _file_at(address: str) -> Path | None:
    if not (found := _ADDRESS.search(address)):
        return None
    path = _STREAMLIT / found[1] if found[1] else _PLOTLY
    return path if path.is_file() else None
