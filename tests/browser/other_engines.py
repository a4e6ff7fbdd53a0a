"""Firefox and WebKit (Safari's engine), from Debian's packages, driven over their own WebDriver protocols.

Each context manager gives a `Driver`. Neither browser may look up another host.
"""

import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect


class Driver(NamedTuple):
    open: Callable  # Takes an address.
    value: Callable  # Takes a JavaScript expression.
    screenshot: Callable  # Returns a PNG in base 64.


@contextmanager
def listening(command, **environment):
    """Start `command(port)` on a free port of this computer, and end it and its children afterwards."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command(port), env=os.environ | environment, start_new_session=True, **quiet)
    try:
        for _ in range(900):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text(
        'user_pref("network.dns.disabled", true);user_pref("network.proxy.type", 0);'
    )
    command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port"]
    with (
        listening(lambda port: [*command, str(port)], HOME=str(folder)) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=90) as link,
    ):

        def call(method, **params):
            link.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(link.recv(timeout=90))
            assert reply["type"] == "success", reply
            return reply["result"]

        def value(expression):
            script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
            return json.loads(call("script.evaluate", target=tab, **script)["result"]["value"])

        call("session.new", capabilities={})
        tab = {"context": call("browsingContext.create", type="tab")["context"]}
        yield Driver(
            lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
            value,
            lambda: call("browsingContext.captureScreenshot", **tab)["data"],
        )


@contextmanager
def webkit(folder):
    command = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", "WebKitWebDriver", "--host=127.0.0.1"]
    with listening(lambda port: [*command, f"--port={port}"], HOME=str(folder), no_proxy="*") as port:

        def call(path, **body):
            request = Request(
                f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode() if body else None
            )
            with build_opener(ProxyHandler({})).open(request, timeout=90) as reply:
                return json.load(reply)["value"]

        session = "/" + call("", capabilities={"alwaysMatch": {}})["sessionId"]
        yield Driver(
            lambda url: call(f"{session}/url", url=url),
            lambda expression: call(f"{session}/execute/sync", script=f"return ({expression})", args=[]),
            lambda: call(f"{session}/screenshot"),
        )
