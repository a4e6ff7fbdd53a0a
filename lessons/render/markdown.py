"""Working as GitHub-flavoured Markdown, with maths between dollar signs."""

import re
from collections.abc import Iterable

from ..document import Beside, Block, Equations, Role, Table, Text, Working
from ..maths import Maths, Sign
from .spelling import SIGNS, Spelling
from .text import printable

_MARKS = {Role.CHOSEN: "{} ★", Role.SADDLE: r"\[{}\]", Role.PIVOT: r"\[{}\]", Role.STRUCK: "~~{}~~"}


def escape(words: str) -> str:
    """A user's text, made inert."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", printable(words))


def _inline(spelt: str, _: Maths) -> str:
    return f"${spelt}$"


MARKDOWN = Spelling(
    words=lambda words: re.sub(r"[\\`*_\[\]<>|$~&#]", r"\\\g<0>", printable(words)),
    name=lambda name: escape(name.text),
    strong=lambda spelt: f"**{spelt}**",
    inline=_inline,
    fraction=lambda top, bottom, _: rf"\frac{{{top}}}{{{bottom}}}",
    symbol=lambda symbol: f"{symbol.letter}_{{{symbol.index}}}" if symbol.index else symbol.letter,
    signs=SIGNS
    | {
        Sign.TIMES: r"\times",
        Sign.UNEQUAL: r"\ne",
        Sign.AT_MOST: r"\le",
        Sign.AT_LEAST: r"\ge",
        Sign.LESS: r"\lt",
        Sign.GREATER: r"\gt",
    },
    quotient=lambda top, bottom: rf"\frac{{{top}}}{{{bottom}}}",
)


def render(title: str, working: Working, notices: Iterable[str] = ()) -> str:
    chunks = [f"# {escape(title)}", *(f"> {escape(notice)}" for notice in notices)]
    for number, step in enumerate(working.steps, start=1):
        chunks += [f"## {number}. {MARKDOWN.text(step.title)}", *map(block, step.blocks)]
    return "\n\n".join(chunks) + "\n"


def block(content: Block) -> str:
    if isinstance(content, Text):
        return MARKDOWN.text(content)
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
