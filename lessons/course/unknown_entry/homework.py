"""What each lesson asks about the visitor's own table when it has a letter in it."""

from collections.abc import Iterable

from lessons.course.record import Topic
from lessons.practice.question import Part
from solver.game import Player
from solver.intervals import EVERYWHERE
from solver.tables.unknown_ranges import Unknown

from .questions import KEY, dominated_part, question, safe_part, stable_part

TOPIC = Topic(KEY, "An unknown entry", question)
_MAX_PARTS = 26  # One for each letter of the alphabet.


def stability(unknown: Unknown) -> list[Part]:
    rows = range(unknown.form.shape[0])
    return [*(safe_part(unknown, Player.ROW, row, alone=False) for row in rows), stable_part(unknown)]


def play_safe(unknown: Unknown) -> list[Part]:
    parts = (safe_part(unknown, *each, alone=x) for each in _strategies(unknown) for x in (True, False))
    return _varying(parts) or stability(unknown)


def dominance(unknown: Unknown) -> list[Part]:
    parts = (dominated_part(unknown, p, k, f"dominated-{p.value}-{k}") for p, k in _strategies(unknown))
    return _varying(parts) or stability(unknown)


def _strategies(unknown: Unknown) -> list[tuple[Player, int]]:
    return [(side, k) for side, count in zip(Player, unknown.form.shape, strict=True) for k in range(count)]


def _varying(parts: Iterable[Part]) -> list[Part]:
    """The parts whose answer depends on the letter."""
    return [part for part in parts if part.scheme.answer[0] not in ((), (EVERYWHERE,))][:_MAX_PARTS]
