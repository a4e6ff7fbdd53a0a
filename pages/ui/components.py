"""Put our own scripts and styles on a page. They sit beside the Python that uses them, with no build step."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

_FOLDER = Path(__file__).parent
MARKUP = dict(re.findall(r'^  (\w+): "(.+)",', (_FOLDER / "streamlit.js").read_text("utf-8"), re.MULTILINE))
# Chromium settles imports of a module that is still on its way in any order, which could draw old data last.
# Those who wait on one promise are served in turn.
LOADER = """const imports = {};
const load = (path) => (imports[path] ??= import(new URL(`component/%s/${path}`, location.href)));
"""
_RUN_MODULE = """export default async (part) =>
  (await load("%s")).default({ ...part, data: JSON.parse(new TextDecoder().decode(part.data)) });"""


@cache
def source(*names: str) -> str:
    """Join the files, replacing each `:--name` with that selector from `streamlit.js`."""
    text = "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names)
    return re.sub(r":--(\w+)", lambda found: MARKUP[found[1]], text)


def style(*names: str) -> None:
    st.html(f"<style>{source(*names)}</style>")


def module(path: str, key: str, data: object, **callbacks: Callable[[], None]) -> Any:
    """Call the default export of the ES module at `path` with a `Part` (types.d.ts) when `data` changes."""
    # As bytes, because Streamlit searches every value of a dictionary for data frames.
    component = _component(re.sub(r"\W+", "_", path), _RUN_MODULE % path)
    return component(key=key, data=json.dumps(data).encode(), **callbacks)


def mount(
    name: str, scripts: tuple[str, ...], data: object, suffix: str = "", **callbacks: Callable[[], None]
) -> Any:
    """Run scripts that are not modules: they share one scope, and the last has the default export."""
    return _component(name, source(*scripts))(key=name + suffix, data=data, **callbacks)


def call(name: str, data: object, suffix: str = "", **callbacks: Callable[[], None]) -> Any:
    """Mount the editor, its board or a picture, whose scripts the frame has already sent."""
    return mount(name, ("frame/call.js",), json.dumps([name, data]).encode(), suffix, **callbacks)


@cache
def _component(name: str, script: str) -> Any:
    # Declaring a folder as a component makes Streamlit serve its files, so modules can import each other.
    served = declare_component("scripts", path=_FOLDER).name
    # No shadow root: inside one, Streamlit takes typing for its own keyboard shortcuts.
    return st.components.v2.component(f"playsafe_{name}", js=LOADER % served + script, isolate_styles=False)
