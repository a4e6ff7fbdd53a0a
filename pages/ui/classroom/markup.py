"""The HTML that Teach and Join are made of. `view.js` sends a message when a button or a form is used.

Arguments called `label` or `words` are plain text, and are escaped here. Others are HTML already.
"""

import json
from collections.abc import Container, Iterable, Mapping
from datetime import datetime
from html import escape

from lessons.document.blocks import Picture, Plot
from lessons.links import qr
from lessons.render import html
from lessons.render.charts import drawing

Body = Mapping[str, object]


def attributes(**values: object) -> str:
    """`aria_label="x"` gives ` aria-label="x"`. None and False leave an attribute out."""
    given = {name.strip("_").replace("_", "-"): value for name, value in values.items()}
    return "".join(f' {k}="{escape(str(v))}"' for k, v in given.items() if v is not None and v is not False)


def button(label: str, body: Body | None, *, primary: bool = False, **more: object) -> str:
    """A button that sends `body`. With None it is disabled."""
    return rich_button(escape(label), body, class_="ps-primary" if primary else None, **more)


def rich_button(contents: str, body: Body | None, **more: object) -> str:
    sends = attributes(data_send=body and json.dumps(body), disabled=body is None and "", **more)
    return f'<button type="button"{sends}>{contents}</button>'


def choice(label: str, body: Body, chosen: bool) -> str:
    return button(label, body, aria_pressed=str(chosen).lower())


def copy_button(label: str, text: str) -> str:
    return f'<button type="button"{attributes(data_copy=text)}>{escape(label)}</button>'


def form(body: Body, submit: str, *fields: str, beside: str = "") -> str:
    """It sends `body`, with each field's value added under its name."""
    send = f'<button class="ps-primary">{escape(submit)}</button>'
    return f"<form{attributes(data_send=json.dumps(body))}>{''.join(fields)}{row(send, beside)}</form>"


def field(label: str, name: str, value: str = "", **more: object) -> str:
    box = attributes(name=name, value=value, autocomplete="off", **more)
    return f"<label><span>{escape(label)}</span><input{box}></label>"


def tick_box(label: str, name: str) -> str:
    return f'<label class="ps-tick-box"><input type="checkbox" name="{name}"> {escape(label)}</label>'


def select(
    label: str, name: str, options: Mapping[str, str], chosen: str = "", sends: Body | None = None
) -> str:
    """With `sends`, it sends that as soon as it is changed."""
    listed = "".join(
        f"<option{attributes(value=value, selected=value == chosen and '')}>{escape(words)}</option>"
        for value, words in options.items()
    )
    box = attributes(name=name, aria_label=label, data_send=sends and json.dumps(sends), data_chosen=chosen)
    return f"<label><span>{escape(label)}</span><select{box}>{listed}</select></label>"


def row(*contents: str) -> str:
    return f'<div class="ps-buttons">{"".join(contents)}</div>'


def card(*contents: str) -> str:
    return f'<section class="ps-box">{"".join(contents)}</section>'


def columns(left: str, right: str) -> str:
    return f'<div class="ps-columns"><div>{left}</div><div>{right}</div></div>'


def heading(words: str, level: int = 2) -> str:
    return f"<h{level}>{escape(words)}</h{level}>"


def paragraph(words: str, kind: str | None = None) -> str:
    return f"<p{attributes(class_=kind)}>{escape(words)}</p>"


def aside(words: str) -> str:
    return paragraph(words, "ps-aside")


def name(words: str) -> str:
    """A student's name, which may be in a right-to-left script."""
    return f"<bdi>{escape(words)}</bdi>"


def bars(lines: Iterable[tuple[str, float, str]], grey: Container[int] = ()) -> str:
    """Each line is its label, its length from 0 to 1, and its figure. `grey` has some lines' places."""
    drawn = (
        f'<span>{label}</span><span class="ps-track{" ps-grey" * (k in grey)}">'
        f'<span style="width:{length:.0%}"></span></span><strong>{figure}</strong>'
        for k, (label, length, figure) in enumerate(lines)
    )
    return f'<div class="ps-tally">{"".join(drawn)}</div>'


def picture(shown: Picture | None) -> str:
    """A graph is drawn without Plotly, which a whole class would otherwise have to download."""
    return "" if shown is None else html.block(drawing(shown) if isinstance(shown, Plot) else shown)


def qr_code(link: str, words: str) -> str:
    if not qr.fits(link):
        return ""
    return f'<div class="ps-qr" role="img"{attributes(aria_label=words, data_link=link)}>{qr.svg(link)}</div>'


def day(moment: datetime) -> str:
    return f"{moment:%A} {moment.day} {moment:%B}"
