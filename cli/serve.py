"""The server that the `playsafe` command runs: Streamlit's, with its large files compressed."""

import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

import click
import streamlit as st
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from .compressed import CompressedFiles
from .early_plotly import graph_pages
from .room import announce, check_network

_SCRIPT = Path(__file__).resolve().parents[1] / "app.py"
_EVERYWHERE = ("0.0.0.0", "::")
_SLOW_IMPORTS = ("pandas", "lessons.curriculum")  # Or the first visitor waits a second for them.


def routes() -> list[BaseRoute]:
    """Plain HTTP routes, tried before Streamlit's. Under `streamlit run app.py` they do not exist."""
    return [Route("/{base:path}classroom/changes", _class_changes), *graph_pages()]


async def _class_changes(request: Request) -> Response:
    from lessons.classroom.changes import changes  # It brings SQLAlchemy, which only a class needs.

    return await changes(request)


def serve(port: int | None, host: str, *, open_browser: bool, room: bool = False) -> None:
    """Run the app until it is interrupted. With no `port`, it takes 8501 or the next that is free."""

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        for name in _SLOW_IMPORTS:
            import_module(name)
        # By now the port is chosen and bound. An `st.App` does not open a browser by itself.
        if room:
            announce(st.get_option("server.port"), st.get_option("server.baseUrlPath"))
        if not st.get_option("server.headless"):
            threading.Thread(target=click.launch, args=(_own_address(host),), daemon=True).start()
        yield

    if room:
        check_network()
    sys.argv = [str(_SCRIPT)]  # Streamlit looks for `.streamlit/config.toml` beside the first argument.
    middleware = [Middleware(CompressedFiles)]
    app = st.App(_SCRIPT, routes=routes(), middleware=middleware, lifespan=lifespan)
    app.run(config=_settings(port, host, open_browser))


def _settings(port: int | None, host: str, open_browser: bool) -> dict[str, object]:
    settings: dict[str, object] = {"server.address": host, "server.fileWatcherType": "none"}
    if port:
        settings["server.port"] = port
    if not open_browser:
        settings["server.headless"] = True
    if host in _EVERYWHERE:  # Without this, Streamlit asks an outside host for the machine's address.
        settings["browser.serverAddress"] = "localhost"
    return settings


def _own_address(host: str) -> str:
    name = "localhost" if host in _EVERYWHERE else f"[{host}]" if ":" in host else host
    return f"http://{name}:{st.get_option('server.port')}/{st.get_option('server.baseUrlPath').strip('/')}"
