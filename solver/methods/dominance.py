"""Deleting dominated strategies. Every index refers to the original game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, permutations

from ..algebra import against_columns, averages, spread, support
from ..cached import cached_property
from ..engine.certificate import Solution
from ..game import Game, Matrix, Player, Vector, entries_against, transpose
from .dominating_mix import dominating, simple_mix
from .graphical import ONE, Line
from .inequalities import Limit, Span, span

Shares = tuple[tuple[int, Fraction], ...]  # The strategies that a mix uses, each with its probability.


@dataclass(frozen=True)
class Comparison:
    """The printed entries of two strategies against the opponent's strategy `against`."""

    against: int
    first: Fraction
    second: Fraction


@dataclass(frozen=True)
class Dominance:
    """`player` never does worse with `shares`, one strategy or a mixture, than with `worse`."""

    player: Player
    shares: Shares
    worse: int
    comparisons: tuple[Comparison, ...]  # The average for `shares` first.
    weights: Span | None = None  # For a mixture of two: the weights on the first that work.

    @property
    def by(self) -> dict[int, Fraction]:
        return dict(self.shares)

    @property
    def mixed(self) -> bool:
        return len(self.shares) > 1

    @property
    def better(self) -> int:
        """The dominating strategy, when it is not a mixture."""
        ((index, _),) = self.shares
        return index

    @property
    def strict(self) -> bool:
        return all(pair.first != pair.second for pair in self.comparisons)

    @property
    def identical(self) -> bool:
        return all(pair.first == pair.second for pair in self.comparisons)


@dataclass(frozen=True)
class Standoff:
    """Two strategies of which neither dominates, with a reply against which each is strictly better."""

    first: int
    second: int
    first_wins: Comparison  # `first` first.
    second_wins: Comparison  # `second` first.


@dataclass(frozen=True)
class Defence:
    """Against the opponent's mix `shares`, `strategy` beats every other, so no mixture dominates it."""

    strategy: int
    shares: Shares
    payoff: Fraction  # In the printed signs.
    next_best: Fraction


@dataclass(frozen=True)
class Reduction:
    """A game after some deletions, in order."""

    original: Game
    deletions: tuple[Dominance, ...] = ()
    mixtures: bool = False  # A strategy may be deleted because a mixture dominates it.

    def kept(self, player: Player) -> tuple[int, ...]:
        return self._kept[player is Player.COLUMN]

    @cached_property
    def _kept(self) -> tuple[tuple[int, ...], ...]:
        gone = {(deletion.player, deletion.worse) for deletion in self.deletions}
        sizes = zip(Player, self.original.shape, strict=True)
        return tuple(tuple(i for i in range(size) if (player, i) not in gone) for player, size in sizes)

    @cached_property
    def game(self) -> Game:
        return self.original.keeping(*self._kept)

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
        own = _comparable(reduction.original, player)
        replies = reduction.kept(player.opponent)
        for better, worse in permutations(reduction.kept(player), 2):
            if all(own[better][k] >= own[worse][k] for k in replies):  # Identical ones count: either may go.
                comparisons = tuple(_compare(reduction.original, player, better, worse, k) for k in replies)
                yield Dominance(player, ((better, ONE),), worse, comparisons)


def _comparable(game: Game, player: Player) -> Sequence[Sequence[Fraction | int]]:
    """The player's own winnings, scaled to whole numbers if they can be: those compare much faster."""
    if game.whole is None:
        return game.seen_by(player).payoffs
    rows = game.whole.rows
    return (
        rows if player is Player.ROW else [[-entry for entry in column] for column in zip(*rows, strict=True)]
    )


def by_mixture(reduction: Reduction, player: Player, worse: int) -> Dominance | None:
    """A simple mix of the other remaining strategies that dominates `worse`, strictly if any does."""
    gains = _gains(reduction, player, worse)
    if (strict := dominating(gains)) is None:
        return None
    shares = _shares(simple_mix(gains, strict=strict), _others(reduction, player, worse))
    target, *used = _entries(reduction, player, (worse, *dict(shares)))
    mixed = against_columns([weight for _, weight in shares], tuple(used))
    comparisons = tuple(map(Comparison, reduction.kept(player.opponent), mixed, target))
    weights = None
    if len(used) == 2:
        weights = span(
            tuple(Limit(Line(a, b), player.sign, c) for a, b, c in zip(*used, target, strict=True))
        )
    return Dominance(player, shares, worse, comparisons, weights)


