"""A paper as one LaTeX file, for pdfLaTeX, XeLaTeX or LuaLaTeX."""

import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from lessons.document.blocks import Entry, Equations, Role, Scored, Text
from lessons.document.drawing import Align, Dot, Drawing, Label, Mark, Patch, Shape, Spot, Stroke

from .charts import COLOURS
from .fitting import COMPACT_DRAWING, UNIT, Fitted, Grid, Group, fitted, leading, width
from .paper import Blanks, Heading, Lines, Link, Note, Paper, Prompt, SchemeLine, Title
from .svg import star
from .tex import INLINE, LARGE, escape, spelt

_MARKS = {
    Role.FOCUS: "infocus",
    Role.ROW_MINIMUM: "rowminimum",
    Role.COLUMN_MAXIMUM: "columnmaximum",
    Role.SADDLE: "ringed",
    Role.PIVOT: "ringed",
    Role.EQUILIBRIUM: "ringed",
    Role.ROW_REPLY: "rowminimum",
    Role.COLUMN_REPLY: "columnmaximum",
    Role.STRUCK: "struck",
    Role.CHOSEN: "chosen",
}
_ANCHORS = {Align.START: "west", Align.MIDDLE: "center", Align.END: "east"}


def render(paper: Paper) -> str:
    body = _items(fitted(paper.items))
    lines = [
        (Path(__file__).parent / "preamble.tex").read_text(encoding="utf-8"),
        *(rf"\definecolor{{ps{ink.value}}}{{HTML}}{{{colour}}}" for ink, colour in COLOURS.items()),
        *[r"\usepackage[hidelinks]{hyperref}"] * any(isinstance(item, Link) for item in paper.items),
        rf"\newcommand{{\footline}}{{{escape(paper.title)}}}",
        *[rf"\compact{{{COMPACT_DRAWING}}}"] * paper.compact,
        f"\n\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n",
    ]
    return "\n".join(lines)


def _items(items: Iterable[Fitted]) -> str:
    return "\n\n".join(_item(item) + r"\par\nopagebreak" * leads for item, leads in leading(items))


def _item(item: Fitted) -> str:
    match item:
        case Text():
            return spelt(item)
        case Scored(words, marks):
            return _macro("scored", spelt(words), escape(" ".join(marks)))
        case Equations():
            return _equations(item)
        case Grid():
            return _table(item)
        case Drawing():
            return _drawing(item)
        case Group():
            return _group(item)
        case Title(words, subtitle):
            return _macro("papertitle", spelt(words), spelt(subtitle))
        case Heading(label, words, True, aside):
            return _macro("question", escape(label), spelt(words), escape(aside))
        case Heading(label, words):
            return _macro("step", escape(label), spelt(words))
        case Note(words):
            return _macro("notice", spelt(words))
        case Prompt(label, words, aside):
            return _macro("prompt", escape(label), spelt(words), escape(aside))
        case SchemeLine(label, words, marks, total):
            return _macro("schemeline", escape(label), spelt(words), escape(marks), escape(total))
        case Lines(count):
            return _macro("ruled", str(count))
        case Blanks(shares):
            whole = sum(share for _, share in shares)
            blanks = (_macro("blank", f"{share / whole - 0.02:.2f}", escape(name)) for name, share in shares)
            return r"\bigskip" + r"\hfill".join(blanks)
        case Link():
            return _link(item)
    raise TypeError(f"{item} has not been fitted.")


def _macro(name: str, *arguments: str) -> str:
    return f"\\{name}" + "".join(f"{{{argument}}}" for argument in arguments)


def _environment(name: str, arguments: str, lines: Iterable[str]) -> str:
    return "\n".join([rf"\begin{{{name}}}{arguments}", *lines, rf"\end{{{name}}}"])


def _group(group: Group) -> str:
    if group.shrinks:
        return _macro("onepage", f"%\n{_items(group.columns[0])}%\n")
    if group.title:
        return _macro("boxedtext", escape(group.title), f"%\n{_items(group.columns[0])}%\n")
    share = 1 / len(group.columns) - 0.02 * (len(group.columns) > 1)
    panels = (_environment("panel", f"{{{share:.2f}}}", [_items(column)]) for column in group.columns)
    return "\\medskip\n" + "\\hfill\n".join(panels)


def _equations(equations: Equations) -> str:
    rows = []
    for line in equations.lines:
        before, after = map(LARGE.maths, line.maths.halves())
        label = spelt(line.label) + r"\quad{}" * bool(line.label)
        rows.append(rf"{label} & ${before}{{}}$ & ${{}}{after}$ & {spelt(line.note)} \\")
    return _macro("worked", _environment("tabular", r"{@{}l@{}r@{}l@{\quad}l@{}}", rows))


