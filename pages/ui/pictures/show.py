"""Showing any picture."""

from lessons.document.blocks import Picture, Plot
from lessons.document.drawing import Drawing
from lessons.render import html
from pages.ui import components

from .chart import chart


def draw(picture: Picture | None, key: str = "") -> None:
    """`key` tells apart two pictures on one page."""
    if picture:
        components.call("picture", described(picture), f"_{key}")


def described(picture: Picture | None) -> dict[str, object]:
    """As `picture.js` takes it."""
    if isinstance(picture, Plot):
        return {"graph": chart(picture)}
    if picture is None or isinstance(picture, Drawing):
        return {"html": html.block(picture) if picture else ""}
    return {"html": f'<div class="ps-picture">{html.block(picture)}</div>'}
