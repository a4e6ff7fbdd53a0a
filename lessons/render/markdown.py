"""Working as GitHub-flavoured Markdown, with maths between dollar signs and its pictures inside it."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

from lessons.document.blocks import (
    Beside,
    Block,
    Code,
    Equations,
    Picture,
    Role,
    Scored,
    Table,
    Text,
    Working,
)
from lessons.document.maths import Sign

from . import charts, image
from .paper import pictures
from .tex import INLINE, MATHS_SIGNS
from .text import PLAIN, printable

_MARKS = {
    Role.FOCUS: "**{}**",
    Role.ROW_MINIMUM: "{} ▾",
    Role.COLUMN_MAXIMUM: "{} ▴",
    Role.CHOSEN: "{} ★",
    Role.SADDLE: r"\[{}\]",
    Role.PIVOT: r"\[{}\]",
    Role.EQUILIBRIUM: r"\[{}\]",
    Role.ROW_REPLY: "{} ▾",
    Role.COLUMN_REPLY: "{} ▴",
    Role.STRUCK: "~~{}~~",
}


def escape(words: str) -> str:
    """Escape a user's text so that none of it is read as Markdown."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", printable(words))


MARKDOWN = replace(
    INLINE,
    words=lambda words: re.sub(r"[\\`*_\[\]<>|$~&#]", r"\\\g<0>", printable(words)),
    name=lambda name: escape(name.text),
    strong=lambda spelt: f"**{spelt}**",
    symbol=lambda symbol: f"{symbol.letter}_{{{symbol.index}}}" if symbol.index else symbol.letter,
    signs=MATHS_SIGNS | {Sign.LESS: r"\lt", Sign.GREATER: r"\gt"},
)


def render(title: str, working: Working, notices: Iterable[str] = ()) -> str:
    chunks = [f"# {escape(title)}", *(f"> {escape(notice)}" for notice in notices)]
    images: dict[str, str] = {}
    if working.result:
        chunks += ["**Result**", *map(block, working.result)]
    for number, (step, picture) in enumerate(zip(working.steps, pictures(working.steps), strict=True), 1):
        chunks += [f"## {step.label or f'{number}.'} {MARKDOWN.text(step.title)}"] if step.title else []
        for each in step.blocks:
            chunks.append(block(each))
            chunks += [_picture(each.figure, images)] if isinstance(each, Scored) and each.figure else []
        chunks += [_picture(picture, images)] if picture else []
    return "\n\n".join([*chunks, *images.values()]) + "\n"


def _picture(picture: Picture, images: dict[str, str]) -> str:
    """A table, or a reference to an image whose data is added to `images`."""
    if isinstance(picture, Table):
        return _table(picture)
    drawing = charts.drawing(picture)
    data = image.render(drawing).encode()
    key = f"picture-{crc32(data):08x}"  # Not a count, so that solutions can be joined into one file.
    images[key] = f"[{key}]: data:image/svg+xml;base64,{b64encode(data).decode()}"
    return f"![{escape(PLAIN.text(drawing.description))}][{key}]"


def block(content: Block) -> str:
    if isinstance(content, Text):
        return MARKDOWN.text(content)
    if isinstance(content, Code):
        return f"```\n{content.source}\n```"
    if isinstance(content, Scored):
        return " ".join([MARKDOWN.text(content.text), *(f"`{mark}`" for mark in content.marks)])
    if isinstance(content, Beside):
        return "\n\n".join(block(each) for panel in content.panels for each in panel)
    return _table(content) if isinstance(content, Table) else _equations(content)


def _table(table: Table) -> str:
    head, *rows = ([MARKDOWN.entry(entry, _MARKS) for entry in row] for row in (table.head, *table.rows))
    rule = [":--", *[":--" if table.prose else ":-:"] * (len(head) - 1)]
    grid = "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows))
    return f"{MARKDOWN.text(table.caption)}\n\n{grid}" if table.caption else grid


def _equations(equations: Equations) -> str:
    return "\n".join(
        "- " + MARKDOWN.text(line.label + Text((line.maths,)) + line.note) for line in equations.lines
    )
