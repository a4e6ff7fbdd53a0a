"""A paper as a PDF, with no TeX. `paper.typ` lays it out, and gets every word as data, never as markup."""

import json
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from io import BytesIO
from itertools import starmap
from pathlib import Path
from typing import Any

from lessons.document.blocks import Entry, Equations, Name, Scored, Strong, Text, text
from lessons.document.drawing import Dot, Drawing, Label, Mark, Patch, Shape, Stroke
from lessons.document.maths import Maths, Quotient, Sign, Symbol

from .charts import COLOURS
from .fitting import (
    BREAK,
    COMPACT_DRAWING,
    UNIT,
    Fitted,
    Grid,
    Group,
    breakable,
    firm,
    fitted,
    leading,
    loosened,
)
from .paper import Blanks, Heading, Lines, Link, Note, Paper, Prompt, SchemeLine, Title
from .svg import star
from .text import PLAIN

_VOLUME = 350_000  # Characters of data: about 40 pages.
_REMEMBERED = 11  # Runs.
_IN_NO_FONT = "\U0010fffd"
_PROBE = b"""#set page(width: 40pt, height: 40pt, margin: 5pt)
#set text(font: "New Computer Modern")
#for character in json(bytes(sys.inputs.characters)) { page(character) }"""
_LACKING = (
    "A code such as [U+5317] stands for a character that no font could draw on the computer that made this "
    "file. Install a font for that script there, or use other names."
)


def render(paper: Paper) -> bytes:
    """Typeset the paper. A long one is set in volumes and joined, because Typst needs about 4 MB a page."""
    title = breakable(paper.title)
    style = {
        "title": title,
        "unit": UNIT * (COMPACT_DRAWING if paper.compact else 1),
        "compact": paper.compact,
    }
    volumes = [_json(style | {"items": items}) for items in _volumes(paper)]
    lacking = _undrawable(set("".join(volumes)))
    codes = {ord(character): f"[U+{ord(character):04X}]{BREAK}" for character in lacking}
    volumes, footnote = [data.translate(codes) for data in volumes], _LACKING if codes else ""
    if len(volumes) == 1:
        return _typeset(volumes[0], footnote)

    from pypdf import PdfWriter

    joined = PdfWriter()
    for data in volumes:
        joined.append(BytesIO(_typeset(data, footnote if data is volumes[-1] else "", len(joined.pages))))
        if data is not volumes[-1]:
            _free_memory()
    joined.add_metadata({"/Title": title.replace(BREAK, "")})
    joined.write(file := BytesIO())
    return file.getvalue()


def _volumes(paper: Paper) -> list[list[object]]:
    """Split the paper's data into volumes. Each starts a page, so break at a question or else at a step."""
    volumes: list[list[object]] = [[]]
    size = 0
    for item, leads in leading(fitted(paper.items)):
        major = isinstance(item, Title) or (isinstance(item, Heading) and item.major)
        if size > _VOLUME * (1 if major else 1.5 if isinstance(item, Heading) else 2):
            volumes.append([])
            size = 0
        volumes[-1].append(_item(item, leads))
        size += len(_json(volumes[-1][-1]))
    return volumes


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _typeset(data: str, footnote: str, pages_before: int | None = None) -> bytes:
    """Run Typst. `pages_before` marks one volume of several, left untagged because joining loses the tags."""
    import typst

    whole = pages_before is None
    inputs = {"paper": data, "footnote": footnote, "before": "" if whole else str(pages_before)}
    template = (Path(__file__).parent / "paper.typ").read_bytes()
    made = typst.compile(template, font_paths=_fonts(), sys_inputs=inputs, pdf_tags=whole)
    assert isinstance(made, bytes)
    return made


def _free_memory() -> None:
    """Typst keeps its work for a number of runs, so empty runs make it let go."""
    import typst

    for _ in range(_REMEMBERED):
        typst.compile(b"", font_paths=_fonts())


@cache
def _fonts() -> Any:
    """Typst's own fonts, and this computer's for what those lack."""
    import typst

    return typst.Fonts()


def _undrawable(characters: set[str]) -> list[str]:
    """Find the characters that no font has, by comparing each with the empty box drawn for a missing one."""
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
    """Turn an item into the name of a function in the template, followed by its arguments."""
    match item:
        case Text():
            return ["paragraph", _text(item), leads]
        case Scored(words, marks):
            return ["scored", _text(words), " ".join(marks), leads]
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
        case Group((column,), shrinks=True):
            return ["page", _items(column)]
        case Group(columns, title):
            return ["group", list(map(_items, columns)), title, leads]
        case Title(words, subtitle):
            return ["title", _text(words), _text(subtitle)]
        case Heading(label, words, major, aside):
            return ["heading", label, _text(words), major, aside]
        case Note(words):
            return ["note", _text(words)]
        case Prompt(label, words, aside):
            return ["prompt", label, _text(words), aside, leads]
        case SchemeLine(label, words, marks, total):
            return ["scheme", label, _text(words), marks, total, leads]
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
    """Isolate right-to-left text, so that it cannot reorder the numbers around it."""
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
        case Stroke(spots, _, width, _, strength):
            return ["stroke", colour, spots, width, shape.dashes, strength]
        case Patch(spots, _, strength):
            return ["patch", colour, spots, strength, False]
        case Dot(mark=Mark.STAR):
            return ["patch", colour, star(shape), 1, True]
        case Dot(spot, _, mark, radius):
            return ["dot", colour, spot, radius, mark is Mark.OPEN]
        case Label(spot, words, _, align, backed):
            return ["label", colour, spot, _text(words), align.value, backed]
