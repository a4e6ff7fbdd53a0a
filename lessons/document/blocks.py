"""The format that all working is written in. The lessons write it and `render` draws it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from solver.game import Cell, Player
from solver.table import PayoffTable

from .drawing import Drawing
from .maths import Maths, Number, Piece, TemplateError, join, maths


class Name(NamedTuple):
    """A user's name for a player or a strategy, and whose it is."""

    text: str
    player: Player


@dataclass(frozen=True)
class Strong:
    text: Text


@dataclass(frozen=True)
class Text:
    parts: tuple[str | Name | Maths | Strong, ...] = ()

    def __add__(self, other: Text) -> Text:
        """The two as consecutive sentences."""
        return Text((*self.parts, *((" ",) if self.parts and other.parts else ()), *other.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)


Inline = str | Name | Text | Piece
_TEMPLATE = re.compile(r"\*\*(.+?)\*\*|\$(.+?)\$|\{(\w+)\}|([^*${}]+)|(.)")
_READY = (str, Name, Maths)


def text(*values: Inline) -> Text:
    parts: list[str | Name | Maths | Strong] = []
    for value in values:
        parts += _parts(value)
    return Text(tuple(parts))


def _parts(value: Inline) -> tuple[str | Name | Maths | Strong, ...]:
    if isinstance(value, _READY):
        return (value,) if value else ()
    return value.parts if isinstance(value, Text) else (join(value),)


def say(template: str, /, **values: Inline) -> Text:
    """A sentence from a template: `say("{who} gets **$v = {x}$**", who=name, x=value)`.

    `**...**` is bold, `$...$` is maths and `{key}` is a value. Values are never read for marks, so a user's
    text stays text.
    """
    return _filled(template, values)


@lru_cache(maxsize=2048)
def _read(template: str) -> list[tuple[str, ...]]:
    pieces = _TEMPLATE.findall(template)
    if stray := next((piece[-1] for piece in pieces if piece[-1]), None):
        raise TemplateError(template, f"“{stray}” has no partner. To show it as it is, pass it as a value")
    return [piece[:-1] for piece in pieces]


def _filled(template: str, values: Mapping[str, Any]) -> Text:
    parts: list[str | Name | Maths | Strong] = []
    for strong, formula, key, words in _read(template):
        if words:
            parts.append(words)
        elif strong:
            parts.append(Strong(_filled(strong, values)))
        elif formula:
            parts.append(maths(formula, **values))
        elif key in values:
            parts += _parts(values[key])
        else:
            raise TemplateError(template, f"no value was given for {{{key}}}")
    return Text(tuple(parts))


def listed(items: Iterable[Inline], word: str = "and") -> Text:
    """`a, b and c`, with semicolons if a name has a comma of its own."""
    *others, last = each = list(map(_parts, items))
    if not others:
        return Text(last)
    commas = any(isinstance(part, Name) and "," in part.text for parts in each for part in parts)
    head = [part for parts in others for part in ("; " if commas else ", ", *parts)][1:]
    return Text((*head, f" {word} ", *last))


def counted(count: int, noun: str) -> str:
    """`1 mark`, `2,000 rounds`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


class Role(Enum):
    """What a mark on a cell means. Each renderer chooses how it looks."""

    FOCUS = "focus"
    ROW_MINIMUM = "row-minimum"
    COLUMN_MAXIMUM = "column-maximum"
    SADDLE = "saddle"
    ROW_REPLY = "row-reply"  # A best reply, in a table of pairs.
    COLUMN_REPLY = "column-reply"
    EQUILIBRIUM = "equilibrium"
    PIVOT = "pivot"
    OBJECTIVE = "objective"
    STRUCK = "struck"
    MARGIN = "margin"
    CHOSEN = "chosen"


@dataclass(frozen=True)
class Entry:
    text: Text
    roles: tuple[Role, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Table:
    """The first entry of each row is its heading."""

    head: tuple[Entry, ...]
    rows: tuple[tuple[Entry, ...], ...]
    caption: Text = Text()
    prose: bool = False  # Its entries are phrases, not numbers.


def table(head: Iterable[Inline], rows: Iterable[Iterable[Inline]], *, prose: bool = False) -> Table:
    def entries(values: Iterable[Inline]) -> tuple[Entry, ...]:
        return tuple(Entry(text(value)) for value in values)

    return Table(entries(head), tuple(map(entries, rows)), prose=prose)


@dataclass(frozen=True)
class Equation:
    maths: Maths
    label: Text = Text()
    note: Text = Text()


@dataclass(frozen=True)
class Equations:
    lines: tuple[Equation, ...]


def equations(*lines: Equation | Maths) -> Equations:
    return Equations(tuple(line if isinstance(line, Equation) else Equation(line) for line in lines))


@dataclass(frozen=True)
class Margin:
    """A figure beside each of one player's strategies."""

    title: str
    values: Mapping[int, Maths]
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True)
class Marks:
    """What a step draws on the matrix."""

    cells: Mapping[Cell, tuple[Role, ...]] = field(default_factory=dict)
    notes: Mapping[Cell, str] = field(default_factory=dict)
    struck: Mapping[Player, tuple[int, ...]] = field(default_factory=dict)
    margins: Mapping[Player, Margin] = field(default_factory=dict)

    def is_struck(self, player: Player, index: int) -> bool:
        return index in self.struck.get(player, ())

    def roles(self, cell: Cell) -> tuple[Role, ...]:
        struck = self.is_struck(Player.ROW, cell[0]) or self.is_struck(Player.COLUMN, cell[1])
        return (*self.cells.get(cell, ()), *((Role.STRUCK,) if struck else ()))


