"""Ranges for a letter, checked by putting numbers in its place."""

from dataclasses import replace
from fractions import Fraction as F
from itertools import pairwise, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.formats.cells import read_form
from solver import Solution, solve
from solver.engine.certificate import certify
from solver.game import Player
from solver.intervals import Interval, common, union
from solver.methods.extreme_optima import optima
from solver.methods.play_safe import play_safe
from solver.table import centred, sharing, zero_sum
from solver.tables.pairs import Pairs
from solver.tables.unknown_ranges import Unknown
from solver.tables.unknown_value import Given, game_at, has_formulas, recover, regimes
from tests.support.games import FORMS, assert_optimal, form_of, lettered, numbers

ROW, COLUMN = Player


def probes(ranges):
    """At and around every end, and on a grid, in case an end was missed."""
    ends = {end for interval in ranges for end in interval.ends}
    return {end + F(step, 1000) for end in ends for step in (-1, 0, 1)} | {F(n, 2) for n in range(-14, 15)}


def inside(k, intervals):
    return any(k in interval for interval in intervals)


def by_brute_force(form):
    """Play-safe choices and equilibria, sharing no code with the solver."""
    own = [form.own(player) for player in Player]
    safe = [tuple(i for i, row in enumerate(m) if min(row) == max(map(min, m))) for m in own]
    cells = product(range(len(own[0])), range(len(own[1])))
    return *safe, tuple(
        (i, j)
        for i, j in cells
        if own[0][i][j] == max(row[j] for row in own[0]) and own[1][j][i] == max(row[i] for row in own[1])
    )


@settings(max_examples=80)
@given(lettered() | lettered(pairs=True))
def test_ranges_agree_with_substitution(form):
    unknown = Unknown(form)
    strategies = [(p, i) for p in Player for i in range(len(form.own(p)))]
    dominated = {(p, i, s): unknown.dominated(p, i, strictly=s) for p, i in strategies for s in (False, True)}
    intervals = [case.interval for case in unknown.cases]
    assert all(a.verdict != b.verdict for a, b in pairwise(unknown.cases))
    for k in probes([*intervals, *(each for found in dominated.values() for each in found)]):
        table = form.let({"k": k})
        (facts,) = (case.verdict for case in unknown.cases if k in case.interval)
        rows, columns, equilibria = by_brute_force(table)
        assert (facts.play_safe_rows, facts.play_safe_columns, facts.equilibria) == (
            rows,
            columns,
            equilibria,
        )
        if not form.column_payoffs:
            assert inside(k, unknown.stable) == play_safe(table.game).stable
        for player, i in strategies:
            choices, own = (rows if player is ROW else columns), table.own(player)
            assert inside(k, unknown.caution[player].play_safe(i)) == (i in choices)
            assert inside(k, unknown.caution[player].play_safe(i, alone=True)) == (choices == (i,))
            gains = [min(a - b for a, b in zip(row, own[i], strict=True)) for row in own[:i] + own[i + 1 :]]
            assert inside(k, dominated[player, i, False]) == any(gain >= 0 for gain in gains)
            assert inside(k, dominated[player, i, True]) == any(gain > 0 for gain in gains)


@settings(max_examples=100)
@given(lettered(one_line=True))
def test_formulas_are_optimal_throughout_their_range(form):
    assert has_formulas(form)
    found = regimes(form)
    for k in probes(regime.interval for regime in found):
        (regime,) = (regime for regime in found if k in regime.interval)
        mixes = (tuple(share.at(k) for share in regime.strategy(player)) for player in Player)
        assert_optimal(game_at(form, k), Solution(regime.value.at(k), *mixes))


@settings(max_examples=60)
@given(lettered(one_line=True), st.integers(-3, 3).map(F), st.sampled_from([None, ROW, COLUMN]))
def test_recovery_finds_every_value_that_fits_and_no_other(form, secret, player):
    answer = solve(game_at(form, secret))
    number = answer.strategy(player)[0] if player else answer.value
    recovery = recover(form, Given(number, player))
    assert inside(secret, recovery.found)
    assert union([*recovery.found, *recovery.from_formulas]) == recovery.found
    for k in probes(recovery.found):
        game = game_at(form, k)
        certificate = certify(game, solve(game))
        reach = (
            [m[0] for m in optima(game, certificate, player).mixes]
            if player
            else [certificate.solution.value]
        )
        assert inside(k, recovery.found) == (min(reach) <= number <= max(reach))


