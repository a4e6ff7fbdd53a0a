"""Showing any picture."""

import streamlit as st

from lessons.document import Picture, Plot
from lessons.drawing import Drawing
from lessons.render import html

from . import parts
from .chart import chart


def draw(picture: Picture | None, key: str = "") -> None:
    """`key` tells apart two graphs, or two drawings, on one page."""
    if isinstance(picture, Plot):
        chart(picture, key)
    elif isinstance(picture, Drawing):
        parts.mount("drawing", ("drawing.js",), {"html": html.block(picture)}, key)
    elif picture:
        st.html(f'<div class="ps-picture">{html.block(picture)}</div>')
