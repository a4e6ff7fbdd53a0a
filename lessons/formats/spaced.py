"""A table with only spaces between its cells, as typed, printed by a program or copied from a PDF.

Names have spaces in them too, so the rows of numbers are found first, and the names are cut to fit.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from solver import InputError

from . import margins, words
from .grid import Grid, gather, ignored, quoted, text_lines
from .looks import algebraic, corner, counts, note, numeric, ruled_corner, unknown, wordy

_TITLE = re.compile(
    r"\b(?:question|exercise|example|problem|homework|table|figure|fig|game|matrix|year|week|q\d+)\b|[:=]$|^#",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-_=+─━═\s]{3,}")


@dataclass(frozen=True)
class _Line:
    text: str
    label: list[str]  # The words before the first number.
    tail: list[str]

    @classmethod
    def of(cls, text: str, found: list[str]) -> "_Line":
        at = next((at for at, word in enumerate(found) if numeric(word)), len(found))
        return cls(text, found[:at], found[at:])

    @property
    def words(self) -> list[str]:
        return self.label + self.tail

    @property
    def name(self) -> str:
        return " ".join(self.label)

    def moved(self, by: int) -> "_Line":
        """With the label `by` words longer."""
        at = len(self.label) + by
        return replace(self, label=self.words[:at], tail=self.words[at:])


def read(text: str) -> Grid:
    texts = [line for line in text_lines(text) if line and not (_RULE.fullmatch(line) and " - " not in line)]
    found, notices = words.split(texts)
    lines = [_Line.of(*pair) for pair in zip(texts, found, strict=True)]
    model = _model(lines)
    if model is None:
        return Grid(gather(found), notices)
    start, end = _start(lines, model), len(lines)
    while end > start + 1 and _is_remark(lines[end - 1], model):
        end -= 1
    above, rows = lines[:start], [_with_letters(line, model) for line in lines[start:end]]
    rows, row_player = _without_player(rows)
    if len(above) > 1 and len(above[-1].words) == 1 and len(model.tail) > 1 and _names(above[-2], rows):
        row_player = above.pop().name  # Where pandas prints the name of the index.
    header = _header(above, rows)
    rows = _with_numbered_names(rows, header)
    column_player = ""
    if (
        above
        and above[-1].text[0].isspace()
        and len(above[-1].words) <= 2
        and not _TITLE.search(above[-1].text)
    ):
        column_player = " ".join(above.pop().words)
    _check_thousands(rows)
    cells = [[row.name] * bool(row.label) + row.tail for row in rows]
    if header:
        cells.insert(0, [""] * (len(header) < max(map(len, cells))) + header)
    notices += ignored("heading", [line.text for line in above])
    below = [[" ".join(line.words)] for line in lines[end:]]
    return Grid(gather(cells + below), notices, (row_player, column_player), separator=" ")


def _model(lines: list[_Line]) -> _Line | None:
    """A typical row of the matrix."""
    rows = [line for line in lines if line.tail and not margins.is_label(line.name)]
    clean = [line for line in rows if not any(map(wordy, line.tail[:9])) and not note(line.name)] or rows
    widths = Counter(len(line.tail) for line in clean)
    return max(reversed(clean), key=lambda line: (widths[len(line.tail)], len(line.tail)), default=None)


def _start(lines: list[_Line], model: _Line) -> int:
    """Where the rows begin. A line that might be a faulty row is a row, so that the fault is reported."""
    for at, line in enumerate(lines):
        if line is model:
            return at
        if not line.tail:
            letters = len(line.label) - len(model.label) == len(model.tail) and unknown(line.label[-1])
            under_names = at and len(lines[at - 1].words) >= len(model.tail) > 1
            letters = letters and all(map(unknown, line.label[len(model.label) :]))
            if letters and under_names and not _TITLE.search(lines[at - 1].text):
                return at
            continue
        unlike = line.label[:1] != model.label[:1] and any(map(wordy, line.words))
        short = sum(map(numeric, line.tail)) < len(model.tail)
        titled = unlike and _TITLE.search(line.text.strip()) and (short or not model.label)
        below = lines[at + 1]
        over_names = unlike and short and (not below.tail or _repeated(below.words)) and len(below.words) > 1
        if not (
            titled or over_names or _repeated(line.words) or (unlike and short and _is_prose(line, model))
        ):
            return at
    return len(lines)


def _is_prose(line: _Line, model: _Line) -> bool:
    return sum(map(wordy, line.words)) > len(model.label) + 1 and len(line.tail) != len(model.tail)


def _is_remark(line: _Line, model: _Line) -> bool:
    if margins.is_label(line.name) or not any(map(wordy, line.words)) or line is model:
        return False
    unlike = len(line.tail) != len(model.tail) or not model.label or any(map(wordy, line.tail))
    return unlike and (_is_prose(line, model) or (bool(line.label) and note(" ".join(line.words))))


def _with_letters(line: _Line, model: _Line) -> _Line:
    """In “Attack k 3” the letter is a pay-off, if the row would be short without it."""
    short = len(model.tail) - len(line.tail)
    if 0 < short <= len(line.label) and all(map(algebraic, line.label[-short:])):
        left = len(line.label) - short
        if left == len(model.label) or (left and all(map(unknown, line.label[-short:]))):
            return line.moved(-short)
    return line


def _without_player(rows: list[_Line]) -> tuple[list[_Line], str]:
    """A player's name beside the table lands in front of one row's name: “R1”, “Rose R2”, “R3”."""
    named = [row for row in rows if not margins.is_word(row.name)]
    size = min((len(row.label) for row in named), default=0)
    longer = [row for row in named if len(row.label) > size]
    shapes = {re.sub(r"\d+|\b[IVX]+\b|\b[A-Z]\b", "#", " ".join(row.label[-size:])) for row in named}
    if not size or len(longer) != 1 or len(shapes) != 1:
        return rows, ""
    (odd,) = longer
    kept = [replace(row, label=row.label[-size:]) if row is odd else row for row in rows]
    return kept, " ".join(odd.label[:-size])


def _header(above: list[_Line], rows: list[_Line]) -> list[str]:
    """The column names, which are taken out of `above` or, if they are numbers, out of `rows`."""
    if len(rows) > 1 and _numbers_the_columns(rows[0], rows[1:]):
        return [rows[0].name] * bool(rows[0].label) + _cut_at_margin(rows.pop(0).tail)
    if not above or above[-1].text.rstrip().endswith((":", "=")):
        return []
    line = above[-1]
    if names := _names(line, rows):
        above.pop()
        return names
    width = len(rows[0].tail)
    if len(line.words) > 1 and abs(len(line.words) - width) == 1 and not _is_title(line):
        raise InputError(f"There are {len(line.words)} column names, but each row has {width} entries.")
    return []


def _numbers_the_columns(line: _Line, rows: list[_Line]) -> bool:
    """Whether the line is “1 2 3” above rows that each have a name or a number in front."""
    names = _cut_at_margin(line.tail)
    numbers = [name for name in names if not margins.is_word(name)]
    if line.label or not all(name.isdecimal() and len(name) < 9 for name in numbers):
        return False
    indented = line.text[0].isspace()
    if rows[0].label:
        rising = all(int(a) < int(b) for a, b in pairwise(numbers))
        return all(row.label for row in rows) and (counts(numbers) or (indented and rising))
    side = [row.tail[0] for row in rows if row.tail and not margins.is_word(row.name)]
    enough = indented or min(len(side), len(numbers)) > 1
    return enough and len(names) == len(rows[0].tail) - 1 and counts(numbers) and counts(side)


def _is_title(line: _Line) -> bool:
    return bool(_TITLE.search(line.text.strip())) or (
        line.text.strip()[0].isupper() and line.words[-1].islower()
    )


def _names(line: _Line, rows: list[_Line]) -> list[str]:
    """The line cut into one name for each column, with perhaps a corner in front, if it can be."""
    width, first = len(rows[0].tail), rows[0]
    numbered = counts([row.tail[0] for row in rows if row.tail and not margins.is_word(row.name)])
    found = _cut_at_margin(line.words)
    if len(found) > 2 and found[1] == "\\":
        found[:3] = [" ".join(found[:3])]
    size = len(found) - margins.is_label(found[-1]) if found else 0
    front, repeated = _groups(found[:size])
    if repeated:
        repeated += found[size:]
        if len(repeated) == width or (len(repeated) == width - 1 and (numbered or _share_a_name(rows))):
            return [front] * bool(front and (first.label or len(repeated) < width)) + repeated
    for names in (re.split(r"\s{2,}|\t", line.text.strip()), found):
        if _TITLE.search(line.text.strip()) and not names[-1][0].isupper() and names[0][0].isupper():
            continue  # “Penalty game” above two columns.
        cornered = len(names) == width + 1 and bool(first.label)
        short = len(names) == width - 1 and (numbered or _share_a_name(rows))
        if cornered or short or len(names) == width:
            return found if len(found) == len(names) else names
    return []


def _cut_at_margin(found: list[str]) -> list[str]:
    """With a last name such as “Row min” in one piece."""
    for size in (2, 3, 4):
        if len(found) > size and margins.is_label(name := " ".join(found[-size:])):
            return [*found[:-size], name]
    return list(found)


def _groups(found: list[str]) -> tuple[str, list[str]]:
    """“B plays 1 B plays 2” cut where its first word comes round again, and whatever stood in front."""
    times = Counter(found)
    stem = next((word for word in found if times[word] > 1 and word[0].isalpha()), None)
    starts = [at for at, word in enumerate(found) if word == stem]
    names = [" ".join(found[a:b]) for a, b in pairwise([*starts, len(found)])]
    if not names or any(" " not in name for name in names):
        return "", []
    return " ".join(found[: starts[0]]), names


def _repeated(found: list[str]) -> bool:
    found = _cut_at_margin(found)
    names = _groups(found[:-1] if margins.is_label(found[-1]) else found)[1]
    alike = len({name.count(" ") for name in names}) == 1 and len(set(names)) == len(names)
    return alike and any(map(wordy, names[0].split())) and not numeric(found[0])


def _share_a_name(rows: list[_Line]) -> bool:
    """Whether the rows are “A plays 1”, “A plays 3”, so that the first number belongs to the name."""
    named = [row for row in rows if not margins.is_word(row.name)]
    side = [row.tail[0] for row in named if len(row.tail) > 1 and row.tail[0].isdecimal()]
    if len(side) < max(len(named), 2) or len({row.name for row in named}) > 1 or not named[0].label:
        return False
    return counts(side) or (
        len(named[0].name) > 1 and all(len(a) <= len(b) and a != b for a, b in pairwise(side))
    )


def _with_numbered_names(rows: list[_Line], header: list[str]) -> list[_Line]:
    if not rows[0].label:
        return rows
    names = len(header) - (corner(header[0]) or ruled_corner(header[0])) if header else None
    alone = len(rows) == 1 and rows[0].tail[:1] == ["1"] and names == len(rows[0].tail) - 1
    if alone or _share_a_name(rows):
        return [row if margins.is_word(row.name) else row.moved(1) for row in rows]
    return rows


def _check_thousands(rows: list[_Line]) -> None:
    for row in rows:
        if " 0" in row.text or "\xa0" in row.text:
            for left, right in pairwise(row.tail):
                if re.fullmatch(r"0\d\d", right) and re.fullmatch(r"\D?[1-9]\d{0,2}", left):
                    raise InputError(
                        f"{quoted(f'{left} {right}')} could be one number or two. "
                        "Leave no space between thousands."
                    )
