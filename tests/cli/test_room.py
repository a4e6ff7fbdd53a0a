"""`--room`, against a stand-in list of network interfaces. Nothing is served, and no socket is opened."""

import asyncio
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
import streamlit as st
from click.testing import CliRunner

from cli import main, room
from lessons.classroom import ROOM_VARIABLE

LOOPBACK = {"lo": "127.0.0.1"}


@pytest.fixture
def interfaces(monkeypatch):
    def stand_in(addresses, down=()):
        def entries(address):
            return [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]

        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {k: entries(v) for k, v in addresses.items()})
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    monkeypatch.setenv(ROOM_VARIABLE, "")
    for name in ("connect", "bind", "sendto"):
        monkeypatch.setattr(socket.socket, name, lambda *_: pytest.fail("A socket was used."))
    return stand_in


@pytest.fixture
def served(monkeypatch):
    """Stands in for the server: it notes its settings and runs what happens at the start."""
    settings = {}

    class App:
        def __init__(self, *_, lifespan, **__):
            self.lifespan = lifespan

        def run(self, config):
            async def start():
                async with self.lifespan(self):
                    pass

            settings.update(config)
            with ThreadPoolExecutor(1) as pool:
                pool.submit(asyncio.run, start()).result()

    monkeypatch.setattr("sys.argv", [])
    monkeypatch.setattr(st, "App", App)
    monkeypatch.setattr(st, "get_option", lambda name: settings.get(name, ""))
    return settings


@pytest.mark.parametrize(
    ("addresses", "best"),
    [
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlp2s0": "192.168.1.23"}, "192.168.1.23"),
        ({"vEthernet (WSL)": "172.20.0.1", "Ethernet": "10.0.0.4", "Wi-Fi": "10.1.2.3"}, "10.1.2.3"),
        ({"utun3": "10.0.0.2", "en5": "169.254.7.7", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"wlan0": "192.168.0.9", "eth0": "10.0.0.4", "down": "10.0.0.1"}, "192.168.0.9"),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(interfaces, addresses, best):
    interfaces(LOOPBACK | addresses, down=["down"])
    found = room.addresses()
    assert found[0] == best
    assert not {"127.0.0.1", "169.254.7.7", "10.0.0.1"} & set(found)


def test_room_shows_the_address_and_its_code(interfaces, served):
    interfaces(LOOPBACK | {"wlan0": "192.168.1.23", "eth0": "10.0.0.4"})
    result = CliRunner().invoke(main, ["--room", "--port=8600", "--no-browser"])
    assert result.exit_code == 0
    assert "http://192.168.1.23:8600/join" in result.output
    assert "http://10.0.0.4:8600" in result.output
    assert result.output.count("█") > 100
    assert os.environ[ROOM_VARIABLE] == "http://192.168.1.23:8600"
    assert (served["server.address"], served["browser.serverAddress"]) == ("0.0.0.0", "localhost")


@pytest.mark.parametrize(("more", "refusal"), [([], "not on a network"), (["--host=127.0.0.1"], "leave out")])
def test_room_is_refused_when_it_cannot_work(interfaces, served, more, refusal):
    interfaces(LOOPBACK)
    result = CliRunner().invoke(main, ["--room", "--no-browser", *more])
    assert (bool(result.exit_code), refusal in result.output, served) == (True, True, {})
