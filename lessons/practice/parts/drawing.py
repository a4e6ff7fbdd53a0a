"""A graph that the student draws on screen. `pages/ui/practice/graph.js` writes the answer."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from lessons.boards import letter
from lessons.document.axes import ticks
from lessons.document.blocks import Text, text
from lessons.document.maths import Symbol
from lessons.practice.answer_kinds import Pick
from solver import InputError
from solver.algebra import common_denominator
from solver.game import Player
from solver.methods.graphical import Line

_MOST_STEPS = 22  # Any more, and a finger could not tell them apart.
_DRAWING = re.compile(r"graph:([-0-9,;]*):(.*)")
_ENDS = re.compile(r"(-?[0-9]{1,2}),(-?[0-9]{1,2})")


@dataclass(frozen=True)
class Drawn:
    chosen: tuple[int, ...]  # The lines through the point that was tapped.
    lines: tuple[tuple[int, Line], ...] = ()  # Each with its strategy. Empty if only the crossing is named.


@dataclass(frozen=True)
class GraphPaper:
    """Axes on which each end of a line stands a whole number of `step`s high, from `low` to `high`.

    `graph:4,-2;;-1,3:#1,#3` has each line's steps at p = 0 and at p = 1, and then the lines through the best
    point. Those lines alone, as in `#1,#3`, are an answer too: they are all that earlier releases stored.
    """

    lines: Pick
    player: Player  # Whose probability runs across the paper.
    variable: Symbol  # That probability. A question with its own letter renames it.
    step: Fraction
    low: int
    high: int
    example: str = "Draw each line, then tap the best point."
    keys: tuple[str, ...] = ()

    @classmethod
    def to_fit(cls, lines: Pick, player: Player, payoffs: Iterable[Fraction]) -> GraphPaper:
        heights = [Fraction(0), *payoffs]
        low, high, step = min(heights), max(heights), Fraction(1, common_denominator(heights))
        if high - low > _MOST_STEPS * step:
            first, second, *_ = ticks((low, high), _MOST_STEPS)
            step = second - first
        return cls(lines, player, Symbol(letter(player)), step, floor(low / step) - 1, ceil(high / step) + 1)

    def read(self, typed: str) -> Drawn:
        if not (found := _DRAWING.fullmatch(typed)):
            return Drawn(self.lines.read(typed))
        lines = []
        for k, words in enumerate(found[1].split(";")[: len(self.lines.names)]):
            if ends := _ENDS.fullmatch(words):
                lines.append((k, Line(int(ends[2]) * self.step, int(ends[1]) * self.step)))
        if not lines:
            raise InputError("Nothing has been drawn.")
        return Drawn(self.lines.read(found[2]) if found[2] else (), tuple(lines))

    def show(self, value: Drawn) -> Text:
        return self.lines.show(value.chosen) or text("no point")

    def misplaced(self, drawn: Drawn, wanted: Mapping[int, Line]) -> dict[int, int]:
        """Each line that is not as wanted, with the value of p, 0 or 1, at an end that is wrong.

        An end that falls between two steps may go on either, and one that is off the paper goes at its edge.
        """

        def wrong(height: Fraction, true: Fraction) -> bool:
            return abs(height - max(self.low * self.step, min(true, self.high * self.step))) >= self.step

        return {
            k: p
            for k, line in drawn.lines
            for p in (1, 0)
            if k in wanted and wrong(line.at(Fraction(p)), wanted[k].at(Fraction(p)))
        }
