"""The tableau in which the visitor chooses each pivot."""

from collections.abc import Iterable

import streamlit as st

from lessons.course.linear_programming.tableaux.pivots import progress, refusal
from lessons.course.linear_programming.views import write_pivots
from lessons.exam.notation import Thing
from lessons.render import html
from lessons.render.text import PLAIN
from lessons.views.controls import Pivoting
from pages.ui import components, state
from solver.game import Cell


def pivoting(control: Pivoting) -> None:
    with st.container(key="pivoting", gap="xsmall"):
        _offer(control)


def _offer(control: Pivoting) -> None:
    layout, run, refused = control.layout, control.run, control.refused
    made, tableau = [iteration.pivot for iteration in run.iterations], run.last

    def lettered(thing: Thing) -> Thing:
        return control.notation.applied(thing) if control.notation else thing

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
        for heading in [lettered(layout.heading(tableau, i))]
        for j, (variable, entry) in enumerate(zip(lettered(layout.variables), row, strict=False))
    ]
    why_not = refusal(layout, tableau, refused) if refused else None
    data = {
        "table": html.block(lettered(table)),
        "offered": offered,
        "made": write_pivots(made) if made else "",
        "refused": refused,
        "status": html.block(lettered(why_not or progress(layout, run))),
    }
    components.mount("tableau", ("lesson/tableau.js",), data)
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Undo pivot", "unpivot", on_click=_keep, args=(made[:-1],), disabled=not made)
        st.button("Choose for me", "one_pivot", on_click=go_on, args=(1,), disabled=tableau.optimal)
        st.button("Finish", "all_pivots", on_click=go_on, args=(None,), disabled=tableau.optimal)


def _keep(pivots: Iterable[Cell]) -> None:
    state.current().set("pivots", write_pivots(pivots))
