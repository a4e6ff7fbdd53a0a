"""The address is right whenever the visitor reloads, however messages cross on the way."""

import streamlit as st
from streamlit.runtime.state.query_params import QueryParams

from pages.ui import components
from tests.pages.test_pages import run, visit
from tests.support.mail import post


def step_to(number):
    return {"page": "dominance", "changes": {"step": number}}


def test_the_address_is_written_before_the_receipt_is_sent(monkeypatch):
    app, steps, mount = visit("dominance", step="1"), {}, components.mount

    def noting(name, *arguments, **options):
        steps[name] = st.query_params["step"]
        return mount(name, *arguments, **options)

    monkeypatch.setattr(components, "mount", noting)
    post(app, "press", step_to("2"))
    assert (steps["frame"], steps["editor"]) == ("2", "2")
    app.session_state["visit"].settings["step"] = "99"  # The step is found only while the lesson is drawn.
    run(app)
    assert steps["editor"] == app.session_state["visit"].settings["step"] != "99"


def test_a_write_that_the_browser_had_yet_to_see_is_written_over(monkeypatch):
    app, written = visit("dominance", step="1"), []
    post(app, "press", step_to("2"))
    monkeypatch.setattr(QueryParams, "_send_query_param_msg", lambda params: written.append(params.to_dict()))
    app.query_params["step"] = "1"  # As it was when Back a step was pressed.
    post(app, "press", step_to("1"))
    assert written[-1]["step"] == "1"
    written.clear()
    run(app)
    assert not written
