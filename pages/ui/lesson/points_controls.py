"""A table of points: asking for the total, and offering the zero-sum matrix to the editor."""

from fractions import Fraction

import streamlit as st

from lessons.course.payoff_matrix.points_table import explain_points, explain_without_total
from lessons.document.blocks import Working
from lessons.formats.draft import Draft
from pages.ui import state
from pages.ui.controls.settings import field, problem
from solver import InputError
from solver.entries import exact
from solver.table import PayoffTable, centred, sharing


def points_working() -> Working:
    form = state.current().form
    assert form is not None
    if form.column_payoffs:
        return explain_points(form, None)
    total: Fraction | None = None
    typed = field("Points shared in each cell", "total", width=200, placeholder="such as 10")
    try:
        total = exact(typed) if typed.strip() else None
    except InputError as error:
        problem(f"The total: {error}")
    if total is None:
        return explain_without_total(form)
    offer_conversion(sharing(form, total))
    return explain_points(form, total)


def offer_conversion(form: PayoffTable) -> None:
    def convert() -> None:
        visit = state.current()
        visit.load(Draft.showing(centred(form)), ["Undo brings the points back."])
        for key in ("total", "view", "step"):
            visit.set(key, None)

    if form.constant_sum is not None:
        st.button("Put the zero-sum matrix in the editor", "convert", on_click=convert)
