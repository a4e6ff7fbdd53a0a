"""The working on the Play page, and the reading of mixes."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.examples import EXAMPLES
from lessons.play.best_reply import explain_reply
from lessons.play.counters import as_matrix, explain_counters
from lessons.play.expected_payoff import explain_meeting
from lessons.play.polite_morra import explain_information
from lessons.typed.mixes import read_mix, write_choice
from solver import Game, InputError
from solver.algebra import pure
from solver.game import Player
from solver.play.best_reply import best_reply
from solver.play.counters import MAX_TAKE, Rules
from solver.play.counters_matrix import plans
from solver.play.expected_payoff import advantage, meet
from tests.solver.test_playing import RPS, mixes
from tests.support.games import games, numbers
from tests.support.reading import false_lines, words


@settings(max_examples=60)
@given(games(), st.sampled_from(Player), st.data())
def test_every_line_of_arithmetic_is_true(game, player, data):
    x, y = (data.draw(mixes(size)) for size in game.shape)
    reply = best_reply(game, player, y if player is Player.ROW else x)
    assert not list(false_lines(explain_reply(game, reply)))
    assert not list(false_lines(explain_meeting(game, meet(game, x, y, 30), player)))


def test_the_column_players_reply_is_in_their_own_winnings():
    game = Game([[5, -3, 1], [3, 2, -2], [-1, 1, 3]])
    said = words(explain_reply(game, best_reply(game, Player.COLUMN, pure(2, 3))))
    assert "Colin’s best reply is C1, with an expected pay-off to Colin of 1 a round." in said
    assert "The worst for C1 is a pay-off of -5, if Rose plays R1." in said


def test_polite_morra_in_words():
    game = EXAMPLES["polite-morra"].draft.game
    working = explain_information(game, advantage(game, 4))
    assert not list(false_lines(working))
    assert "(0, 3/5, 2/5, 0) loses 4/99 a round to Rose’s optimal mix, but 8/5" in words(working)
    assert "There is no use for hide 1, echo or hide 2, echo." in words(working)


def test_counters_in_words():
    said = words(explain_counters(Rules(), 15, 15))
    assert "exactly when the pile is 4n + 1" in said
    assert "With 15 counters, the player to move wins by taking 2." in said
    assert "the losing piles are 1, 5, 9, 13 and so on" in said
    assert "the best chance is to take 1" in said
    assert "exactly when the pile is 6n." in words(explain_counters(Rules(5, last_wins=True), 100, 96))


def test_plans_have_names_that_the_editor_keeps():
    assert as_matrix(plans(Rules(), 3, 12)).rows == ("take 1 from 3", "take 2 from 3", "take 3 from 3")
    for most, last_wins, pile in product((1, 2, 3, 4, 11, MAX_TAKE), (False, True), range(1, 15)):
        if found := plans(Rules(most, last_wins), pile, 12):
            assert not as_matrix(found).notices


@pytest.mark.parametrize(
    "typed",
    [
        "1/2,1/4,1/4",
        "(0.5, 0.25, .25)",
        "50% 25 % 25%",
        "2:1:1",
        "½; ¼; ¼",
        " 1 / 2  1/4 1/4 ",
        "1/2,1/4,1/4,",
    ],
)
def test_ways_to_type_a_mix(typed):
    assert read_mix(typed, RPS, Player.ROW) == numbers(["1/2", "1/4", "1/4"])


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("0.33, 0.33, 0.33", "add up to 99/100"),
        ("0:0:0", "add up to 0"),
        ("1/2, 1/2", "3 strategies"),
        ("1, 1, -1", "Scissors is -1"),
        ("1,,0", "Paper is missing"),
        ("1/0, 0, 0", "Rock: “1/0” divides by zero"),
        ("Spock", "no strategy called “Spock”"),
    ],
)
def test_a_bad_mix_is_refused_with_the_cause(typed, message):
    with pytest.raises(InputError, match=message):
        read_mix(typed, RPS, Player.ROW)


def test_any_name_can_be_chosen():
    game = Game([[0]] * 6, ["Optimal", "a", "A", "1, 0", "2", "a"])
    for k in range(6):
        assert read_mix(write_choice(game, Player.ROW, k), game, Player.ROW) == pure(k, 6)
    assert read_mix("equal", game, Player.ROW) == (Fraction(1, 6),) * 6
