"""What stands round a table: titles above it, remarks below and beside it, and the players' names."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from solver import InputError

from . import added_working
from .cell_kinds import (
    algebraic,
    corner,
    counts,
    note,
    numeric,
    ruled_corner,
    short_row,
    split_corner,
    titled,
    unknown,
    wordy,
)
from .grid import filled, ignored, quoted, working

Lines = list[list[str]]
_MAX_TITLES = 20


@dataclass(frozen=True)
class Core:
    """The pay-offs with their strategies' names, and nothing else."""

    lines: Lines
    players: tuple[str, str]
    notices: list[str]


def core(grid: Lines) -> Core:
    lines = [line for line in grid if line]
    start = _start(lines)
    above, lines = lines[:start], lines[start:]
    end = _end(lines, _last_block(grid))
    lines, below = lines[:end], lines[end:]
    worked = [at for at, line in enumerate(lines) if at and _is_margin(line)]
    labels = [next(filter(added_working.is_label, lines[at])) for at in worked]
    lines, beside = _without_remarks([line for at, line in enumerate(lines) if at not in worked])
    left = min(map(_left, lines))
    lines, row_player = _without_row_player(_trimmed(lines))
    column_player = ""
    names = _names(above[-1]) if above and _left(above[-1]) > left else []
    named = not numeric(lines[0][0])  # Above bare numbers, a lone name might belong to a column.
    if named and len(set(names)) == 1 and not note(names[0]) and not numeric(names[0]):
        column_player = names[0]
        above.pop()
    notices = [
        *ignored("heading", [" ".join(filled(line)) for line in above]),
        *(working("row", label) for label in labels),
        *ignored("note", beside),
        *ignored("line", [" ".join(filled(line)) for line in below]),
    ]
    return Core(lines, (row_player, column_player), notices)


def _left(line: list[str]) -> int:
    return next(at for at, cell in enumerate(line) if cell)


def _right(line: list[str]) -> int:
    return len(line) - _left(line[::-1])


def _names(line: list[str]) -> list[str]:
    return [cell for cell in line if cell and not added_working.is_label(cell)]


def _trimmed(lines: Lines) -> Lines:
    """Spreadsheets save the empty columns on either side of a table."""
    left, right = min(map(_left, lines)), max(map(_right, lines))
    return [line[left:right] for line in lines]


def _start(lines: Lines) -> int:
    """The line of column names or, if there is none, the first row."""
    first = next((at for at, line in enumerate(lines) if any(map(numeric, line))), len(lines))
    for at, line in enumerate(lines[: min(first + 1, len(lines) - 1)]):
        if ruled_corner(line[_left(line)]) and len(filled(line)) > 1:
            return at
    if first == len(lines):
        if len(lines) > 1 and corner(lines[0][0]) and all(_is_letters(line, algebraic) for line in lines[1:]):
            return 0
        raise InputError("No numbers were found. Give one row of the matrix on each line, such as 3,-2,1/2.")
    first = _past_dated_titles(lines, first)
    while first > 1 and _is_row_under(lines[first - 2], lines[first - 1], lines[first]):
        first -= 1
    if not first:
        return 0
    if (start := _names_over_faulty_rows(lines, first)) is not None:
        return start
    names, row, side = lines[first - 1], lines[first], [line[0] for line in lines[first:]]
    wide = (
        max(sum(map(numeric, line)) + sum(map(unknown, filled(line)[1:])) for line in lines[first:][:3]) > 1
    )
    lone = len(filled(names)) == 1 and not (len(row) == 2 and not names[0] and counts(side))
    heads_row = _spans(names, row) and _right(names) == _right(row) and len(set(_names(names))) > 1
    prose = _is_prose(names) and _right(row) - _right(names) > (not numeric(row[0]))
    if (lone and wide) or prose or (_numbers_columns(row) and not heads_row):
        _check_not_a_row(names, row)
        return first
    over = lines[first - 2] if first > 1 and not _is_prose(lines[first - 2]) else []
    if len(set(_names(over))) > 1 and len(over) == len(names) and len(filled(over)) >= len(filled(names)):
        raise InputError("There are two rows of names above the numbers. Keep only the column names.")
    return first - 1


def _names_over_faulty_rows(lines: Lines, first: int) -> int | None:
    """Under an empty corner and its names, a line with a name but no numbers is a row, not a heading."""
    row, left = lines[first], _left(lines[first])
    for at in reversed(range(max(first - _MAX_TITLES, 0), first - 1)):
        under = lines[at + 1]
        if _left(under) != left or corner(under[left]) or split_corner(under[left]):
            break
        names = filled(lines[at])
        if _left(lines[at]) == left + 1 and len(set(names)) == len(names) == len(filled(row)) - 1 > 1:
            return at
    return None


def _is_prose(line: list[str]) -> bool:
    """A title that was cut at its own comma."""
    return " " in line[0] and titled(line[0]) and not titled(filled(line)[-1])


def _past_dated_titles(lines: Lines, first: int) -> int:
    """A short line with a number in it, such as “Date,3 May”, is a title if column names come after it."""
    for at in range(first, min(len(lines) - 2, _MAX_TITLES)):
        if sum(map(numeric, lines[at])) > 1:
            break
        names, row = lines[at + 1], lines[at + 2]
        if _spans(names, row) and any(map(numeric, row)) and not any(map(numeric, names)):
            short = all(len(filled(line)) < len(filled(row)) for line in lines[: at + 1])
            return at + 2 if short and not _is_letters(names) else first
    return first


