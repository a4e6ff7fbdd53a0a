"""What a cell looks like. This only lays a table out: `cells.py` decides what a pay-off is worth."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from solver import InputError
from solver.entries import DASHES, exact, looks_like_date

SIGN = f"[-+{DASHES}]"
DIGIT = r"[\d¼-¾⅐-⅞]"
_LONG = 200  # No more of a cell than this is looked at.

_ATTEMPT = re.compile(
    rf"""(?:â..|Â)?[\W_]*+{DIGIT}(?:{DIGIT}|[\WOoeE])*+     # 3, 1/0, 1O.5, or a sign in the wrong encoding
       | \((?=.*\d)[^,;]*+[,;].*\)                          # a pair
       | \#[A-ZÀ-Þ¡¿/0_ ]{{3,}}[!?]? | \#N/[AVD] | \#{{3,}} | Err:\d+ | =[A-Z.]*+[($\d].*
       | {SIGN}?(?:nan|NaN|[iI]nf|∞) | [nN]/[aA] | \.\.\. | […⋮⋯⋱] | .*(?:√|\\sqrt|sqrt\().*""",
    re.VERBOSE,
)
_TERM = r"(?:[\d.]++(?: ?/ ?\d++)?+|[¼-¾⅐-⅞]|\([\d./]++\))"
_PART = rf"(?:(?:{_TERM} ?[*×·⋅]? ?)?[^\W\d_](?: ?/ ?\d++)?+|{_TERM})"
_EXPRESSION = re.compile(rf"{SIGN}? ?{_PART}(?: ?{SIGN} ?{_PART})*+")
_CORNER = re.compile(r"|(?:pure )?strateg(?:y|ies)|pay[- ]?offs?|unnamed: 0|index|names?", re.IGNORECASE)
_TWO_PLAYERS = re.compile(r"(.+?) \\ (.+)")
_TWO_WORDS = re.compile(r"(.*[^\W\d](?: \d)?) ?[\\/] ?([^\W\d].*)")
_NOT_PLAYERS = re.compile(r"(?:rows?|col(?:umn)?s?|strateg(?:y|ies)|pay-?offs?)", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:question|exercise|example|problem|homework|table|figure|fig|game|matrix|year|week|q\d+)\b|[:=]$|^#",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"[#*(\[]|//|(?:source|notes?|key|value|game value|answer|solution|maximin|minimax|saddle|stable|table"
    r"|figure|fig|page|exported|generated|created|printed|dtype)\b",
    re.IGNORECASE,
)
_CAPTION = re.compile(r"(?:table|figure|fig\.?|page) [1-9]\d{0,2}(?:\.\d\d?)?", re.IGNORECASE)
_STEM = re.compile(
    r"(?:.* )?(?:row|col|column|plays?|player|strategy|option|choice|plan|move|action|game)", re.IGNORECASE
)


def is_number(cell: str) -> bool:
    try:
        exact(cell)
    except InputError:
        return False
    return True


def numeric(cell: str) -> bool:
    """A number or a pair, or an attempt at one, such as 1/0, 1O.5 or #REF!, which must not pass as a name."""
    return _kind(cell[:_LONG]) == "numeric"


def algebraic(cell: str) -> bool:
    """Such as `k` or `2x + 3`, which may be a name or a pay-off."""
    return _kind(cell[:_LONG]) == "algebraic"


@lru_cache(maxsize=4096)
def _kind(cell: str) -> str:
    if _ATTEMPT.fullmatch(cell) or looks_like_date(cell):
        return "numeric"
    return "algebraic" if _EXPRESSION.fullmatch(cell) else "wordy"


def unknown(cell: str) -> bool:
    """Algebra in small letters, which is more often a pay-off than a name."""
    return cell == cell.lower() and algebraic(cell)


def wordy(cell: str) -> bool:
    return bool(cell) and _kind(cell[:_LONG]) == "wordy"


def counts(cells: Sequence[str]) -> bool:
    """Whether the cells run 1, 2, 3 or 0, 1, 2."""
    start = 0 if cells and cells[0] == "0" else 1
    return bool(cells) and all(cell == str(number) for number, cell in enumerate(cells, start))


def rises(cells: list[str]) -> bool:
    whole = all(cell.isdecimal() and len(cell) < 9 for cell in cells)
    return whole and all(int(a) < int(b) for a, b in pairwise(cells))


def corner(cell: str) -> bool:
    """What people put above the row names: nothing, or a word such as “Strategy”."""
    return bool(_CORNER.fullmatch(cell))


def split_corner(cell: str) -> bool:
    """Such as “Rose \\ Colin” or “A/B”."""
    return ruled_corner(cell) or bool(_TWO_WORDS.fullmatch(cell[:_LONG]))


def ruled_corner(cell: str) -> bool:
    """The one corner that can be nothing else, so it settles that the names are there."""
    return " \\ " in cell


def corner_players(cell: str) -> tuple[str, str]:
    found = _TWO_PLAYERS.fullmatch(cell[: 2 * _LONG]) or _TWO_WORDS.fullmatch(cell[:_LONG])
    if not found or (not ruled_corner(cell) and any(map(_NOT_PLAYERS.fullmatch, found.groups()))):
        return "", ""
    return found[1].strip().replace("\\\\", "\\"), found[2].strip().replace("\\\\", "\\")


def titled(line: str) -> bool:
    """Whether the line has a word that titles use."""
    return bool(_TITLE.search(line[:_LONG].strip()))


def caption(text: str) -> bool:
    """Such as “Table 1”."""
    return bool(_CAPTION.fullmatch(text))


def numbered_name(stem: str, number: str) -> bool:
    """Whether the two together would be a name such as “Row 1”, “A plays 2” or “Plan B”."""
    return bool(re.fullmatch(r"[1-9A-Z]", number) and _STEM.fullmatch(stem[:_LONG]))


def short_row(cells: Sequence[str]) -> bool:
    """Such as “Value” and 5, which could as well be a strategy that lacks some pay-offs."""
    name, *rest = cells
    return name.isalpha() and name.lower() not in ("maximin", "minimax") and all(map(numeric, rest or [""]))


def note(text: str) -> bool:
    """Whether a line that starts with this is a remark. Anything that could be a faulty row is not."""
    words = text[:_LONG].split()
    numbers = sum(map(numeric, words))
    if numeric(text) or (numbers > 1 and all(map(numeric, words[-2:]))):
        return False
    sentence = sum(map(wordy, words)) > 3 + 2 * numbers or (len(words) > 2 and re.search(r"[a-z]\.$", text))
    return bool(_NOTE.match(text) or re.search(r"\w ?=|\w:$", text[:_LONG]) or sentence)
