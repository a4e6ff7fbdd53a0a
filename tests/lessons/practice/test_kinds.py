"""Reading what students type."""

from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.document.maths import Sign, Symbol, numbered
from lessons.practice.answer_kinds import Amount, Constraint, Expression, Pick
from lessons.practice.parts.range_answer import Values
from lessons.typed.expressions import near
from solver import InputError
from solver.intervals import Interval

NUMBERED = Constraint(numbered("p", range(3)), Symbol("V"))
LETTERED = Constraint(tuple(map(Symbol, "xyz")), Symbol("m"))
TOTAL = Constraint(numbered("p", range(3)))
NAMES = Pick.between("Wide", "Out, then in", "3")
SEVERAL = Pick(NAMES.options, ("R1", "R2", "R3"), many=True, none="None")
K = Values("k")
BETWEEN = (Interval(F(-1), F(3), True, False),)
OUTSIDE = (Interval(None, F(1)), Interval(F(3), None))


@pytest.mark.parametrize(
    ("kind", "meaning", "spellings"),
    [
        (
            Amount(),
            F(3, 8),
            "3/8|6/16|0.375|.375|37.5%|⅜|p = 3/8|p=6/16=3/8|1 - 5/8|0,375|3÷8|3/8 = 0.38|"
            "0·375|0.38 = 3/8|3/8,| 3 / 8 .",
        ),
        (Amount(), F(-3, 2), "-3/2|−1.5|– 3/2|-1 1/2|-1½|(-3)/2|3/-2|v = -3/2|-(3/2)|-1,5|value = -£1.50"),
        (Amount(), F(0), "0|-0|0.0|0/5"),
        (
            Amount(),
            F(1, 3),
            "0.3\u0307|0.3\u0305|0.(3)|0.33r|.3 recurring|0.333…|1/3 (0.33)|p* = 1/3|E[R1] = 1/3|"
            "value is 1/3|1/3 of the time|R1: 1/3",
        ),
        (Amount(), F(-7, 6), "-1.16\u0307|-1 1 / 6|-7/6 points"),
        (Amount(), F(3, 11), "0.2\u03077\u0307|0.(27)"),
        (Amount(), F(3, 5), "0.1(6)|0.60 (2 d.p.)|0.6 to 1dp|~0.6|6/5 (0.5)"),
        (Expression("q"), (F(7), F(-2)), "7y - 2|R1: 7q-2|E(R1, q) = 7q-2|7q-2 = v"),
        (
            Expression("p"),
            (F(7), F(-2)),
            "5p - 2(1 - p)|7p-2|-2+7P|5xp+-2x(1-p)|5×p−2×(1−p)|5p-(1-p)2|7q-2|"
            "E(C1) = 5p-2(1-p) = 7p-2|14p/2-2|7x-2|5x - 2(1-x)|y = 7X-2",
        ),
        (Expression("q"), (F(1, 2), F(0)), "q/2|1/2q|0.5q|(1/2)q|½q|q + 0(1-q) - q/2"),
        (
            NUMBERED,
            ((F(2), F(5), F(0)), Sign.AT_LEAST),
            "V <= 2p1 + 5p2|2p_1+5p_2>=v|v≤2p₁+5p₂+0p₃|V-2P1-5P2 =< 0|2v <= 4p1+10p2|v-2p1-5p2+r=0|"
            "v <= 2xp1 + 5xp2|v <= 3p2 - 2p3 + 2|2p_{1}+5p_{2} => v|v - 2 <= 3p2 - 2p3|2p1+5p2-s1=v|"
            "v <= 2x1 + 5x2|V <= 2x+5y|v <= 2p + 5q + 0r|m<=2a+5b",
        ),
        (
            NUMBERED,
            ((F(2), F(5), F(0)), Sign.AT_LEAST),
            "z <= 2p1+5p2|2x+5y >= w|2x1 + 5x2 >= 1|V - 2p - 5q + r = 0|C1: V <= 2p1+5p2",
        ),
        (NUMBERED, ((F(1), F(0), F(3, 10)), Sign.AT_LEAST), "V <= p + 0.3r"),
        (
            Constraint(numbered("p", range(3)), Symbol("z")),
            ((F(2), F(5), F(1)), Sign.AT_LEAST),
            "z <= 2p1+5p2+p3|v <= 2x+5y+z|v - 2x - 5y - z + r = 0",
        ),
        (TOTAL, ((F(1),) * 3, Sign.EQUALS), "p1+p2+p3=1, p1,p2,p3 ≥ 0|x+y+z=1 and x>=0, y>=0, z>=0"),
        (NUMBERED, ((F(2), F(5), F(0)), Sign.AT_MOST), "V >= 2p1 + 5p2|2p1+5p2-v<=0"),
        (
            LETTERED,
            ((F(2), F(5), F(1)), Sign.AT_LEAST),
            "m <= 2x+5y+z|M ≤ 2*X+5Y+Z|v <= 2p1+5p2+p3|m-2x-5y-z+v=0",
        ),
        (
            TOTAL,
            ((F(1),) * 3, Sign.AT_MOST),
            "p1+p2+p3<=1|1>=p3+p2+p1|p1+p2+p3+u=1|p3 <= 1-p1-p2|x+y+z+v=1|p+q+r<=1",
        ),
        (NAMES, (1,), "out, then in|2|#2|row 2"),
        (NAMES, (2,), "3|#3"),
        (SEVERAL, (0, 2), "R1, R3|r3 and r1|1,3|#3,#1|row 1 or row 3"),
        (SEVERAL, (), "none|None"),
        (
            K,
            BETWEEN,
            "-1 <= k < 3|3 > k ≥ −1|k>=-1 and k<3|K<3, k>=-1|[-1, 3)|k in [-1,3)|-2<=2k<6|0<=k+1<4",
        ),
        (K, OUTSIDE, "k<1 or k>3|k > 3, k < 1|(-inf, 1) u (3, ∞)|3<k or 1>k"),
        (K, (Interval(F(2), None, True),), "k>=2|2<=k|k>2 or k=2|[2, inf)|2 <= k < infinity|{k : k ≥ 2}"),
        (K, (Interval(),), "all|any k|every value|all real values of k|k ∈ \u211d"),
        (K, (), "none|never|no value|no solutions|{}|impossible"),
        (K, BETWEEN, "{k ∈ R : -1 <= k < 3}|[-1; 3[|k>=-1 ∩ k<3|-1 <= k <= 1, 1 <= k < 3|k = -1, -1 < k < 3"),
        (K, OUTSIDE, "k<1or k>3|(-oo,1)U(3,oo)|k is less than 1 or k is greater than 3"),
        (K, (Interval.at(F(1)), Interval.at(F(3))), "k = 1 or 3|k = 1, 3|k=1, k=3"),
    ],
)
def test_every_form_of_an_answer_reads_the_same(kind, meaning, spellings):
    assert {typed: kind.read(typed) for typed in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), meaning
    )


