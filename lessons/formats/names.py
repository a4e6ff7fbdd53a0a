"""Users' names for players and strategies, made fit to print."""

import unicodedata
from collections.abc import Sequence

from .layout import margin_words

MAX_NAME = 60
FORMULA_STARTS = ("=", "+", "-", "@")


def tidy_names(typed: Sequence[str], defaults: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
    """Names that are distinct, on one line and not too long, with a notice for each real change.

    A blank name takes its default.
    """
    names: dict[str, None] = {}
    notices = []
    for raw, default in zip(typed, defaults, strict=True):
        composed = unicodedata.normalize("NFC", raw[: 20 * MAX_NAME]) if not raw.isascii() else raw
        visible = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in composed)
        name = base = " ".join(visible.split()) or default
        if len(name) > MAX_NAME:
            name = base = name[: MAX_NAME - 1] + "…"
            notices.append(f"The name “{name}” was shortened to {MAX_NAME} characters.")
        copy = 1
        while name in names:
            copy += 1
            suffix = f" ({copy})"
            name = base[: MAX_NAME - len(suffix)] + suffix
        if copy > 1:
            notices.append(f"The name “{base}” is used again, so the working calls that one “{name}”.")
        names[name] = None
    return tuple(names), notices


def protected(name: str) -> str:
    """With an apostrophe in front, if a spreadsheet would run the name or a reader take it for working."""
    bare = name.lstrip("'")
    return f"'{name}" if bare.startswith(FORMULA_STARTS) or margin_words.is_word(bare) else name


def unprotected(name: str) -> str:
    return name[1:] if name.startswith("'") and protected(name[1:]) == name else name
