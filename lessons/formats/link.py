"""A game in the address bar. People keep these links, so a key never changes its meaning.

`m=3,-2;-1/2,2` holds the cells as typed; `rows`, `columns` and `players` hold names, when they are not the
defaults. A backslash protects a comma, a semicolon or a backslash.
"""

import re
from collections.abc import Iterable, Mapping

from solver import InputError

from .draft import Draft

NAME_KEYS = ("rows", "columns", "players")
GAME_KEYS = ("m", *NAME_KEYS)
_MAX_LENGTH = 30_000
_BLANK = "\\"  # Stands for an empty value, which would be dropped from an address.


def to_link(draft: Draft) -> dict[str, str]:
    plain = Draft.of(draft.cells)
    names = {
        key: _joined(getattr(draft, key)) for key in NAME_KEYS if getattr(draft, key) != getattr(plain, key)
    }
    return {
        key: value or _BLANK for key, value in {"m": ";".join(map(_joined, draft.cells)), **names}.items()
    }


def from_link(params: Mapping[str, str]) -> tuple[Draft, list[str]]:
    """The draft in a link that has `m`, and notices of anything amiss. Missing cells stay visibly empty."""
    if any(len(params.get(key, "")) > _MAX_LENGTH for key in GAME_KEYS):
        raise InputError("It is far longer than any game that the editor holds.")
    cells = _split(params["m"], ";")
    if len(cells) > 1 and cells[-1] == [""] and len(cells[0]) > 1:  # A last semicolon, typed by hand.
        cells.pop()
    names = {key: _split(params[key])[0] for key in NAME_KEYS if key in params}
    draft = Draft.of(cells, **names)
    return draft, [
        f"The link names {len(given)} of the {key}, but this game has {len(getattr(draft, key))}."
        for key, given in names.items()
        if len(given) != len(getattr(draft, key))
    ]


def _joined(items: Iterable[str]) -> str:
    return ",".join(re.sub(r"[\\,;]", r"\\\g<0>", item) for item in items)


def _split(text: str, row_end: str = "") -> list[list[str]]:
    rows = [[""]]
    for piece in re.findall(r"\\[\\,;]|.", "" if text == _BLANK else text, re.DOTALL):
        if piece == row_end:
            rows.append([""])
        elif piece == ",":
            rows[-1].append("")
        else:
            rows[-1][-1] += piece[-1]
    return rows
