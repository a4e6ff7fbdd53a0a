"""A table with only spaces between its cells, as typed, printed by a program or copied from a PDF.

Names have spaces in them too, so the rows of numbers are found first, and the names are cut to fit.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from solver import InputError

from . import headings, margins, words
from .grid import Grid, gather, ignored, quoted, text_lines
from .looks import algebraic, corner, counts, note, numeric, split_corner, titled, unknown, wordy

_RULE = re.compile(r"(?=.*[-_=─━═]{3})[-_=+─━═\s]++")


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
    texts = [line for line in text_lines(text) if line and not _RULE.fullmatch(line)]
    found, notices = words.split(texts)
    lines = [_Line.of(*pair) for pair in zip(texts, _with_counted_names(found), strict=True)]
    model = _model(lines)
    if model is None:
        return Grid(gather(found), notices)
    start, end = _start(lines, model), len(lines)
    while end > start + 1 and _is_remark(lines[end - 1], model):
        end -= 1
    above, rows = lines[:start], [_with_letters(line, model) for line in lines[start:end]]
    rows, row_player = _without_player(rows)
    if len(above) > 1 and len(above[-1].words) == 1 < len(model.tail) and len(_names(above[-2], rows)) > 1:
        row_player = above.pop().name  # Where pandas prints the name of the index.
    if any(line.words == [row_player] for line in lines):
        notices.append(f"{quoted(row_player)} has no pay-offs, so it was read as the row player’s name.")
    header = _header(above, rows)
    rows = _with_numbered_names(rows, header)
    over = above[-1].text if above and header else ""
    beside = over[:1].isspace() or over.startswith("Player ") or bool(over and row_player)
    column_player = (
        " ".join(above.pop().words) if beside and len(over.split()) <= 2 and not titled(over) else ""
    )
    _check_thousands(rows)
    cells = [[row.name] * bool(row.label) + row.tail for row in rows]
    if header:
        cells.insert(0, [""] * (len(header) < len(cells[0])) + header)
    notices += ignored("heading", [line.text for line in above])
    notices += ignored("line", [line.text for line in lines[end:]])
    return Grid(gather(cells), notices, (row_player, column_player), separator=" ")


def _with_counted_names(lines: list[list[str]]) -> list[list[str]]:
    """“1 finger”, “2 fingers”: the same word after rising numbers is a name."""
    counted = [
        line for line in lines if line[2:] and line[0].isdecimal() and line[1].isalpha() and wordy(line[1])
    ]
    rows = [line for line in counted if numeric(line[-1])]
    if len(rows) < 2 or len({line[1][:3] for line in counted}) > 1 or not _rises([row[0] for row in rows]):
        return lines

    def joined(line: list[str]) -> list[str]:
        found: list[str] = []
        for word in line:
            if found and found[-1].isdecimal() and word[:3] == rows[0][1][:3] and line[0] != word:
                word = f"{found.pop()} {word}"
            found.append(word)
        return found

    units = any(word[:3] == row[1][:3] for row in rows for word in row[2:])  # “1 pts 2 pts 3”
    return lines if units else list(map(joined, lines))


def _rises(cells: list[str]) -> bool:
    whole = all(cell.isdecimal() and len(cell) < 9 for cell in cells)
    return whole and all(int(a) < int(b) for a, b in pairwise(cells))


def _model(lines: list[_Line]) -> _Line | None:
    """A typical row of the matrix."""
    rows = [line for line in lines if line.tail and not margins.is_label(line.name)]
    clean = [line for line in rows if not any(map(wordy, line.tail[:9]))] or rows
    clean = [line for line in clean if line.tail[1:] or not (titled(line.text) or note(line.text))] or clean
    widths = Counter(len(line.tail) for line in clean)
    return max(reversed(clean), key=lambda line: (widths[len(line.tail)], len(line.tail)), default=None)


def _start(lines: list[_Line], model: _Line) -> int:
    """Where the rows begin. A line that might be a faulty row is a row, so that the fault is reported."""
    for at, line in enumerate(lines):
        if line is model:
            return at
        if line.text.rstrip().endswith(":"):
            continue
        if not line.tail:
            extra = line.label[len(model.label) :]
            letters = len(extra) == len(model.tail) > 1 and all(map(unknown, extra))
            if letters and at and len(lines[at - 1].words) >= len(extra) and not titled(lines[at - 1].text):
                return at
            continue
        unlike = line.label[:1] != model.label[:1] and any(map(wordy, line.words))
        numbers, below = sum(map(numeric, line.tail)), lines[at + 1]
        short = unlike and numbers < len(model.tail)
        over_names = len(below.words) > 1 and (not below.tail or headings.repeats(below.words))
        title = titled(line.text) and unlike and (short or not model.label or numbers == 1)
        if not (title or (short and (over_names or note(line.text))) or headings.repeats(line.words)):
            return at
    return len(lines)


def _is_remark(line: _Line, model: _Line) -> bool:
    if margins.is_word(line.name) and len(line.tail) > 1:
        return False
    if line is model or not line.label or not any(map(wordy, line.words)):
        return False
    if not model.label and not line.tail and len(line.label) != len(model.tail):
        return True
    unlike = len(line.tail) != len(model.tail) or not model.label or any(map(wordy, line.tail))
    cited = line.label[0].lower() in ("figure", "fig.", "source:")
    return (unlike or cited) and note(" ".join(line.words))


def _with_letters(line: _Line, model: _Line) -> _Line:
    """In “Attack k 3” the letter is a pay-off, if the row would be short without it."""
    short = len(model.tail) - len(line.tail)
    if 0 < short <= len(line.label) and all(map(algebraic, line.label[-short:])):
        left = len(line.label) - short
        if left == len(model.label) or (left and all(map(unknown, line.label[-short:]))):
            return line.moved(-short)
    return line


def _strategies(rows: list[_Line]) -> list[_Line]:
    return [row for row in rows if not margins.is_word(row.name)]


def _side(rows: list[_Line]) -> list[str]:
    return [row.tail[0] if row.tail[1:] else "" for row in _strategies(rows)]


def _shape(name: str) -> str:
    return re.sub(r"\d+|\b[IVX]+\b|\b[A-Z]\b", "#", name)


def _without_player(rows: list[_Line]) -> tuple[list[_Line], str]:
    """A player's name beside the table lands among the rows: “R1”, “Rose R2”, “R3”, or on a line alone."""
    lone = [row for row in rows[1:-1] if len(row.words) == 1 and wordy(row.name)]
    shapes = {_shape(row.name) for row in _strategies(rows) if row not in lone[:1]}
    if len(lone) == len(shapes) == 1 and _shape(lone[0].name) not in shapes and "#" in shapes.pop():
        return [row for row in rows if row is not lone[0]], lone[0].name
    named = _strategies(rows)
    size = min((len(row.label) for row in named), default=0)
    longer = [row for row in named if len(row.label) > size]
    shapes = {_shape(" ".join(row.label[-size:])) for row in named}
    if not size or len(longer) != 1 or len(shapes) != 1:
        return rows, ""
    (odd,) = longer
    kept = [replace(row, label=row.label[-size:]) if row is odd else row for row in rows]
    return kept, " ".join(odd.label[:-size])


