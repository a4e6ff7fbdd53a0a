"""Random games of the kinds that are hard for floating point."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from solver import Game

Entries = Callable[[int, int], int | Fraction]


def _scaled_lines(source: Random) -> Entries:
    down, across = ([10 ** source.randint(0, 15) for _ in range(500)] for _ in range(2))
    return lambda i, j: source.randint(-99, 99) * down[i] * across[j]


def _twins(noise: int) -> Callable[[Random], Entries]:
    """Every strategy has a twin, whose pay-offs differ by up to `noise` in the 25th decimal place."""

    def kind(source: Random) -> Entries:
        base = [[source.randint(-99, 99) for _ in range(250)] for _ in range(250)]
        return lambda i, j: base[i // 2][j // 2] + Fraction(source.randint(0, noise), 10**25)

    return kind


def _low_rank(source: Random) -> Entries:
    down, across = ([source.randint(-9, 9) for _ in range(500)] for _ in range(2))
    return lambda i, j: down[i] * across[j] + Fraction(source.randint(-9, 9), 10**20)


KINDS: dict[str, Callable[[Random], Entries]] = {
    "ordinary": lambda source: lambda i, j: source.randint(-99, 99),
    "degenerate: 0 or 1": lambda source: lambda i, j: source.randint(0, 1),
    "degenerate: mostly 0": lambda source: lambda i, j: source.choice([-1, 1, *[0] * 30]),
    "degenerate: every strategy twice": _twins(0),
    "40 digits": lambda source: lambda i, j: source.randint(-(10**40) + 1, 10**40 - 1),
    "denominators up to 99": lambda source: (
        lambda i, j: Fraction(source.randint(-99, 99), source.randint(1, 99))
    ),
    "badly scaled: a few entries": lambda source: (
        lambda i, j: source.randint(-99, 99) * 10 ** (30 * (source.random() < 0.002))
    ),
    "badly scaled: rows and columns": _scaled_lines,
    "badly scaled: every entry": lambda source: (
        lambda i, j: source.randint(-9, 9) * 10 ** source.randint(0, 30)
    ),
    "nearly tied: all entries": lambda source: lambda i, j: 7 + Fraction(source.randint(-99, 99), 10**30),
    "nearly tied: twin strategies": _twins(99),
    "nearly tied: almost rank 1": _low_rank,
}


def random_game(kind: str, height: int, width: int, seed: int = 0) -> Game:
    entry = KINDS[kind](Random(seed))
    return Game([[entry(i, j) for j in range(width)] for i in range(height)])
