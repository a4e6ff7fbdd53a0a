"""Carrying out a mix by chance: with a source of random whole numbers, or with ordinary dice."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, count

from ..algebra import share_out, support, whole_numbers
from ..game import Vector

FACES = 6
MAX_DICE = 4
Roll = tuple[int, ...]


def sampler(mix: Vector, below: Callable[[int], int]) -> Callable[[], int]:
    """Draws strategies with exactly the probabilities in `mix`. `below(n)` is a random one of range(n)."""
    weights, total = whole_numbers(mix)
    ends = list(accumulate(weights))
    return lambda: bisect_right(ends, below(total))


@dataclass(frozen=True)
class Stretch:
    """A run of consecutive dice rolls that all choose the same strategy."""

    strategy: int | None  # None means roll again.
    first: Roll
    last: Roll
    size: int


@dataclass(frozen=True)
class Recipe:
    dice: int
    stretches: tuple[Stretch, ...]
    mix: Vector  # What the dice really play: the mix asked for, unless that needs more than MAX_DICE.
    exact: bool

    @property
    def rolls(self) -> int:
        return sum(stretch.size for stretch in self.stretches)

    @property
    def kept(self) -> int:
        """How many rolls give a strategy."""
        return sum(stretch.size for stretch in self.stretches if stretch.strategy is not None)

    def read(self, roll: Sequence[int]) -> int | None:
        return next(stretch.strategy for stretch in self.stretches if tuple(roll) <= stretch.last)


def recipe(mix: Vector) -> Recipe:
    """The fewest dice that play `mix`, if a few of the rolls may be thrown again."""
    most = FACES**MAX_DICE
    exact = whole_numbers(mix)[1] <= most
    played = mix if exact else tuple(Fraction(part, most) for part in share_out(mix, most))
    weights, total = whole_numbers(played)
    dice = next(n for n in count() if FACES**n >= total)
    each, spare = divmod(FACES**dice, total)
    sizes: dict[int | None, int] = {k: each * weights[k] for k in support(played)}
    sizes |= {None: spare} if spare else {}

    def roll(number: int) -> Roll:
        return tuple(number // FACES**place % FACES + 1 for place in reversed(range(dice)))

    stretches = (
        Stretch(strategy, roll(end - size), roll(end - 1), size)
        for (strategy, size), end in zip(sizes.items(), accumulate(sizes.values()), strict=True)
    )
    return Recipe(dice, tuple(stretches), played, exact)