def _table(grid: Grid) -> str:
    table, rows = grid.table, grid.rows
    span = range(len(table.head))

    def column(i: int, j: int) -> str:
        wide = grid.widths[j]
        if table.prose:
            return f"L{{{wide:.1f}em}}" if wide else "l"
        left, right = j == 0 and grid.ruled(i, 0), grid.ruled(i, j) or grid.ruled(i, j + 1)
        return "|" * left + (f"C{{{wide:.1f}em}}" if wide else "c") + "|" * right

    def cell(i: int, j: int) -> str:
        entry = _entry(rows[i][j], grid.widths[j], table.prose)
        return entry if column(i, j) == column(0, j) else _macro("multicolumn", "1", column(i, j), entry)

    def rule(i: int) -> str:
        """The horizontal rule above row `i`."""
        if table.prose:
            return r"\hline" * (i in (1, len(rows)))
        ruled = groupby(span, lambda j: grid.ruled(i - 1, j) or grid.ruled(i, j))
        stretches = [list(stretch) for drawn, stretch in ruled if drawn]
        name = "heavyline" if grid.heavy(i) else "cline"
        return "".join(_macro(name, f"{stretch[0] + 1}-{stretch[-1] + 1}") for stretch in stretches)

    lines = [" & ".join(cell(i, j) for j in span) + rf" \\{rule(i + 1)}" for i in range(len(rows))]
    lines[0] = f"{rule(0)}\n{lines[0]}".lstrip() + r"\endhead" * grid.long
    columns = f"{{{''.join(column(0, j) for j in span)}}}"
    caption = _macro("tablecaption", spelt(table.caption)) + "\n" if table.caption else ""
    if grid.long:
        return caption + _environment("longtable", columns, lines)
    return caption + _macro("centred", _environment("tabular", columns, lines))


def _entry(entry: Entry, wide: float | None, prose: bool) -> str:
    written = spelt(entry.text, INLINE if prose else LARGE)
    if written == "~":
        return r"\room"
    marks = [_MARKS[role] for role in entry.roles if role in _MARKS and written]
    if (
        marks and wide and width(entry.text) > wide - 1
    ):  # A mark is drawn round a box, which must wrap itself.
        written = _macro("parbox", f"{wide - 1:.1f}em", rf"\centering {written}")
    for mark in marks:
        written = _macro(mark, written)
    return written + (rf"~{{\footnotesize ({escape(entry.note)})}}" if entry.note else "")


def _drawing(drawing: Drawing) -> str:
    lines = [
        rf"\useasboundingbox (0,0) rectangle {_spot((drawing.width, drawing.height))};",
        *map(_shape, sorted(drawing.shapes, key=lambda shape: isinstance(shape, Label))),
    ]
    return _macro("drawn", _environment("tikzpicture", f"[x={UNIT}pt, y=-{UNIT}pt, drawing]", lines))


def _spot(spot: Spot) -> str:
    return f"({spot[0]:.1f},{spot[1]:.1f})"


def _shape(shape: Shape) -> str:
    colour = f"ps{shape.ink.value}"
    match shape:
        case Stroke(spots, _, thick, _, strength):
            steps = (f"{('on', 'off')[k % 2]} {n * UNIT:.2f}pt" for k, n in enumerate(shape.dashes))
            dashes = f", dash pattern={' '.join(steps)}" if shape.dashes else ""
            options = f"{colour}, line width={thick * UNIT:.2f}pt{dashes}, opacity={strength:g}"
            return rf"\draw[{options}] {' -- '.join(map(_spot, spots))};"
        case Patch(spots, _, strength):
            return rf"\fill[{colour}, opacity={strength:g}] {' -- '.join(map(_spot, spots))} -- cycle;"
        case Dot(mark=Mark.STAR):
            return rf"\draw[fill={colour}] {' -- '.join(map(_spot, star(shape)))} -- cycle;"
        case Dot(spot, _, mark, radius):
            fill = "white" if mark is Mark.OPEN else colour
            return rf"\draw[{colour}, very thick, fill={fill}] {_spot(spot)} circle ({radius * UNIT:.1f}pt);"
        case Label(spot, words, _, align, backed):
            options = f"text={colour}, anchor={_ANCHORS[align]}{', fill=white' * backed}"
            return rf"\node[{options}] at {_spot(spot)} {{{spelt(words, LARGE)}}};"


def _link(link: Link) -> str:
    url = re.sub(r"[%#&]", r"\\\g<0>", link.url)
    words = [*map(spelt, link.paragraphs), _macro("href", url, rf"\scriptsize\ttfamily {escape(link.shown)}")]
    code = ""
    if link.size:
        square = f"{link.side / link.size:.3f}pt"
        dark = (f"({x},{y}) rectangle +({length},1)" for x, y, length in link.runs)
        lines = [rf"\useasboundingbox (0,0) rectangle ({link.size},{link.size});", r"\fill", *dark, ";"]
        code = _environment("tikzpicture", f"[x={square}, y=-{square}]", lines)
    return _macro("withcode", f"{link.side:.0f}pt", "\\par\n".join(words), code)
