"""A match that is put away and taken up again, and what its debrief says."""

from random import Random

import pytest

from lessons.examples import EXAMPLES
from lessons.play.debrief import explain_match, find_habit
from lessons.play.matches import Match, MatchSetup
from lessons.play.saved import read_counters, read_match, write_match
from lessons.render.text import PLAIN
from lessons.steps.scene import Scene
from solver.game import Player
from solver.play.counters import Rules

RPS = EXAMPLES["rock-paper-scissors"].draft.game


def played(moves, against="learner", seed=1):
    match = Match(RPS, Player.ROW, against, Random(seed))
    for move in moves:
        match.play(int(move))
    return match


def habit_in(match):
    return find_habit(Scene.of(RPS), Player.ROW, match.played, match.solution.row_strategy)


def resumed(saved, against, seed=2):
    return read_match(saved, RPS, Player.ROW, against, Random(seed))


def test_what_is_saved_does_not_settle_the_sealed_move():
    saved, answers = write_match(played("012", "optimal")), set()
    for seed in range(20):
        match = resumed(saved, "optimal", seed)
        match.play(0)
        answers.add(match.played[-1][1])
    assert answers == {0, 1, 2}


def test_a_resumed_learner_remembers_the_pattern():
    match = resumed(write_match(played("012" * 6)), "learner")
    for move in 0, 1, 2:
        match.play(move)
    assert match.played[-3:] == [(0, 1), (1, 2), (2, 0)]


@pytest.mark.parametrize("seed", range(10))
def test_a_resumed_child_loses_patience_when_it_should(seed):
    match = played("1", "child", seed)
    while match.played[-1][1] == 0:
        match = resumed(write_match(match), "child", seed + len(match.played))
        match.play(1)
    assert 6 <= len(match.played) - 1 <= 12


@pytest.mark.parametrize(
    "damage", [{"rounds": "0x"}, {"rounds": "03"}, {"rounds": ""}, {"lot": "1"}, {"of": 1}]
)
def test_a_damaged_match_is_no_match(damage):
    assert resumed(write_match(played("01")) | damage, "learner") is None


@pytest.mark.parametrize("takes", [[4], [0], [3, 3], ["1"], [True], None])
def test_illegal_counters_are_no_game(takes):
    setup, saved = MatchSetup(Rules(3, False), 5, True, False), {"of": [5, 3, False, True, False]}
    assert read_counters(saved | {"takes": [1, 3]}, setup, Random(1)).left == 1
    assert read_counters(saved | {"takes": takes}, setup, Random(1)) is None


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("01" * 6, "the same cycle: Rock then Paper"),
        ("20" + "0012" * 4, "the same cycle: Rock, Rock, Paper then Scissors"),
        ("000100020000", "a favourite: Rock, 10 times out of 12"),
        ("0122011012201012110120", "After you played Rock, your next move was Paper 6 times out of 6"),
    ],
)
def test_the_debrief_names_the_pattern(moves, said):
    assert said in PLAIN.text(habit_in(played(moves, "optimal")).words)


def test_the_debrief_counts_the_punishment():
    match = played("0" * 12)
    lost, won = (sum(answer == each for _, answer in match.played) for each in (1, 2))
    said = PLAIN.text(explain_match(RPS, match, habit_in(match))[0])
    assert f"in 12 rounds, and the computer had the best answer in {lost} of them" in said
    assert lost > won
    assert "In those rounds you averaged" in said


def test_random_play_is_seldom_accused_of_a_habit():
    matches = [played(Random(seed).choices("012", k=30), "optimal", 1000 + seed) for seed in range(60)]
    assert sum(habit_in(match) is not None for match in matches) <= 9
