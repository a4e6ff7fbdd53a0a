"""Counters (Ishi-Tori): two players take turns to remove counters from one pile."""

from dataclasses import dataclass
from fractions import Fraction

MAX_PILE = 100
MAX_TAKE = 20
WITS = 30  # The pile at which the fallible player guesses half of the time.


@dataclass(frozen=True)
class Rules:
    most: int = 3
    last_wins: bool = False

    def takes(self, pile: int) -> range:
        return range(1, min(self.most, pile) + 1)

    @property
    def period(self) -> int:
        return self.most + 1

    @property
    def remainder(self) -> int:
        """The pattern: the player to move loses exactly at `period` × n + `remainder`."""
        return 0 if self.last_wins else 1


@dataclass(frozen=True)
class Position:
    """A pile, for the player who must move. With no counters left the game is already decided."""

    pile: int
    winning: bool
    winning_takes: tuple[int, ...]


def positions(rules: Rules, pile: int) -> tuple[Position, ...]:
    """Every pile from 0 up, each decided by the smaller ones: a move wins if it leaves a losing pile."""
    found = [Position(0, not rules.last_wins, ())]
    for size in range(1, pile + 1):
        takes = tuple(take for take in rules.takes(size) if not found[size - take].winning)
        found.append(Position(size, bool(takes), takes))
    return tuple(found)


def lost_pile(rules: Rules, pile: int) -> int:
    """The largest losing pile that is at most `pile`, raised if need be so that there is a game to play."""
    return max(pile - (pile - rules.remainder) % rules.period, rules.period + rules.remainder)


def guessing(pile: int) -> Fraction:
    """How often the fallible player takes a number at random. Large piles are harder to think about."""
    return Fraction(pile, pile + WITS)


@dataclass(frozen=True)
class Prospect:
    """A move, and the probability of going on to win with the best play afterwards."""

    take: int
    leaves: int
    against_perfect: Fraction
    slip: Fraction  # The probability that the fallible player's very next move throws away a win.
    against_fallible: Fraction


def prospects(rules: Rules, pile: int) -> tuple[Prospect, ...]:
    """Each move from `pile`, against a perfect player and against one who sometimes guesses."""
    table = positions(rules, pile)
    to_move = [Fraction(table[0].winning)]  # Our chance at each pile when it is our turn,
    waiting = [1 - to_move[0]]  # and when it is theirs.
    slips = [Fraction(0)]
    for position in table[1:]:
        size, takes = position.pile, rules.takes(position.pile)
        guess = guessing(size)
        blind, careful = (
            sum((to_move[size - take] for take in choices), Fraction(0)) / len(choices)
            for choices in (takes, position.winning_takes or takes)
        )
        to_move.append(max(waiting[size - take] for take in takes))
        waiting.append(guess * blind + (1 - guess) * careful)
        slips.append(position.winning * guess * (1 - Fraction(len(position.winning_takes), len(takes))))
    return tuple(
        Prospect(pile - left, left, Fraction(not table[left].winning), slips[left], waiting[left])
        for left in (pile - take for take in rules.takes(pile))
    )
