"""A paper as a PDF, with no TeX. `paper.typ` lays it out, and gets every word as data, never as markup."""

import json
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import starmap
from pathlib import Path
from threading import Lock
from typing import Any

from lessons.document.blocks import Entry, Equations, Name, Strong, Text, text
from lessons.document.drawing import Dot, Drawing, Label, Mark, Patch, Shape, Stroke
from lessons.document.maths import Maths, Quotient, Sign, Symbol

from .charts import COLOURS
from .fitting import BREAK, UNIT, Fitted, Grid, Group, breakable, firm, fitted, leading, loosened
from .paper import Blanks, Heading, Lines, Link, Note, Paper, Prompt, Title
from .svg import star
from .text import PLAIN

_ONE_AT_A_TIME = Lock()  # A long paper takes a few hundred megabytes to set.
_REMEMBERED = 11  # Typst keeps its work for this many runs, so empty runs free a long paper's memory.
_LONG = 80_000  # Characters of data: about ten pages.
_IN_NO_FONT = "\U0010fffd"
_PROBE = b"""#set page(width: 40pt, height: 40pt, margin: 5pt)
#set text(font: "New Computer Modern")
#for character in json(bytes(sys.inputs.characters)) { page(character) }"""
_LACKING = (
    "A code such as [U+5317] stands for a character that no font could draw on the computer that made this "
    "file. Install a font for that script there, or use other names."
)


def render(paper: Paper) -> bytes:
    import typst

    items = _items(fitted(paper.items))
    data = json.dumps({"title": breakable(paper.title), "unit": UNIT, "items": items}, ensure_ascii=False)
    codes = {ord(character): f"[U+{ord(character):04X}]{BREAK}" for character in _undrawable(set(data))}
    inputs = {"paper": data.translate(codes), "footnote": _LACKING if codes else ""}
    template = (Path(__file__).parent / "paper.typ").read_bytes()
    with _ONE_AT_A_TIME:
        made = typst.compile(template, font_paths=_fonts(), sys_inputs=inputs)
        for _ in range(_REMEMBERED if len(data) > _LONG else 0):
            typst.compile(b"", font_paths=_fonts())
    assert isinstance(made, bytes)
    return made


@cache
def _fonts() -> Any:
    """Typst's own fonts, and this computer's for what those lack."""
    import typst

    return typst.Fonts()


def _undrawable(characters: set[str]) -> list[str]:
    """Those that come out as the same empty box as a character that no font has."""
    import typst

    unusual = [character for character in characters if ord(character) > 0x17F]
    inputs = {"characters": json.dumps([_IN_NO_FONT, *unusual, " "])}
    drawn = typst.compile(_PROBE, font_paths=_fonts(), sys_inputs=inputs, format="svg")
    assert isinstance(drawn, list)
    box, *pages = drawn
    return [character for character, page in zip(unusual, pages, strict=False) if page == box]


def _items(items: Iterable[Fitted]) -> list[object]:
    return list(starmap(_item, leading(items)))


def _item(item: Fitted, leads: bool) -> list[object]:
    """The name of a function in the template, and its arguments."""
    match item:
        case Text():
            return ["paragraph", _text(item), leads]
        case Equations(lines):
            rows = [[_text(e.label), *map(_maths, e.maths.halves()), _text(e.note)] for e in lines]
            return ["equations", rows, firm(item) > 15]
        case Grid(table, widths, long, scale):
            cells = [
                [_entry(entry, item.ruled(i, j), item.heavy(i)) for j, entry in enumerate(row)]
                for i, row in enumerate(item.rows)
            ]
            # Measuring triples the time, so it is kept for scripts whose width cannot be estimated.
            foreign = not long and any(map(_is_foreign, (e.text for row in item.rows for e in row)))
            return [
                "table",
                _text(table.caption),
                cells,
                widths,
                table.prose,
                long,
                None if foreign else scale,
            ]
        case Drawing(width, height, shapes, description):
            ordered = sorted(shapes, key=lambda shape: isinstance(shape, Label))
            return ["drawing", width, height, list(map(_shape, ordered)), breakable(PLAIN.text(description))]
        case Group(columns, title):
            return ["group", list(map(_items, columns)), title]
        case Title(words, subtitle):
            return ["title", _text(words), _text(subtitle)]
        case Heading(label, words, major, aside):
            return ["heading", label, _text(words), major, aside]
        case Note(words):
            return ["note", _text(words)]
        case Prompt(label, words, aside):
            return ["prompt", label, _text(words), aside]
        case Lines(count):
            return ["lines", count]
        case Blanks(shares):
            return ["blanks", shares]
        case Link(paragraphs, url, shown, size, runs):
            return ["link", list(map(_text, paragraphs)), url, _text(text(shown)), item.side, size, runs]
    raise TypeError(f"{item} has not been fitted.")


def _is_foreign(words: Text) -> bool:
    return any(isinstance(part, Name) and not part.text.isascii() for part in words.parts)


def _text(words: Text) -> list[object]:
    return list(map(_part, loosened(words)))


def _part(part: str | Maths | Strong) -> object:
    match part:
        case str():
            return _isolated(part)
        case Strong(words):
            return {"strong": _text(words)}
        case Maths((Fraction(denominator=1) as whole,)):  # As words, a table of these is set far faster.
            return str(whole).replace("-", "−")
    return _maths(part)


def _isolated(words: str) -> str:
    """A name written from right to left must not reorder the numbers around it."""
    backwards = not words.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in words)
    return f"\u2068{words}\u2069" if backwards else words


def _maths(maths: Maths) -> list[object]:
    tokens: list[object] = []
    for token in maths.tokens:
        if isinstance(token, Quotient):
            tokens.append(["over", _maths(token.top), _maths(token.bottom)])
        elif isinstance(token, Symbol):
            tokens.append(["symbol", token.letter, token.index])
        elif isinstance(token, Sign):
            tokens.append(["sign", token.value])
        else:
            top, _, bottom = PLAIN.number(token).lstrip("-").partition("/")
            tokens += [["sign", Sign.NEGATIVE.value]] * (token < 0)
            tokens.append(["over", [["digits", top]], [["digits", bottom]]] if bottom else ["digits", top])
    return tokens


def _entry(entry: Entry, ruled: bool, heavy: bool) -> list[object]:
    return [_text(entry.text), [role.value for role in entry.roles], entry.note, ruled, heavy]


def _shape(shape: Shape) -> list[object]:
    colour = COLOURS[shape.ink]
    match shape:
        case Stroke(spots, _, width, dashed, strength):
            return ["stroke", colour, spots, width, dashed, strength]
        case Patch(spots, _, strength):
            return ["patch", colour, spots, strength, False]
        case Dot(mark=Mark.STAR):
            return ["patch", colour, star(shape), 1, True]
        case Dot(spot, _, mark, radius):
            return ["dot", colour, spot, radius, mark is Mark.OPEN]
        case Label(spot, words, _, align, backed):
            return ["label", colour, spot, _text(words), align.value, backed]
