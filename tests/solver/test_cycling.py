"""A game on which the simplex method goes round in a circle unless something stops it."""

from fractions import Fraction
from itertools import count

from solver import Game
from solver.engine import fixed_point_simplex, integer_simplex
from solver.engine.basis import solution_at
from solver.engine.certificate import check
from solver.game import Player
from solver.methods.programme import programme
from solver.methods.simplex import follow, initial_tableau, read

# The first pivot ties in every row, and leaves a multiple of Chvátal's cycling example (test_simplex.py).
# Columns 6 and 7 stand in for its slack variables.
GAME = Game(
    [
        [0, -10, 57, 9, 24, 0, 0],
        [0, 0, -53, -41, 204, 20, 0],
        [0, 0, 27, -1, 44, 0, 20],
    ]
)
VALUE = Fraction(-1, 2)


def test_integer_pivoting_does_not_cycle(monkeypatch):
    pivot, pivots = integer_simplex._pivot, count()

    def counted(*arguments):
        assert next(pivots) < 120, "There are only 120 bases, so one has been repeated."
        return pivot(*arguments)

    monkeypatch.setattr(integer_simplex, "_pivot", counted)
    solution = integer_simplex.by_pivoting(GAME)
    assert solution.value == VALUE
    assert check(GAME, solution).holds


def test_the_hand_method_turns_to_blands_rule():
    solution = solution_at(GAME, next(fixed_point_simplex.refinements(GAME, None)))  # This cannot hang.
    lp = programme(GAME, solution, Player.COLUMN, own_matrix=False)
    run = follow(initial_tableau(lp)).finished()
    assert run.last.optimal
    assert any(iteration.guarded for iteration in run.iterations)
    assert read(lp, run.last).solution.value == VALUE


def test_the_fixed_point_method_does_not_cycle():
    """It has no Bland's rule: it perturbs the programme so that there are no ties, and limits its pivots."""
    solution = solution_at(GAME, next(fixed_point_simplex.refinements(GAME, None)))
    assert solution.value == VALUE
    assert check(GAME, solution).holds
