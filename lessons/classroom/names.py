"""Names and titles that people type, checked before they are stored."""

import unicodedata

from solver import InputError

MAX_NAME = 40
_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling of some scripts and emoji.


def one_line(typed: str, what: str, most: int) -> str:
    """`typed` without control characters or spare spaces. `what` names it, if it is refused as too long."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    line = "".join(visible).replace("\ufffe", "").replace("\uffff", "").strip(f" {_JOINERS}")
    if len(line) > most:
        raise InputError(f"{what} can have at most {most:,} characters. This has {len(line):,}.")
    return line


def student_name(typed: str) -> str:
    if not (name := one_line(typed, "A name", MAX_NAME)):
        raise InputError("Type a name or a nickname.")
    return name


def folded(name: str) -> str:
    """The same for two names that a teacher could not tell apart, such as Sam and SAM."""
    return unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, _JOINERS)))
