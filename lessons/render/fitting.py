"""Making things fit an A4 page, in the same way for LaTeX and PDF.

Sizes are estimates, in ems. Whatever is left a little too wide is measured and shrunk by the typesetter.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

from lessons.document.blocks import Beside, Code, Entry, Equations, Name, Role, Scored, Strong, Table, Text
from lessons.document.drawing import Drawing
from lessons.document.maths import Maths, Number, Quotient, Sign, Symbol

from .paper import Framed, Item, Lines, Prompt, SchemeLine, Together
from .text import PLAIN

BREAK = "\N{ZERO WIDTH SPACE}"  # A line may end here.
UNIT = 0.62  # Points in one unit of a drawing.
COMPACT_DRAWING = 0.68  # How much smaller a drawing is on a compact paper.
_EM = 11
_WIDTH, _HEIGHT = 43.0, 62.0
_SHRUNK = 0.72  # Nothing is planned to be smaller than this.
_MOST_SHRUNK = 5 * _HEIGHT  # No typesetter is asked to fit more than this on a page.
_PADDING = 1.1
_STACKED_UP_TO = 30  # Digits. A longer number is written in the line, so that it can wrap.
_WRAPPED_NAME, _WRAPPED_NUMBER = 5.0, 22.0
_EQUATIONS_TOGETHER = 14


@dataclass(frozen=True)
class Grid:
    """A table that fits. A column with a width wraps; a long table may run on to the next page."""

    table: Table
    widths: tuple[float | None, ...]
    long: bool
    scale: float  # At which it should fit.

    @property
    def rows(self) -> tuple[tuple[Entry, ...], ...]:
        return self.table.head, *self.table.rows

    def ruled(self, i: int, j: int) -> bool:
        """Whether cell (i, j) has ruled borders. The margins of a table have none."""
        rows = self.rows
        inside = 0 <= i < len(rows) and 0 <= j < len(rows[0])
        return inside and not (i and Role.MARGIN in rows[i][0].roles) and Role.MARGIN not in rows[0][j].roles

    def heavy(self, i: int) -> bool:
        """Whether the rule above row `i` parts the objective row from the constraints."""
        kinds = {
            any(Role.OBJECTIVE in entry.roles for entry in row) for row in self.rows[max(i - 1, 1) : i + 1]
        }
        return len(kinds) == 2


@dataclass(frozen=True)
class Group:
    """Fitted items that stay on one page: in a frame if there is a title, in columns if there are several."""

    columns: tuple[tuple[Fitted, ...], ...]
    title: str = ""
    shrinks: bool = False  # This and the next are as in `Together`.
    leads: bool = False


Fitted = Item | Grid | Group  # But never a Table, Beside, Framed or Together.


def fitted(items: Iterable[Item], room: float = _WIDTH) -> Iterator[Fitted]:
    for item in items:
        match item:
            case Table():
                yield from _grids(item, room)
            case Equations():
                yield from _equations(item, room)
            case Code(source):
                yield from (Text((line,)) for line in source.splitlines() if line)
            case Beside(panels):
                share = room / max(len(panels), 1) - 1
                narrow = all(firm(block) <= 1.25 * share for panel in panels for block in panel)
                columns = tuple(tuple(fitted(panel, share)) for panel in panels) if narrow else ()
                if columns and max(map(_height, columns)) < 0.6 * _HEIGHT:
                    yield Group(columns)
                else:
                    yield from fitted((block for panel in panels for block in panel), room)
            case Together(inner, shrinks=True):
                column = tuple(fitted(inner, room))
                yield from [Group((column,), shrinks=True)] if _height(column) < _MOST_SHRUNK else column
            case Framed(_, inner) | Together(inner):
                title = item.title if isinstance(item, Framed) else ""
                column = tuple(fitted(inner, room - 2 * bool(title)))
                if _height(column) < 0.8 * _HEIGHT:
                    yield Group((column,), title, leads=isinstance(item, Together) and item.leads)
                else:
                    yield from [Text((Strong(Text((title,))),))] * bool(title)
                    yield from column
            case _:
                yield item


def leading(items: Iterable[Fitted]) -> Iterator[tuple[Fitted, bool]]:
    """Pair each item with whether it introduces the next one, and so must not end a page."""
    for item, following in pairwise([*items, Text()]):
        match item:
            case Scored(figure=figure):
                yield item, figure is not None
            case Group(leads=leads) | SchemeLine(leads=leads):
                yield item, leads
            case Prompt(aside=marks):  # With no room to write, the parts must not all cling together.
                yield item, not marks or isinstance(following, Lines | Grid | Drawing)
            case Text():
                yield item, isinstance(following, Grid | Equations) and width(item) < 4 * _WIDTH
            case _:
                yield item, False


def loosened(words: Text) -> Iterator[str | Maths | Strong]:
    """The parts of a text, with places for a line to end inside very long words and numbers."""
    for part in words.parts:
        if isinstance(part, str | Name):
            yield breakable(part if isinstance(part, str) else part.text)
        elif isinstance(part, Maths) and _is_long(part):
            spelt = PLAIN.maths(part).replace("-", "−")
            digits = 5 if len(spelt) < 400 else 16
            yield re.sub(rf"[0-9]{{{digits}}}(?=[0-9]{{3}})", rf"\g<0>{BREAK}", spelt)
        else:
            yield part


def breakable(words: str) -> str:
    """Let long words wrap, and remove control characters and invisible changes of direction."""

    def kept(character: str) -> str:
        kind = unicodedata.category(character)
        hidden = kind == "Cf" and character not in "\u200c\u200d"
        return (
            " " if kind in ("Cc", "Zl", "Zp") else "\ufffd" if kind == "Cs" else "" if hidden else character
        )

    def broken(word: re.Match[str]) -> str:
        return re.sub(r".{7}[\w!-~](?=[\w!-~].{2})", rf"\g<0>{BREAK}", word[0])

    clean = words if words.isprintable() else "".join(map(kept, words))
    return re.sub(r"\S{19,}", broken, unicodedata.normalize("NFC", clean))


def width(words: Text) -> float:
    return sum(
        _maths(part)
        if isinstance(part, Maths)
        else 1.1 * width(part.text)
        if isinstance(part, Strong)
        else _letters(part if isinstance(part, str) else part.text)
        for part in words.parts
    )


def _letters(words: str) -> float:
    if words.isdigit():
        return 0.5 * len(words)
    return sum(1 if ord(c) > 0x2000 or c in "MWmw@%" else 0.75 if c.isupper() else 0.5 for c in words)


def _maths(maths: Maths) -> float:
    total = 0.0
    for token in maths.tokens:
        if isinstance(token, Quotient):
            total += max(_maths(token.top), _maths(token.bottom)) + 0.3
        elif isinstance(token, Symbol):
            total += 0.6 + 0.4 * len(str(token.index or ""))
        elif isinstance(token, Sign):
            total += 0.45 if token in (Sign.OPEN, Sign.CLOSE, Sign.COMMA) else 1.25
        else:
            digits = list(map(len, PLAIN.number(token).lstrip("-").split("/")))
            across = sum(digits) if max(digits) > _STACKED_UP_TO else max(digits)
            total += 0.5 * across + 0.25 * (len(digits) - 1) + 0.8 * (token < 0)
    return total


def _is_long(maths: Maths) -> bool:
    return any(
        max(map(len, PLAIN.number(token).split("/"))) > _STACKED_UP_TO
        if isinstance(token, Number)
        else isinstance(token, Quotient) and (_is_long(token.top) or _is_long(token.bottom))
        for token in maths.tokens
    ) or any(isinstance(token, Quotient) and _maths(Maths((token,))) > 20 for token in maths.tokens)


def _least(words: Text) -> float:
    """The narrowest column in which the text reads well."""
    widths = [0.0]
    for part in loosened(words):
        if isinstance(part, str):
            pieces = re.split(f"[ {BREAK}]", part)
            widths += [1.15 * _letters(piece) for piece in pieces]
        else:
            widths.append(_least(part.text) if isinstance(part, Strong) else min(_maths(part), 18))
    if any(isinstance(part, Maths) and _is_long(part) for part in words.parts):
        widths.append(min(width(words), _WRAPPED_NUMBER))
    return max(widths)


def _marked(entry: Entry) -> float:
    return (
        1.0 * bool({*entry.roles} - {Role.MARGIN, Role.OBJECTIVE, Role.STRUCK})
        + 0.5 * len(entry.note)
        + bool(entry.note)
    )


def _naturals(table: Table) -> list[float]:
    columns = zip(table.head, *table.rows, strict=True)
    return [max(1.2, *(width(entry.text) + _marked(entry) for entry in column)) for column in columns]


def _across(widths: Iterable[float]) -> float:
    return sum(each + _PADDING for each in widths)


def firm(item: Item) -> float:
    """The width of a table or of equations, unwrapped. Anything that wraps freely counts as 0."""
    if isinstance(item, Table):
        return _across(_naturals(item))
    if isinstance(item, Equations):
        sides = ((width(e.label), *map(_maths, e.maths.halves()), width(e.note)) for e in item.lines)
        return 3 + sum(map(max, zip(*sides, strict=True)))
    return 0


def _grids(table: Table, room: float) -> Iterator[Grid]:
    """Fit a table by shrinking it, then by wrapping names and long numbers, then by splitting its columns."""
    naturals = widths = _naturals(table)
    long = len(table.rows) > 16 or max(naturals) > 3 * _WRAPPED_NUMBER
    limit = room if long or table.prose else room / _SHRUNK
    if _across(naturals) > min(limit, 1.1 * room):
        columns = zip(table.head, *table.rows, strict=True)
        least = [max(_WRAPPED_NAME, *(_least(e.text) + _marked(e) for e in column)) for column in columns]
        for cap in range(int(room), -1, -1):
            widths = [min(natural, max(cap, low)) for natural, low in zip(naturals, least, strict=True)]
            if _across(widths) <= room:
                break
        long = long or _tall(table, widths) > 0.7 * _HEIGHT
        limit = room if long else room / _SHRUNK
    for count, kept in enumerate(_column_groups(widths, limit)):
        head, *rows = (tuple(row[j] for j in kept) for row in (table.head, *table.rows))
        part = replace(table, head=head, rows=tuple(rows))
        if count:
            part = replace(part, caption=table.caption + Text(("(continued)",)))
        wrapping = tuple(widths[j] if widths[j] < naturals[j] else None for j in kept)
        yield Grid(part, wrapping, long, min(1, room / _across(widths[j] for j in kept)))


def _column_groups(widths: Sequence[float], limit: float) -> list[list[int]]:
    """Split the columns into the fewest even groups that fit, each starting with the row headings."""
    rest = range(1, len(widths))
    for count in range(1, len(rest) + 1):
        size = ceil(len(rest) / count)
        groups = [[0, *rest[k : k + size]] for k in range(0, len(rest), size)]
        if size == 1 or all(_across(widths[j] for j in group) <= limit for group in groups):
            return groups
    return [[0]]


def _equations(equations: Equations, room: float) -> Iterator[Equations | Text]:
    """Line the equations up if there is room, and otherwise write each as a paragraph."""
    lines = equations.lines
    if firm(equations) > room / 0.8 or any(_is_long(line.maths) for line in lines):
        yield from (line.label + Text((line.maths,)) + line.note for line in lines)
    else:
        for k in range(0, len(lines), _EQUATIONS_TOGETHER):
            yield Equations(lines[k : k + _EQUATIONS_TOGETHER])


def _tall(table: Table, widths: Sequence[float | None]) -> float:
    def lines(entry: Entry, wide: float | None) -> float:
        return ceil(width(entry.text) / wide) if wide else 1

    return sum(1.1 + 1.3 * max(1, *map(lines, row, widths)) for row in (table.head, *table.rows))


def _height(items: Iterable[Fitted]) -> float:
    total = 0.0
    for item in items:
        match item:
            case Grid(table, widths, long):
                total += _HEIGHT if long else _tall(table, widths)
            case Group(columns):
                total += max(map(_height, columns))
            case Equations(lines):
                total += 2.4 * len(lines)
            case Drawing():
                total += item.height * UNIT / _EM
            case Lines(count):
                total += 2.2 * count
            case (Text() as words) | Prompt(text=words) | Scored(text=words) | SchemeLine(text=words):
                total += 1.4 * ceil(width(words) / (_WIDTH - 4))
            case _:
                total += 2.5
        total += 0.8
    return total
