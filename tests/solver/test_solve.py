import random
from fractions import Fraction as F
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import games as hard
from solver import Game, Solution, solve
from solver.engine import fixed_point_simplex, float_guess
from solver.engine import solve as optimal
from solver.engine.basis import Basis, solution_at
from solver.engine.certificate import certify, check
from solver.engine.integer_simplex import by_pivoting
from solver.game import Player
from solver.methods import extreme_optima
from solver.route import route
from tests.support.games import FRACTIONS, assert_optimal, games, named


def random_game(size, entry, seed=1):
    source = random.Random(seed)
    return Game([[entry(source) for _ in range(size)] for _ in range(size)])


def test_the_documented_call():
    assert solve([[3, -2], [-1, 2]]) == Solution(F(1, 2), (F(3, 8), F(5, 8)), (F(1, 2), F(1, 2)))


@given(games(rows=(1, 7), columns=(1, 7)))
def test_the_worked_route_and_solve_agree(game):
    fast, worked = solve(game), route(game).solution
    assert_optimal(game, fast)
    assert_optimal(game, worked)
    assert fast.value == worked.value


@given(games(), FRACTIONS, st.integers(1, 9), st.randoms())
def test_the_value_follows_shifts_scales_shuffles_and_swaps(game, shift, scale, source):
    value = solve(game).value
    assert solve([[scale * a + shift for a in row] for row in game.payoffs]).value == scale * value + shift
    assert solve(game.keeping(*(source.sample(range(n), n) for n in game.shape))).value == value
    assert solve(game.seen_by(Player.COLUMN)).value == -value


@pytest.mark.parametrize(
    "wrong",
    [
        Solution(F(1), (F(3, 8), F(5, 8)), (F(1, 2), F(1, 2))),
        Solution(F(1, 2), (F(5, 8), F(3, 8)), (F(1, 2), F(1, 2))),
        Solution(F(1, 2), (F(3, 8), F(5, 8)), (F(1), F(0))),
        Solution(F(1), (F(3, 4), F(5, 4)), (F(1), F(1))),
    ],
)
def test_a_wrong_answer_is_never_returned(wrong, monkeypatch):
    monkeypatch.setattr(optimal, "by_pivoting", lambda game: wrong)
    with pytest.raises(ArithmeticError):
        solve([[3, -2], [-1, 2]])


def test_negative_weights_are_no_certificate():
    assert not check(Game([[1], [1]]), Solution(F(1), (F(2), F(-1)), (F(1),))).holds


@pytest.mark.parametrize(
    "entry",
    [
        lambda source: source.randint(-99, 99),
        lambda source: source.randint(0, 1),
        lambda source: F(source.randint(-99, 99), source.randint(1, 9)),
        lambda source: 7,
        lambda source: source.randint(0, 1) + F(source.randint(0, 9), 10**25),
        lambda source: source.randint(-9, 9) * 10 ** source.randint(0, 30),
        lambda source: source.randint(-9, 9) or 10**400 * (source.random() < 0.1),
    ],
    ids=["plain", "degenerate", "fractions", "constant", "nearly tied", "badly scaled", "beyond floats"],
)
def test_large_games_are_exact(entry):
    game = random_game(22, entry)
    assert_optimal(game, solve(game))


def test_floating_point_proposes_the_exact_answer_to_an_ordinary_game():
    game = random_game(30, lambda source: source.randint(-99, 99))
    assert solution_at(game, float_guess.propose(game)) == by_pivoting(game)


@pytest.mark.parametrize("shape", [(26, 26), (3, 90), (90, 3), (1, 210), (210, 1)], ids=str)
@pytest.mark.parametrize("kind", hard.KINDS)
def test_hard_games_need_no_slow_pivoting(kind, shape, monkeypatch):
    monkeypatch.delattr(optimal, "by_pivoting")
    game = hard.random_game(kind, *shape)
    assert_optimal(game, solve(game))


def test_rescaling_mends_rows_and_columns_on_different_scales():
    game = hard.random_game("badly scaled: rows and columns", 40, 40)
    assert_optimal(game, solution_at(game, float_guess.propose(game)))


@pytest.mark.parametrize("kind", ["nearly tied: twin strategies", "badly scaled: every entry"])
def test_more_places_mend_what_floating_point_gets_wrong(kind):
    game = hard.random_game(kind, 40, 40)
    guess = float_guess.propose(game)
    candidate = solution_at(game, guess)
    assert candidate is None or not check(game, candidate).holds
    assert_optimal(game, solution_at(game, next(fixed_point_simplex.refinements(game, guess))))


@given(games(rows=(1, 7), columns=(1, 7)), st.randoms())
def test_refining_succeeds_from_any_start(game, source):
    size = source.randint(0, min(game.shape))
    start = Basis(*(tuple(source.sample(range(n), size)) for n in game.shape))
    assert_optimal(game, solution_at(game, next(fixed_point_simplex.refinements(game, start))))


@pytest.mark.parametrize(
    "wrong", [None, Basis((), ()), Basis((0,), (0,)), Basis((0, 1), (0, 1)), Basis((0,), (0, 2))]
)
def test_exact_pivoting_has_the_last_word(wrong, monkeypatch):
    monkeypatch.setattr(float_guess, "propose", lambda game: wrong)
    monkeypatch.setattr(fixed_point_simplex, "refinements", lambda game, start: [wrong] if wrong else [])
    game = hard.random_game("degenerate: every strategy twice", 16, 16)
    assert_optimal(game, solve(game))


def corners_by_brute_force(game, value):
    """Every way to make as many constraints tight as there are unknowns."""
    from flint import fmpq, fmpq_mat

    size = len(game.rows)
    limits = [[F(i == k) for i in range(size)] for k in range(size)]
    limits += [[a - value for a in column] for column in zip(*game.payoffs, strict=True)]
    for tight in combinations(limits, size - 1):
        matrix = fmpq_mat([[1] * size] + [[fmpq(a.numerator, a.denominator) for a in row] for row in tight])
        if matrix.det():
            mix = tuple(F(str(matrix.inv()[i, 0])) for i in range(size))
            if all(sum(a * p for a, p in zip(row, mix, strict=True)) >= 0 for row in limits):
                yield mix


@given(games(), st.sampled_from(Player))
def test_optima_match_brute_force(game, player):
    solution = solve(game)
    expected = set(corners_by_brute_force(game.seen_by(player), solution.value_to(player)))
    assert extreme_optima.optima(game, certify(game, solution), player) == extreme_optima.Optima(
        tuple(sorted(expected)), True
    )


@pytest.mark.parametrize("limit", ["optima.MAX_LISTED", "optima._Budget.left"])
def test_a_cut_short_list_of_optima_says_so(limit, monkeypatch):
    game = named("morra")
    certificate = route(game).certificate
    whole = extreme_optima.optima(game, certificate, Player.ROW)
    monkeypatch.setattr(f"solver.methods.extreme_{limit}", 1)
    short = extreme_optima.optima(game, certificate, Player.ROW)
    assert not short.complete
    assert len(short.mixes) == 1
    assert set(short.mixes) < set(whole.mixes)
