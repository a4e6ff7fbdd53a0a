from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.formats.cells import read_cell, read_form, write_cell
from lessons.links.letter_values import read_values, write_values
from solver import InputError
from solver.table import linear


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("k", "k"),
        (" − k", "-k"),
        ("2x+3", "2x + 3"),
        ("3 – 2*x", "3 - 2x"),
        ("x + x - 1/2", "2x - 1/2"),
        ("0.5k", "k/2"),
        ("½k", "k/2"),
        ("(3/4)k", "3k/4"),
        ("-2(k - 1)", "2 - 2k"),
        ("(k + 1)/2", "k/2 + 1/2"),
        ("b - a", "-a + b"),
        ("k - k + 1", "1"),
        ("\U0001d465 + 3", "x + 3"),
        ("(3)", "-3"),
        ("(3,-1)", "(3, -1)"),
        ("3, 1", "(3, 1)"),
        ("[1/2, 25%]", "(1/2, 1/4)"),
        ("(0,5; 2)", "(1/2, 2)"),
        ("(x, 2(y + 1))", "(x, 2y + 2)"),
    ],
)
def test_spellings(typed, written):
    assert write_cell(read_cell(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1O", "Did you mean 0"),
        ("l", "Did you mean 1"),
        ("k^2", "not linear"),
        ("1/k", "not linear"),
        ("a*b", "not linear"),
        ("1/2k", "two ways"),
        ("k/0", "zero"),
        ("2e-", "not a number"),
        ("win", "not a number"),
        ("n/a", "not"),
        ("k +", "not a number"),
        ("1 + 2", "not a number"),
        ("3,5", "comma"),
        ("(1,000)", "may be a pair"),
        ("(1, 2, 3)", "more than one comma"),
        ("(1, )", "empty"),
        ("1" * 41 + "k", "digits"),
        ("__import__('os')", "not a number"),
    ],
)
def test_refusals(typed, cause):
    with pytest.raises(InputError, match=f"R1 against C2: .*{cause}"):
        read_form([["1", typed]])


def test_pairs_and_single_numbers_do_not_mix():
    with pytest.raises(InputError, match="R2 against C2: the other cells are pairs"):
        read_form([["(1, 2)", "(3, 4)"], ["(5, 6)", "7"]])
    with pytest.raises(InputError, match="R1 against C1: this is a pair"):
        read_form([["(1, 2)", "3"], ["5", "7"]])


numbers = st.fractions(-9, 9, max_denominator=9)
amounts = st.builds(linear, st.dictionaries(st.sampled_from("akxV"), numbers), numbers)


@given(amounts | st.tuples(amounts, amounts))
def test_a_written_cell_reads_back(content):
    assert read_cell(write_cell(content)) == content


@given(st.text("0123kx()+-*/., ;e½", max_size=12))
def test_any_text_is_a_cell_or_the_input_error(typed):
    with suppress(InputError):
        content = read_cell(typed)
        assert read_cell(write_cell(content)) == content


def test_values_for_letters():
    values = {"b": F(1), "C": F(-1, 2)}
    assert read_values("b=1, C = -0.5") == read_values(write_values(values)) == values
    for typed in ("b", "ab=1", "b=x", "b=1,b=2"):
        with pytest.raises(InputError):
            read_values(typed)
