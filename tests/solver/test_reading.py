"""Spotting a habit in a run of moves."""

from itertools import product

import pytest

from solver import Game, solve
from solver.play.reading import read

PENNIES = Game([[1, -1], [-1, 1]])


@pytest.mark.parametrize(("moves", "memory"), [([0] * 10, 0), ([0, 1] * 5, 1), ([0, 0, 1, 1] * 3, 2)])
def test_a_habit_is_found_by_the_simplest_reader(moves, memory):
    reading = read(PENNIES, solve(PENNIES), moves)
    assert (reading.memory, reading.average) == (memory, -1)


def test_few_of_all_the_ways_that_a_coin_can_fall_are_called_habits():
    solution = solve(PENNIES)
    assert sum(read(PENNIES, solution, moves) is not None for moves in product((0, 1), repeat=10)) < 1024 / 12


def test_repeating_an_optimal_pure_strategy_is_no_weakness():
    game = Game([[2, 5, 2], [0, -3, 1], [2, 3, 2]])
    assert [read(game, solve(game), [row] * 10) is None for row in range(3)] == [True, False, True]
