"""The server that the command runs."""

import asyncio
import gzip
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from urllib.request import ProxyHandler, Request, build_opener

import brotli
import pytest
import streamlit as st
from click.testing import CliRunner

import cli
from cli import compressed
from tests.support.serving import ROOT, Server


@pytest.fixture
def launch(monkeypatch):
    """Run the command as far as starting the app, and return the app's arguments and its settings."""
    seen = {}

    class App:
        def __init__(self, script, **arguments):
            seen.update(arguments, script=script)

        def run(self, config):
            seen["config"] = config

    def launched(*arguments):
        CliRunner().invoke(cli.main, arguments, catch_exceptions=False)
        return seen

    monkeypatch.setattr(st, "App", App)
    monkeypatch.setattr(sys, "argv", [*sys.argv])
    return launched


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], {"server.address": "127.0.0.1"}),
        (["--port", "9000", "--no-browser"], {"server.port": 9000, "server.headless": True}),
        (["--host", "0.0.0.0"], {"server.address": "0.0.0.0", "browser.serverAddress": "localhost"}),
    ],
)
def test_the_options_become_streamlits_settings(launch, arguments, expected):
    seen = launch(*arguments)
    assert seen["script"] == ROOT / "app.py"
    assert expected.items() <= seen["config"].items()


def test_the_browser_opens_at_the_port_that_was_taken(launch, monkeypatch):
    async def start():
        async with launch()["lifespan"](None):
            pass

    options, opened = {"server.headless": False, "server.port": 8507, "server.baseUrlPath": ""}, SimpleQueue()
    monkeypatch.setattr(st, "get_option", options.get)
    monkeypatch.setattr("click.launch", opened.put)
    with ThreadPoolExecutor() as pool:  # Playwright may have a loop running in this thread.
        pool.submit(asyncio.run, start()).result()
    assert opened.get(timeout=30) == "http://127.0.0.1:8507/"


def test_scripts_come_compressed_only_to_those_who_accept_it():
    def get(path, encoding="gzip"):
        request = Request(f"{server.url}/{path}", headers={"Accept-Encoding": encoding})
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return reply.headers, reply.read()

    with Server(lambda port: [sys.executable, "-m", "cli", f"--port={port}", "--no-browser"]) as server:
        script = re.search(r"static/js/index[^\"]+", get("")[1].decode())[0]
        (headers, small), (plain_headers, plain) = get(script), get(script, "identity")
        smaller = get(script, "gzip, deflate, br")[1]
        plotly = get("component/pages.ui.pictures.chart.plotly/plotly.min.js?v=1")[1]
        (fireworks,) = compressed.STREAMLIT_FILES.glob("static/media/fireworks.*")
        assert get(f"static/media/{fireworks.name}")[1] == b""
    assert (headers["Content-Encoding"], plain_headers["Content-Encoding"]) == ("gzip", None)
    assert headers.get_content_type() == "text/javascript"
    assert gzip.decompress(small) == brotli.decompress(smaller) == plain
    assert len(smaller) < len(small) < len(plain) / 3
    assert b"plotly.js" in gzip.decompress(plotly)[:100]


@pytest.mark.parametrize(
    "address",
    ["/static/js/missing.js", "/static/js/../../index.html", "/static/js/" + "a" * 999 + ".js", "/"],
)
def test_any_other_address_is_left_to_streamlit(address):
    assert compressed._file_at(address) is None