def _header(above: list[_Line], rows: list[_Line]) -> list[str]:
    """The column names, which are taken out of `above` or, if they are numbers, out of `rows`."""
    if len(rows) > 1 and _numbers_the_columns(rows[0], rows[1:]):
        return headings.with_margin(rows.pop(0).words)
    if not above:
        return []
    line, width = above[-1], len(rows[0].tail)
    if names := _names(line, rows):
        above.pop()
        return names
    if margins.is_word(last := headings.with_margin(line.words)[-1]) and not titled(line.text):
        raise InputError(
            f"The names before {quoted(last)} do not match the columns. Put commas between cells."
        )
    if len(line.words) > 1 and abs(len(line.words) - width) == 1 and not headings.is_title(line.text):
        raise InputError(f"There are {len(line.words)} column names, but each row has {width} entries.")
    return []


def _numbers_the_columns(line: _Line, rows: list[_Line]) -> bool:
    """Whether the line is “1 2 3” above rows that each have a name or a number in front."""
    names = headings.with_margin(line.tail)
    numbers = [name for name in names if not margins.is_word(name)]
    indented, width = line.text[0].isspace(), len(rows[0].tail)
    if not _rises(numbers):
        return False
    if line.label:
        alike = line.label == rows[0].label and len(names) == width
        return (corner(line.name) or split_corner(line.name)) and counts(numbers) and not alike
    if rows[0].label:
        return all(row.label for row in rows) and (counts(numbers) or indented)
    enough = indented or min(len(_side(rows)), len(numbers)) > 1
    return enough and len(names) == width - 1 and counts(numbers) and counts(_side(rows))


def _names(line: _Line, rows: list[_Line]) -> list[str]:
    numbered = counts(_side(rows)) or _share_a_name(rows)
    return headings.cut(line.text, line.words, len(rows[0].tail), bool(rows[0].label), numbered)


def _share_a_name(rows: list[_Line]) -> bool:
    """Whether the rows are “A plays 1”, “A plays 3”, so that the first number belongs to the name."""
    names, side = {row.name for row in _strategies(rows)}, _side(rows)
    if len(side) < 2 or len(names) > 1 or not (name := names.pop()):
        return False
    return counts(side) or (len(name) > 1 and _rises(side))


def _with_numbered_names(rows: list[_Line], header: list[str]) -> list[_Line]:
    names = len(header) - (corner(header[0]) or split_corner(header[0])) if header else None
    alone = rows[0].label and _side(rows) == ["1"] and names == len(rows[0].tail) - 1
    if alone or _share_a_name(rows):
        return [row if margins.is_word(row.name) else row.moved(1) for row in rows]
    return rows


def _check_thousands(rows: list[_Line]) -> None:
    for row in rows:
        if re.search(r"\d\s0\d\d", row.text):
            for left, right in pairwise(row.tail):
                if re.fullmatch(r"0\d\d", right) and re.fullmatch(r"\D?[1-9]\d{0,2}", left):
                    raise InputError(
                        f"{quoted(f'{left} {right}')} could be one number or two. "
                        "Leave no space between thousands."
                    )
