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
    assert "This game is question 2." in shown(app)
    run(app.button("swap_1").click())
    assert "m1" not in address(app)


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
        ({"seal": "0", "seed": "1"}, "cut short"),
    ],
)
def test_nonsense_gets_a_message(query, message):
    assert message in shown(opened(**query))
