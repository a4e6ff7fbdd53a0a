"""A table with only spaces between its cells, as typed, printed by a program or copied from a PDF.

Names have spaces in them too, so the rows of numbers are found first, and the names are cut to fit.
"""

import re
from collections import Counter

from lessons.formats.layout import added_working
from lessons.formats.layout.ambiguity import about_gaps
from lessons.formats.layout.cell_kinds import (
    algebraic,
    caption,
    corner,
    counts,
    note,
    numbered_name,
    numeric,
    rises,
    short_row,
    split_corner,
    titled,
    unknown,
    wordy,
)
from lessons.formats.layout.grid import Grid, gather, ignored, quoted, text_lines
from solver import InputError

from . import ambiguous_spaces, column_names, tokens
from .column_names import shape
from .line import (
    Line,
    check_lone_number,
    check_names,
    check_thousands,
    name_or_payoff,
    strategies,
    with_letters,
)
from .player_names import without_players, without_row_player

_RULE = re.compile(r"(?=.*[-_=─━═]{3})[-_=+─━═\s]++")


def read(text: str) -> Grid:
    texts = [line for line in text_lines(text) if line and not _RULE.fullmatch(line)]
    texts, players = without_players(texts)
    found, notices = tokens.split(texts)
    notices += about_gaps([line.split(None, 3) for line in text_lines(text)])
    lines = [Line.of(*pair) for pair in zip(texts, tokens.with_whole_names(found), strict=True)]
    model = _model(lines)
    if model is None:
        return Grid(gather(found), notices, players)
    start, end = _start(lines, model), len(lines)
    while end > start + 1 and _is_remark(with_letters(lines[end - 1], model), lines[end - 2], model):
        end -= 1
    above, rows = lines[:start], [with_letters(line, model) for line in lines[start:end]]
    rows, row_player = without_row_player(rows)
    if len(above) > 1 and len(above[-1].words) == 1 < len(model.tail) and len(_names(above[-2], rows)) > 1:
        row_player = above.pop().name  # Where pandas prints the name of the index.
    if any(line.words == [row_player] for line in lines):
        notices.append(f"{quoted(row_player)} has no pay-offs, so it was read as the row player’s name.")
    rows = _with_first_letters(rows, above)
    header = _header(above, rows)
    rows = _with_numbered_names(rows, header)
    if not header:
        check_lone_number(above, rows)
        if len(rows) == 1 and rows[0].label and rows[0].tail[1:] and rows[0].tail[0].isdecimal():
            notices.append(f"{quoted(rows[0].tail[0])} was read as a pay-off, not as part of the row’s name.")
    over = above[-1].text if above and header else ""
    beside = over[:1].isspace() or over.startswith("Player ") or bool(over and row_player)
    column_player = players[1]
    if beside and not column_player and len(over.split()) <= 2 and not titled(over):
        column_player = " ".join(above.pop().words)
    check_thousands(rows)
    notices += ambiguous_spaces.check(rows, above[-1] if above else None, header)
    cells = [[row.name] * bool(row.label) + row.tail for row in rows]
    if header:
        cells.insert(0, [""] * (len(header) < len(cells[0])) + header)
    notices += ignored("heading", [line.text for line in above])
    notices += ignored("line", [line.text for line in lines[end:]])
    return Grid(gather(cells), notices, (players[0] or row_player, column_player), separator=" ")


def _model(lines: list[Line]) -> Line | None:
    """A typical row of the matrix."""
    rows = [line for line in lines if line.tail and not added_working.is_label(line.name)]
    clean = [line for line in rows if not any(map(wordy, line.tail[:9]))] or rows
    clean = [line for line in clean if line.tail[1:] or not (titled(line.text) or note(line.text))] or clean
    widths = Counter(len(line.tail) for line in clean)
    widest = max(reversed(clean), key=lambda line: len(line.tail), default=None)
    if widest and all(len(with_letters(line, widest).tail) == len(widest.tail) for line in clean):
        return widest
    return max(reversed(clean), key=lambda line: (widths[len(line.tail)], len(line.tail)), default=None)


def _start(lines: list[Line], model: Line) -> int:
    """Where the rows begin. A line that might be a faulty row is a row, so that the fault is reported."""
    for at, line in enumerate(lines):
        if line is model:
            return at
        if line.text.rstrip().endswith(":"):
            continue
        if not line.tail:
            extra = line.label[len(model.label) :]
            fits = len(extra) == len(model.tail) and all(map(algebraic, extra))
            alike = shape(" ".join(line.label[: len(model.label)])) == shape(model.name)
            if fits and alike and "#" in shape(model.name) != "#":
                return at
            letters = fits and (len(extra) > 1 or bool(model.label)) and any(map(unknown, extra))
            if letters and at and len(lines[at - 1].words) >= len(extra) and not titled(lines[at - 1].text):
                return at
            continue
        line = with_letters(line, model)
        unlike = line.label[:1] != model.label[:1] and any(map(wordy, line.words))
        numbers, below = sum(map(numeric, line.tail)), lines[at + 1]
        short = unlike and numbers < len(model.tail)
        over_names = len(below.words) > 1 and (not below.tail or column_names.repeats(below.words))
        title = titled(line.text) and unlike and (short or not model.label or numbers == 1)
        if not (title or (short and (over_names or note(line.text))) or column_names.repeats(line.words)):
            return at
    return len(lines)


