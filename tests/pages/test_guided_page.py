"""A guided lesson's page, and one screen asked alone, without a browser."""

import json
from unittest.mock import patch

from streamlit.testing.v1 import AppTest

from lessons.guided.teaching import link_settings
from tests.support.mail import post
from tests.support.serving import ROOT


def one_screen():
    import streamlit as st

    from lessons.guided.course import find_screen
    from pages.ui import state
    from pages.ui.guided.panel import ask_screen

    def store(typed):
        if st.session_state.get("down"):
            raise ConnectionError
        st.session_state.setdefault("stored", []).append(typed)

    state.arrive("home")
    try:
        screen = find_screen("play_safe", "spy")
        ask_screen(screen, on_answer=store, marked=False, revealed=st.session_state.get("revealed", False))
    except ConnectionError:
        st.text("Not stored")


def moves(typed):
    return {"action": "answer", "screen": "spy", "typed": [typed]}


def test_only_a_whole_answer_is_handed_over_and_none_is_lost_or_taken_late():
    app = AppTest.from_function(one_screen).run(timeout=60)
    post(app, "screen", moves("#1"), moves("#9"), moves("#1,#2,#2") | {"screen": "minimax"})
    assert "stored" not in app.session_state
    app.session_state["down"] = True
    post(app, "screen", moves("#1,#2,#3"))
    assert app.text[0].value == "Not stored"
    app.session_state["down"] = False
    app.run().run()
    app.session_state["revealed"] = True
    post(app, "screen", moves("#3,#3,#3"))
    assert app.session_state["stored"] == [("#1,#2,#3",)]


def projected():
    import streamlit as st

    from lessons.guided.course import find_screen
    from pages.ui import state
    from pages.ui.guided.panel import ask_screen

    state.arrive("home")
    ask_screen(find_screen("dominance", st.session_state.get("key", "columns")))


def test_a_screen_that_was_rehearsed_comes_back_unanswered():
    with patch("pages.ui.guided.panel.mount") as mount:
        app = AppTest.from_function(projected).run(timeout=60)
        post(app, "screen", {"action": "show", "screen": "columns"})
        for key in ("chain", "columns"):
            app.session_state["key"] = key
            app.run()
    assert [call.args[1]["status"] for call in mount.call_args_list] == ["open", "shown", "open", "open"]


def opened(**params):
    work = {"dominance": {"columns": {"typed": ["#3"], "shown": False, "done": True}}}
    stored = {"work": work, "places": {"dominance": "chain"}, "latest": "dominance"}
    app = AppTest.from_file(str(ROOT / "app.py")).switch_page("pages/4_dominance.py")
    app.query_params.update(params)
    slot = ("browser", "guided", json.dumps({"version": 1, "value": stored}))
    return post(app.run(timeout=60), "guided", slots=[slot]).session_state["visit"]


def test_a_lesson_opens_where_it_was_left_unless_the_link_names_a_screen():
    assert opened(learn="1").settings["screen"] == "chain"
    assert opened(learn="1", screen="nonsense").settings["screen"] == "chain"
    assert opened(learn="1", screen="tie").settings["screen"] == "tie"
    assert opened(learn="1", present="1").settings["screen"] == "compare"


def test_a_link_from_practice_asks_the_screen_afresh():
    visit = opened(**link_settings(("dominance", "columns")))
    (written,) = (json.loads(text) for _, _, name, text in visit.storage.writes() if name == "guided")
    assert written["value"]["work"]["dominance"]["columns"] == {"typed": [], "shown": False, "done": True}
    assert "afresh" not in visit.settings
