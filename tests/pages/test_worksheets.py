import re
from functools import partial

import pytest

from tests.pages.test_pages import address, edit, run, script, shown, visit

PAGE = script("worksheets")
opened = partial(visit, "worksheets")


def test_a_new_sheet_is_written_to_the_address_and_outlasts_a_look_at_another_page():
    app = opened(count="2")
    run(app.button("swap_1").click())
    sheet, keys = shown(app), address(app)
    assert keys["swaps"] == "2.1"
    assert shown(opened(**keys)) == sheet
    assert shown(run(run(app.switch_page("app.py")).switch_page(PAGE))) == sheet


def test_the_game_in_the_editor_is_added_once_and_removed():
    app = opened(count="1", m="1,k;3,0")
    run(app.button("add").click())
    assert address(app)["m1"] == "1,k;3,0"
    assert "This is question 2." in shown(app)
    run(app.button("swap_1").click())
    assert "m1" not in address(app)


def test_my_question_is_added_with_its_story_and_parts_and_opens_in_practice():
    mine = {"name": "Shops", "story": "Two shops cut prices.", "ask": "read-payoff,mixed-row", "prob": "x"}
    app = opened(count="1", m="3,-2;-1,2", cell="2,1", **mine)
    run(app.button("add").click())
    keys = address(app)
    assert {key: keys[f"{key}1"] for key in (*mine, "cell")} == mine | {"cell": "2,1"}
    assert "Two shops cut prices." in shown(opened(**{k: v for k, v in keys.items() if k not in mine}))


def test_a_test_in_another_version_keeps_its_marks():
    first, second = (shown(opened(seed="3", count="2", style="exam", test="1", paper=p)) for p in "ab")
    assert re.findall(r"\[\d+ marks?\]", first) == re.findall(r"\[\d+ marks?\]", second) != []
    assert "Version B" in second
    assert "Set 3" not in second


def test_an_edit_that_arrives_with_the_click_is_in_the_added_game():
    app = opened(count="1", m="1,2;3,0")
    app.button("add").click()
    assert address(edit(app, 1, [["7", "2"], ["3", "9"]]))["m1"] == "7,2;3,9"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"topics": "poker"}, "no topic called “poker”"),
        ({"seed": "1", "count": "-3"}, "not a whole number"),
        ({"seed": "1", "m1": "1,?"}, "could not be opened"),
        ({"count": "1", "address": "[", "title": "<b>x</b>"}, "not an address"),
        ({"count": "1", "m": "a,b;c,1"}, "at most one letter"),
        ({"count": "1", "m": "1,2;3,4", "ask": "oddments"}, "Part (a) cannot be asked"),
        ({"seed": "1", "m1": "1,2;3,4", "ask1": "read-payoff", "cell1": "9,9"}, "no row called"),
        ({"seal": "0", "seed": "1"}, "cut short"),
    ],
)
def test_nonsense_gets_a_message(query, message):
    assert message in shown(opened(**query))
