"""A question: what is printed, what is typed into it, and how each part is marked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from lessons.document.blocks import Block, Entry, Inline, Table, Text, Working, text
from solver import Game
from solver.cached import cached_property
from solver.table import PayoffTable

from .answer_kinds import Amount, AnswerKind
from .mistakes import Mistake, Slip

Answer = tuple[Any, ...]  # What was read from each box of a part.


@dataclass(frozen=True)
class Earlier:
    """The student's latest answers to the parts before this one, by each part's key."""

    given: Mapping[str, Answer] = field(default_factory=dict)
    wrong: Mapping[str, Answer] = field(default_factory=dict)  # Those that are not the true answer.

    def right(self, key: str) -> bool:
        return key in self.given and key not in self.wrong


@dataclass(frozen=True)
class Scheme:
    """How a part is marked. Each function is given the student's answer and their earlier ones."""

    answer: Answer  # One right answer.
    faults: Callable[[Answer, Earlier], Iterable[int]] | None = None  # The wrong boxes, if others are right.
    follows: Callable[[Answer, Earlier], bool] = lambda given, earlier: False  # From an earlier error.
    slips: Callable[[Answer, Earlier], Iterable[Slip]] = lambda given, earlier: ()
    why: Callable[[Answer, Earlier], Text] = lambda given, earlier: Text()
    objection: Callable[[Answer], Text] = lambda given: Text()  # Why it is not this sort of answer at all.
    remark: Callable[[Answer], Text] = lambda given: Text()  # On a right answer.


def whole(accepts: Callable[[Answer, Earlier], bool]) -> Callable[[Answer, Earlier], Iterable[int]]:
    """Turn a test of a whole answer into a fault finder, for boxes that are right or wrong together."""
    return lambda given, earlier: () if accepts(given, earlier) else range(len(given))


@dataclass(frozen=True)
class Box:
    label: Text
    kind: AnswerKind = field(default_factory=Amount)
    optional: bool = False  # Left empty, it reads as `blank`.
    blank: Any = None


@dataclass(frozen=True)
class BlankAxes:
    """Axes for 0 <= `variable` <= 1, tall enough for every line."""

    variable: str
    low: Fraction
    high: Fraction


@dataclass(frozen=True)
class Room:
    """The space that a part needs on paper: a table to fill in, axes to draw on, and lines to write on."""

    lines: int = 2
    axes: BlankAxes | None = None
    table: Table | None = None


@dataclass(frozen=True)
class Part:
    key: str
    prompt: tuple[Block, ...]
    marks: int
    boxes: tuple[Box, ...]
    scheme: Scheme
    hints: tuple[Text, Text]
    room: Room = Room()
    note: Text = field(default_factory=Text)  # How to give the answer on a screen.
    written: tuple[Block, ...] = ()  # The model answer, if it is more than what goes in the boxes.

    @property
    def grid(self) -> Table | None:
        """The blank table whose cells are the boxes, row by row."""
        return self.room.table

    @property
    def model(self) -> tuple[Block, ...]:
        """The answer, as a mark scheme prints it."""
        if self.written:
            return self.written
        shown = [
            (box.label, box.kind.show(value))
            for box, value in zip(self.boxes, self.scheme.answer, strict=True)
            if value is not None
        ]
        if self.grid:
            cells = (Entry(value) for _, value in shown)
            rows = tuple((head, *(next(cells) for _ in rest)) for head, *rest in self.grid.rows)
            return (replace(self.grid, rows=rows),)
        lines = [text(label, ": ", value) for label, value in shown]
        if all(isinstance(box.kind, Amount) for box in self.boxes):
            return (text(*[piece for line in lines for piece in (";  ", line)][1:]),)
        return tuple(lines)


def blank_grid(rows: Sequence[Inline], columns: Sequence[Inline]) -> tuple[tuple[Box, ...], Room]:
    """A table of numbers to fill in: its boxes, and its room on paper."""
    blank = Entry(Text())
    head = (blank, *(Entry(text(name)) for name in columns))
    table = Table(head, tuple((Entry(text(name)), *(blank for _ in columns)) for name in rows))
    boxes = tuple(Box(text("Row ", row, ", column ", column)) for row in rows for column in columns)
    return boxes, Room(0, table=table)


@dataclass(frozen=True, eq=False)
class Question:
    topic: str
    level: int  # From 1 to 3, or 0 for a question on somebody's own game.
    stem: tuple[Block, ...]
    form: PayoffTable  # In a question that asks for the matrix, this is the answer: print only the stem.
    parts: tuple[Part, ...]
    explain: Callable[[], Working]
    traps: tuple[Mistake, ...] = ()  # The mistakes that it was built to show.

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def game(self) -> Game | None:
        """The question's game, or None if its table has pairs or a letter."""
        return None if self.form.letters or self.form.column_payoffs else self.form.game

    @cached_property
    def working(self) -> Working:
        """The full worked solution."""
        return self.explain()


def label(index: int) -> str:
    return f"({chr(ord('a') + index)})"