def _is_remark(line: Line, over: Line, model: Line) -> bool:
    among_rows = model.label and not added_working.is_word(over.name) and not caption(line.text.strip())
    if among_rows and short_row(line.words):
        return False
    if added_working.is_word(line.name) and len(line.tail) > 1:
        return False
    if line is model or not line.label or not any(map(wordy, line.words)):
        return False
    if not model.label and not line.tail and len(line.label) != len(model.tail):
        return True
    unlike = len(line.tail) != len(model.tail) or not model.label or any(map(wordy, line.tail))
    cited = line.label[0].lower() in ("figure", "fig.", "source:")
    return (unlike or cited) and note(" ".join(line.words))


def _with_first_letters(rows: list[Line], above: list[Line]) -> list[Line]:
    """If every row starts like “Up k 3”, only the column names can say that the letters are pay-offs."""
    if not all(row.label[1:] and algebraic(row.label[-1]) for row in rows):
        return rows
    moved = [row.moved(-1) for row in rows]
    one_stem = len(rows) > 1 and len({row.name for row in moved}) == 1  # “Plan a”, “Plan b”
    if one_stem or all(numbered_name(row.name, row.tail[0]) for row in moved):
        return rows
    sizes = [
        len(names) - corner(names[0])
        for some in (rows, moved)
        if above and (names := _names(above[-1], some))
    ]
    width = len(rows[0].tail)
    doubtful = next((row for row in rows if row.ends_in_payoff), None)
    if width in sizes and (width > 1 or len(above[-1].words) == 1 or not (doubtful or 2 in sizes)):
        return rows
    if doubtful and width + 1 in sizes:
        return moved
    if odd := doubtful or (rows[0] if width + 1 in sizes else None):
        raise name_or_payoff(odd.label[-1], odd)
    return rows


def _side(rows: list[Line]) -> list[str]:
    return [row.tail[0] if row.tail[1:] else "" for row in strategies(rows)]


def _header(above: list[Line], rows: list[Line]) -> list[str]:
    """The column names, which are taken out of `above` or, if they are numbers, out of `rows`."""
    if len(rows) > 1 and _numbers_the_columns(rows[0], rows[1:]):
        return column_names.with_margin(rows.pop(0).words)
    if not above:
        return []
    line, width = above[-1], len(rows[0].tail)
    if names := _names(line, rows):
        check_names(names, above.pop(), numbered=counts(_side(rows)))
        return names
    if added_working.is_word(last := column_names.with_margin(line.words)[-1]) and not titled(line.text):
        raise InputError(
            f"The names before {quoted(last)} do not match the columns. Put commas between cells."
        )
    if len(line.words) > 1 and abs(len(line.words) - width) == 1 and not column_names.is_title(line.text):
        raise InputError(f"There are {len(line.words)} column names, but each row has {width} entries.")
    return []


def _numbers_the_columns(line: Line, rows: list[Line]) -> bool:
    """Whether the line is “1 2 3” above rows that each have a name or a number in front."""
    names = column_names.with_margin(line.tail)
    numbers = [name for name in names if not added_working.is_word(name)]
    indented, width = line.text[0].isspace(), len(rows[0].tail)
    if not rises(numbers):
        return False
    if line.label:
        alike = line.label == rows[0].label and len(names) == width
        return (corner(line.name) or split_corner(line.name)) and counts(numbers) and not alike
    if rows[0].label:
        return all(row.label for row in rows) and (counts(numbers) or indented)
    enough = indented or min(len(_side(rows)), len(numbers)) > 1
    return enough and len(names) == width - 1 and counts(numbers) and counts(_side(rows))


def _names(line: Line, rows: list[Line]) -> list[str]:
    numbered = counts(_side(rows)) or _share_a_name(rows)
    return column_names.cut(line.text, line.words, len(rows[0].tail), bool(rows[0].label), numbered)


def _share_a_name(rows: list[Line]) -> bool:
    """Whether the rows are “A plays 1”, “A plays 3”, so that the first number belongs to the name."""
    names, side = {row.name for row in strategies(rows)}, _side(rows)
    if len(side) < 2 or len(names) > 1 or not (name := names.pop()):
        return False
    return counts(side) or (len(name) > 1 and rises(side))


def _with_numbered_names(rows: list[Line], header: list[str]) -> list[Line]:
    names = len(header) - (corner(header[0]) or split_corner(header[0])) if header else None
    alone = rows[0].label and _side(rows) == ["1"] and names == len(rows[0].tail) - 1
    if alone or _share_a_name(rows):
        return [row if added_working.is_word(row.name) else row.moved(1) for row in rows]
    return rows
