"""Best replies, meetings of mixes, dice, bands and fictitious play."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.examples import EXAMPLES
from solver import Game, solve
from solver.game import Player
from solver.play.best_reply import best_reply
from solver.play.expected_payoff import advantage, meet
from solver.play.fictitious_play import fictitious_play
from solver.play.sampling import recipe, sampler
from solver.play.score import Band, Tally, bands
from tests.support.games import games, numbers

RPS = EXAMPLES["rock-paper-scissors"].draft.game
few = settings(max_examples=40)


def mixes(size, top=4):
    weights = st.lists(st.integers(0, top), min_size=size, max_size=size).filter(any)
    return weights.map(lambda drawn: tuple(Fraction(weight, sum(drawn)) for weight in drawn))


def wins(game, player, own, other):
    x, y = (own, other) if player is Player.ROW else (other, own)
    cells = product(range(len(x)), range(len(y)))
    return player.sign * sum(x[i] * game.payoffs[i][j] * y[j] for i, j in cells)


def units(size):
    return [[int(k == index) for k in range(size)] for index in range(size)]


@few
@given(games(), st.sampled_from(Player), st.data())
def test_a_best_reply_and_its_blends(game, player, data):
    belief = data.draw(mixes(len(game.strategies(player.opponent))))
    reply = best_reply(game, player, belief)
    expected = [wins(game, player, unit, belief) for unit in units(len(game.strategies(player)))]
    assert list(reply.expected) == expected
    assert list(reply.best) == [k for k, amount in enumerate(expected) if amount == max(expected)]
    assert reply.top == max(expected)
    assert reply.value == solve(game).value_to(player)
    assert min(reply.gain, reply.risk) >= 0
    assert (reply.gain == 0) == (reply.risk == 0)
    for start, end in pairwise(reply.corners):
        middle = reply.blend((start.share + end.share) / 2)
        mix = middle.outlook.mix
        assert middle.gain == wins(game, player, mix, belief) - wins(game, player, reply.optimal.mix, belief)
        assert middle.risk == reply.value - min(wins(game, player, mix, u) for u in units(len(belief)))
        assert 2 * middle.risk == start.risk + end.risk


def test_paper_beats_the_child_until_it_turns_to_scissors():
    reply = best_reply(RPS, Player.ROW, numbers("100"))
    assert (reply.best, reply.gain, reply.safest.worst, reply.safest.worst_at) == ((1,), 1, -1, (2,))


def test_polite_morra():
    found = advantage(EXAMPLES["polite-morra"].draft.game, 4)
    assert (found.before.value, found.after.value, found.worth) == (0, Fraction(4, 99), Fraction(4, 99))
    assert [99 * p for p in found.after.row_strategy] == [0, 56, 40, 0, 0, 2, 0, 1]
    assert [99 * q for q in found.after.column_strategy] == [28, 30, 21, 20]
    assert found.extra_share == Fraction(3, 99)
    habit = found.habits[0]
    assert habit.meeting.column_mix == numbers(["0", "3/5", "2/5", "0"])
    assert (habit.meeting.expected, habit.punishment) == (Fraction(4, 99), Fraction(8, 5))
    assert habit.punished_by == (7,)


@few
@given(games(), st.data())
def test_a_meeting_adds_up(game, data):
    x, y = (data.draw(mixes(size)) for size in game.shape)
    meeting = meet(game, x, y, 20)
    assert meeting.total == 20 * wins(game, Player.ROW, x, y)
    assert sum(term.count for term in meeting.terms) == sum(meeting.counts(Player.COLUMN)) == 20


@few
@given(st.integers(1, 6).flatmap(lambda size: mixes(size, 12) | mixes(size, 5000)))
def test_every_roll_of_the_dice_adds_up_to_the_mix(mix):
    found = recipe(mix)
    moves = Counter(map(found.read, product(range(1, 7), repeat=found.dice)))
    assert found.kept == found.rolls - moves[None] > moves[None]
    assert tuple(Fraction(moves[k], found.kept) for k in range(len(mix))) == found.mix
    assert found.exact == (found.mix == mix)
    assert max(abs(a - b) for a, b in zip(mix, found.mix, strict=True)) < Fraction(1, 1296)


def test_a_sampler_gives_each_strategy_its_share_of_the_source():
    source = iter(range(8))
    draw = sampler(numbers(["1/4", "0", "1/8", "5/8"]), lambda _: next(source))
    assert [draw() for _ in range(8)] == [0, 0, 2, 3, 3, 3, 3, 3]


@few
@given(games(), st.integers(1, 450))
def test_fictitious_play_brackets_the_value(game, rounds):
    learning, value = fictitious_play(game, rounds), solve(game).value
    last, (height, width) = learning.stages[-1], game.shape
    assert all(stage.lower <= value <= stage.upper for stage in learning.stages)
    assert last.rounds == rounds
    assert rounds * last.lower == min(
        wins(game, Player.ROW, learning.row_counts, unit) for unit in units(width)
    )
    assert rounds * last.upper == max(
        wins(game, Player.ROW, unit, learning.column_counts) for unit in units(height)
    )


def test_fictitious_play_closes_in():
    last = fictitious_play(RPS, 10_000).stages[-1]
    assert last.upper - last.lower < Fraction(1, 40)


def test_a_tally_thins_its_history_and_keeps_the_total():
    tally = Tally(Game([["1/2", -1]]))
    tally.add([(0, 0), (0, 0), (0, 0), (0, 1)] * 1251)
    assert len(tally.history) <= 200
    assert tally.history[-1] == tally.score
    assert (tally.score.rounds, tally.score.average) == (5004, Fraction(1, 8))


def test_a_band_is_two_standard_deviations_rounded_up():
    reaches = [Band(Fraction(0), Fraction(variance)).reach for variance in ("0", "1", "2", "1/30000", "1e60")]
    assert reaches == list(numbers(["0", "2", "2.9", "0.012", "2e30"]))
    tally, third = Tally(RPS), (Fraction(1, 3),) * 3
    tally.add([(0, 1)] * 6)
    assert bands(RPS, numbers("100"), third, [tally.score]) == (Band(0, Fraction(1, 9)),)
    assert bands(RPS, numbers("100"), None, [tally.score]) == (Band(-1, 0),)
