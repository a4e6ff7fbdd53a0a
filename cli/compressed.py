"""The large scripts and styles of a first visit, compressed once and kept in memory.

Streamlit sends its own uncompressed, and compresses Plotly afresh for every visitor.
"""

import asyncio
import gzip
import re
from functools import partial
from importlib.resources import files
from itertools import product
from pathlib import Path

import brotli  # type: ignore[import-untyped]
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

STREAMLIT_FILES = Path(str(files("streamlit"))) / "static"
_PLOTLY = Path(str(files("plotly"))) / "package_data/plotly.min.js"
_ADDRESS = re.compile(r"/(?:(static/(?:js|css)/[\w.-]{1,99}\.(?:js|css))|component/[\w.]+/plotly\.min\.js)\Z")
_FIREWORKS = "/static/media/fireworks."  # 100 kB around New Year, for a sign that the app hides.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
# Each address names its version: Streamlit's by a hash, and Plotly's as `pictures/chart.py` writes it.
_HEADERS = {"Vary": "Accept-Encoding", "Cache-Control": "public, immutable, max-age=31536000"}
# Brotli is a seventh smaller, but browsers accept it only over HTTPS or from their own computer.
_ENCODINGS = {"br": partial(brotli.compress, quality=9, lgwin=24), "gzip": partial(gzip.compress)}


class CompressedFiles:
    """ASGI middleware. Other requests, and clients that accept neither encoding, go on to Streamlit."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._bodies: dict[tuple[Path, str], asyncio.Future[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":  # The largest two, so that not even the first visitor waits.
            for largest in product([*STREAMLIT_FILES.glob("static/js/index.*.js"), _PLOTLY], _ENCODINGS):
                self._body(*largest)
        elif scope.get("method") == "GET" and _FIREWORKS in scope["path"]:
            await Response(status_code=204)(scope, receive, send)
            return
        elif scope.get("method") == "GET" and (file := _file_at(scope["path"])):
            accepted = re.findall(r"\w+", Headers(scope=scope).get("accept-encoding", ""))
            if encoding := next((name for name in _ENCODINGS if name in accepted), None):
                body = await asyncio.shield(self._body(file, encoding))  # Others may be waiting for it too.
                headers = _HEADERS | {"Content-Encoding": encoding}
                await Response(body, headers=headers, media_type=_TYPES[file.suffix])(scope, receive, send)
                return
        await self._app(scope, receive, send)

    def _body(self, path: Path, encoding: str) -> asyncio.Future[bytes]:
        if (path, encoding) not in self._bodies:
            self._bodies[path, encoding] = asyncio.get_running_loop().run_in_executor(
                None, lambda: _ENCODINGS[encoding](path.read_bytes())
            )
        return self._bodies[path, encoding]


def _file_at(address: str) -> Path | None:
    if not (found := _ADDRESS.search(address)):
        return None
    path = STREAMLIT_FILES / found[1] if found[1] else _PLOTLY
    return path if path.is_file() else None
