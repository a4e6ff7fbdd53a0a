"""A Result states its conditions, and a download starts from the working's own game."""

from dataclasses import replace

import pytest

from lessons.boards import DEFAULT_BOARD
from lessons.export.handout import with_game
from lessons.links.game import from_link
from lessons.render import text
from lessons.render.export import export
from lessons.views.controls import Remark
from lessons.views.setup import Setup
from lessons.views.worked import work
from tests.lessons.views.test_revealing import LESSONS, every


def worked(lesson, matrix, link):
    setup = Setup(from_link({"m": matrix})[0].form, DEFAULT_BOARD, link)
    working = work(lesson, setup)
    remarks = [text.PLAIN.text(each.words) for each in setup.controls if isinstance(each, Remark)]
    return working, " ".join(text.block(working.result[0]).split()), remarks


@every
def test_a_result_names_the_value_that_it_gave_a_letter(lesson, link):
    if link["view"] == "exam":  # It has no Result: each line says what it assumes.
        return
    if link["view"] in ("unknown", "points"):  # These keep the letter.
        assert not worked(lesson, "3,6y;5,2", link)[1].startswith("When y = 0, ")
        return
    working, result, remarks = worked(lesson, "3,6y;5,2", link)
    assert result.startswith("When y = 0, ")
    assert "(R1, C2) is 6y" in remarks[0]
    assert "When $y = 0$" in export("markdown", "", with_game(working)).decode()
    _, result, remarks = worked(lesson, "3,6y;5,2", link | {"let": "y:1/2"})
    assert result.startswith("When y = 1/2, ")
    assert not remarks


@pytest.mark.parametrize(
    ("slug", "matrix", "opening"),
    [
        ("mixed_strategies", "(7,3),(3,7);(4,6),(8,2)", "With 5 taken off every score, Rose plays"),
        ("saddle_points", "(-1,-3),(0,-4);(-4,0),(1,-5)", "With 2 added to every score, the row maximin"),
        ("dominance", "(k,4),(3,1);(1,3),(2,2)", "When k = 0, with 2 taken off every score, "),
        ("mixed_strategies", "(1,-1),(-1,1);(-1,1),(1,-1)", "Rose plays"),
    ],
)
def test_a_result_names_the_conversion(slug, matrix, opening):
    assert worked(LESSONS[slug], matrix, {"view": LESSONS[slug].views[0].key})[1].startswith(opening)


def test_ranges_of_one_letter_name_the_value_of_the_other():
    assert worked(LESSONS["saddle_points"], "a,1;b,2", {"let": "b:3"})[1].startswith("When b = 3, ")


def test_typed_constraints_download_their_own_game():
    link = {"view": "matrix", "lp": "v <= 71p1 + 23p2\nv <= 35p1 + 59p2"}
    working, result, _ = worked(LESSONS["linear_programming"], "444,k;666,777", link)
    assert working.table.payoffs == ((71, 35), (23, 59))
    assert "444" not in export("text", "", with_game(replace(working, steps=working.steps[:1]))).decode()
    assert not result.startswith("When")
