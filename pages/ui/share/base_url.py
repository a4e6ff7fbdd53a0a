"""The app's own address, as this visitor's browser reached it."""

import os
from urllib.parse import urlsplit

import streamlit as st

from lessons.classroom import ROOM_VARIABLE
from lessons.curriculum import PAGES
from lessons.links.seal import is_private

_USUAL = "http://localhost:8501"


def home() -> str:
    """The address of the home page, with no last slash. `lessons.links.seal.shared` builds on it."""
    url = urlsplit(st.context.url or _USUAL)
    path = url.path.rstrip("/")
    folder, _, page = path.rpartition("/")
    own = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{folder if page in PAGES else path}"
    # Under `playsafe --room` the teacher's own browser says localhost, which no phone can reach.
    return (os.environ.get(ROOM_VARIABLE) or own).rstrip("/") if is_private(own) else own
