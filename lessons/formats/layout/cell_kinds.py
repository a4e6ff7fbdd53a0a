"""What a cell looks like, for finding the table. `cells.py` decides what a pay-off is worth."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from solver import InputError
from solver.entries import DASHES, exact, looks_like_date

from .margin_words import is_word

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
NOT_PLAYERS = re.compile(r"(?i)(?:row|col|column|strategy|strategie|pay-?off|choice|option|move|action)s?")
_TITLE = re.compile(
    r"\b(?:question|exercise|example|problem|homework|table|figure|fig|game|matrix|year|week|q\d+)\b|[:=]$|^#",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"[#*(\[]|//|(?:source|notes?|key|value|game value|answer|solution|maximin|minimax|saddle|stable|table"
    r"|figure|fig|page|exported|generated|created|printed|dtype)\b",
    re.IGNORECASE,
)
_REMARK = re.compile(r"[^\W\d_]{2}|[\u0590-\u1fff←-⇿✓✔✗★\u3040-\ud7a3]|^(?:\*+|<[-=]*)$")
CAPTION = re.compile(r"(?:table|figure|fig\.?|page) [1-9]\d{0,2}(?:\.\d\d?)?", re.IGNORECASE)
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


def rises(cells: Sequence[str]) -> bool:
    whole = all(cell.isdecimal() and len(cell) < 9 for cell in cells)
    return whole and all(int(a) < int(b) for a, b in pairwise(cells))


def in_steps(cells: Sequence[str]) -> bool:
    """Whether the cells go up evenly, as in 10, 20 or 3, 4, 5. Pay-offs seldom do."""
    numbers = list(map(int, cells)) if rises(cells) else []
    if len(numbers) == 2:
        return numbers == [1, 2] or all(number and number % 5 == 0 for number in numbers)
    return len({b - a for a, b in pairwise(numbers)}) == 1


def strategies(names: list[str]) -> list[str]:
    """Without the names of margins: “Min”, or any word that follows numbered strategies."""
    names = [name for name in names if not is_word(name)]
    while len(names) > 2 and is_number(names[0]) and not numeric(names[-1]):
        names.pop()
    return names


def shape(name: str) -> str:
    """What “R1” and “R2”, or “Plan A” and “Plan B”, have in common."""
    return re.sub(r"\d+|\b[IVX]+\b|\b[A-Z]\b", "#", name)


def in_series(names: Sequence[str]) -> bool:
    """Such as “R1”, “R2” or “Plan A”, “Plan B”. Single letters must follow one another."""
    if len(names) > 1 and all(len(name) == 1 and name.isalpha() for name in names):
        return all(ord(b) == ord(a) + 1 for a, b in pairwise(names))
    return len(set(map(shape, names))) == 1 < len(set(names))


def heads_series(word: str, names: Sequence[str]) -> bool:
    """Whether a word is the odd one out before a series, as in “Price”, “B1”, “B2”."""
    return wordy(word) and in_series(names) and shape(word) != shape(names[0])


def name_strategies(word: str, numbers: list[str], others: list[str], payoffs: list[str]) -> bool:
    """Whether `numbers` that follow a word are names, as in “Price, 10, 20”. `others` name the other side."""
    rounded = all(cell.endswith("0") for cell in numbers) and not all(x.endswith(("0", "5")) for x in payoffs)
    unlike = rounded and len(numbers) > 2 and not (in_steps(payoffs) or in_series([word, *others]))
    return wordy(word) and in_steps(numbers) and (unlike or heads_series(word, others))


def remark(cell: str) -> bool:
    """Words or a mark such as an arrow, and not an attempt at a pay-off such as `k^2` or a dash."""
    return not numeric(cell) and bool(_REMARK.search(cell[:_LONG]))


def corner(cell: str) -> bool:
    """What people put above the row names: nothing, or a word such as “Strategy”."""
    return bool(_CORNER.fullmatch(cell))


def split_corner(cell: str) -> bool:
    """Such as “Rose \\ Colin” or “A/B”."""
    return ruled_corner(cell) or bool(_TWO_WORDS.fullmatch(cell[:_LONG]))


def any_corner(cell: str) -> bool:
    return corner(cell) or split_corner(cell)


def ruled_corner(cell: str) -> bool:
    """The one corner that can be nothing else, so it settles that the names are there."""
    return " \\ " in cell


def corner_players(cell: str) -> tuple[str, str]:
    found = _TWO_PLAYERS.fullmatch(cell[: 2 * _LONG]) or _TWO_WORDS.fullmatch(cell[:_LONG])
    if not found or (not ruled_corner(cell) and any(map(NOT_PLAYERS.fullmatch, found.groups()))):
        return "", ""
    return found[1].strip().replace("\\\\", "\\"), found[2].strip().replace("\\\\", "\\")


def titled(line: str) -> bool:
    """Whether the line has a word that titles use."""
    return bool(_TITLE.search(line[:_LONG].strip()))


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
    sentence = sum(map(wordy, words)) > 3 + 2 * numbers or (len(words) > 2 and re.search(r"\w\.$", text))
    return bool(_NOTE.match(text) or re.search(r"\w ?=|\w:$", text[:_LONG]) or sentence)
