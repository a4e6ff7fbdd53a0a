"""Letting the visitor choose each pivot. The link keeps the choices, as in `pivots=r1c1,r2c3`."""

import re
from collections.abc import Iterable

import streamlit as st

from lessons.course.linear_programming.pivots import progress, refusal
from lessons.course.linear_programming.tableau_layout import Layout
from lessons.render import html
from lessons.render.text import PLAIN
from pages.ui import components, state
from pages.ui.controls import html_buttons
from solver.game import Cell
from solver.methods.simplex import Run, follow

ROOM = 150_000  # Characters of tableaux on one page: about 25 iterations of a 6 x 6 game.
_MAX_PIVOTS = 150
_MODES = {"usual": "The usual ones", "choose": "Let me choose"}


def pick_pivots(layout: Layout) -> Run:
    """Ask who chooses the pivots. Return the whole simplex run, or the visitor's run so far."""
    visit = state.current()
    mode = "choose" if "pivots" in visit.settings else "usual"
    modes = {
        word: (label, {"pivots": None if word == "usual" else word, "step": None})
        for word, label in _MODES.items()
    }
    html_buttons.draw(html_buttons.radios("Pivots", "pivots", modes, mode, "pick"))
    if mode == "usual":
        return follow(layout.initial).finished()
    written = re.findall(r"r([0-9]{1,2})c([0-9]{1,2})", visit.settings["pivots"].lower())
    choices = [(int(row) - 1, int(column) - 1) for row, column in written[:_MAX_PIVOTS]]
    run = follow(layout.initial, choices)
    # More than one left over means that the game has changed under them, not that a choice was wrong.
    left = choices[len(run.iterations) :]
    with st.container(key="pivoting", gap="xsmall"):
        _offer(layout, run, left[0] if len(left) == 1 else None)
    return run


def _offer(layout: Layout, run: Run, refused: Cell | None) -> None:
    made, tableau = [iteration.pivot for iteration in run.iterations], run.last

    def picked() -> None:
        sent = state.sent("tableau", "pick")
        if sent and sent["after"] == len(made):  # A second click may arrive for a tableau that has gone.
            _keep([*made, (sent["row"], sent["column"])])

    def go_on(count: int | None) -> None:
        _keep([*made, *(iteration.pivot for iteration in run.finished().iterations[len(made) :][:count])])

    table = layout.with_operations(run.iterations[-1]) if made else layout.table(tableau)
    offered = [
        {
            "cell": (i, j),
            "place": layout.place((i, j)),
            "label": f"{PLAIN.number(entry)} in row {PLAIN.symbol(heading)}, column {PLAIN.symbol(variable)}",
        }
        for i, row in enumerate(() if tableau.optimal else tableau.rows)
        for heading in [layout.heading(tableau, i)]
        for j, (variable, entry) in enumerate(zip(layout.variables, row, strict=False))
    ]
    why_not = refusal(layout, tableau, refused) if refused else None
    data = {
        "table": html.block(table),
        "offered": offered,
        "after": len(made),
        "refused": refused,
        "status": html.block(why_not or progress(layout, run)),
    }
    components.mount("tableau", ("lesson/tableau.js",), data, on_pick_change=picked)
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Undo pivot", "unpivot", on_click=_keep, args=(made[:-1],), disabled=not made)
        st.button("Choose for me", "one_pivot", on_click=go_on, args=(1,), disabled=tableau.optimal)
        st.button("Finish", "all_pivots", on_click=go_on, args=(None,), disabled=tableau.optimal)


def _keep(pivots: Iterable[Cell]) -> None:
    visit = state.current()
    visit.set("pivots", ",".join(f"r{row + 1}c{column + 1}" for row, column in pivots) or "choose")
    visit.set("step", None)
