"""The app's own address, as this visitor's browser reached it."""

from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st

_USUAL = "http://localhost:8501"


def home() -> str:
    """The address of the home page, with no last slash. `lessons.links.seal.shared` builds on it."""
    url = urlsplit(st.context.url or _USUAL)
    path = url.path.rstrip("/")
    folder, _, page = path.rpartition("/")
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{folder if page in _pages() else path}"


@cache
def _pages() -> frozenset[str]:
    return frozenset(script.stem.partition("_")[2] for script in Path(__file__).parents[2].glob("[0-9]*.py"))
