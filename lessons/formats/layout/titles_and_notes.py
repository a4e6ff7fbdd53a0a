"""What stands round a table: titles above it, remarks below and beside it, and the players' names."""

import re
from collections.abc import Callable

from . import cell_kinds as kinds
from .cell_kinds import algebraic, any_corner, corner, counts, note, numeric, ruled_corner, unknown, wordy
from .grid import Lines, filled, ignored, quoted
from .margin_words import is_label, is_word
from .roles import Layout, Role

_MAX_TITLES = 20


def mark(layout: Layout) -> list[int]:
    """Mark all this as ignored. Returns the rows with a name such as “Column max”, which are ignored too."""
    rows = layout.rows_of()
    start = _start(layout, layout.body())
    above, rows = rows[:start], rows[start:]
    end = _end([layout.lines[at] for at in rows], _last_block(layout.grid.lines))
    labelled = [at for at in rows[1:end] if _is_margin(layout.lines[at])]
    rows, below = [at for at in rows[:end] if at not in labelled], rows[end:]
    beside = _mark_notes_beside(layout, rows)
    for at in labelled:
        layout.rows[at] = Role.IGNORED
    rows = [at for at in rows if layout.rows[at] is Role.PAYOFFS]
    lines = [layout.lines[at] for at in rows]
    left, right = min(map(_left, lines)), max(map(_right, lines))
    layout.columns[:left] = [Role.IGNORED] * left
    for line in lines:
        del line[right:]  # Spreadsheets save the empty cells on either side of a table.
    first = left + _mark_row_player(layout, rows, left)
    over = layout.lines[above[-1]] if above else []
    names = _names(over) if over and _left(over) > left else []
    named = not numeric(lines[0][first])  # Above bare numbers, a lone name might belong to a column.
    if named and len(set(names)) == 1 and not note(names[0]) and not numeric(names[0]):
        layout.players = (layout.players[0], layout.players[1] or names[0])
        layout.rows[above.pop()] = Role.IGNORED
    layout.ignore(above, "heading")
    layout.notices += ignored("note", beside)
    layout.ignore(below, "line")
    return labelled


def no_numbers(lines: Lines) -> str:
    """Why no cell is a number."""
    cells = [cell for line in lines for cell in line if re.search(r"\d", cell)]
    if len(re.findall(r"\d+", " ".join(cells[:9]))) > 1:
        return f"{quoted(cells[-1])} is not a plain number, nor is any other cell. Put one number in each."
    return "No numbers were found. Give one row of the matrix on each line, such as 3,-2,1/2."


def _left(line: list[str]) -> int:
    return next(at for at, cell in enumerate(line) if cell)


def _right(line: list[str]) -> int:
    return len(line) - _left(line[::-1])


def _names(line: list[str]) -> list[str]:
    return [cell for cell in line if cell and not is_label(cell)]


def _start(layout: Layout, lines: Lines) -> int:
    """The line of column names or, if there is none, the first row."""
    first = next((at for at, line in enumerate(lines) if any(map(numeric, line))), len(lines))
    for at, line in enumerate(lines[: min(first + 1, len(lines) - 1)]):
        if ruled_corner(line[_left(line)]) and len(filled(line)) > 1:
            return at
    if first == len(lines):
        if len(lines) > 1 and corner(lines[0][0]) and all(_is_letters(line, algebraic) for line in lines[1:]):
            return 0
        layout.refuse(no_numbers(lines))
        return 0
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
        return first
    over = lines[first - 2] if first > 1 and not _is_prose(lines[first - 2]) else []
    if len(set(_names(over))) > 1 and len(over) == len(names) and len(filled(over)) >= len(filled(names)):
        layout.refuse("There are two rows of names above the numbers. Keep only the column names.")
    return first - 1


def _names_over_faulty_rows(lines: Lines, first: int) -> int | None:
    """Under an empty corner and its names, a line with a name but no numbers is a row, not a heading."""
    row, left = lines[first], _left(lines[first])
    for at in reversed(range(max(first - _MAX_TITLES, 0), first - 1)):
        under = lines[at + 1]
        if _left(under) != left or any_corner(under[left]):
            break
        names = filled(lines[at])
        if _left(lines[at]) == left + 1 and len(set(names)) == len(names) == len(filled(row)) - 1 > 1:
            return at
    return None


def _is_prose(line: list[str]) -> bool:
    """A title that was cut at its own comma."""
    return " " in line[0] and kinds.titled(line[0]) and not kinds.titled(filled(line)[-1])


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
    return counts(names[1:]) if names and any_corner(names[0]) else not line[0] and counts(names)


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
        among_rows = not (unnamed or len(lines) - end < apart or is_word(over) or note(over))
        if among_rows and kinds.short_row([first, *rest]):
            break
        if not any(numeric(cell) or unknown(cell) for cell in lines[end - 2]) and end == 2:
            break
        end -= 1
    return end


def _is_margin(line: list[str]) -> bool:
    cells = filled(line)
    return is_label(cells[0]) or (is_label(cells[-1]) and "col" in cells[-1].lower())


def _mark_notes_beside(layout: Layout, rows: list[int]) -> list[str]:
    """Words to the right of the table, past an empty column."""
    lines = [layout.lines[at] for at in rows]
    if all(all(line) for line in lines[1:]):
        return []
    used = {at for line in lines for at, cell in enumerate(line) if cell}
    last = max((j for j in used if any(numeric(layout.cell(i, j)) for i in rows)), default=max(used))
    gap = next(at for at in range(last, max(used) + 2) if at not in used)
    notes = [cell for line in lines for cell in line[gap:] if cell]
    if not (notes and all(map(wordy, notes))):
        return []
    layout.columns[gap:] = [Role.IGNORED] * (len(layout.columns) - gap)
    for at in rows:
        layout.rows[at] = Role.PAYOFFS if any(layout.lines[at][:gap]) else Role.IGNORED
    return notes


def _mark_row_player(layout: Layout, rows: list[int], left: int) -> bool:
    """One name to the left of the row names, in a merged cell or repeated down the side."""
    lines = [layout.lines[at][left:] for at in rows]
    top, last = lines[0], lines[-1]
    if len(last) - len(top) == 1 and not top[0] and all(map(wordy, [*top[1:], *last[1:2]])):
        top.insert(0, "")  # Word copies a merged corner as one cell.
    if is_word(last[0]) and last[1:2] == [""]:  # “Total”, under the player's name.
        last[:2] = ["", last[0]]
    names = {line[0] for line in lines} - {""}
    if len(names) != 1 or min(map(len, lines)) < 3 or numeric(name := names.pop()) or ruled_corner(name):
        return False
    headed = (any_corner(top[1]) or kinds.heads_series(top[1], top[2:])) and top != last
    side = [line[1] for line in lines[headed:] if not is_word(line[1])]
    named = all(side) and not any(map(numeric, side))
    if not ((headed and (named or counts(side))) or (named and lines[1:] and any(map(numeric, top)))):
        return False
    layout.columns[left], layout.players = Role.IGNORED, (layout.players[0] or name, layout.players[1])
    for at, line in zip(rows, lines, strict=True):
        layout.lines[at][left:], layout.rows[at] = line, Role.PAYOFFS if any(line[1:]) else Role.IGNORED
    return True
