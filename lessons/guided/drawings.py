"""The drawings of the examples. Each is `course/<slug>/<key>.svg`, named for its example.

A drawing has its own colours, so it looks the same on any page. If an element around it has `data-row` and
`data-column`, its own style sheet moves the players to that cell.
"""

from base64 import b64encode
from functools import cache
from pathlib import Path


@cache
def _paths() -> dict[str, Path]:
    return {path.stem: path for path in (Path(__file__).parents[1] / "course").glob("*/*.svg")}


def drawing(key: str) -> str:
    """The SVG for an example, or "" if it has none."""
    return _paths()[key].read_text(encoding="utf-8") if key in _paths() else ""


def drawing_img(key: str) -> str:
    """The same as a decorative image, for `st.html`, which removes SVG."""
    svg = b64encode(drawing(key).encode()).decode()
    return f'<img class="ps-illustration" alt="" src="data:image/svg+xml;base64,{svg}">' if svg else ""