def deletable(reduction: Reduction) -> dict[tuple[Player, int], Dominance]:
    """Each strategy that may go now, with the best reason.

    One strategy comes before a mixture, then strict before weak, then rows before columns.
    """
    found = _by_one(reduction)
    for choice in _mixed_out(reduction):
        if choice not in found and (dominance := by_mixture(reduction, *choice)):
            found[choice] = dominance
    return found


@lru_cache(maxsize=32)
def reduce(game: Game, *, strict_only: bool = False, mixtures: bool = False) -> Reduction:
    """Delete dominated strategies until there are none. A mixture is the last resort.

    >>> reduce(Game([[3, -2], [-1, 2], [-2, 1]])).game.rows
    ('R1', 'R2')
    """
    reduction = Reduction(game, mixtures=mixtures)
    while True:
        best = next(iter(_by_one(reduction).values()), None)
        if best is None or (strict_only and not best.strict):
            choice = next(_mixed_out(reduction), None)
            best = by_mixture(reduction, *choice) if choice else None
        if best is None or (strict_only and not best.strict):
            return reduction
        reduction = reduction.then(best)


def reduce_by_choice(
    game: Game, choices: Iterable[tuple[Player, int]], *, mixtures: bool = False
) -> Reduction:
    """Delete the chosen strategies in order, stopping at the first that is not dominated."""
    reduction = Reduction(game, mixtures=mixtures)
    for player, index in choices:
        dominance = _by_one(reduction).get((player, index))
        if dominance is None and mixtures and index in reduction.kept(player):
            dominance = by_mixture(reduction, player, index)
        if dominance is None:
            break
        reduction = reduction.then(dominance)
    return reduction


def defence(reduction: Reduction, player: Player, index: int) -> Defence | None:
    """The proof that no mix of the others dominates `index`. None if one does, or there are no others."""
    gains = _gains(reduction, player, index)
    if not gains or dominating(gains) is not None:
        return None
    mix = simple_mix(tuple(tuple(-gain for gain in column) for column in transpose(gains)), strict=True)
    payoff, *others = averages(mix, _entries(reduction, player, (index, *_others(reduction, player, index))))
    next_best = max(others, key=lambda other: player.sign * other)
    return Defence(index, _shares(mix, reduction.kept(player.opponent)), payoff, next_best)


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
            yield Standoff(first, second, first_wins, second_wins)


def _by_one(reduction: Reduction) -> dict[tuple[Player, int], Dominance]:
    found: dict[tuple[Player, int], Dominance] = {}
    for dominance in sorted(dominances(reduction), key=_preference):
        found.setdefault((dominance.player, dominance.worse), dominance)
    return found


def _mixed_out(reduction: Reduction) -> Iterator[tuple[Player, int]]:
    """The strategies that a mixture dominates, strictly dominated first. Empty if mixtures are off."""
    weak = []
    for player in Player if reduction.mixtures else ():
        for index in reduction.kept(player):
            strict = dominating(_gains(reduction, player, index))
            if strict:
                yield player, index
            elif strict is not None:
                weak.append((player, index))
    yield from weak


def _others(reduction: Reduction, player: Player, index: int) -> tuple[int, ...]:
    return tuple(other for other in reduction.kept(player) if other != index)


def _entries(reduction: Reduction, player: Player, indices: Iterable[int]) -> Matrix:
    """For each of these strategies, its printed entries against the replies that are left."""
    payoffs, replies = reduction.original.payoffs, reduction.kept(player.opponent)
    return tuple(entries_against(payoffs, player.opponent, replies, index) for index in indices)


def _gains(reduction: Reduction, player: Player, index: int) -> Matrix:
    """How much better each other strategy is than `index`, against each reply."""
    target, *others = _entries(reduction, player, (index, *_others(reduction, player, index)))
    pairs = (zip(other, target, strict=True) for other in others)
    return tuple(tuple(a - b if player is Player.ROW else b - a for a, b in line) for line in pairs)


def _shares(mix: Vector, strategies: tuple[int, ...]) -> Shares:
    return tuple((strategies[k], mix[k]) for k in support(mix))


def _compare(game: Game, player: Player, first: int, second: int, reply: int) -> Comparison:
    (i, j), (k, m) = player.cell(first, reply), player.cell(second, reply)
    return Comparison(reply, game.payoffs[i][j], game.payoffs[k][m])


def _preference(dominance: Dominance) -> tuple[bool, bool, bool, int]:
    order = -dominance.worse if dominance.identical else dominance.worse  # Of two twins, keep the first.
    return not dominance.strict, dominance.identical, dominance.player is Player.COLUMN, order
