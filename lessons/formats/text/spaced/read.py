"""A table with only spaces between its cells, as typed, printed by a program or copied from a PDF.

Names have spaces in them too, so the rows of numbers are found first, and the names are cut to fit.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import takewhile

from lessons.formats.layout import cell_kinds as kinds
from lessons.formats.layout.cell_kinds import algebraic, corner, counts, note, numeric, shape, titled, wordy
from lessons.formats.layout.grid import MAX_LINES, Grid, filled, gather, ignored, quoted, text_lines
from lessons.formats.layout.margin_words import is_label, is_word
from lessons.formats.layout.margins import fitted
from solver import InputError

from . import ambiguous_spaces, column_names, tokens

_RULE = re.compile(r"(?=.*[-_=─━═]{3})[-_=+─━═\s]++")
_SPOILT_NAME = re.compile(rf"{kinds.SIGN}|[^\W\d]++,{kinds.SIGN}?\d++")  # As in “Up −  3” or “Up,3 1/2,6”.


@dataclass(frozen=True)
class Line:
    number: int  # In the text, from 0.
    text: str
    words: list[str]
    start: int  # Where the pay-offs begin.

    @property
    def label(self) -> list[str]:
        return self.words[: self.start]

    @property
    def name(self) -> str:
        return " ".join(self.label)

    @property
    def tail(self) -> list[str]:
        return self.words[self.start :]

    def moved(self, by: int) -> "Line":
        """With the label `by` words longer."""
        return replace(self, start=self.start + by)


def read(text: str) -> Grid:
    given = text_lines(text)
    texts = {at: line for at, line in enumerate(given) if line and not _RULE.fullmatch(line)}
    found, notices = tokens.split(list(texts.values()))
    lines = [
        Line(at, texts[at], words, next((k for k, word in enumerate(words) if numeric(word)), len(words)))
        for at, words in zip(texts, tokens.with_whole_names(found), strict=True)
    ]
    if (model := _model(lines)) is None:
        return Grid(gather(found), notices)
    start, end = _start(lines, model), len(lines)
    while end > start + 1 and _is_remark(_with_letters(lines[end - 1], model), lines[end - 2], model):
        end -= 1
    above, below = lines[:start], lines[end:]
    rows, working = _without_working([_with_whole_remark(_with_letters(x, model)) for x in lines[start:end]])
    rows, row_player, sure = _without_row_player(rows, above)
    lone_word = not row_player and len(above) > 1 and len(above[-1].words) == 1 < len(model.tail)
    if lone_word and len(_names(above[-2], rows)) > 1:
        row_player, sure = above.pop().name, False  # Where pandas prints the name of the index.
    if not (sure or row_player.startswith("Player ")):
        notices.append(f"{quoted(row_player)} was read as the row player’s name, not a strategy’s.")
    rows = _with_first_letters(rows, above)
    top = [*above, rows[0]]
    header = _header(above, rows, row_player)
    rows = _with_numbered_names(rows, header)
    notices += _doubts(rows, header, above)
    cut = {row.number: [row.name] * bool(row.label) + row.tail for row in rows}
    cut |= {row.number: [row.name] * bool(row.label or rows[0].label) + row.tail for row in working}
    if header:
        short = len(header) < min(len(cut[row.number]) for row in rows[:2])
        cut[top[len(above)].number] = [""] * short + header
    over = above[-1].text if above and (header or row_player) else ""
    twin = header and " " in header[0] and shape(over.strip()) == shape(header[0])  # “Firm B” over “Firm A”.
    beside = over and (row_player or twin or over.startswith((" ", "\t", "Player "))) and not titled(over)
    column_player = " ".join(above.pop().words) if beside and len(over.split()) <= 2 else ""
    return Grid(
        gather(cut.get(at, line.split()[:MAX_LINES]) for at, line in enumerate(given)),
        notices + ignored("heading", [x.text for x in above]) + ignored("line", [x.text for x in below]),
        (row_player, column_player),
        separator=" ",
        outside=[at for at, line in enumerate(given) if line and at not in cut],
        story="\n".join(line.text.strip() for line in above + below),
    )


def _model(lines: list[Line]) -> Line | None:
    """A typical row of the matrix."""
    rows = [line for line in lines if line.tail and not is_label(line.name)]
    clean = [line for line in rows if not any(map(wordy, line.tail[:9]))] or rows
    clean = [line for line in clean if line.tail[1:] or not (titled(line.text) or note(line.text))] or clean
    widths = Counter(len(line.tail) for line in clean)
    widest = max(reversed(clean), key=lambda line: len(line.tail), default=None)
    if widest and all(len(_with_letters(line, widest).tail) == len(widest.tail) for line in clean):
        return widest
    return max(reversed(clean), key=lambda line: (widths[len(line.tail)], len(line.tail)), default=None)


def _with_letters(line: Line, model: Line) -> Line:
    """In “Attack k 3” the letter is a pay-off, if the row would be short without it."""
    short = len(model.tail) - len(line.tail)
    if 0 < short <= line.start and all(map(algebraic, line.label[-short:])):
        left = line.start - short
        if left == model.start or (left and all(map(kinds.unknown, line.label[-short:]))):
            return line.moved(-short)
    return line


def _start(lines: list[Line], model: Line) -> int:
    """Where the rows begin. A line that might be a faulty row is a row, so that the fault is reported."""
    for at, line in enumerate(lines[: lines.index(model)]):
        if line.text.rstrip().endswith(":"):
            continue
        if not line.tail:
            extra = line.label[model.start :]
            fits = len(extra) == len(model.tail) and all(map(algebraic, extra))
            alike = shape(" ".join(line.label[: model.start])) == shape(model.name)
            letters = (len(extra) > 1 or model.label) and any(map(kinds.unknown, extra))
            headed = at and len(lines[at - 1].words) >= len(extra) and not titled(lines[at - 1].text)
            if fits and ((alike and "#" in shape(model.name) != "#") or (letters and headed)):
                return at
            continue
        line = _with_letters(line, model)
        unlike = line.label[:1] != model.label[:1] and any(map(wordy, line.words))
        numbers = sum(map(numeric, line.tail))
        short = unlike and numbers < len(model.tail)
        below = [lines[at + 1], *takewhile(lambda x: not x.tail[1:], lines[at + 1 : at + 9])]
        below += lines[at + len(below) :][:1]  # As far as the next line with several numbers.
        over_names = any(x.text.split()[1:] and (not x.tail or column_names.repeats(x.words)) for x in below)
        title = titled(line.text) and unlike and (short or not model.label or numbers == 1)
        size = model.label and over_names and not (at or line.label or line.tail[2:])
        aside = short and (over_names or note(line.text))
        if not (title or size or aside or column_names.repeats(line.words)):
            return at
    return lines.index(model)


def _is_remark(line: Line, over: Line, model: Line) -> bool:
    among_rows = model.label and not is_word(over.name) and not kinds.CAPTION.fullmatch(line.text.strip())
    if (among_rows and kinds.short_row(line.words)) or _is_margin(line):
        return False
    if line is model or not line.label or not any(map(wordy, line.words)):
        return False
    if not model.label and not line.tail and line.start != len(model.tail):
        return True
    unlike = len(line.tail) != len(model.tail) or not model.label or any(map(wordy, line.tail))
    return (unlike or line.label[0].lower() in ("figure", "fig.", "source:")) and note(" ".join(line.words))


def _is_margin(line: Line) -> bool:
    return is_word(line.name) and len(line.tail) > 1 and "=" not in line.tail


def _with_whole_remark(row: Line) -> Line:
    """Words after the last number are one cell."""
    end = len(row.words) - len(list(takewhile(wordy, reversed(row.tail))))
    return replace(row, words=[*row.words[:end], " ".join(row.words[end:])]) if row.words[end:] else row


def _without_working(rows: list[Line]) -> tuple[list[Line], list[Line]]:
    """The strategies, and the column maxima with whatever follows them."""
    first = rows[0]
    for at in range(max(len(rows) - 3, 1), len(rows)):
        tail, plain = rows[at].tail, [row.tail for row in rows[:at]]
        numbered = [row[1:] for row in plain]
        tries = [(tail, plain), (tail, numbered), (tail[:-1], numbered)]
        odd = rows[at].name != first.name and (len(tail) < len(first.tail) or not first.label)
        fits = odd and any(fitted(some, beside, (max, min)) for some, beside in tries if some[1:])
        if fits or all(is_word(row.name) and row.name != first.name for row in rows[at:]):
            return rows[:at], rows[at:]
    return rows, []


def _without_row_player(rows: list[Line], above: list[Line]) -> tuple[list[Line], str, bool]:
    """A player's name beside the table lands among the rows: “R1”, “Rose R2”, “R3”, or on a line alone.

    Returns the rows without it, the name, and whether that is sure.
    """
    lone = [row for row in rows[1:-1] if len(row.words) == 1 and wordy(row.name)]
    size = min(row.start for row in rows if row not in lone)
    # “Player 1” is one word by now, and so is “Firm A” if there is a “Firm B” above.
    stems = {"Player"} | {x.name.split()[0] for x in above if rows[1:] and x.label and not x.words[1:]}
    marked = [row for row in rows if row.label and row.words[0].rpartition(" ")[0] in filter(wordy, stems)]
    odd = marked or lone or [row for row in rows if row.start > size]
    if len(odd) != 1 or (len(rows) == 2 and _numbers_the_columns(rows[0], rows[1:])):
        return rows, "", True
    (row,), extra = odd, 1 if marked or lone else odd[0].start - size
    player = " ".join(row.words[:extra])
    kept = [replace(x, words=x.words[extra:], start=x.start - extra) if x is row else x for x in rows]
    kept = [x for x in kept if x.words or not lone]
    names = [one.name for one in kept]
    shapes = set(map(shape, names))
    one_table = len(set(names)) > len(kept) / 2 or counts(_side(kept[not size :]))
    sure = bool(marked) and one_table and (row in lone or row.start > 1 or not size)
    if lone:
        fits = one_table and len(shapes) == 1 and shape(player) not in shapes and "#" in shapes.pop()
    elif size:  # Names in words may head the columns too, or follow a name such as “Firm A”.
        sure = sure or len(shapes) == 1 or (one_table and row.text.startswith(f"{player}  "))
        again = bool(above) and all(name in above[-1].words for name in names)
        fits = one_table and (again or bool(re.fullmatch(r"\w+ [A-Z]", player)))
    else:  # With no other names, it must not stand in place of a pay-off.
        widths = {len(one.tail) for one in kept[counts(kept[0].tail) and row is not rows[0] :]}
        fits = sure = sure or len(widths) == 1 < min(widths)
    return (kept, player, sure) if sure or fits else (rows, "", True)


def _with_first_letters(rows: list[Line], above: list[Line]) -> list[Line]:
    """If every row starts like “Up k 3”, only the column names can say that the letters are pay-offs."""
    if not all(row.label[1:] and algebraic(row.label[-1]) for row in rows):
        return rows
    moved = [row.moved(-1) for row in rows]
    one_stem = len(rows) > 1 and len({row.name for row in moved}) == 1  # “Plan a”, “Plan b”
    if one_stem or all(kinds.numbered_name(row.name, row.tail[0]) for row in moved):
        return rows
    cuts = [_names(above[-1], some) for some in (rows, moved)] if above else []
    sizes, width = [len(names) - corner(names[0]) for names in cuts if names], len(rows[0].tail)
    doubtful = [row for row in rows if kinds.unknown(row.label[-1]) or f"  {row.label[-1]} " in row.text]
    if width in sizes and (width > 1 or len(above[-1].words) == 1 or not (doubtful or 2 in sizes)):
        return rows
    if bool(doubtful) != (width + 1 in sizes):
        raise _name_or_payoff((doubtful or rows)[0], -1)
    return moved if doubtful else rows


def _side(rows: list[Line]) -> list[str]:
    return [row.tail[0] if row.tail[1:] else "" for row in rows]


def _header(above: list[Line], rows: list[Line], row_player: str) -> list[str]:
    """The column names, which are taken out of `above` or, if they are numbers, out of `rows`."""
    if len(rows) > 1 and _numbers_the_columns(rows[0], rows[1:]):
        line = rows.pop(0)
        return filled([line.name]) + column_names.with_margin(line.tail)
    if not above or (row_player and shape(above[-1].name) == shape(row_player)):
        return []
    line, width = above[-1], len(rows[0].tail)
    if names := _names(line, rows):
        column_names.check(names, above.pop().text, numbered=counts(_side(rows)))
        return names
    names = column_names.cut(line.text, line.words, width - 1, named=False, numbered=False)
    if kinds.in_series(names) and not rows[0].label and kinds.in_steps(_side(rows)):  # Such as 10, 20, 30.
        above.pop()
        return names
    nearly = abs(len(line.words) - width) == 1 and not (column_names.is_title(line.text) or row_player)
    margin = is_word(column_names.with_margin(line.words)[-1]) and not titled(line.text)
    if margin or (nearly and line.words[1:]):
        raise InputError(f"There are {len(line.words)} column names, but each row has {width} entries.")
    return []


def _numbers_the_columns(line: Line, rows: list[Line]) -> bool:
    """Whether the line is “1 2 3” above rows that each have a name or a number in front."""
    names = column_names.with_margin(line.tail)
    numbers = kinds.strategies(names)
    indented, width = line.text[0].isspace(), len(rows[0].tail)
    if not kinds.rises(numbers):
        return False
    if line.label and (rows[0].label or not counts(_side(rows)) or len(names) != width - 1):
        alike = line.label == rows[0].label and len(names) == width
        return kinds.any_corner(line.name) and counts(numbers) and not alike
    if rows[0].label:
        return all(row.label for row in rows) and (counts(numbers) or indented)
    enough = indented or bool(line.label) or min(len(rows), len(numbers)) > 1
    return enough and len(names) == width - 1 and counts(numbers) and counts(_side(rows))


def _names(line: Line, rows: list[Line]) -> list[str]:
    numbered = counts(_side(rows)) or _share_a_name(rows)
    first, width = rows[0].tail, min(len(row.tail) or MAX_LINES for row in rows[:2])
    # The name of a column of row minima may be several words, or none.
    *payoffs, last = list(zip(*(row.tail[numbered:width] for row in rows), strict=False)) or [()]
    minima = not titled(line.text) and fitted(last, payoffs, (min, max))
    sizes = dict.fromkeys([len(first), width, len(first) - wordy("".join(first[-1:]))])  # Less a remark.
    cuts = (column_names.cut(line.text, line.words, size, bool(rows[0].label), numbered) for size in sizes)
    whole = next(filter(None, cuts), [])
    if not minima or kinds.in_series(whole[-len(payoffs) - 1 :]):
        return whole
    for end in range(len(line.words), 0, -1)[:6]:
        words, margin = line.words[:end], " ".join(line.words[end:])
        names = column_names.cut(" ".join(words), words, len(payoffs), bool(rows[0].label), numbered)
        if kinds.in_series(names[-len(payoffs) :]):
            return [*names, margin]
    names, margin = line.words[: len(payoffs)], " ".join(line.words[len(payoffs) :])
    return whole or [*names, margin] * (len(names) == len(payoffs))


def _share_a_name(rows: list[Line]) -> bool:
    """Whether the rows are “A plays 1”, “A plays 3”, so that the first number belongs to the name."""
    name, side = rows[0].name, _side(rows)
    shared = len(rows) > 1 and bool(name) and all(row.name == name for row in rows)
    return shared and (counts(side) or (len(name) > 1 and kinds.rises(side)))


def _with_numbered_names(rows: list[Line], header: list[str]) -> list[Line]:
    names = len(header) - kinds.any_corner(header[0]) if header else None
    alone = rows[0].label and _side(rows) == ["1"] and names == len(rows[0].tail) - 1
    return [row.moved(1) for row in rows] if alone or _share_a_name(rows) else rows


def _doubts(rows: list[Line], header: list[str], above: list[Line]) -> list[str]:
    """Notices, or a refusal, where a word could belong to a name or to the pay-offs."""
    first, notices = rows[0], []
    if spoilt := [row for row in rows if row.label and row.tail and _SPOILT_NAME.fullmatch(row.label[-1])]:
        raise _name_or_payoff(spoilt[0], -1)
    if first.label and first.tail and 1 in (len(rows), len(first.tail)) and not header:
        if kinds.numbered_name(first.name, first.tail[0]):  # “Play 1 2 7”, or “Col 1” above one column.
            raise _name_or_payoff(first, 0)
        if first.tail[0].isdecimal() and (first.tail[1:] or above or first.text[0].isspace()):
            notices.append(f"{quoted(first.tail[0])} was read as a pay-off, not as part of the row’s name.")
    odd = [row for row in rows if row.label[1:] and (kinds.unknown(row.label[-1]) or numeric(row.label[-1]))]
    if len(odd) == 1 and not kinds.numbered_name(*odd[0].name.rsplit(" ", 1)):
        notices.append(f"The end of {quoted(odd[0].name)} was read as part of the name, not as a pay-off.")
    names = above[-1].words if above and first.label and not column_names.is_title(above[-1].text) else []
    one_row = len(rows) == 1 and not first.label
    few = one_row and len(header) < len(first.tail) if header else 1 < len(names) < len(first.tail)
    texts = [row.text for row in rows]
    return notices + ambiguous_spaces.check(texts, settled=bool(header and not few), few_names=few)


def _name_or_payoff(row: Line, offset: int) -> InputError:
    word = f"{quoted(row.words[row.start + offset])} in {quoted(row.text)}"
    return InputError(f"{word} could be a pay-off or part of a name. Put commas between the cells.")