def test_a_letter_across_the_diagonal_has_no_formulas():
    assert not has_formulas(read_form([["k", "0"], ["0", "k"]]))


def test_edexcel_2022():
    case = FORMS["edx-fd2-2022-q7"]
    form = form_of(case)
    unknown = Unknown(form)
    assert unknown.caution[ROW].play_safe(0, alone=True) == (Interval(),)
    assert unknown.caution[COLUMN].play_safe(3, alone=True) == (Interval(None, F(3)),)
    assert unknown.dominated(COLUMN, *case["published"]["dominated_columns"]) == (Interval(),)
    for index, share in case["published"]["row_probabilities"].items():
        recovery = recover(form, Given(F(share), ROW, int(index)))
        assert recovery.from_formulas == (Interval.at(F(1)),)
        assert [each.point for each in recovery.found if each.point.denominator == 1] == [1]


def test_aqa_2011():
    unknown, assumed = Unknown(form_of(FORMS["aqa-d2-2011-jan"])), Interval(None, F(2))
    cases = [case for case in unknown.stability if common([case.interval, assumed])]
    assert {(case.verdict, case.formula) for case in cases} == {((), (2, -3))}
    assert unknown.dominated(ROW, 2, strictly=True) == (assumed,)


@pytest.mark.parametrize(("b", "c"), [(F(1), F(2)), (F(1, 2), F(9)), (F(5), F(6))])
def test_ocr_2024(b, c):
    form, negative = form_of(FORMS["ocr-a-2024-q3"]), Interval(None, F(0))
    unknown = Unknown(form.let({"b": b, "c": c}))
    assert common([*unknown.caution[ROW].play_safe(2, alone=True), negative]) == Interval(F(-3), F(0))
    assert not any(common([interval, negative]) for interval in unknown.stable)
    columns = Unknown(form.let({"a": -b, "c": c})).caution[COLUMN]
    assert common([*columns.play_safe(1, alone=True), Interval(F(0))]) == Interval(F(0), F(2))


def test_ocr_2018_pairs_with_letters():
    unknown = Unknown(form_of(FORMS["ocr-a-2018-mar-q7"]).let({"y": F(1)}))
    assert {case.formula[0] for case in unknown.stability} == {3}
    assert not any(unknown.dominated(ROW, i) for i in range(3))


def test_ocr_2020_pairs():
    case = FORMS["ocr-a-2020-q2"]
    pairs, published = Pairs(form_of(case)), case["published"]
    assert [list(pairs.safety(p).choices) for p in Player] == [
        published[f"play_safe_{p.value}s"] for p in Player
    ]
    assert pairs.safety(COLUMN).level == F(published["column_maximin"])
    assert [d.worse for d in pairs.rounds[1].deletions if d.player is COLUMN] == published[
        "dominated_columns"
    ]


@given(lettered(pairs=True).map(lambda form: form.let({"k": F(1)})))
def test_pairs_agree_with_brute_force(form):
    pairs = Pairs(form)
    assert (*(pairs.safety(p).choices for p in Player), pairs.equilibria) == by_brute_force(form)
    for player in Player:
        own, replies = form.own(player), pairs.rounds[-1].kept(player.opponent)
        for one, other in permutations(pairs.rounds[-1].kept(player), 2):
            assert any(own[one][k] > own[other][k] for k in replies)


@given(lettered(pairs=True).map(lambda form: form.let({"k": F(1)})))
def test_away_from_an_equilibrium_one_player_gains_by_switching(form):
    pairs = Pairs(form)
    rows, columns, equilibria = by_brute_force(form)
    assert pairs.stable == any(i in rows and j in columns for i, j in equilibria)
    for i, j in set(product(*map(range, form.shape))) - set(equilibria):
        switch = pairs.switch((i, j))
        own, held = (i, j) if switch.player is ROW else (j, i)
        payoffs = [row[held] for row in form.own(switch.player)]
        assert payoffs[own] == switch.before < switch.after == payoffs[switch.best] == max(payoffs)


@pytest.mark.parametrize(
    "case", [case for case in FORMS.values() if "raw_matrix" in case], ids=lambda c: c["id"]
)
def test_published_points_tables(case):
    raw, total = read_form(case["raw_matrix"]), F(case["constant_sum"])
    assert zero_sum(sharing(raw, total)).payoffs == tuple(map(numbers, case["matrix"]))
    assert centred(sharing(raw, total)) == replace(raw, payoffs=zero_sum(sharing(raw, total)).payoffs)
