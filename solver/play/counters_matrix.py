"""Counters as a pay-off matrix. A strategy is a plan: what to take from each pile that can come up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from .counters import Rules, positions

Plan = tuple[tuple[int, int], ...]  # (pile, take), largest pile first, wherever there is a choice.
_Choices = Sequence[Sequence[int]]  # The takes allowed at each pile.


@dataclass(frozen=True)
class Plans:
    pile: int
    obvious: int  # Nobody misses a win with this many counters or fewer. 0 if every plan is listed.
    first: tuple[Plan, ...]
    second: tuple[Plan, ...]
    payoffs: tuple[tuple[int, ...], ...]  # 1 if the first player wins, and -1 if not.


def plans(rules: Rules, pile: int, limit: int) -> Plans | None:
    """The game with at most `limit` plans a player, or None if it has too many.

    If need be, plans that miss a win at the very end are left out, which never changes who wins.
    """
    table = positions(rules, pile)
    for obvious in range(min(rules.most + rules.remainder, pile - 1) + 1):
        choices = [(p.pile <= obvious and p.winning_takes) or rules.takes(p.pile) for p in table]
        first, second = (
            tuple(islice(_plans(choices, frozenset(starts)), limit + 1))
            for starts in ([pile], [pile - take for take in choices[pile]])
        )
        if max(len(first), len(second)) <= limit:
            payoffs = tuple(tuple(_outcome(rules, choices, a, b) for b in second) for a in first)
            return Plans(pile, obvious, first, second, payoffs)
    return None


def _plans(choices: _Choices, faced: frozenset[int]) -> Iterator[Plan]:
    """Every way to deal with the piles in `faced`, and with those that can follow from them."""
    pile = max(faced, default=0)
    if pile == 0:
        yield ()
        return
    for take in choices[pile]:
        later = faced - {pile} | {pile - take - answer for answer in choices[pile - take]}
        decision = ((pile, take),) if len(choices[pile]) > 1 else ()
        yield from (decision + rest for rest in _plans(choices, later))


def _outcome(rules: Rules, choices: _Choices, first: Plan, second: Plan) -> int:
    pile, turn = len(choices) - 1, 0
    while pile:
        pile -= dict((first, second)[turn % 2]).get(pile, choices[pile][0])
        turn += 1
    return 1 if (turn % 2 == 1) == rules.last_wins else -1
