"""Working for a terminal."""

import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lessons.document.blocks import Beside, Block, Code, Equations, Plot, Role, Scored, Table, Text, Working

from .spelling import SIGNS, Spelling

WIDTH = 88
_FOR_MARKS = 12  # Of the width, beside a line of an exam answer.
_GLUE = "\x00"  # Stands for a space inside a formula, so that a line does not break there.


def printable(words: str) -> str:
    """Replace the control characters that a terminal would obey with spaces."""
    return "".join(" " if unicodedata.category(character) == "Cc" else character for character in words)


PLAIN = Spelling(
    words=printable,
    name=lambda name: printable(name.text),
    strong=lambda spelt: spelt,
    inline=lambda spelt, _: spelt,
    fraction=lambda top, bottom, multiplies: f"({top}/{bottom})" if multiplies else f"{top}/{bottom}",
    symbol=str,
    signs=SIGNS,
)
_GLUED = replace(PLAIN, inline=lambda spelt, _: spelt.replace(" ", _GLUE))
_MARKS = {
    Role.CHOSEN: "{}*",
    Role.SADDLE: "[{}]",
    Role.PIVOT: "[{}]",
    Role.EQUILIBRIUM: "[{}]",
    Role.STRUCK: "~{}~",
}


def render(title: str, working: Working, notices: Iterable[str] = ()) -> str:
    title = printable(title)
    chunks = [f"{title}\n{'=' * _width(title)}", *(f"Note: {printable(notice)}" for notice in notices)]
    for number, step in enumerate(working.steps, start=1):
        chunks += [f"{step.label or f'{number}.'} {PLAIN.text(step.title)}"] if step.title else []
        chunks += [textwrap.indent(block(each), "   ") for each in step.blocks]
    if working.result:
        chunks += ["Result", *(textwrap.indent(block(each), "   ") for each in working.result)]
    return "\n\n".join(chunks) + "\n"


def block(content: Block) -> str:
    if isinstance(content, Text):
        return _wrapped(content, WIDTH)
    if isinstance(content, Scored):
        return _scored(content)
    if isinstance(content, Code):
        return content.source
    if isinstance(content, Beside):
        return "\n\n".join(block(each) for panel in content.panels for each in panel)
    return _table(content) if isinstance(content, Table) else _equations(content)


def _wrapped(words: Text, width: int) -> str:
    wrapped = textwrap.fill(_GLUED.text(words), width, break_long_words=False, break_on_hyphens=False)
    return wrapped.replace(_GLUE, " ")


def _scored(line: Scored) -> str:
    room = WIDTH - _FOR_MARKS
    *lines, last = _wrapped(line.text, room).split("\n")
    lines.append(f"{last}{' ' * (room - _width(last))}  {' '.join(line.marks)}".rstrip())
    if isinstance(line.figure, Plot):
        lines.append(_wrapped(line.figure.description, room))
    elif line.figure:
        lines.append(_table(line.figure))
    return "\n".join(lines)


def _table(table: Table) -> str:
    rows = [[PLAIN.entry(entry, _MARKS) for entry in row] for row in (table.head, *table.rows)]
    grid = _columns(rows, "<" + ("<" if table.prose else ">") * (len(table.head) - 1), "   ")
    return f"{PLAIN.text(table.caption)}\n{grid}" if table.caption else grid


def _equations(equations: Equations) -> str:
    rows = [
        [PLAIN.text(line.label), *map(PLAIN.maths, line.maths.halves()), PLAIN.text(line.note)]
        for line in equations.lines
    ]
    return _columns(rows, "<><<", " ")


def _columns(rows: Sequence[Sequence[str]], alignments: str, gap: str) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, alignment: str) -> str:
        padding = " " * (width - _width(cell))
        return cell + padding if alignment == "<" else padding + cell

    return "\n".join("  " + gap.join(map(padded, row, widths, alignments)).rstrip() for row in rows)


def _width(words: str) -> int:
    if words.isascii():
        return len(words)
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in words
    )
