"""The computer's players, with seeded random sources."""

import gc
from fractions import Fraction
from itertools import cycle, product
from random import Random
from sys import getsizeof
from types import FunctionType, ModuleType

import pytest

from lessons.examples import EXAMPLES
from lessons.play.matches import MAX_PLAYED, CountersMatch, Match, MatchSetup, rounds_between, simulate
from lessons.play.opponents import KINDS, MYSTERY, Learner, optimal
from solver import Game, solve
from solver.game import Player
from solver.play.counters import Rules, positions, prospects
from solver.play.score import Tally, bands

RPS = EXAMPLES["rock-paper-scissors"].draft.game
GAMES = [EXAMPLES[key].draft.game for key in ("weighted-rock-paper-scissors", "polite-morra", "tennis-serve")]


class Cycler:
    def __init__(self, moves):
        self.choose = cycle(moves).__next__

    def observe(self, own, other):
        pass


def score(game, row, column, rounds):
    tally = Tally(game)
    tally.add(rounds_between(row, column, rounds))
    return tally.score


@pytest.mark.parametrize("against", KINDS)
@pytest.mark.parametrize("player", Player)
def test_the_optimal_mix_holds_the_value(against, player):
    for game in GAMES:
        own, source = game.seen_by(player), Random(1)
        rival = KINDS[against].make(game.seen_by(player.opponent), source)
        result, solution = score(own, optimal(own, source), rival, 4000), solve(own)
        (band,) = bands(own, solution.row_strategy, None, [result])
        assert band.centre >= solution.value
        assert result.average >= solution.value - 2 * band.reach


@pytest.mark.parametrize(
    "moves", ["0", "1", "01", "012", "210", "0011", "001122", "0001", "0102", "00000012"]
)
def test_the_learner_beats_constant_and_cyclic_players(moves):
    assert score(RPS, Learner(RPS, Random(2)), Cycler(list(map(int, moves))), 300).average > Fraction(4, 5)


@pytest.mark.parametrize("player", Player)
def test_the_learner_nearly_always_finds_the_best_reply_in_other_games(player):
    for game in GAMES:
        own = game.seen_by(player)
        for moves in ([0], range(len(own.columns))):
            most = sum(max(row[j] for row in own.payoffs) for j in moves) / len(moves)
            result = score(own, Learner(own, Random(3)), Cycler(moves), 400)
            assert most - result.average <= (most - solve(own).value) / 5


def test_the_learner_beats_a_player_who_answers_its_last_move():
    match, move = Match(RPS, Player.ROW, "learner", Random(4)), 0
    for _ in range(300):
        match.play(move)
        move = (match.recent[-1][1] + 1) % 3
    assert match.tally.score.average < Fraction(-4, 5)


def test_the_child_throws_rock_until_paper_has_won_several_times():
    match, thrown = Match(RPS, Player.ROW, "child", Random(5)), ""
    for move in [0] * 30 + [1] * 20:
        match.play(move)
        thrown += "RPS"[match.recent[-1][1]]
    assert thrown.startswith("R" * 36)
    assert thrown.lstrip("R").startswith("S" * 8)


@pytest.mark.parametrize("against", [*KINDS, MYSTERY])
def test_the_computers_move_never_depends_on_the_current_one(against):
    def answer(moves):
        match = Match(RPS, Player.COLUMN, against, Random(6))
        for move in moves:
            match.play(move)
        return match.recent[-1][1]

    past = Random(7).choices(range(3), k=25)
    assert all(len({answer([*past[:n], move]) for move in range(3)}) == 1 for n in range(25))


def test_the_mystery_can_be_any_kind():
    assert {Match(RPS, Player.ROW, MYSTERY, Random(seed)).kind.key for seed in range(20)} == KINDS.keys()


def test_a_long_match_on_the_largest_game_stays_under_a_megabyte():
    source = Random(8)
    game = Game([[source.randrange(-(10**39), 10**39) for _ in range(12)] for _ in range(12)])
    match = Match(game, Player.ROW, "learner", source)
    for _ in range(MAX_PLAYED + 1):
        match.play(source.randrange(12))
    assert match.tally.score.rounds == MAX_PLAYED
    sizes, waiting = {}, [match]
    while waiting:
        item = waiting.pop()
        if id(item) not in sizes and not isinstance(item, type | ModuleType | FunctionType):
            sizes[id(item)] = getsizeof(item)
            waiting += gc.get_referents(item)
    assert 100_000 < sum(sizes.values()) < 800_000


@pytest.mark.parametrize("rival", [(Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)), None])
def test_simulations_repeat_with_their_seed_and_usually_end_in_the_band(rival):
    game = GAMES[0]
    runs = [
        simulate(game, Player.COLUMN, (Fraction(1, 3),) * 3, rival, 100, Random(seed % 60))
        for seed in range(61)
    ]
    assert runs[0] == runs[60] != runs[1]
    assert 52 <= sum(run.bands[-1].holds(run.history[-1].average) for run in runs[:60]) < 60


def test_the_perfect_counters_player_never_lets_a_win_go():
    source = Random(9)
    for most, last_wins, pile, you_start in product((2, 3, 5), (False, True), range(1, 25), (False, True)):
        rules = Rules(most, last_wins)
        match = CountersMatch(MatchSetup(rules, pile, you_start, fallible=False), source)
        while match.left:
            match.play(source.randint(0, most + 1))
        table = positions(rules, pile)
        assert sum(turn.take for turn in match.turns) == pile
        chances = [turn for turn in match.turns if not turn.yours and table[turn.pile].winning]
        assert all(turn.take in table[turn.pile].winning_takes for turn in chances)
        assert not (chances and match.won)


def test_the_fallible_player_loses_as_often_as_is_worked_out():
    rules, source, won = Rules(), Random(10), 0
    best = {
        pile: max(prospects(rules, pile), key=lambda move: move.against_fallible) for pile in range(1, 14)
    }
    for _ in range(2000):
        match = CountersMatch(MatchSetup(rules, 13, you_start=True, fallible=True), source)
        while match.left:
            match.play(best[match.left].take)
        won += match.won
    assert abs(Fraction(won, 2000) - best[13].against_fallible) < Fraction(3, 100)
