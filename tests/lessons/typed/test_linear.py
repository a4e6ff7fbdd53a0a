"""Cells, "Back to the matrix" and Practice read algebra in the same way."""

from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.document.maths import Symbol
from lessons.formats.cells import read_cell, write_cell
from lessons.practice.answer_kinds import Constraint, Expression
from lessons.typed.constraints import read_constraints
from solver import InputError
from solver.table import linear


def in_programme(typed):
    return read_constraints(f"V <= {typed}\nV <= p1 + p2").rows[0]


def in_answer(typed):
    return Constraint((Symbol("p", 1), Symbol("p", 2)), Symbol("V")).read(f"V <= {typed}")[0]


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("2×3p1", 6),
        ("2 * 3 * p1", 6),
        ("p1*2", 2),
        ("p_1 × 2", 2),
        ("2·p₁", 2),
        ("p1/2", F(1, 2)),
        ("1½p1", F(3, 2)),
        ("1 1/2 p1", F(3, 2)),
        ("3/½p1", 6),
        ("0.(3)p1", F(1, 3)),
        ("2(p1 + 3p1) − p1", 7),
    ],
)
def test_a_coefficient_is_multiplied_out(typed, size):
    assert in_programme(typed) == in_answer(typed) == (size, 0)


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        (r"2\times3p_1", 6),
        (r"2\cdot3p_{1}", 6),
        (r"p_1\cdot 2", 2),
        (r"1 \frac{1}{2}p_1", F(3, 2)),
        ("2{p_1 + p_1}", 4),
        ("2 p 1", 2),
    ],
)
def test_a_programme_may_be_pasted_from_latex_or_a_pdf(typed, size):
    assert in_programme(typed) == (size, 0)


@pytest.mark.parametrize("read", [in_programme, in_answer])
@pytest.mark.parametrize(
    "typed", ["1·5p1", "1∙5p1", "p1²", "2⁴p1", "p_{1}2", "2_3p1", "2&3p1", "½3p1", "p1*p2", r"1\frac{1}{2}p1"]
)
def test_digits_are_never_run_together(read, typed):
    with pytest.raises(InputError):
        read(typed)


def test_a_raised_dot_between_digits_is_called_ambiguous():
    for read, typed in ((in_programme, "1·5p1"), (in_answer, "1·5p1"), (read_cell, "1·5k")):
        with pytest.raises(InputError, match="ambiguous"):
            read(typed)


def test_the_shift_and_bare_numbers_are_read_with_the_same_care():
    for typed, shift in (("2×3", 6), ("1½", F(3, 2)), ("3 - 2", 5)):
        assert read_constraints(f"Maximise P = V - {typed}\nV <= p1").shift == shift
    assert read_constraints("½ 1½\n−1 2").rows == ((F(1, 2), F(3, 2)), (-1, 2))
    with pytest.raises(InputError, match="not a number"):
        read_constraints("2×3 4\n1 2")


@pytest.mark.parametrize(
    "typed", ["R1", "P(1)", "£2k", "5%k", "--k", "(3) + k", "1 1/2k", "1÷2k", "2×3", "1ª"]
)
def test_a_cell_refuses_what_may_be_a_name_or_another_number(typed):
    with pytest.raises(InputError):
        read_cell(typed)


def products(inner):
    """An expression times or over a number, as (text, coefficient of a, coefficient of b)."""
    numbers = st.sampled_from([("2", 2), ("13", 13), ("0.5", F(1, 2)), ("(3/4)", F(3, 4)), ("½", F(1, 2))])
    forms = st.sampled_from(["{n}({e})", "{n}×({e})", "({e})*{n}", "({e}) · {n}", "({e})/{n}"])

    def build(expression, number, form):
        scale = 1 / F(number[1]) if "/" in form else number[1]
        return form.format(n=number[0], e=expression[0]), expression[1] * scale, expression[2] * scale

    return st.builds(build, inner, numbers, forms)


def sums(inner):
    def build(first, second, sign):
        by = 1 if "+" in sign else -1
        return f"{first[0]}{sign}({second[0]})", first[1] + by * second[1], first[2] + by * second[2]

    return st.builds(build, inner, inner, st.sampled_from(["+", " + ", "-", " − "]))


TERMS = [("a", 1, 0), ("3b", 0, 3), ("2×3a", 6, 0), ("b*2", 0, 2), ("a/4", F(1, 4), 0), ("1.5 b", 0, F(3, 2))]


@given(st.recursive(st.sampled_from(TERMS), lambda inner: products(inner) | sums(inner), max_leaves=4))
def test_every_use_gives_the_true_coefficients(expression):
    typed, a, b = expression
    numbered = typed.replace("a", "p1").replace("b", "p2")
    assert in_programme(numbered) == in_answer(numbered) == (a, b)
    try:
        cell = read_cell(typed)
    except InputError:
        assert "(3/4)" in typed or "/½" in typed or len(typed) > 200  # A cell may take (3/4) for a loss.
    else:
        assert cell == linear({"a": a, "b": b}, F(0))


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"pp123.+-*×·/() ½", "2p", "+p"]), min_size=1, max_size=6).map("".join))
def test_whatever_a_cell_accepts_means_the_same_in_an_answer(typed):
    with suppress(InputError):
        cell = read_cell(f"p + {typed}")
        slope, constant = Expression("p").read(f"p + {typed}")
        assert write_cell(cell) == write_cell(linear({"p": F(slope)}, F(constant)))
