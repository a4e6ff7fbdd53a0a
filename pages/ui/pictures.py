"""Showing any picture."""

from lessons.document import Picture, Plot
from lessons.drawing import Drawing
from lessons.render import html

from . import parts
from .chart import chart


def draw(picture: Picture | None, key: str = "") -> None:
    """`key` tells apart two pictures on one page."""
    if picture:
        parts.call("picture", described(picture), f"_{key}")


def described(picture: Picture | None) -> dict[str, object]:
    """As `assets/picture.js` takes it."""
    if isinstance(picture, Plot):
        return {"graph": chart(picture)}
    if picture is None or isinstance(picture, Drawing):
        return {"html": html.block(picture) if picture else ""}
    return {"html": f'<div class="ps-picture">{html.block(picture)}</div>'}
