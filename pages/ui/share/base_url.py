"""The app's own address, as this visitor's browser reached it."""

from urllib.parse import urlsplit

import streamlit as st

from lessons.curriculum import PAGES

_USUAL = "http://localhost:8501"


def home() -> str:
    """The address of the home page, with no last slash. `lessons.links.seal.shared` builds on it."""
    url = urlsplit(st.context.url or _USUAL)
    path = url.path.rstrip("/")
    folder, _, page = path.rpartition("/")
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{folder if page in PAGES else path}"
