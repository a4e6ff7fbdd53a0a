"""Working backwards: from probabilities to the value, and from a programme to its game."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from ..algebra import against_columns, places_of, spread
from ..engine.certificate import Solution
from ..engine.solve import solve
from ..game import Game, Matrix, Player, Vector, transpose

_ROUNDING = Fraction(1, 100)


@dataclass(frozen=True)
class Given:
    """Some or all of a player's probabilities, by strategy."""

    game: Game
    player: Player
    known: Mapping[int, Fraction]

    @property
    def size(self) -> int:
        return len(self.game.strategies(self.player))

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(k for k in range(self.size) if k not in self.known)

    @property
    def total(self) -> Fraction:
        return sum(self.known.values(), Fraction(0))

    @property
    def rest(self) -> Fraction:
        return 1 - self.total

    @property
    def out_of_range(self) -> tuple[int, ...]:
        return tuple(k for k, probability in self.known.items() if not 0 <= probability <= 1)

    @property
    def flawed(self) -> bool:
        """No mix has these: one is out of range, they pass 1, or nothing is left to make them up to 1."""
        return bool(self.out_of_range) or self.rest < 0 or (self.rest > 0 and not self.missing)

    def near(self, mix: Vector) -> bool:
        """Whether these could be `mix`, rounded."""
        return all(abs(probability - mix[k]) < _ROUNDING for k, probability in self.known.items())

    def completed(self) -> Vector:
        """Fill in the missing probabilities so as to guarantee the most, by solving a smaller game."""
        known = spread(self.known.values(), self.known, self.size)
        if not self.rest:
            return known
        own = self.game.seen_by(self.player).payoffs
        sure = against_columns(known, own)
        sharing = [[a + self.rest * b for a, b in zip(sure, own[k], strict=True)] for k in self.missing]
        shares = spread(solve(sharing).row_strategy, self.missing, self.size)
        return tuple(p + self.rest * share for p, share in zip(known, shares, strict=True))


@dataclass(frozen=True)
class Trial:
    """A mix, tried against every reply. Amounts are the player's own winnings."""

    player: Player
    mix: Vector
    payoffs: Vector
    best: Solution

    @property
    def guarantee(self) -> Fraction:
        return min(self.payoffs)

    @property
    def replies(self) -> tuple[int, ...]:
        return places_of(self.guarantee, self.payoffs)

    @property
    def optimal(self) -> bool:
        return self.guarantee == self.best.value_to(self.player)

    @property
    def claim(self) -> Solution:
        """The solution that would follow if this mix were optimal."""
        return Solution(self.guarantee, self.mix, self.best.strategy(self.player.opponent)).seen_by(
            self.player
        )


def trial(game: Game, best: Solution, player: Player, mix: Vector) -> Trial:
    return Trial(player, mix, against_columns(mix, game.seen_by(player).payoffs), best)


@dataclass(frozen=True)
class Recovery:
    """The matrices behind a programme's constraints, as `Programme` has them."""

    constraints: Matrix
    shift: Fraction
    player: Player
    maximising: bool

    @property
    def owner(self) -> Player:
        """The player whose winnings the coefficients are."""
        return self.player if self.maximising else Player.ROW

    @property
    def payoffs(self) -> Matrix:
        """The recovered matrix, as pay-offs to the row player."""
        shifted = Game(transpose(self.constraints) if self.maximising else self.constraints)
        return shifted.shifted(-self.shift).seen_by(self.owner).payoffs
