"""The pages run through Streamlit's test harness, with no browser."""

import json
import re
from dataclasses import asdict
from fractions import Fraction
from html import unescape

import pytest
from plotly.graph_objects import Figure
from streamlit.testing.v1 import AppTest

from lessons.boards import DEFAULT_BOARD
from lessons.course.mixed_strategies.working import explain_mixing
from lessons.curriculum import LESSONS, PAGES
from lessons.examples import EXAMPLES
from lessons.formats.draft import Draft
from pages.ui.frame.page import script as page_script
from pages.ui.pictures.chart import figure
from solver import Game
from solver.game import Player
from tests.support.games import ROOT, every_case


def script(slug):
    return page_script(PAGES[slug])


def run(app):
    """Run the app, or the app that a widget belongs to."""
    app = app.run(timeout=60)
    assert not app.exception
    return app


def visit(slug=None, **query):
    app = AppTest.from_file(str(ROOT / "app.py"))
    app.query_params.update(query)
    return run(app.switch_page(script(slug)) if slug else app)


def markup(app):
    """The page's HTML in order, with what comes with the editor."""
    for element in app.main:
        if element.type == "html" and "<style>" not in element.proto.body:
            yield element.proto.body
        elif element.type == "bidi_component" and element.proto.component_name == "playsafe_editor":
            yield json.loads(element.proto.bytes)[1].get("lesson", {}).get("html", "")


def shown(app):
    html = " ".join(markup(app))
    return " ".join(unescape(re.sub("<[^>]*>", "", re.sub("</(p|h.|div)>", " ", html))).split()).replace(
        "−", "-"
    )


def edit(app, revision, cells, **extra):
    app.session_state["visit"].receive({"revision": revision, "draft": asdict(Draft.of(cells)), **extra})
    return run(app)


def press(app, name):
    """As the browser does for one of our own buttons."""
    html = " ".join(markup(app))
    changes = re.search(f'data-press="{name}" data-set="([^"]*)"', html)[1]
    app.session_state["visit"].press(json.loads(unescape(changes)))
    return run(app)


def address(app):
    return {key: value if isinstance(value, str) else value[0] for key, value in app.query_params.items()}


@every_case
def test_every_real_game_renders_on_every_page(case):
    app = visit(m=";".join(map(",".join, case["matrix"])))
    for slug in LESSONS:
        text = shown(run(app.switch_page(script(slug))))
        assert "Result" in text
        assert "Out of date" not in text
    assert Fraction(re.search(r"The value of the game is (\S+) to", text)[1]) == Fraction(
        case["computed"]["value"]
    )


def test_the_home_page_has_the_course():
    text = shown(visit())
    assert all(lesson.question in text for lesson in LESSONS.values() if lesson.slug != "solve")


def test_each_lesson_opens_on_its_own_example_until_a_game_is_chosen():
    app = visit()
    for slug, lesson in LESSONS.items():
        run(app.switch_page(script(slug)))
        assert EXAMPLES[lesson.example].draft.rows[0] in shown(app)
        assert address(app) == {}
    run(app.menu_button("example").click("morra"))
    assert "hide 1, guess 2" in shown(run(app.switch_page(script("play_safe"))))
    assert address(app)["m"].startswith("0,2,-3,0;")


def test_an_example_in_a_link_becomes_its_game():
    assert address(visit("solve", example="matching-pennies"))["m"] == "1,-1;-1,1"


def test_stepping_forward_and_back():
    app = visit("solve", m="3,-2;-1,2")
    assert "Check against the original game" in shown(app)
    for key in ("next", "next", "next", "back"):
        press(app, key)
    assert address(app)["step"] == "2"
    assert "Find the play-safe strategies" in shown(app)
    assert "Test for a stable solution" not in shown(app)
    assert "3/8" not in shown(app)
    assert "Test for a stable solution" in shown(press(app, "all"))


def test_a_bad_cell_leaves_the_last_working_marked_out_of_date():
    app = edit(visit("solve", m="3,-2;-1,2"), 1, [["3", "?"], ["-1", "2"]])
    assert "Out of date" in shown(app)
    assert "3/8" in shown(app)
    assert address(app)["m"] == "3,?;-1,2"
    assert "Out of date" not in shown(edit(app, 2, [["3", "0"], ["-1", "2"]]))


def test_a_late_message_does_not_undo_a_newer_edit():
    app = edit(edit(visit("solve"), 5, [["5"]]), 4, [["4"]])
    assert address(app)["m"] == "5"


def test_the_visitor_chooses_what_to_delete():
    app = visit("dominance", m="1,2,3;2,0,3;1,1,0", dominance="choose")
    assert "R1 is not dominated" in shown(run(app.button("delete_row_0").click()))
    assert "R1 weakly dominates row R3" in shown(run(app.button("delete_row_2").click()))
    assert address(app)["delete"] == "r3"
    assert "weakly dominates" not in shown(run(app.button("undelete").click()))


def test_the_board_follows_the_visitor_and_the_step_does_not():
    app = visit("solve", m="3,-2;-1,2", board="ocr", step="2")
    del app.query_params["step"]  # As the menu's links do.
    assert "M = m - 2" in shown(run(app.switch_page(script("linear_programming"))))
    assert address(app) == {"m": "3,-2;-1,2", "board": "ocr"}


@pytest.mark.parametrize("slug", LESSONS)
def test_nonsense_settings_are_harmless(slug):
    keys = ("board", "step", "player", "cell", "dominance", "delete", "reduce", "example")
    for nonsense in ("<b>²", "999", "99,0"):
        assert "Result" in shown(visit(slug, m="1,2;3,0", **dict.fromkeys(keys, nonsense)))


def test_a_link_with_a_bad_cell_shows_no_other_games_working():
    assert "Result" not in shown(visit("solve", m="1,?;2,3"))


def test_a_link_that_cannot_be_opened_stays_in_the_address():
    link = "1," * 500 + "1"
    assert address(visit("solve", m=link)) == {"m": link}


def test_the_figure_is_valid_plotly_and_escapes_names():
    game = Game([[3, -2], [-1, 2]], ["<b>r</b>", "s"], ["<a href=x>c</a>", "d"])
    drawn = figure(explain_mixing(game, DEFAULT_BOARD, Player.ROW).picture(99))
    checked = Figure(with_colours(drawn))
    assert checked.layout.xaxis.range == (0, 1)
    assert [(trace.x, trace.y) for trace in checked.data if trace.name == "Optimum"] == [((0.375,), (0.5,))]
    assert "<a" not in str(drawn)
    assert "<b>r" not in str(drawn)


def with_colours(value):
    """The browser replaces each @name with a colour of the theme."""
    if isinstance(value, dict):
        return {key: "red" if key.endswith("color") else with_colours(item) for key, item in value.items()}
    return list(map(with_colours, value)) if isinstance(value, list) else value


def test_going_back_to_a_page_restores_its_own_settings_but_not_an_older_game():
    app = edit(visit("solve", m="3,-2;-1,2"), 1, [["5", "-2"], ["-1", "3"]])
    app.query_params.update(m="3,-2;-1,2", view="optima")
    assert address(run(app.switch_page(script("mixed_strategies")))) == {"m": "5,-2;-1,3", "view": "optima"}
