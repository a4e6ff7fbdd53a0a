"""No symbol has two meanings, the question's own letter is used, and OCR keeps the row player's signs."""

import re
from fractions import Fraction

import pytest

from lessons.boards import BOARDS
from lessons.course.solve.any_table import explain_form
from lessons.curriculum import LESSONS
from lessons.document.maths import Symbol
from lessons.links.game import from_link
from lessons.render.text import PLAIN
from lessons.steps.scene import in_decimals
from lessons.views.controls import Remark
from lessons.views.setup import Setup
from lessons.views.symbols import Lettering, symbols_in
from lessons.views.worked import work
from tests.lessons.views.test_revealing import every
from tests.support.reading import false_lines, words

BRIDGES = "-2,1,2;3,-1,1;1,2,-3"
TENNIS = "-2,0,6;6,2,-2"


def worked(slug, board="aqa", **link):
    return work(LESSONS[slug], Setup(from_link(link)[0].form, BOARDS[board], link))


@every
def test_no_symbol_is_spelt_like_a_strategy(lesson, link):
    for board, matrix, rows, columns in (
        ("ocr", BRIDGES, "P,Q,R", "X,Y,Z"),
        ("edexcel", TENNIS, "P,Q", "R,S,T"),
        ("aqa", BRIDGES, "R1,R2,R3", "C1,C2,C3"),
        ("university", TENNIS, "A,B", "X1,Y1,D"),
    ):
        working = worked(lesson.slug, board, m=matrix, rows=rows, columns=columns, **link)
        spelt = {f"{symbol.letter}{symbol.index or ''}".lower() for symbol in symbols_in(working.steps)}
        assert spelt.isdisjoint(f"{rows},{columns}".lower().split(","))
        assert link["view"] == "exam" or not list(false_lines(working))


def test_the_scaled_variables_are_not_just_capitals():
    used = set(symbols_in(worked("linear_programming", "ocr", m=BRIDGES).steps))
    assert Symbol("x") in used
    assert Symbol("X") not in used


@pytest.mark.parametrize(
    ("slug", "link", "phrase"),
    [
        (
            "mixed_strategies",
            {"m": TENNIS, "prob": "x"},
            "R1 with probability x and R2 with probability 1 - x",
        ),
        ("mixed_strategies", {"m": TENNIS, "prob": "q"}, "Let Rose play R1 with probability q "),
        ("solve", {"m": "-2,6;0,2;6,-2", "prob": "t"}, "Let Colin play C1 with probability t "),
        ("linear_programming", {"m": BRIDGES, "prob": "x"}, "R1 with probability x1,"),
    ],
)
def test_the_working_uses_the_questions_letter_and_nothing_else_does(slug, link, phrase):
    working, usual = worked(slug, **link), worked(slug, m=link["m"])
    assert phrase in words(working)
    assert len(set(symbols_in(working.steps))) == len(set(symbols_in(usual.steps)))


def test_working_with_no_switches_gets_the_same_letters():
    link = {"m": TENNIS, "rows": "P,Q", "columns": "X,Y,Z"}
    form = from_link(link)[0].form
    alone = Lettering(form, BOARDS["aqa"]).write(lambda board: explain_form(form, board))
    assert alone.steps == worked("solve", **link).steps


def test_the_graph_uses_it_too():
    assert worked("mixed_strategies", m=TENNIS, prob="x").picture(9).variable == "x"


def test_a_letter_that_cannot_be_used_is_pointed_out():
    setup = Setup(from_link({"m": TENNIS})[0].form, BOARDS["aqa"], {"prob": "xy"})
    assert "with probability p " in words(work(LESSONS["mixed_strategies"], setup))
    assert any(isinstance(control, Remark) for control in setup.controls)


@pytest.mark.parametrize(
    ("slug", "matrix", "kept", "changed"),
    [
        ("mixed_strategies", "-2,6;0,2;6,-2", "lowest point of the upper envelope", "of the lower envelope"),
        (
            "linear_programming",
            BRIDGES,
            "Minimise M = m - 3 subject to Against R1: x + 4y + 5z ≤ m",
            "m ≤ 5x",
        ),
    ],
)
def test_ocr_keeps_the_row_players_signs_and_offers_to_change_them(slug, matrix, kept, changed):
    first, second = (worked(slug, "ocr", m=matrix, player="column", signs=way) for way in ("", "change"))
    assert kept in words(first)
    assert "Or change the signs" in words(first)
    assert changed in words(second)
    assert (len(first.steps), first.result) == (len(second.steps), second.result)
    assert not list(false_lines(first))


def test_a_minimisers_probabilities_must_add_up_to_exactly_one():
    said = words(worked("linear_programming", "ocr", m=BRIDGES, player="column"))
    assert re.search(r"Total: x \+ y \+ z = 1", said)


@pytest.mark.parametrize(
    ("number", "decimal"),
    [("-26/15", "about -1.73"), ("6/5", "1.2"), ("3/8", "0.375"), ("1/300", "about 0.0033"), ("4", "")],
)
def test_a_fraction_gets_its_decimal(number, decimal):
    assert PLAIN.text(in_decimals(Fraction(number))) == decimal
