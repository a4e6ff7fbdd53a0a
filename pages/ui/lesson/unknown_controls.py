"""The sliders that give values to a table's letters."""

import streamlit as st

from lessons.links.letter_values import write_values
from lessons.render import html
from lessons.views.controls import Remark, Slider
from lessons.views.letters import offer_sliders
from lessons.views.setup import Setup
from pages.ui import state
from solver import InputError
from solver.entries import exact, spell


def sliders() -> None:
    """A slider for each letter in the editor's table, on a page that is not a lesson."""
    visit = state.current()
    if not visit.form:
        return
    setup = Setup(visit.form, visit.board, visit.settings)
    offer_sliders(setup)
    for control in setup.controls:
        if isinstance(control, Slider):
            slider(control)
    for control in setup.controls:
        if isinstance(control, Remark):
            st.html(f'<div class="ps-refusal">{html.block(control.words)}</div>')


def slider(control: Slider) -> None:
    visit, letter, now = state.current(), control.letter, spell(control.value)

    def moved(typed: str) -> None:
        try:
            visit.set("let", write_values(visit.values | {letter: exact(typed)}))
        except InputError as error:
            visit.notices = [f"{letter} was not changed: {error}"]

    with st.container(horizontal=True, vertical_alignment="bottom", key=f"letter_{letter}"):
        stops = list(map(spell, control.stops))
        st.select_slider(f"Value of {letter}", stops, **state.bind(f"slide_{letter}", now, moved))
        bound = state.bind(f"type_{letter}", now, moved)
        st.text_input(f"Or type {letter}", width=100, autocomplete="off", **bound)
