"""Mixtures, optimal sets, oddments, symmetry and the triangle, each against its definition."""

from fractions import Fraction as F
from itertools import combinations, count
from math import floor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Game, solve
from solver.algebra import simplest_between
from solver.engine.certificate import certify
from solver.game import Player
from solver.methods.dominance import Reduction, by_mixture, defence, reduce, reduce_by_choice
from solver.methods.extreme_optima import optima
from solver.methods.oddments import formula, oddments, oddments_solution
from solver.methods.optimal_set import lost, optimal_sets
from solver.methods.play_safe import play_safe
from solver.methods.symmetry import cycle, skew, totals
from solver.methods.triangle import area, three_left, triangle
from tests.support.games import assert_optimal, games, named

ROW, COLUMN = Player
players = st.sampled_from(Player)
some = settings(max_examples=50)


def dot(mix, entries):
    return sum(p * a for p, a in zip(mix, entries, strict=True))


def sets_of(game):
    return optimal_sets(game, certify(game, solve(game)))


def assert_deletions_hold(reduction):
    for number, deletion in enumerate(reduction.deletions):
        before, player = reduction.after(number), deletion.player
        own, by = reduction.original.seen_by(player).payoffs, deletion.by
        assert sum(by.values()) == 1
        assert min(by.values()) > 0
        assert set(by) <= set(before.kept(player)) - {deletion.worse}

        def least_gain(weights, own=own, before=before, deletion=deletion):
            replies = before.kept(deletion.player.opponent)
            return min(
                sum(w * own[i][k] for i, w in weights.items()) - own[deletion.worse][k] for k in replies
            )

        assert least_gain(by) >= 0
        assert deletion.strict == (least_gain(by) > 0)
        if len(by) == 2:
            (first, second), found, tiny = by, deletion.weights, F(1, 10**99)
            for t in (found.low - tiny, found.low, found.high, found.high + tiny):
                works = 0 <= t <= 1 and least_gain({first: t, second: 1 - t}) >= 0
                assert works == (found.low <= t <= found.high)


def assert_the_rest_is_defended(reduction):
    for player in Player:
        own, kept = reduction.original.seen_by(player).payoffs, reduction.kept(player)
        for index in kept if len(kept) > 1 else ():
            shares = defence(reduction, player, index).shares
            assert sum(q for _, q in shares) == 1
            assert all(q > 0 and k in reduction.kept(player.opponent) for k, q in shares)
            results = {i: sum(q * own[i][k] for k, q in shares) for i in kept}
            assert all(results[index] > results[i] for i in kept if i != index)


@some
@given(games(rows=(2, 6), columns=(2, 6)))
def test_every_mixture_dominates_and_every_survivor_has_a_defence(game):
    reduction = reduce(game, mixtures=True)
    assert_deletions_hold(reduction)
    assert_the_rest_is_defended(reduction)
    assert_optimal(game, reduction.restore(solve(reduction.game)))
    assert not any(deletion.mixed for deletion in reduce(game).deletions)


@some
@given(games(rows=(2, 5), columns=(2, 5)))
def test_strict_mixtures_lose_no_optimum_and_leave_none(game):
    reduction = reduce(game, strict_only=True, mixtures=True)
    assert_deletions_hold(reduction)
    assert not any(lost(reduction, found) for found in sets_of(game))
    left = (by_mixture(reduction, player, index) for player in Player for index in reduction.kept(player))
    assert not any(dominance.strict for dominance in left if dominance)


def test_long_fractions_are_still_exact():
    source = Random(1)
    rows = [[(i == j) + F(1, source.randrange(10**18, 10**19)) for j in range(5)] for i in range(4)]
    average = [(a + 2 * b + 4 * c) / 7 for a, b, c in zip(*rows[:3], strict=True)]
    tiny = F(1, 10**30)
    above, tied, below = (
        Reduction(Game([*rows[:3], [a + gap for a in average]])) for gap in (tiny, 0, -tiny)
    )
    assert by_mixture(above, ROW, 3) is None
    assert by_mixture(tied, ROW, 3).by == {0: F(1, 7), 1: F(2, 7), 2: F(4, 7)}
    assert by_mixture(below, ROW, 3).strict
    reduction = reduce(Game(rows), mixtures=True)
    assert_deletions_hold(reduction)
    assert_the_rest_is_defended(reduction)


@pytest.mark.parametrize(
    ("matrix", "by"),
    [
        ([[10, 0], [0, 10], [3, 4]], {0: F(1, 2), 1: F(1, 2)}),
        ([[10, 0], [0, 10], [3, 7]], {0: F(3, 10), 1: F(7, 10)}),
        ([[7, 0, 0], [0, 8, 0], [0, 0, 11], [2, 2, 3]], dict.fromkeys(range(3), F(1, 3))),
    ],
)
def test_weights_are_simple(matrix, by):
    assert by_mixture(Reduction(Game(matrix)), ROW, len(matrix) - 1).by == by


