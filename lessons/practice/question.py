"""A question: what is printed, what is typed into it, and how each part is marked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from lessons.document.blocks import Block, Entry, Inline, Plot, Table, Text, Working, text
from solver import Game
from solver.cached import cached_property
from solver.game import Cell
from solver.table import PayoffTable

from .answer_kinds import Amount, AnswerKind
from .mistakes import Slip

Answer = tuple[Any, ...]  # What was read from each box of a part.
Faults = tuple[int, ...]  # The boxes that are wrong.


@dataclass(frozen=True)
class Earlier:
    """The student's latest answers to the parts before this one, by each part's key."""

    given: Mapping[str, Answer] = field(default_factory=dict)
    wrong: Mapping[str, Answer] = field(default_factory=dict)  # Those that are not the true answer.
    shown: frozenset[str] = frozenset()  # Those for which the model answer was shown, and so is in `given`.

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
    cells: Callable[[Answer, Faults], Iterable[Cell]] = lambda given, faults: ()  # To light up if wrong.
    marks: Callable[[Answer, Earlier], int | None] = lambda given, earlier: None  # If not one off a fault.


def whole(accepts: Callable[[Answer, Earlier], bool]) -> Callable[[Answer, Earlier], Iterable[int]]:
    """Turn a test of a whole answer into a fault finder, for boxes that are right or wrong together."""
    return lambda given, earlier: () if accepts(given, earlier) else range(len(given))


def unless_named(
    slips: Callable[[Answer, Earlier], Iterable[Slip]], words: Text
) -> Callable[[Answer, Earlier], Text]:
    """A general reason, for a wrong answer that none of the `slips` explains."""
    return lambda given, earlier: Text() if any(slips(given, earlier)) else words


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
    hints: tuple[Text, ...]
    room: Room = Room()
    note: Text = field(default_factory=Text)  # How to give the answer on a screen.
    written: tuple[Block, ...] = ()  # The model answer, if it is more than what goes in the boxes.
    picture: Plot | None = None  # Shown on screen with the model answer.
    points: tuple[Text, ...] = ()  # If the student marks this part. See `parts/explanation.py`.
    adapt: Callable[[Earlier], Part | None] = lambda earlier: None  # See `after`.
    label: str = ""  # Such as (c)(ii), for a step of a longer part on paper. Otherwise its place gives one.
    rough: Part | None = None  # Work for no marks, which follows it in Practice. See `Question.on_screen`.

    def after(self, earlier: Earlier) -> Part:
        """This part as it applies to a student's own earlier choice, such as their shift.

        The prompt and the boxes stay the same. The scheme, the hints and the model answer may change.
        """
        adapted = self.adapt(earlier)
        return adapted.after(earlier) if adapted else self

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
    formerly: Question | None = None  # Without the parts that have been added since answers were stored.

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def game(self) -> Game | None:
        """The question's game, or None if its table has pairs or a letter."""
        return None if self.form.letters or self.form.column_payoffs else self.form.game

    @cached_property
    def on_screen(self) -> Question:
        """With its rough work among the parts. The others keep their marks and their labels on paper."""
        if not any(part.rough for part in self.parts):
            return self
        parts = []
        for index, part in enumerate(self.parts):
            parts.append(replace(part, label=part.label or label(index), rough=None))
            parts += [_rough_work(part, part.rough)] if part.rough else []
        return replace(self, parts=tuple(parts), formerly=self)

    @cached_property
    def working(self) -> Working:
        """The full worked solution."""
        return self.explain()


def _rough_work(part: Part, rough: Part) -> Part:
    """It adapts to earlier answers as its part does."""
    return replace(rough, label="Rough work", adapt=lambda earlier: part.after(earlier).rough)


def label(index: int) -> str:
    return f"({chr(ord('a') + index)})"
