"""Counters, against searches that share no code with the solver."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from solver import Game
from solver.methods.play_safe import play_safe
from solver.play.counters import MAX_PILE, MAX_TAKE, Rules, guessing, positions, prospects
from solver.play.counters_matrix import plans

EVERY_RULE = [Rules(most, last) for most, last in product(range(1, MAX_TAKE + 1), (False, True))]


def winner(rules, pile, mover):
    """Minimax over the whole tree of games. The players are 0 and 1."""
    results = [
        (mover if rules.last_wins else 1 - mover) if take == pile else winner(rules, pile - take, 1 - mover)
        for take in range(1, rules.most + 1)
        if take <= pile
    ]
    return mover if mover in results else 1 - mover


def test_small_piles_match_a_search_of_every_game():
    for rules, pile in product(EVERY_RULE[:10], range(1, 12)):
        assert positions(rules, pile)[pile].winning == (winner(rules, pile, 0) == 0)


def test_every_pile_and_rule_matches_the_search_and_the_pattern(monkeypatch):
    monkeypatch.setitem(globals(), "winner", cache(winner))
    for rules in EVERY_RULE:
        for position in positions(rules, MAX_PILE)[1:]:
            pile = position.pile
            assert position.winning == (winner(rules, pile, 0) == 0)
            assert position.winning == (pile % rules.period != rules.remainder)
            assert position.winning_takes == tuple(
                take
                for take in rules.takes(pile)
                if (rules.last_wins if take == pile else winner(rules, pile - take, 1) == 0)
            )


def test_the_classic_game_is_lost_at_4n_plus_1():
    assert [p.pile for p in positions(Rules(), 21) if not p.winning] == [1, 5, 9, 13, 17, 21]


def test_chances_from_five_counters():
    found = prospects(Rules(), 5)
    assert [move.against_perfect for move in found] == [0, 0, 0]
    # It must guess, and guess wrong. From 3 and from 2 one wrong guess is to take them all.
    wrong = [guessing(4) * Fraction(2, 3), guessing(3) * Fraction(2, 3), guessing(2) / 2]
    assert [move.against_fallible for move in found] == [move.slip for move in found] == wrong
    assert max(found, key=lambda move: move.against_fallible).take == 1


@pytest.mark.parametrize("rules", EVERY_RULE[:8])
def test_a_win_is_certain_exactly_when_the_move_is_a_winning_one(rules):
    for pile in range(1, 30):
        for move in prospects(rules, pile):
            wins = move.take in positions(rules, pile)[pile].winning_takes
            assert move.against_perfect == wins == (move.against_fallible == 1)


def test_every_matrix_that_fits_has_a_saddle_point_naming_the_winner():
    for rules, pile in product(EVERY_RULE[:12], range(1, 16)):
        if found := plans(rules, pile, 12):
            safe = play_safe(Game(found.payoffs))
            assert safe.stable
            assert safe.row.level == (1 if positions(rules, pile)[pile].winning else -1)
            assert max(len(found.first), len(found.second)) <= 12


def test_plans_are_left_out_only_when_they_must_be():
    assert [plans(Rules(), pile, 12).obvious for pile in (3, 4, 5)] == [0, 0, 2]
    assert plans(Rules(), 3, 12).payoffs == ((-1, 1), (1, 1), (-1, -1))
    assert plans(Rules(), MAX_PILE, 12) is None
