"""Working as HTML, for the pages. `pages/ui/lesson/working.css` styles these classes.

Fractions are stacked with CSS and keep their slash, so they are read aloud and copied as `3/8`.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from html import escape
from itertools import starmap

from lessons.document.blocks import (
    Bars,
    Beside,
    Block,
    Bounds,
    Code,
    Entry,
    Equation,
    Equations,
    Name,
    Plot,
    Role,
    Scored,
    Step,
    Table,
    Text,
)
from lessons.document.drawing import Drawing, Label
from lessons.document.maths import Maths, Number, Quotient, Sign, Symbol

from . import charts, svg
from .spelling import SIGNS, Spelling

_STACKED_UP_TO = 14  # Digits. A longer fraction is written with a slash, so that it can wrap.
_UNBROKEN_UP_TO = 32  # Rough characters in a formula.
_TICK_UP_TO = 6  # Rough characters.
_UNFOLDED_UP_TO = 10  # Rows in a table of phrases.
_SPOKEN = {
    Role.STRUCK: "deleted",
    Role.SADDLE: "saddle point",
    Role.CHOSEN: "chosen",
    Role.PIVOT: "pivot",
    Role.EQUILIBRIUM: "equilibrium",
}


def _fraction(top: str, bottom: str, multiplies: bool) -> str:
    if max(len(top), len(bottom)) > _STACKED_UP_TO:
        return f"({top}/{bottom})" if multiplies else f"{top}/{bottom}"
    return _stacked(top, bottom)


def _stacked(top: str, bottom: str) -> str:
    return f'<span class="ps-frac"><span>{top}<span>/</span></span><span>{bottom}</span></span>'


@lru_cache(maxsize=1024)
def _name(name: Name) -> str:
    return f'<bdi class="ps-{name.player.value}">{escape(name.text)}</bdi>'


def _symbol(symbol: Symbol) -> str:
    return f"<var>{symbol.letter}</var>" + (f"<sub>{symbol.index}</sub>" if symbol.index else "")


def _inline(spelt: str, maths: Maths) -> str:
    length = 0
    for token in maths.tokens:
        length += 2 if isinstance(token, (Sign, Symbol, Quotient)) else _length(token)
    return f'<span class="ps-maths{" ps-short" * (length <= _UNBROKEN_UP_TO)}">{spelt}</span>'


def _length(number: Number) -> int:
    top, bottom = number.as_integer_ratio()
    longer = max(top.bit_length(), bottom.bit_length()) // 3
    return 1 + (longer if longer < _STACKED_UP_TO else (top.bit_length() + bottom.bit_length()) // 3)


HTML = Spelling(
    words=lru_cache(maxsize=2048)(escape),
    name=_name,
    strong=lambda spelt: f"<strong>{spelt}</strong>",
    inline=_inline,
    fraction=_fraction,
    symbol=_symbol,
    signs={sign: escape(spelt) for sign, spelt in SIGNS.items()} | {Sign.MINUS: "−", Sign.NEGATIVE: "−"},
    quotient=_stacked,
)


def steps(shown: Iterable[Step], current: int | None = None) -> str:
    """The steps as numbered sections. Step `current`, counted from 1, is highlighted."""
    return "".join(
        f'<section class="ps-step{_kind(step)}{" ps-current" * (number == current)}">'
        f"{_heading(step, number)}{blocks(step.blocks)}</section>"
        for number, step in enumerate(shown, start=1)
    )


def _kind(step: Step) -> str:
    return " ps-lettered" * bool(step.label) + " ps-continued" * (not step.title)


def _heading(step: Step, number: int) -> str:
    label = f'<span class="ps-number">{escape(step.label) or number}</span>'
    return f"<h3>{label} <span>{HTML.text(step.title)}</span></h3>" if step.title else ""


def _scored(line: Scored) -> str:
    figure = charts.drawing(line.figure) if isinstance(line.figure, Plot) else line.figure
    why = "".join(f"<h4>{HTML.text(step.title)}</h4>{blocks(step.blocks)}" for step in line.why)
    return (
        f'<div class="ps-scored"><p>{HTML.text(line.text)}</p> <b>{escape(" ".join(line.marks))}</b>'
        + (f"<div>{block(figure)}</div>" if figure else "")
        + (f"<details><summary>Why?</summary><div>{why}</div></details>" if why else "")
        + "</div>"
    )


def blocks(contents: Iterable[Block]) -> str:
    return "".join(map(block, contents))


def block(content: Block | Bars | Bounds | Drawing) -> str:
    match content:
        case Text():
            return f"<p>{HTML.text(content)}</p>"
        case Table():
            return _table(content)
        case Equations():
            return _scrolling(f'<div class="ps-equations">{"".join(map(_equation, content.lines))}</div>')
        case Beside():
            return (
                f'<div class="ps-beside">{"".join(f"<div>{blocks(p)}</div>" for p in content.panels)}</div>'
            )
        case Code(source):
            copy = '<button type="button" data-copy>Copy</button>'
            return f'<div class="ps-code">{copy}<pre class="ps-scroll">{escape(source)}</pre></div>'
        case Scored():
            return _scored(content)
        case Drawing():
            return _drawing(content)
        case Bars():
            return _bars(content)
        case Bounds():
            return _bounds(content)


def classes(roles: Iterable[Role]) -> str:
    return " ".join(f"ps-{role.value}" for role in roles)


def _table(table: Table) -> str:
    head = "".join(_entry(entry, "th", "col") for entry in table.head)
    rows = "".join(
        f"<tr>{_entry(first, 'th', 'row')}{''.join(_entry(entry, 'td') for entry in rest)}</tr>"
        for first, *rest in table.rows
    )
    caption = f"<caption>{HTML.text(table.caption)}</caption>" if table.caption else ""
    kind = "ps-prose" if table.prose else "ps-numbers"
    body = f"{caption}<thead><tr>{head}</tr></thead><tbody>{rows}</tbody>"
    whole = _scrolling(f'<table class="{kind}">{body}</table>')
    if table.prose and len(table.rows) > _UNFOLDED_UP_TO:
        return f"<details><summary>Show all {len(table.rows)}</summary>{whole}</details>"
    return whole


def _scrolling(wide: str) -> str:
    return f'<div class="ps-scroll">{wide}</div>'


def _entry(entry: Entry, tag: str, scope: str = "") -> str:
    if not entry.text.parts:
        return '<td class="ps-blank"></td>'
    if not (entry.roles or entry.note):
        return (f'<{tag} scope="{scope}">' if scope else f"<{tag}>") + f"{HTML.text(entry.text)}</{tag}>"
    attributes = {"scope": scope, "class": classes(entry.roles), "data-note": entry.note}
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items() if value)
    spoken = "".join(
        f'<span class="ps-spoken"> ({_SPOKEN[role]})</span>' for role in entry.roles if role in _SPOKEN
    )
    return f"<{tag}{written}>{HTML.text(entry.text)}{spoken}</{tag}>"


def _equation(line: Equation) -> str:
    left, right = map(HTML.maths, line.maths.halves())
    label = f'<span class="ps-label">{HTML.text(line.label)}</span> ' if line.label else ""
    note = f' <span class="ps-note">{HTML.text(line.note)}</span>' if line.note else ""
    sides = f'<span class="ps-maths ps-left">{left}</span> <span class="ps-maths ps-right">{right}</span>'
    return f"<div>{label}{sides}{note}</div>"


def _drawing(drawing: Drawing) -> str:
    """The labels are HTML over the SVG, so that they keep their size on a phone."""
    width, height = drawing.width, drawing.height
    labels = "".join(
        f'<span class="ps-{label.align.value}{" ps-backed" * label.backed}" '
        f'style="left:{label.spot[0] / width:.2%};top:{label.spot[1] / height:.2%};'
        f'color:var(--ps-{label.ink.value})">{HTML.text(label.text)}</span>'
        for label in drawing.shapes
        if isinstance(label, Label)
    )
    shapes = svg.shapes(drawing, lambda ink: f"var(--ps-{ink.value})", "var(--ps-paper)")
    return (
        f'<div class="ps-drawing" style="--width:{width:g}" aria-hidden="true">'
        f'<svg viewBox="0 0 {width:g} {height:g}">{shapes}</svg>{labels}</div>'
        f'<p class="ps-spoken">{HTML.text(drawing.description)}</p>'
    )


def _bars(bars: Bars) -> str:
    def bar(name: Name, share: Fraction) -> str:
        fill = f'<span style="width:{float(share):.1%}"></span>'
        track = f'<span class="ps-track ps-{name.player.value}">{fill}</span>'
        return f'{HTML.name(name)}{track}<span class="ps-maths">{HTML.number(share)}</span>'

    groups = (
        f'<div class="ps-bars"><p>{HTML.name(who)}’s strategy</p>{"".join(starmap(bar, shares))}</div>'
        for who, shares in bars.groups
    )
    return f'<div class="ps-bar-chart">{"".join(groups)}</div>'


def _bounds(bounds: Bounds) -> str:
    """A number line with a bar right from the maximin and a bar left from the minimax."""
    low, high = Fraction(bounds.low), Fraction(bounds.high)

    def place(number: Fraction) -> float:
        if low == high:
            return 0.5
        share = 0.2 + 0.6 * float((number - low) / (high - low))
        return share if number in (low, high) else min(max(share, 0.42), 0.58)  # Clear of the bounds' ticks.

    def tick(number: Number, name: str, label: str = "", kind: str = "") -> str:
        """A tick labelled with the number, or with `name` if the number is too long to fit."""
        shown = label + HTML.number(number) if _length(number) <= _TICK_UP_TO else name
        style = f"left:{place(Fraction(number)):.1%}"
        return f'<span class="ps-tick ps-maths {kind}" style="{style}">{shown}</span>'

    ticks = tick(bounds.low, "maximin") + (tick(bounds.high, "minimax") if low < high else "")
    if bounds.value is not None:
        ticks += tick(bounds.value, "<var>v</var>", "<var>v</var> = ", "ps-value")
    return (
        f'<div class="ps-bounds"><p class="ps-above">{HTML.text(bounds.low_label)}</p>'
        f'<div class="ps-reach ps-row" style="margin-left:{place(low):.1%}"></div>'
        f'<div class="ps-axis">{ticks}</div>'
        f'<div class="ps-reach ps-column" style="margin-right:{1 - place(high):.1%}"></div>'
        f"<p>{HTML.text(bounds.high_label)}</p></div>"
    )
