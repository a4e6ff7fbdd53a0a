"""A game in the address bar. People keep these links, so a key never changes its meaning.

`m=3,-2;-1/2,2` holds the cells as typed; `rows`, `columns` and `players` hold names, when they are not the
defaults. A backslash protects a comma, a semicolon or a backslash. `name` and `story` hold plain text, and
`from` the key of the example that was edited.
"""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote_plus, urlencode

from lessons.examples import example_of
from lessons.formats.draft import Draft
from solver import InputError
from solver.game import PLAYERS, Player, default_names
from solver.route import MAX_WORKING

NAME_KEYS = ("rows", "columns", "players")
GAME_KEYS = ("m", *NAME_KEYS, "name", "story", "from")
_MAX_LENGTH = 30_000
_BLANK = "\\"  # Stands for an empty value, which would be dropped from an address.
_PAIRS = re.compile(r"(?: *+\([^(),;\\]++,[^(),;\\]++\) *+(?:[,;]|$))++")
_PROTECTED = str.maketrans({mark: f"\\{mark}" for mark in "\\,;"})


def to_link(draft: Draft) -> dict[str, str]:
    """The keys that hold `draft`. There are none if it is too large to come back from an address."""
    height, width = len(draft.rows), len(draft.columns)
    if 2 * height * width > _MAX_LENGTH:
        return {}
    defaults = default_names(Player.ROW, height), default_names(Player.COLUMN, width), PLAYERS
    names = {
        key: _joined(getattr(draft, key))
        for key, default in zip(NAME_KEYS, defaults, strict=True)
        if getattr(draft, key) != default
    }
    link = {
        key: value or _BLANK for key, value in {"m": ";".join(map(_joined, draft.cells)), **names}.items()
    }
    if max(height, width) > MAX_WORKING and len(urlencode(link)) > _MAX_LENGTH:
        return {}
    origin = "" if example_of(draft.bare) else draft.origin  # An unchanged example is known by its table.
    for key, value in ("name", draft.title), ("story", draft.story), ("from", origin):
        if value and len(quote_plus(value, errors="replace")) <= _MAX_LENGTH:
            link[key] = value
    return link


def from_link(params: Mapping[str, str]) -> tuple[Draft, list[str]]:
    """The draft in a link that has `m`, and notices of anything amiss. Missing cells stay visibly empty."""
    if any(len(params.get(key, "")) > _MAX_LENGTH for key in GAME_KEYS):
        raise InputError("It is too long. Send a game of this size as a file.")
    cells = _split(_with_whole_pairs(params["m"]), ";")
    if len(cells) > 1 and cells[-1] == [""] and len(cells[0]) > 1:  # A last semicolon, typed by hand.
        cells.pop()
    names = {key: _split(params[key])[0] for key in NAME_KEYS if key in params}
    title, story, origin = (params.get(key, "") for key in ("name", "story", "from"))
    draft = Draft.of(cells, **names, title=title, story=story, origin=origin[:60])
    return draft, [
        f"The link names {len(given)} of the {key}, but this game has {len(getattr(draft, key))}."
        for key, given in names.items()
        if len(given) != len(getattr(draft, key))
    ]


def _with_whole_pairs(cells: str) -> str:
    """Someone who types a table of pairs by hand will not protect their commas."""
    return re.sub(r"(\([^,]*+),", r"\1\\,", cells) if _PAIRS.fullmatch(cells) else cells


def _joined(items: Iterable[str]) -> str:
    return ",".join(item.translate(_PROTECTED) for item in items)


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