@given(st.lists(st.fractions(0, 1, max_denominator=40), min_size=2, max_size=2, unique=True))
def test_the_simplest_fraction_in_a_range(ends):
    low, high = sorted(ends)
    candidates = (F(floor(low * bottom) + 1, bottom) for bottom in count(1))
    assert simplest_between(low, high, strictly=True) == next(each for each in candidates if each < high)


def test_a_chosen_deletion_by_a_mixture_needs_mixtures():
    game, choices = named("ferguson-dominance-b"), [(COLUMN, 3), (ROW, 2), (ROW, 2), (ROW, 40)]
    assert len(reduce_by_choice(game, choices).deletions) == 1
    assert len(reduce_by_choice(game, choices, mixtures=True).deletions) == 2


@some
@given(games(), st.booleans())
def test_the_working_finds_the_whole_optimal_set_and_what_reduction_loses(game, mixtures):
    certificate, reduction = certify(game, solve(game)), reduce(game, mixtures=mixtures)
    for player, found, reduced in zip(Player, sets_of(game), sets_of(reduction.game), strict=True):
        work, mixes = found.narrowing, found.corners.mixes
        assert found.corners == optima(game, certificate, player)
        assert found.corners.unique == (not work.free)
        for mix in mixes:
            assert work.mix([mix[i] for i in work.free]) == mix
            assert len(work.tight(mix)) >= len(work.free)
        surviving = {
            tuple(mix[i] for i in reduction.kept(player)) for mix in set(mixes) - set(lost(reduction, found))
        }
        assert surviving == set(reduced.corners.mixes)


@given(games(rows=(2, 3), square=True))
def test_oddments_are_accepted_only_when_right_and_always_when_every_strategy_is_needed(game):
    solution = oddments_solution(oddments(game, ROW), oddments(game, COLUMN))
    if solution:
        assert_optimal(game, solution)
    if all(found.corners.unique and all(found.corners.mixes[0]) for found in sets_of(game)):
        assert solution == solve(game)
    if game.shape == (2, 2) and not play_safe(game).stable:
        assert formula(game).results == (
            solution.row_strategy[0],
            solution.column_strategy[0],
            solution.value,
        )


@some
@given(games(square=True), st.integers(-3, 3))
def test_a_skew_symmetric_game_has_its_centre_as_value_and_shared_optima(seed, centre):
    a, size = seed.payoffs, range(len(seed.rows))
    game = Game([[a[i][j] - a[j][i] + centre for j in size] for i in size])
    assert skew(game).breach is None
    assert skew(game).centre == solve(game).value == centre
    row, column = sets_of(game)
    assert row.corners == column.corners
    assert cycle(game) is None or row.corners.mixes == (cycle(game).mix,)
    assert (skew(seed).breach is None) == (len({a[i][j] + a[j][i] for i in size for j in size}) == 1)


@some
@given(games())
def test_equal_totals_make_even_mixes_optimal(seed):
    (height, width), sums = seed.shape, totals(seed)
    game = Game(
        [
            [a - sums.rows[i] / width - sums.columns[j] / height for j, a in enumerate(row)]
            for i, row in enumerate(seed.payoffs)
        ]
    )
    assert_optimal(game, totals(game).solution)
    if sums.solution:
        assert_optimal(seed, sums.solution)


def inside(polygon, point):
    if len(polygon) < 3:
        return False
    edges = zip(polygon, polygon[1:] + polygon[:1], strict=True)
    return sum(area((a, b, point)) for a, b in edges) == area(polygon)


@some
@given(games(rows=(3, 3), columns=(1, 6)), players)
def test_the_triangle_is_tiled_by_best_replies_and_shaded_by_the_guarantee(own, player):
    game = own.seen_by(player)
    found, lines = triangle(game, player), list(zip(*own.payoffs, strict=True))

    def guarantee(mix):
        return min(dot(mix, line) for line in lines)

    assert sum(area(region.corners) for region in found.regions) == 1
    for region in found.regions:
        assert inside(region.corners, region.centre)
        for mix in region.corners:
            assert sum(mix) == 1
            assert min(mix) >= 0
            assert all(dot(mix, lines[j]) == guarantee(mix) for j in region.replies)
    for a, b in combinations(range(6), 2):
        mix = F(a, 4), F(b - a - 1, 4), F(5 - b, 4)
        for band in found.bands:
            assert inside(band.corners, mix) == (guarantee(mix) >= player.sign * band.level)
    assert found.value == solve(game).value
    assert sorted(found.optimum) == list(optima(game, certify(game, solve(game)), player).mixes)


def test_a_triangle_deletes_no_more_than_it_must():
    game = named("edx-d2-2018-q2")
    assert len(three_left(game, ROW).kept(ROW)) == 3
    assert three_left(game, ROW).deletions[-1].player is ROW
    assert three_left(named("morra"), ROW) is None
    assert three_left(named("aqa-d2-2006-jun-q6"), ROW).deletions == ()
