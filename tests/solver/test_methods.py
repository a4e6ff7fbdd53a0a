"""Each hand method, against its definition and against `solve`."""

from fractions import Fraction as F
from itertools import pairwise, permutations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.linalg import matrix_rank
from scipy.optimize import linprog

from solver import Game, solve
from solver.game import Player
from solver.methods.dominance import deletable, reduce, reduce_by_choice, standoffs
from solver.methods.equalising import Outcome, equalise, equalised_solution
from solver.methods.graphical import Peak, graph, guarantee
from solver.methods.play_safe import chase, play_safe
from solver.methods.programme import programme, reply_equations
from tests.support.games import assert_optimal, games, named

players = st.sampled_from(Player)


@given(games())
def test_saddle_points_are_least_in_their_row_and_greatest_in_their_column(game):
    matrix, safe = game.payoffs, play_safe(game)
    assert list(safe.saddle_points) == [
        (i, j)
        for i, row in enumerate(matrix)
        for j, entry in enumerate(row)
        if min(row) == entry == max(other[j] for other in matrix)
    ]
    assert safe.row.level <= solve(game).value <= safe.column.level


@given(games(rows=(2, 5), columns=(2, 5)))
def test_the_chase_gains_at_every_switch_and_comes_round(game):
    switches = chase(game)
    assert bool(switches) != play_safe(game).stable
    for switch in switches:
        (i, j), (k, m) = switch.start, switch.end
        assert j == m if switch.player is Player.ROW else i == k
        assert switch.player.sign * (game.payoffs[k][m] - game.payoffs[i][j]) > 0
    assert all(one.end == other.start for one, other in pairwise(switches))
    assert not switches or switches[-1].end in [switch.start for switch in switches]


@given(games(), st.booleans())
def test_reduction_keeps_the_value_and_leaves_nothing_dominated(game, strict_only):
    reduction = reduce(game, strict_only=strict_only)
    assert_optimal(game, reduction.restore(solve(reduction.game)))
    assert not strict_only or all(deletion.strict for deletion in reduction.deletions)
    for player in Player:
        own = reduction.game.seen_by(player).payoffs
        for one, other in permutations(own, 2):
            least_gain = min(a - b for a, b in zip(one, other, strict=True))
            assert least_gain <= 0 if strict_only else least_gain < 0
        assert strict_only or len(list(standoffs(reduction, player))) == comb(len(own), 2)


def test_the_column_player_deletes_the_larger_column():
    (deletion,) = reduce(Game([[1, 2, 3], [2, 0, 3]])).deletions
    assert (deletion.player, deletion.worse, deletion.strict) == (Player.COLUMN, 2, True)


def test_only_one_of_two_identical_strategies_goes():
    game = Game([[1, 0], [1, 0], [0, 1]])
    assert reduce(game).kept(Player.ROW) == (0, 2)
    chosen = reduce_by_choice(game, [(Player.ROW, 0), (Player.ROW, 1)])
    assert chosen.kept(Player.ROW) == (1, 2)
    assert not deletable(chosen)


@given(games(rows=(2, 2), columns=(1, 7)), players)
def test_the_graph_solves_the_game_for_either_player(game, player):
    game = game.seen_by(player)
    drawn = graph(game, player)
    assert_optimal(game, drawn.solution)
    for stop in (*drawn.landmarks, *(guarantee(drawn.lines, F(k, 12)) for k in range(13))):
        assert (stop.height == drawn.value) == (drawn.low.p <= stop.p <= drawn.high.p)
        assert stop.height <= drawn.value


@pytest.mark.parametrize(
    ("matrix", "peak", "low", "high", "used"),
    [
        ([[-2, 0, 3], [4, 1, -1]], Peak.CROSSING, F(2, 5), F(2, 5), (1, 2)),
        ([[1, 0, 3], [1, 3, 0]], Peak.FLAT, F(1, 3), F(2, 3), (0,)),
        ([[3, 4], [2, 1]], Peak.END, 1, 1, (0,)),
        ([[4, 3, -1], [0, 1, 5]], Peak.CROSSING, F(1, 2), F(1, 2), (0, 2)),
    ],
)
def test_kinds_of_peak(matrix, peak, low, high, used):
    drawn = graph(Game(matrix), Player.ROW)
    assert (drawn.peak, drawn.low.p, drawn.high.p, drawn.used) == (peak, low, high, used)


@given(games(square=True))
def test_equalising_equalises_and_each_equation_follows_from_its_sources(game):
    both = [equalise(game, player) for player in Player]
    for work in both:
        known = {e.number: (*e.coefficients, e.constant) for e in work.equations}
        for equation in (e for _, new in work.eliminations for e in new):
            (a, first), (b, second) = equation.sources
            known[equation.number] = (*equation.coefficients, equation.constant)
            combined = (a * x + b * y for x, y in zip(known[first], known[second], strict=True))
            assert tuple(equation.scale * x for x in combined) == known[equation.number]
        if work.weights:
            assert sum(work.weights) == 1
            results = {sum(p * a for p, a in zip(work.weights, row, strict=True)) for row in work.payoffs}
            assert results == {work.value}
    if solution := equalised_solution(*both):
        assert_optimal(game, solution)


@pytest.mark.parametrize(
    ("identifier", "outcome"),
    [
        ("weighted-rock-paper-scissors", Outcome.MIX),
        ("awkward-18", Outcome.NEGATIVE),
        ("morra", Outcome.INCONSISTENT),
        ("ferguson-magic-square", Outcome.UNDETERMINED),
    ],
)
def test_outcomes_of_equalising(identifier, outcome):
    assert outcome in {equalise(named(identifier), player).outcome for player in Player}


@given(games(), players, st.booleans(), st.booleans())
def test_the_programme_as_written_has_the_optimum_it_reports(game, player, own_matrix, positive):
    lp = programme(game, solve(game), player, own_matrix=own_matrix, positive=positive)
    least = min(map(min, lp.constraints))
    assert least > 0 if positive else least >= 0
    assert lp.value > 0
    sign = 1 if lp.maximising else -1
    matrix = [[-sign * float(a) for a in row] for row in lp.constraints]
    found = linprog([sign] * len(lp.mix), A_ub=matrix, b_ub=[-sign] * len(matrix))
    assert sign * found.fun == pytest.approx(float(lp.scaled_total))
    assert sum(lp.scaled) == lp.scaled_total
    assert (min if lp.maximising else max)(lp.payoffs) == lp.value


@pytest.mark.parametrize(
    ("matrix", "shift"), [([[3, -2], [-1, 2]], 2), ([[3, 1], [0, 2]], 0), ([[-2, 1], [-2, 3]], 3), ([[0]], 1)]
)
def test_the_shift_is_the_least_that_makes_the_value_positive(matrix, shift):
    assert programme(Game(matrix), solve(matrix), Player.ROW).shift == shift


@given(games())
def test_the_reply_equations_know_whether_they_fix_the_mix(game):
    solution = solve(game)
    found = reply_equations(game, solution)
    assert all(q == 0 or j in found.columns for j, q in enumerate(solution.column_strategy))
    used = [row for row, p in zip(game.payoffs, solution.row_strategy, strict=True) if p]
    system = [[float(row[j]) for j in found.columns] for row in used] + [[1] * len(found.columns)]
    assert found.determined == (matrix_rank(system) == len(found.columns))