@pytest.mark.parametrize(
    ("kind", "spellings"),
    [
        (
            Amount(),
            "three|7·3/8|3 4|1/3 2/3|1/0|2p|(3|3)|1,000|3/8 = 1/2|2^3|1..2|__import__('os')|=|1e9|٣|"
            + "(" * 700,
        ),
        (Expression("p"), "p*p|p(1-p)|1/p|p²|5p + 2q|7p-|7k-2j|p3|" + "9" * 2000),
        (NUMBERED, "2p1+5p2|v < 2p1|2p1 >= 3|v <= 2p4|0 <= v <= p1|v + r <= p1"),
        (TOTAL, "p1+p2+p3 <= v|p1 <= p2"),
        (NAMES, "Wide and 3|4|none|,"),
        (K, "3|k|1 < 2|x > 2|k >|1<k<2<3|1 > k > 3"),
    ],
)
def test_anything_else_is_refused(kind, spellings):
    for typed in spellings.split("|"):
        with pytest.raises(InputError):
            kind.read(typed)


@settings(max_examples=150, derandomize=True)
@given(st.text("0123456789pqvkxr_()[]+-*/.,=<>%½≤ ", max_size=14) | st.text(max_size=6))
def test_reading_gives_an_answer_or_a_reason(typed):
    for kind in (Amount(), Expression("p"), NUMBERED, LETTERED, TOTAL, SEVERAL, K):
        with suppress(InputError):
            assert kind.show(kind.read(typed))


@pytest.mark.parametrize(
    ("typed", "wanted", "close"),
    [
        ("0.33", F(1, 3), True),
        ("0.667", F(2, 3), True),
        ("0.66", F(2, 3), True),
        ("-0.66", F(-2, 3), True),
        ("38%", F(3, 8), True),
        ("0.3", F(3, 8), False),
        ("0.34", F(1, 3), False),
        ("0.39", F(2, 5), False),
        ("33/100", F(1, 3), False),
        ("1", F(6, 7), False),
    ],
)
def test_only_a_rounded_decimal_is_near(typed, wanted, close):
    assert near(Amount().read(typed), wanted) == close