Point = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Stop:
    """One place to which the probability can be dragged, and what it guarantees there."""

    point: Point
    lines: tuple[int, ...]


@dataclass(frozen=True)
class Plot:
    """Expected pay-offs over 0 <= p <= 1."""

    player: Player
    variable: str
    x_title: Text
    y_title: Text
    lines: tuple[tuple[Name, Fraction, Fraction], ...]  # Each with its heights at 0 and at 1.
    description: Text
    promise: Text  # Reads on into a guaranteed amount.
    stops: tuple[Stop, ...]
    upper: bool  # The envelope is the upper one.
    envelope: tuple[Point, ...] = ()
    optimum: tuple[Point, ...] = ()  # A point, or the two ends of a flat stretch.
    decoys: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Bars:
    """Each player's strategies, with their probabilities."""

    groups: tuple[tuple[Name, tuple[tuple[Name, Fraction], ...]], ...]


@dataclass(frozen=True)
class Bounds:
    """A number line: the row player can force at least `low`, and the column player at most `high`."""

    low: Number
    low_label: Text
    high: Number
    high_label: Text
    value: Fraction | None = None


@dataclass(frozen=True)
class Beside:
    """Panels that stand side by side where there is room, and one above the other where there is not."""

    panels: tuple[tuple[Block, ...], ...]


@dataclass(frozen=True)
class Code:
    """A program to copy. It must not depend on indentation, which print loses."""

    source: str


@dataclass(frozen=True)
class Scored:
    """A line of an exam answer, with the marks that it earns beside it and any table or graph under it."""

    text: Text
    marks: tuple[str, ...] = ()  # Such as M1 and A1.
    figure: Table | Plot | None = None
    why: tuple[Step, ...] = ()  # The full working behind the line. Only a page shows it.


Block = Text | Equations | Table | Beside | Code | Scored
Picture = Plot | Bars | Bounds | Table | Drawing


@dataclass(frozen=True)
class Step:
    """The marks and the picture stay on show until a later step replaces them."""

    title: Text
    blocks: tuple[Block, ...]
    marks: Marks | None = None
    picture: Picture | None = None
    label: str = ""  # Such as (a), in place of its number. A step with no title continues the one before.


def step(title: Inline, *blocks: Block, marks: Marks | None = None, picture: Picture | None = None) -> Step:
    """Empty text is dropped, so a sentence can be left out with `Text()`."""
    return Step(text(title), tuple(filter(None, blocks)), marks, picture)


@dataclass(frozen=True)
class Working:
    steps: tuple[Step, ...]
    result: tuple[Block, ...]
    onward: str | None = None  # The lesson to turn to, when this method cannot finish the game.
    title: str = "Worked solution"  # Of a download.
    opening: Table | None = None  # The table that a download starts with, if not the plain pay-off matrix.
    one_page: bool = False  # In print it is set smaller, if that will keep it to one page.
    table: PayoffTable | None = None  # The game that it starts from, which is what a download prints.
    # What the visitor chose to delete. It is struck out at once, without waiting for its step.
    deleted: Mapping[Player, tuple[int, ...]] = field(default_factory=dict)

    def marks(self, shown: int) -> Marks:
        marks = next((s.marks for s in reversed(self.steps[:shown]) if s.marks), Marks())
        if not self.deleted:
            return marks
        struck = {p: tuple(sorted({*marks.struck.get(p, ()), *self.deleted.get(p, ())})) for p in Player}
        return replace(marks, struck=struck)

    def picture(self, shown: int) -> Picture | None:
        return next((s.picture for s in reversed(self.steps[:shown]) if s.picture), None)
