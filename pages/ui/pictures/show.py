"""Put a graph or any other picture on the page."""

from lessons.document.blocks import Picture, Plot
from lessons.document.drawing import Drawing
from lessons.render import html
from pages.ui import components

from .chart import chart


def draw(picture: Picture | None, key: str = "") -> None:
    """Show the picture, if there is one. Two pictures on one page need different keys."""
    if picture:
        components.call("picture", described(picture), f"_{key}")


def described(picture: Picture | None) -> dict[str, object]:
    """The data from which `picture.js` draws the picture."""
    if isinstance(picture, Plot):
        return {"graph": chart(picture)}
    if picture is None or isinstance(picture, Drawing):
        return {"html": html.block(picture) if picture else ""}
    return {"html": f'<div class="ps-picture">{html.block(picture)}</div>'}
