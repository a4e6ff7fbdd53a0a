"""A `Plot` as a Plotly figure, with a probability that can be dragged.

`st.plotly_chart` redraws from nothing at every edit, which flashes, so `chart.js` updates one figure
in place. Colours are named here and resolved there, to suit the theme. Plotly is half of a first visit, so
the printed drawing of the same `Plot` stands in until it arrives.
"""

from fractions import Fraction
from html import escape
from pathlib import Path
from typing import Any

import plotly
from streamlit.components.v1 import declare_component

from lessons.document.blocks import Plot, Point
from lessons.render import html
from lessons.render.charts import LABEL_LENGTH, drawing, label_places, line_style
from lessons.render.html import HTML
from lessons.render.text import PLAIN
from pages.ui import state
from solver.algebra import whole_numbers
from solver.entries import spell

_PLOTLY_FOLDER = Path(plotly.__file__).parent / "package_data"
_MARGIN = {"r": 18, "t": 8, "b": 46}
_TITLE_LENGTH = 36


def chart(plot: Plot) -> dict[str, Any]:
    visit = state.current()
    # Declaring a folder as a component is how Streamlit serves files: here, the script that Plotly ships.
    served = visit.memory("plotly", lambda: declare_component("plotly", path=_PLOTLY_FOLDER).name)
    wholes, scale = whole_numbers([height for _, *ends in plot.lines for height in ends])
    return {
        "script": f"component/{served}/plotly.min.js?v={plotly.__version__}",
        "standIn": "" if visit.inbox.has_plotly else html.block(drawing(plot)),
        "figure": figure(plot),
        "variable": plot.variable,
        "description": PLAIN.text(plot.description),
        "promise": HTML.text(plot.promise),
        "names": [HTML.name(name) for name, _, _ in plot.lines],
        "stops": [[*map(float, s.point), *map(PLAIN.number, s.point), s.lines] for s in plot.stops],
        "exact": {"ends": list(map(spell, wholes)), "scale": spell(scale), "upper": plot.upper},
        "start": float(plot.optimum[0][0]) if plot.optimum else 0,  # One half might be the answer.
    }


def figure(plot: Plot) -> dict[str, Any]:
    own, other = f"@{plot.player.value}", f"@{plot.player.opponent.value}"
    ends = [(float(start), float(end)) for _, start, end in plot.lines]
    low, high = min(map(min, ends)), max(map(max, ends))
    pad = (high - low) * 0.1 or max(abs(high), 1) / 2
    bottom, top = low - pad, high + pad
    traces = []
    if plot.envelope:
        floor = top if plot.upper else bottom
        shade = _trace(plot.envelope, mode="none", fill="toself", fillcolor=f"{own}-wash")
        traces.append(shade | {"x": [0, *shade["x"], 1], "y": [floor, *shade["y"], floor]})
        band = {"color": f"{own}-band", "width": 13}
        traces.append(_trace(plot.envelope, name="Envelope", mode="lines", line=band))
    for k, (name, start, end) in enumerate(plot.lines):
        width, dashes = line_style(k)
        line = {"color": other, "width": width, "dash": ",".join(f"{n:g}px" for n in dashes) or "solid"}
        points = ((Fraction(0), start), (Fraction(1), end))
        traces.append(_trace(points, name=_label(name.text), mode="lines", line=line))
    ring = {"color": "@ink", "width": 2}
    if plot.decoys:
        marker = {"size": 9, "color": "@paper", "line": ring}
        traces.append(_trace(plot.decoys, name="Other crossings", mode="markers", marker=marker))
    if plot.optimum:
        marker = {"size": 19, "symbol": "star", "color": "@gold", "line": ring | {"width": 1.5}}
        traces.append(_trace(plot.optimum, name="Optimum", mode="markers", marker=marker, cliponaxis=False))
    labels = [
        {"x": float(x), "y": float(y), "text": f"<b>{_label(name.text)}</b>", "font": {"color": other}}
        | {"showarrow": False, "bgcolor": "@paper", "borderpad": 1}
        for (name, _, _), (x, y) in zip(plot.lines, label_places(plot), strict=True)
    ]
    if len(plot.optimum) == 1 and len(place := ", ".join(map(PLAIN.number, plot.optimum[0]))) <= 24:
        x, y = map(float, plot.optimum[0])
        anchor = "left" if x < 0.15 else "right" if x > 0.85 else "center"
        labels.append(
            {"x": x, "y": y, "text": f"<b>({place.replace('-', '−')})</b>", "showarrow": False}
            | {"xanchor": anchor, "yshift": 28 if plot.upper else -28, "bgcolor": "@paper"}
        )
    axis = {"gridcolor": "@grid", "linecolor": "@ink", "zerolinecolor": "@faint", "showline": True}
    x_title, y_title = (_label(PLAIN.text(title), _TITLE_LENGTH) for title in (plot.x_title, plot.y_title))
    layout = {
        "margin": _MARGIN | {"autoexpand": False, "l": 58 if 2 <= max(-bottom, top) < 100 else 82},
        "showlegend": False,
        "paper_bgcolor": "@clear",
        "plot_bgcolor": "@clear",
        "font": {"color": "@ink", "size": 15},
        "xaxis": axis | {"range": [0, 1], "dtick": 0.2, "zeroline": False, "title": {"text": x_title}},
        "yaxis": axis | {"range": [bottom, top], "mirror": True, "title": {"text": y_title}},
        "annotations": labels,
    }
    return {"data": traces, "layout": layout}


def _trace(points: tuple[Point, ...], **style: Any) -> dict[str, Any]:
    return {
        "type": "scatter",
        "x": [float(x) for x, _ in points],
        "y": [float(y) for _, y in points],
        **style,
    }


def _label(words: str, most: int = LABEL_LENGTH) -> str:
    return escape(words if len(words) <= most else words[: most - 1] + "…", quote=False)
