"""What belongs to a game stays with it: its story, its question and the choices made for it."""

from dataclasses import asdict, replace
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.examples import GALLERY
from lessons.formats.draft import Draft
from lessons.links import seal
from lessons.links.game import from_link, to_link
from lessons.stories import Story, story_of
from pages.ui.visit import from_address
from tests.pages.test_pages import address, visit
from tests.support.mail import post

GAME = Draft.of([["3", "-2"], ["-1", "4"]])
TENNIS = GALLERY["tennis-serve"].draft


def opened(page="solve", **link):
    return from_address(page, {"m": "3,-2;-1,4"} | link)


def typed(state, draft, **more):
    state.receive({"revision": state.revision + 1, "draft": asdict(draft), **more})
    return state


def edited(draft):
    return replace(draft, cells=(("9", *draft.cells[0][1:]), *draft.cells[1:]))


@given(st.text(max_size=80), st.text(max_size=300))
def test_a_story_comes_back_from_a_shared_link(title, story):
    draft = replace(GAME, title=title, story=story)
    query = urlsplit(seal.shared("http://127.0.0.1", "solve", to_link(draft))).query
    assert from_link(seal.unsealed(dict(parse_qsl(query))))[0] == draft


def test_a_story_past_the_limit_is_refused_and_kept():
    assert story_of(opened(story="é" * 2000).draft).text == "é" * 2000
    state = opened(story="é" * 2001, name="Shops")
    assert story_of(state.draft) == Story("Shops")
    assert "2,001 characters" in state.draft.story_problem
    assert state.link()["story"] == "é" * 2001


def test_an_edited_example_keeps_its_story_with_the_new_names():
    draft = replace(edited(TENNIS), origin="tennis-serve", players=("Ivy", "Bo"))
    assert story_of(from_link(to_link(draft))[0]).text.startswith("Ivy serves")
    assert "from" not in to_link(replace(TENNIS, origin="tennis-serve"))


def test_the_question_survives_edits_and_pages_and_comes_back_with_undo():
    question = {"ask": "lp-formulate", "prob": "x", "shift": "4"}
    state = typed(opened(**question), edited(GAME))
    state.turn_to("dominance", {})
    assert state.settings == {"ask": "lp-formulate", "prob": "x"}
    state.turn_to("solve", {})
    assert state.settings == question
    state.load(TENNIS)
    assert not state.settings
    assert typed(state, edited(GAME)).settings == question
    assert not typed(state, Draft.of([["", ""], ["", ""]])).settings


def test_a_paste_keeps_the_story():
    paste = {"text": "5 6\n7 8", "row": 0, "column": 0}
    state = typed(opened(), replace(GAME, story="Two shops."), paste=paste)
    assert (state.link()["m"], state.link()["story"]) == ("5,6;7,8", "Two shops.")


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda state: typed(state, replace(GAME, story="A")), {"pivots", "delete", "shift", "belief"}),
        (lambda state: typed(state, edited(GAME)), {"belief"}),
        (lambda state: typed(state, replace(GAME, columns=("A", "C2"))), {"pivots", "delete", "shift"}),
        (lambda state: typed(state, Draft.of([*GAME.cells, ["0", "0"]])), set()),
        (lambda state: state.load(GAME), set()),
        (lambda state: state.press({"player": "column"}), {"delete"}),
        (lambda state: state.press({"board": "ocr"}), {"delete", "shift", "belief"}),
    ],
)
def test_a_choice_lasts_as_long_as_what_it_was_made_for(change, left):
    made = {"pivots": "r1c1", "delete": "r1", "shift": "3", "belief": "C1"}
    change(state := opened("linear_programming", **made))
    assert {key for key in made if state.settings.get(key) == made[key]} == left
    assert "pivots" in state.settings  # They are still to be chosen.


@pytest.mark.parametrize(
    ("link", "board"), [({}, "ocr"), ({"board": "edexcel"}, "edexcel"), ({"step": "2"}, "aqa")]
)
def test_the_remembered_course_gives_way_to_the_link(link, board):
    slots = [("browser", "course", '{"version": 1, "value": "ocr"}')]
    assert address(post(visit("solve", **link), "frame", "run", slots=slots))["board"] == board
