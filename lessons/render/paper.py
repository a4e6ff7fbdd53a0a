"""The items of a printed page, such as titles, prompts and ruled lines. LaTeX and PDF both draw them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from lessons.document.blocks import (
    Bars,
    Beside,
    Block,
    Bounds,
    Equations,
    Picture,
    Plot,
    Scored,
    Step,
    Table,
    Text,
    Working,
    text,
)
from lessons.document.drawing import Drawing

from .charts import drawing
from .text import PLAIN

_MOST_CELLS = 8000
_CELL = 80  # Characters that cost as much to set as one cell.
_LONG_LINE = 1500  # Characters. Only numbers of hundreds of digits make a line so long.
_TABLE_LEFT_OUT = text("(This table is left out to keep the PDF short. The LaTeX file has every table.)")
_LINES_LEFT_OUT = text("(Lines with very long numbers are left out here. The LaTeX file has every line.)")


@dataclass(frozen=True)
class Title:
    """A title, which starts a new page."""

    text: Text
    subtitle: Text = field(default_factory=Text)


@dataclass(frozen=True)
class Heading:
    label: str
    text: Text
    major: bool = False
    aside: str = ""  # At the right-hand margin.


@dataclass(frozen=True)
class Note:
    text: Text


@dataclass(frozen=True)
class Framed:
    title: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Prompt:
    """One part of a question."""

    label: str
    text: Text
    aside: str = ""


@dataclass(frozen=True)
class SchemeLine:
    """One line of a mark scheme. A part's first line has its label, and its last has the total."""

    label: str
    text: Text
    marks: str
    total: str
    leads: bool = False  # A table or a graph follows, on the same page.


@dataclass(frozen=True)
class Lines:
    """Ruled lines to write on."""

    count: int


@dataclass(frozen=True)
class Blanks:
    """Captions in a row, each followed by a line to fill in and given a share of the width."""

    shares: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Link:
    """Paragraphs and an address beside a QR code, whose `size` and `runs` come from `qr.runs`."""

    paragraphs: tuple[Text, ...]
    url: str
    shown: str
    size: int = 0
    runs: tuple[tuple[int, int, int], ...] = ()

    @property
    def side(self) -> float:
        """The code's width in points. Squares are at least 0.42 mm, so a phone can read a photocopy."""
        return max(84, 1.2 * self.size) if self.size else 0


@dataclass(frozen=True)
class Together:
    """Items to keep on one page, if they fit."""

    items: tuple[Item, ...]
    shrinks: bool = False  # They are a whole page, and may be set smaller to fit it.
    leads: bool = False  # They introduce the next item, and so must not end a page.


Item = (
    Block | Drawing | Title | Heading | Note | Framed | Prompt | SchemeLine | Lines | Blanks | Link | Together
)


@dataclass(frozen=True)
class Paper:
    title: str  # For the foot of each page.
    items: tuple[Item, ...]
    compact: bool = False  # In smaller type, with smaller drawings.


def solution(title: str, working: Working, notices: Iterable[str] = ()) -> Iterator[Item]:
    yield Title(text(title))
    items: list[Item] = [Note(text(notice)) for notice in notices]
    if working.result:
        items.append(Framed("Result", working.result))
    items += steps(working.steps)
    yield from [Together(tuple(items), shrinks=True)] if working.one_page else items


def steps(shown: Sequence[Step], prefix: str = "") -> Iterator[Item]:
    for number, (step, picture) in enumerate(zip(shown, pictures(shown), strict=True), start=1):
        if step.title:
            yield Heading(step.label or f"{prefix}{number}", step.title)
        for block in step.blocks:
            yield block
            if isinstance(block, Scored) and block.figure:
                yield printable(block.figure)
        if picture:
            yield printable(picture)


def printable(picture: Picture) -> Table | Drawing:
    return picture if isinstance(picture, Table) else drawing(picture)


def abridged(working: Working, room: float = _MOST_CELLS) -> Working:
    """Drop the bulk from the middle of very long working, which would take minutes to set as a PDF."""
    kept = list(working.steps)
    for k in sorted(range(len(kept)), key=lambda k: min(k, len(kept) - 1 - k)):
        costs = list(map(_bulk, kept[k].blocks))
        if sum(costs) > max(room, 0):
            blocks = (_left_out(b) if cost else b for b, cost in zip(kept[k].blocks, costs, strict=True))
            kept[k] = replace(kept[k], blocks=tuple(block for block, _ in groupby(blocks)))
        room -= sum(costs)
    return replace(working, steps=tuple(kept))


def all_abridged(workings: Sequence[Working]) -> list[Working]:
    """Abridge several workings for one PDF, so that each loses the same share of its bulk."""
    sizes = [sum(_bulk(block) for step in each.steps for block in step.blocks) for each in workings]
    share = 1.5 * _MOST_CELLS / max(sum(sizes), 1)
    return [abridged(each, share * size) for each, size in zip(workings, sizes, strict=True)]


def _bulk(block: Block) -> float:
    """A block's size in table cells, counting a very long number as several. Ordinary lines count as none."""
    match block:
        case Table():
            return sum(1 + len(PLAIN.text(entry.text)) / _CELL for row in block.rows for entry in row)
        case Beside():
            return sum(_bulk(each) for panel in block.panels for each in panel)
        case Equations(lines):
            return sum(_bulk(text(line.maths)) for line in lines)
        case Text() if (length := len(PLAIN.text(block))) > _LONG_LINE:
            return length / _CELL
    return 0


def _left_out(block: Block) -> Text:
    return _TABLE_LEFT_OUT if any(_tables([block])) else _LINES_LEFT_OUT


def pictures(shown: Sequence[Step]) -> list[Picture | None]:
    """The picture to print with each step. One that later steps add to is printed once, complete."""
    tables = [replace(table, caption=Text()) for step in shown for table in _tables(step.blocks)]
    printed: list[Picture | None] = [None] * len(shown)
    for k, picture in enumerate(step.picture for step in shown):
        if picture is None or (isinstance(picture, Table) and replace(picture, caption=Text()) in tables):
            continue
        if not any(earlier and _adds_to(picture, earlier) for earlier in printed):
            printed[next((i for i, old in enumerate(printed) if old and _adds_to(old, picture)), k)] = picture
    return printed


def _tables(blocks: Iterable[Block]) -> Iterator[Table]:
    for block in blocks:
        if isinstance(block, Table):
            yield block
        elif isinstance(block, Beside):
            yield from _tables(each for panel in block.panels for each in panel)


def _adds_to(old: Picture, new: Picture) -> bool:
    """Whether `new` shows all that `old` does."""
    match old, new:
        case Plot() as before, Plot() as after:
            kept = all(
                getattr(before, extra) in ((), getattr(after, extra))
                for extra in ("envelope", "optimum", "decoys")
            )
            return kept and (before.player, before.lines) == (after.player, after.lines)
        case Bounds() as without, Bounds() as within:
            return without in (within, replace(within, value=None))
        case Drawing() as first, Drawing() as second:
            return set(first.shapes) <= set(second.shapes)
    return isinstance(old, Bars | Table) and old == new
