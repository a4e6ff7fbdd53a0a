"""The best reply to a belief about the opponent, what it gains, and what it risks.

Every amount here is the replying player's own winnings, so the column player's have their signs changed.
"""

from dataclasses import dataclass
from fractions import Fraction

from ..algebra import against_columns, averages, is_mix, places_of, pure, spread
from ..engine.certificate import Solution, certify
from ..engine.solve import solve
from ..game import Game, Player, Vector
from ..methods.extreme_optima import optima
from ..methods.graphical import graph


@dataclass(frozen=True)
class Outlook:
    """A mix's expected pay-off against the believed mix, and against each opposing strategy."""

    mix: Vector
    expected: Fraction
    against: Vector  # Each of the opponent's strategies.

    @property
    def worst(self) -> Fraction:
        return min(self.against)

    @property
    def worst_at(self) -> tuple[int, ...]:
        return places_of(self.worst, self.against)


@dataclass(frozen=True)
class Blend:
    """The best reply for a `share` of the time, and the optimal mix for the rest."""

    share: Fraction
    outlook: Outlook
    gain: Fraction  # Over the optimal mix, if the belief is right.
    risk: Fraction  # How far below the value its worst case is.


@dataclass(frozen=True)
class Reply:
    player: Player
    belief: Vector  # The opponent's mix.
    strategies: tuple[Outlook, ...]
    best: tuple[int, ...]
    safest: Outlook  # Of all mixes of the best replies, one with the best worst case.
    optimal: Outlook  # Of all optimal mixes, one that does best against the belief.
    only_optimum: bool

    @property
    def expected(self) -> Vector:
        return tuple(outlook.expected for outlook in self.strategies)

    @property
    def top(self) -> Fraction:
        return self.safest.expected

    @property
    def value(self) -> Fraction:
        return self.optimal.worst

    @property
    def gain(self) -> Fraction:
        return self.top - self.optimal.expected

    @property
    def risk(self) -> Fraction:
        return self.value - self.safest.worst

    def blend(self, share: Fraction) -> Blend:
        def between(start: Fraction, end: Fraction) -> Fraction:
            return start + share * (end - start)

        safe, bold = self.optimal, self.safest
        outlook = Outlook(
            tuple(map(between, safe.mix, bold.mix)),
            between(safe.expected, bold.expected),
            tuple(map(between, safe.against, bold.against)),
        )
        return Blend(share, outlook, outlook.expected - safe.expected, self.value - outlook.worst)

    @property
    def corners(self) -> tuple[Blend, ...]:
        """The blends at which the worst case changes, and the two ends. Risk is linear between them."""
        blends = graph(Game([self.safest.against, self.optimal.against]), Player.ROW)
        return tuple(self.blend(corner.p) for corner in blends.envelope)


def winnings(game: Game, player: Player, mix: Vector) -> Vector:
    """What `player` wins on average with `mix`, against each of the opponent's strategies."""
    return against_columns(mix, game.seen_by(player).payoffs)


def guarantee(game: Game, player: Player, mix: Vector) -> Fraction:
    """The least that `player` averages with `mix`, whatever the opponent does."""
    return min(winnings(game, player, mix))


def is_optimal(game: Game, solution: Solution, player: Player, mix: Vector) -> bool:
    """Whether `mix` is a list of probabilities that guarantees `player` the value of the game."""
    return is_mix(mix) and guarantee(game, player, mix) == solution.value_to(player)


def best_row(game: Game, column: int) -> int:
    """The row player's best reply to one column. A tie goes to the earlier row."""
    return max(range(len(game.rows)), key=lambda i: game.payoffs[i][column])


def best_reply(game: Game, player: Player, belief: Vector) -> Reply:
    """`player`'s answer to an opponent who is believed to play the mix `belief`.

    >>> reply = best_reply(Game([[3, -2], [-1, 2]]), Player.ROW, (Fraction(3, 4), Fraction(1, 4)))
    >>> print(reply.best, reply.top)
    (0,) 7/4
    """
    own = game.seen_by(player)
    height, width = own.shape
    expected = averages(belief, own.payoffs)

    def outlook(mix: Vector) -> Outlook:
        return Outlook(mix, averages(mix, [expected])[0], against_columns(mix, own.payoffs))

    best = places_of(max(expected), expected)
    safest = spread(solve(own.keeping(best, range(width))).row_strategy, best, height)
    solution = solve(game)
    found = optima(game, certify(game, solution), player)
    return Reply(
        player,
        belief,
        tuple(Outlook(pure(i, height), expected[i], own.payoffs[i]) for i in range(height)),
        best,
        outlook(safest),
        max(map(outlook, (solution.strategy(player), *found.mixes)), key=lambda mix: mix.expected),
        found.unique,
    )