def _spans(names: list[str], row: list[str]) -> bool:
    return len(filled(names)) > 1 and _right(row) - _right(names) in (0, 1)


def _is_row_under(names: list[str], line: list[str], row: list[str]) -> bool:
    """Whether `line`, which has no plain number, is a row like `row` and not a line of column names."""
    one_column = len(filled(names)) == 1 and _left(names) == _left(line) + 1 == _right(row) - 1
    if one_column and not corner(line[_left(line)]):
        return algebraic(line[_right(line) - 1]) and len(filled(line)) == 2
    return _is_letters(line) and _spans(names, row)


def _is_letters(line: list[str], letter: Callable[[str], bool] = unknown) -> bool:
    """A row whose pay-offs are all unknown."""
    return bool(line[0]) and len(filled(line)) > 1 and all(map(letter, filled(line)[1:]))


def _numbers_columns(line: list[str]) -> bool:
    names = _names(line)
    return (
        counts(names[1:])
        if names and (corner(names[0]) or split_corner(names[0]))
        else not line[0] and counts(names)
    )


def _check_not_a_row(title: list[str], row: list[str]) -> None:
    text = filled(title)[0][-2000:]
    numbers = re.split(r"[\s,;]+", text)[1:]
    if len(numbers) == len(filled(row)) - 1 > 1 and all(map(numeric, numbers)) and wordy(filled(row)[0]):
        raise InputError(f"The row {quoted(text)} is not separated in the same way as the others.")


def _last_block(grid: Lines) -> int:
    """How many lines follow the last blank one, unless blank lines are all through the table."""
    blocks = "".join("x" if line else " " for line in grid).split()
    return len(blocks[-1]) if len(blocks) > 1 and len(blocks[-2]) > 1 else 0


def _end(lines: Lines, apart: int) -> int:
    """Where the remarks below begin. A line that might be a faulty row is a row, so that it is reported."""
    full = max(len(filled(line)) for line in lines[:3])
    unnamed = len(lines) > 1 and all(numeric(filled(line)[0]) for line in lines[:-1][-2:])
    end = len(lines)
    while end > 1:
        first, *rest = filled(lines[end - 1])
        if numeric(first) or not wordy(first) or re.search(r"\d[,;\t\n]\W?\d+[,;\t\n]", first):
            break
        words = all(map(wordy, rest))
        short = len(rest) + 1 < full and sum(map(numeric, rest)) <= 1
        set_apart = not rest and full > 1 and (unnamed or len(lines) - end < apart) and first[0].isalpha()
        if not (set_apart or (note(first) and (short or (words and bool(rest))))):
            break
        over = filled(lines[end - 2])[0]
        among_rows = not (unnamed or len(lines) - end < apart or added_working.is_word(over) or note(over))
        if among_rows and short_row([first, *rest]):
            break
        if not any(numeric(cell) or unknown(cell) for cell in lines[end - 2]) and end == 2:
            break
        end -= 1
    return end


def _is_margin(line: list[str]) -> bool:
    cells = filled(line)
    return added_working.is_label(cells[0]) or (
        added_working.is_label(cells[-1]) and "col" in cells[-1].lower()
    )


def _without_remarks(lines: Lines) -> tuple[Lines, list[str]]:
    """Words to the right of the table, past an empty column."""
    if all(all(line) for line in lines[1:]):
        return lines, []
    used = {at for line in lines for at, cell in enumerate(line) if cell}
    last = max(
        (at for at in used if any(numeric(line[at]) for line in lines if at < len(line))), default=None
    )
    if last is None:
        return lines, []
    gap = next(at for at in range(last, max(used) + 2) if at not in used)
    remarks = [cell for line in lines for cell in line[gap:] if cell]
    if not all(map(wordy, remarks)):
        return lines, []
    return [line[:gap] for line in lines if any(line[:gap])], remarks


def _without_row_player(lines: Lines) -> tuple[Lines, str]:
    """One name to the left of the row names, in a merged cell or repeated down the side."""
    given, last = lines, lines[-1]
    if len(last) - len(lines[0]) == 1 and not lines[0][0] and all(map(wordy, [*lines[0][1:], *last[1:2]])):
        lines = [["", *lines[0]], *lines[1:]]  # Word copies a merged corner as one cell.
    if added_working.is_word(last[0]) and last[1:2] == [""]:  # “Total”, under the player's name.
        lines = [*lines[:-1], ["", last[0], *last[2:]]]
    names = {line[0] for line in lines} - {""}
    if len(names) != 1 or min(map(len, lines)) < 3 or numeric(name := names.pop()) or ruled_corner(name):
        return given, ""
    top, *rest = lines
    headed = corner(top[1]) and bool(rest)
    side = [line[1] for line in (rest if headed else lines) if not added_working.is_word(line[1])]
    named = all(side) and not any(map(numeric, side))
    if (headed and (named or counts(side))) or (named and rest and any(map(numeric, top))):
        return [line[1:] for line in lines if any(line[1:])], name
    return given, ""
