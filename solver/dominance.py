"""Deleting dominated strategies. Every index refers to the original game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, permutations

from .algebra import spread
from .certificate import Solution
from .game import Game, Player


@dataclass(frozen=True)
class Comparison:
    """The printed entries of two strategies against the opponent's strategy `against`."""

    against: int
    first: Fraction
    second: Fraction


@dataclass(frozen=True)
class Dominance:
    """`player` never does worse with `better` than with `worse`."""

    player: Player
    better: int
    worse: int
    comparisons: tuple[Comparison, ...]  # `better` first.

    @property
    def strict(self) -> bool:
        return all(pair.first != pair.second for pair in self.comparisons)

    @property
    def identical(self) -> bool:
        return all(pair.first == pair.second for pair in self.comparisons)


@dataclass(frozen=True)
class Standoff:
    """Neither strategy dominates the other, because each is strictly better somewhere."""

    player: Player
    first: int
    second: int
    first_wins: Comparison  # `first` first.
    second_wins: Comparison  # `second` first.


@dataclass(frozen=True)
class Reduction:
    """A game after some deletions, in order."""

    original: Game
    deletions: tuple[Dominance, ...] = ()

    def kept(self, player: Player) -> tuple[int, ...]:
        gone = {deletion.worse for deletion in self.deletions if deletion.player is player}
        return tuple(i for i in range(len(self.original.strategies(player))) if i not in gone)

    @property
    def game(self) -> Game:
        return self.original.keeping(self.kept(Player.ROW), self.kept(Player.COLUMN))

    def after(self, count: int) -> Reduction:
        return replace(self, deletions=self.deletions[:count])

    def then(self, deletion: Dominance) -> Reduction:
        return replace(self, deletions=(*self.deletions, deletion))

    def restore(self, solution: Solution) -> Solution:
        """A solution of the reduced game as one of the original: deleted strategies get probability 0."""
        row, column = (
            spread(solution.strategy(player), self.kept(player), len(self.original.strategies(player)))
            for player in Player
        )
        return Solution(solution.value, row, column)


def dominances(reduction: Reduction) -> Iterator[Dominance]:
    """Every pair of remaining strategies in which one makes the other unnecessary."""
    for player in Player:
        own = reduction.original.seen_by(player).payoffs
        replies = reduction.kept(player.opponent)
        for better, worse in permutations(reduction.kept(player), 2):
            if all(own[better][k] >= own[worse][k] for k in replies):  # Identical ones count: either may go.
                comparisons = tuple(_compare(reduction.original, player, better, worse, k) for k in replies)
                yield Dominance(player, better, worse, comparisons)


def deletable(reduction: Reduction) -> dict[tuple[Player, int], Dominance]:
    """Each strategy that may go now, with the strongest reason: strict ones first, rows before columns."""
    found: dict[tuple[Player, int], Dominance] = {}
    for dominance in sorted(dominances(reduction), key=_preference):
        found.setdefault((dominance.player, dominance.worse), dominance)
    return found


def reduce(game: Game, *, strict_only: bool = False) -> Reduction:
    """Delete dominated strategies until there are none."""
    reduction = Reduction(game)
    while (best := next(iter(deletable(reduction).values()), None)) and (best.strict or not strict_only):
        reduction = reduction.then(best)
    return reduction


def reduce_by_choice(game: Game, choices: Iterable[tuple[Player, int]]) -> Reduction:
    """Delete the chosen strategies in order, stopping at the first that is not dominated."""
    reduction = Reduction(game)
    for choice in choices:
        dominance = deletable(reduction).get(choice)
        if dominance is None:
            break
        reduction = reduction.then(dominance)
    return reduction


def advantage(reduction: Reduction, player: Player, first: int, second: int) -> Comparison | None:
    """A reply against which `first` is strictly better, so that `second` does not dominate it."""
    for reply in reduction.kept(player.opponent):
        pair = _compare(reduction.original, player, first, second, reply)
        if player.sign * (pair.first - pair.second) > 0:
            return pair
    return None


def standoffs(reduction: Reduction, player: Player) -> Iterator[Standoff]:
    for first, second in combinations(reduction.kept(player), 2):
        first_wins = advantage(reduction, player, first, second)
        second_wins = advantage(reduction, player, second, first)
        if first_wins and second_wins:
            yield Standoff(player, first, second, first_wins, second_wins)


def _compare(game: Game, player: Player, first: int, second: int, reply: int) -> Comparison:
    (i, j), (k, m) = player.cell(first, reply), player.cell(second, reply)
    return Comparison(reply, game.payoffs[i][j], game.payoffs[k][m])


def _preference(dominance: Dominance) -> tuple[bool, bool, bool, int]:
    order = -dominance.worse if dominance.identical else dominance.worse  # Of two twins, keep the first.
    return not dominance.strict, dominance.identical, dominance.player is Player.COLUMN, order
