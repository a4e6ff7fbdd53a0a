"""Random numbers that are the same on every machine and in every release, unlike those of `random`."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """A generator seeded by some words. Its output must never change, or printed sheets would change too."""

    def __init__(self, *words: str | int) -> None:
        self._state = sha256("\n".join(map(str, words)).encode(errors="replace")).digest()

    def below(self, count: int) -> int:
        self._state = sha256(self._state).digest()
        return int.from_bytes(self._state[:8], "big") % count

    def between(self, low: int, high: int) -> int:
        """A random integer from `low` to `high` inclusive."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
