"""The simplex method by hand: each tableau follows from the last, and every board reaches the solution."""

from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.boards import BOARDS
from lessons.course.linear_programming.tableaux.layout import Layout
from solver import Game, solve
from solver.game import Player
from solver.methods.programme import Shift
from solver.methods.programme_to_game import Given, Recovery, trial
from solver.methods.simplex import Fault, Tableau, follow, read
from tests.support.games import assert_optimal, games, numbers

boards, players = st.sampled_from(list(BOARDS.values())), st.sampled_from(Player)

# Chvátal's example, on which the most negative column and the topmost row cycle after six pivots.
CYCLING = Tableau(
    (
        numbers(["1/2", "-11/2", "-5/2", 9, 1, 0, 0, 0]),
        numbers(["1/2", "-3/2", "-1/2", 1, 0, 1, 0, 0]),
        numbers([1, 0, 0, 0, 0, 0, 1, 1]),
    ),
    numbers([-10, 57, 9, 24, 0, 0, 0, 0]),
    (4, 5, 6),
)
CIRCLE = [(0, 0), (1, 1), (0, 2), (1, 3), (0, 4), (1, 5)]


def assert_follows(iteration):
    """By the stated row operations, with no use of the solver's own pivoting."""
    before, after, (i, j) = iteration.before, iteration.after, iteration.pivot
    old, new = (*before.rows, before.objective), (*after.rows, after.objective)
    assert before.objective[j] < 0 < old[i][j]
    assert iteration.ratio == min(row[-1] / row[j] for row in before.rows if row[j] > 0)
    assert new[i] == tuple(a * iteration.multiples[i] for a in old[i])
    for k in set(range(len(old))) - {i}:
        assert new[k] == tuple(a + iteration.multiples[k] * b for a, b in zip(old[k], new[i], strict=True))
    for k, variable in enumerate(after.basis):
        assert [row[variable] for row in new] == [row == k for row in range(len(new))]
    assert min(row[-1] for row in after.rows) >= 0
    assert (after.objective[-1] > before.objective[-1]) == (iteration.ratio > 0)


@settings(max_examples=30)
@given(games())
def test_each_tableau_follows_from_the_last_and_every_board_agrees_with_solve(game):
    value = solve(game).value
    for board, player in product(BOARDS.values(), Player):
        layout = Layout.of(game, board, player)
        run = follow(layout.initial).finished()
        for iteration, before in zip(run.iterations, run.tableaux, strict=False):
            assert iteration.before == before
            assert_follows(iteration)
        assert min(run.last.objective[:-1]) >= 0
        solution = read(layout.lp, run.last).solution
        assert solution.value == value
        assert_optimal(game, solution)


@settings(max_examples=60)
@given(games(), boards, players, st.lists(st.integers(0, 20), max_size=8))
def test_any_legal_pivots_lead_to_the_solution(game, board, player, picks):
    layout = Layout.of(game, board, player)
    tableau, chosen = layout.initial, []
    for pick in picks:
        if legal := tableau.legal_pivots:
            chosen.append(legal[pick % len(legal)])
            tableau = tableau.pivoted(chosen[-1])
    run = follow(layout.initial, chosen)
    assert run.last == tableau
    cells = product(range(-1, len(tableau.rows) + 1), range(-1, tableau.width + 1))
    assert {cell for cell in cells if tableau.fault(cell) is None} == set(tableau.legal_pivots)
    for iteration in run.finished().iterations:
        assert_follows(iteration)
    assert_optimal(game, read(layout.lp, run.finished().last).solution)


@settings(max_examples=50)
@given(games(), boards, players, st.sampled_from([-2, F(-1, 7), 0, F(1, 7), 1, 30]))
def test_a_shift_is_valid_exactly_when_the_method_works(game, board, player, shifted_value):
    shift = shifted_value - Layout.of(game, board, player).lp.unshifted_value
    layout = Layout.of(game, board, player, shift)
    assert layout.lp.verdict.valid == (shifted_value > 0)
    if shifted_value > 0:
        assert_optimal(game, read(layout.lp, follow(layout.initial).finished().last).solution)


@pytest.mark.parametrize(
    ("matrix", "shift", "verdict"),
    [
        ([[3, -2], [-1, 2]], 2, Shift.SAFE),
        ([[3, -2], [-1, 2]], 0, Shift.LUCKY),
        ([[3, -2], [-1, 2]], -1, Shift.NEGATIVE_VALUE),
        ([[-2, 1], [-2, 3]], 2, Shift.ZERO_VALUE),
        ([[101, 104], [103, 100]], -100, Shift.SAFE),
    ],
)
def test_verdicts_on_shifts(matrix, shift, verdict):
    assert Layout.of(Game(matrix), BOARDS["edexcel"], shift=F(shift)).lp.verdict is verdict


@pytest.mark.parametrize("taken", range(8))
def test_it_never_cycles_even_after_a_circle_of_choices(taken):
    run = follow(CYCLING, (CIRCLE * 2)[:taken])
    assert len(run.iterations) == taken
    assert run.repeats(taken) == (taken - 6 if taken >= 6 else None)
    rest = run.finished().iterations[taken:]
    assert any(iteration.guarded for iteration in rest)
    assert len({frozenset(iteration.after.basis) for iteration in rest}) == len(rest)
    assert rest[-1].after.objective[-1] == 1


def test_taking_one_suggested_pivot_at_a_time_ends():
    run = follow(CYCLING)
    for count in range(12):
        run = follow(CYCLING, [iteration.pivot for iteration in run.finished().iterations[: count + 1]])
    assert run.last.optimal


def test_each_fault_is_told_apart():
    second = follow(Layout.of(Game([[6, 5, 0], [7, 1, 4], [2, 6, 9]]), BOARDS["aqa"]).initial, [(0, 0)]).last
    faults = [second.fault(cell) for cell in [(4, 1), (0, 4), (0, 1), (3, 1), (1, 1)]]
    assert faults == [Fault.OUTSIDE, Fault.COLUMN, Fault.NEGATIVE, Fault.RATIO, None]
    assert Layout.of(Game([[1]]), BOARDS["aqa"]).initial.fault((1, 0)) is Fault.ZERO
    assert follow(second).finished().last.fault((0, 0)) is Fault.FINISHED


@settings(max_examples=50)
@given(games(), players, st.sets(st.integers(0, 4)))
def test_any_part_of_an_optimal_mix_is_completed_to_one(game, player, hidden):
    best = solve(game)
    known = {k: p for k, p in enumerate(best.strategy(player)) if k not in hidden}
    mix = Given(game, player, known).completed()
    assert all(mix[k] == p for k, p in known.items())
    assert trial(game, best, player, mix).optimal
    assert_optimal(game, trial(game, best, player, mix).claim)


@pytest.mark.parametrize(
    ("known", "flaw"),
    [(["-1/2"], True), (["2/3", "2/3"], True), (["1/3", "1/3"], True), (["1/3"], False)],
)
def test_probabilities_that_are_no_mix(known, flaw):
    assert Given(Game([[1], [2]]), Player.ROW, dict(enumerate(numbers(known)))).flawed is flaw


@settings(max_examples=50)
@given(games(), boards, players)
def test_a_programme_gives_its_game_back(game, board, player):
    lp = board.programme(game, solve(game), player)
    assert Recovery(lp.constraints, lp.shift, player, lp.maximising).payoffs == game.payoffs
