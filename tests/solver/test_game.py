from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction as F
from threading import Barrier

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Game, InputError
from solver.algebra import least, places_of
from solver.cached import cached_property
from solver.entries import as_decimal, exact, spell
from solver.game import Player
from tests.support.games import games


@pytest.mark.parametrize(
    ("entry", "number"),
    [
        ("-3", -3), ("+3", 3), (" 3/4 ", F(3, 4)), ("0.25", F(1, 4)), (".5", F(1, 2)), ("3.", 3),
        ("− 2", -2), ("–1", -1), ("½", F(1, 2)), ("-1½", F(-3, 2)), ("-½", F(-1, 2)), ("1 1/2", F(3, 2)),
        ("1e-2", F(1, 100)), ("25%", F(1, 4)), ("-£2", -2), ("$-2", -2), ("3 €", 3), ("(3)", -3),
        (0.1, F(1, 10)), (np.float32(0.1), F(1, 10)), (np.int8(-7), -7), (Decimal("1.10"), F(11, 10)),
        (1e-7, F(1, 10**7)), (10**50, 10**50), ("9" * 40, 10**40 - 1), ("1e39", 10**39),
        ("\uff10\uff0e\uff15", F(1, 2)),
    ],
)  # fmt: skip
def test_numbers_are_read_exactly(entry, number):
    assert exact(entry) == number
    assert type(exact(entry).numerator) is int


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("", "empty"), (None, "empty"), ("1/0", "divides by zero"), ("1O", "not a number"),
        ("-", "not a number"), ("--3", "not a number"), ("1 2", "not a number"), ("2²", "not a number"),
        ("1_000", "not a number"), ("(-3)", "not a number"), ("1 5/2", "two numbers"), ("0,5", "comma"),
        ("3/-4", "sign in front"), ("01-Feb", "date"), ("1/2/2026", "date"), ("1e999999999", "digits"),
        ("9" * 41, "digits"), (Decimal("1e999999"), "digits"), (float("nan"), "not a number"),
        (float("inf"), "not a number"), (True, "not a number"), (1j, "not a number"),
    ],
)  # fmt: skip
def test_a_bad_entry_names_its_cell_and_the_cause(entry, cause):
    with pytest.raises(InputError, match=f"Defend against C1: .*{cause}") as caught:
        Game([[1, 2], [entry, 4]], rows=["Attack", "Defend"])
    assert caught.value.cell == (1, 0)


@given(st.text("0123456789-+/., e%½£()k", max_size=8) | st.text(max_size=8))
def test_any_text_gives_a_number_or_the_input_error(text):
    try:
        number = exact(text)
    except InputError as error:
        number = str(error)
    assert isinstance(number, F) or number.endswith(".")


@given(st.fractions(-1000, 1000, max_denominator=1000))
def test_spelling_reads_back(number):
    assert exact(spell(number)) == number
    assert as_decimal(number) is None or as_decimal(number) == number


def test_huge_numbers_can_be_spelt():
    assert spell(F(-1, 10**5000)) == "-1/1" + "0" * 5000


@pytest.mark.parametrize(
    "table",
    [[], [[]], [1, 2], "12", ["12", "34"], None, {1: 2}, np.zeros(3), np.zeros((2, 2, 2)), np.array(1)],
)
def test_what_is_not_a_table_is_refused(table):
    with pytest.raises(InputError):
        Game(table)


def test_shape_errors_say_what_is_wrong():
    with pytest.raises(InputError, match="row 2 has 1 and row 1 has 2"):
        Game([[1, 2], [3]])
    with pytest.raises(InputError, match="500"):
        Game([[0]] * 501)
    with pytest.raises(InputError, match="rows is 1, but 2"):
        Game([[1]], rows=["a", "b"])


def test_a_dataframe_keeps_its_names_and_its_integers():
    frame = pd.DataFrame({"Left": [2**60 + 1, 0], "Right": [0.1, 2.0]}, index=["Up", "Down"])
    assert Game(frame) == Game([[2**60 + 1, "1/10"], [0, 2]], ["Up", "Down"], ["Left", "Right"])
    assert Game(pd.DataFrame([[1, 2]])) == Game(np.array([[1, 2]])) == Game([[1, 2]])


def test_the_column_players_view_is_transposed_and_negated():
    assert Game([[1, -2, 3]]).seen_by(Player.COLUMN).payoffs == ((-1,), (2,), (-3,))


@given(games())
def test_swapping_players_twice_changes_nothing(game):
    assert {game.seen_by(Player.COLUMN).seen_by(Player.COLUMN)} == {game}


def test_an_entry_is_not_mistaken_for_an_equal_one_of_another_type():
    with pytest.raises(InputError, match="R1 against C2"):
        Game([[1, True]])
    assert Game(np.array([[0.1, 2]], dtype=np.float32)) == Game([["0.1", "2"]])
    assert Game(np.array([[2**64 - 1]], dtype=np.uint64)).payoffs == ((2**64 - 1,),)


@given(games())
def test_least_agrees_with_min_and_max(game):
    row = game.payoffs[0]
    assert least(row) == (min(row), places_of(min(row), row))
    assert least(row, -1) == (max(row), places_of(max(row), row))


def test_a_cached_property_is_kept_and_does_not_hold_up_other_instances():
    both = Barrier(2, timeout=60)

    class Slow:
        @cached_property
        def turn(self):
            return both.wait()

    pair = Slow(), Slow()
    with ThreadPoolExecutor(2) as pool:
        turns = list(pool.map(lambda each: each.turn, pair))
    assert sorted(turns) == [0, 1]
    assert turns == [each.turn for each in pair]
