"""Finding the matrix and its names in a grid. Files and pastes of every spelling come through here."""

from dataclasses import replace

from lessons.formats.names import unprotected
from solver import InputError
from solver.game import check_size

from . import added_working, cell_kinds, decimal_commas, titles_and_notes
from .ambiguity import about_gaps, check_layout, doubts
from .cell_kinds import corner, counts, is_number, numeric, ruled_corner, split_corner
from .grid import FoundTable, Grid, nothing, working
from .titles_and_notes import Lines


def find_table(grid: Grid) -> FoundTable:
    if table := _all_expressions(grid):
        return table
    if grid.bare:
        cells = [line for line in grid.lines if line]
        check_size(len(cells), _width(cells, []))
        cells, notices = decimal_commas.settle(cells, grid.separator)
        return FoundTable(cells, [], [], grid.notices + notices)
    core = titles_and_notes.core(grid.lines)
    lines = core.lines
    header = lines[0] if len(lines) > 1 and _is_header(lines, grid.ruled) else []
    lines = lines[1:] if header else lines
    named = len(lines[0]) > 1 and _has_row_names(header, lines)
    if named and _cut_in_two(header, lines):
        lines = [[" ".join(line[:2]), *line[2:]] for line in lines]
    cells, notices = decimal_commas.settle([line[1:] for line in lines] if named else lines, grid.separator)
    table = FoundTable(cells, [line[0] for line in lines] if named else [], [], notices)
    table = _without_last_rows(table)
    width = _width(table.cells, table.rows)
    cornered = named and bool(header) and (len(header) > width or corner(header[0]))
    table = _without_columns(replace(table, columns=header[cornered:]), bool(header))
    check_size(len(table.cells), len(table.cells[0]))
    players = [grid.players, core.players, cell_kinds.corner_players(header[0]) if cornered else ("", "")]
    row_player, column_player = (next(filter(None, names), "") for names in zip(*players, strict=True))
    certain = cornered and ruled_corner(header[0])
    pointed_out = []
    if not certain:
        top_left = header[0] if cornered else None
        check_layout(table, top_left)
        pointed_out = doubts(table, top_left, grid.ruled) + about_gaps(grid.lines)
    return FoundTable(
        table.cells,
        list(map(unprotected, table.rows)),
        list(map(unprotected, table.columns)),
        [*grid.notices, *core.notices, *table.notices, *pointed_out],
        (unprotected(row_player), column_player),
    )


def _all_expressions(grid: Grid) -> FoundTable | None:
    """With no plain number anywhere, expressions such as `2k + 3` show where the pay-offs are."""
    lines = [line for line in grid.lines if line]
    if grid.bare or not lines or any(numeric(cell) for line in lines for cell in line):
        return None

    def payoffs(cells: list[str]) -> bool:
        return all(map(cell_kinds.unknown, cells)) and any(len(cell) > 1 for cell in cells)

    header = [] if payoffs(lines[0]) or payoffs(lines[0][1:]) else lines.pop(0)
    named = not payoffs([line[0] for line in lines])
    cells, rows = [line[named:] for line in lines], [line[0] for line in lines if named]
    if (
        not cells
        or not all(row and all(map(cell_kinds.algebraic, row)) for row in cells)
        or not payoffs(cells[0])
    ):
        return None
    check_size(len(cells), width := _width(cells, rows))
    if header and (len(header) != width or corner(header[0])):
        return None  # A corner cell lets the usual search find the table.
    table = FoundTable(cells, rows, header, [])
    return replace(table, notices=grid.notices + doubts(table, None, grid.ruled))


def _is_header(lines: Lines, ruled: bool) -> bool:
    top, *rest = lines[0]
    if ruled_corner(top) or not any(map(numeric, lines[0])):
        return True
    # Numbered strategies look like entries, so the corner and the first column must vouch for them.
    names = [name for name in rest if name and not added_working.is_word(name)]
    side = [line[0] for line in lines[1:] if not added_working.is_word(line[0])]
    worded, numbered = not any(map(numeric, side)), counts(names) and counts(side)
    if not rest:
        return False
    if not top:
        # Names such as “(2, 0)” or “1-2” are not like the numbers between them.
        unlike = not any(map(is_number, names + side)) and any(map(is_number, lines[1][1:]))
        return worded or numbered or unlike
    if corner(top):
        return (worded and (counts(names) or top.lower().startswith(("strat", "pay")))) or not worded
    if split_corner(top):
        return worded or numbered
    if len(lines[0]) == len(lines[1]) - 1 and counts(lines[0]):  # No corner at all.
        return worded or (counts(side) and len(side) > 1)
    return cell_kinds.wordy(top) and (
        numbered or (ruled and worded and counts(names) and all(rest) and len(rest) > 1)
    )


def _has_row_names(header: list[str], lines: Lines) -> bool:
    side = [line[0] for line in lines]
    numbers = [name for name in side if not added_working.is_word(name)]
    if header:
        top = header[0]
        if corner(top) or ruled_corner(top) or (split_corner(top) and not split_corner(header[-1])):
            return True
        if counts(numbers) and (len(header) == len(lines[0]) - 1 or counts(header[1:])):
            return True
    return any(side) and not any(map(numeric, side))


def _cut_in_two(header: list[str], lines: Lines) -> bool:
    """Whether names such as “Row 1” were cut at their space."""
    alike = len({line[0] for line in lines}) == 1 < len(lines)
    return alike and len(header) != len(lines[0]) and counts([line[1] for line in lines if line[2:]])


def _width(cells: Lines, rows: list[str]) -> int:
    if not cells:
        raise nothing()
    for number, row in enumerate(cells, start=1):
        if len(row) != len(cells[0]):
            name = f" ({rows[number - 1][:60]})" if rows else ""
            raise InputError(
                f"The rows differ in length: row {number}{name} has {len(row)} and row 1 has {len(cells[0])}."
            )
    return len(cells[0])


def _without_last_rows(table: FoundTable) -> FoundTable:
    """A last “Max” or “Total” may be a strategy, unless its figures fit."""
    cells, rows, notices = list(table.cells), list(table.rows), list(table.notices)
    names = rows or [row[0] if cell_kinds.wordy(row[0]) else "-" for row in cells]
    end = len(cells)
    while end > max(len(cells) - added_working.MAX_MARGINS, 0) and (
        added_working.is_word(names[end - 1]) or (end == len(cells) and names.count("") == 1 > len(names[-1]))
    ):
        end -= 1
    while len(cells) > end:
        name, figures = names[len(cells) - 1], cells[-1] if rows else cells[-1][1:]
        # The cell where two margins meet holds anything.
        tries = [figures, figures[:-1]] if len(figures) > 2 and _ends_in_margin(cells[:end]) else [figures]
        if not any(
            added_working.fits(name, some, others) for some in tries for others in (cells[:end], cells[:-1])
        ):
            break
        notices.append(working("row", name))
        del cells[-1], rows[len(cells) :]
    return replace(table, cells=cells, rows=rows, notices=notices)


def _ends_in_margin(cells: Lines) -> bool:
    *others, last = [list(column) for column in zip(*cells, strict=False)] or [[]]
    return added_working.fits("", last, others)


def _without_columns(table: FoundTable, headed: bool) -> FoundTable:
    """Without margins, and without the empty columns that set them apart."""
    if not headed:
        return table
    width, notices = len(table.cells[0]), list(table.notices)
    names = list(table.columns)
    while len(names) > width and not names[-1]:
        names.pop()
    if len(names) == width - 1 and _ends_in_margin(table.cells):
        names.append("")
    if len(names) != width:
        raise InputError(f"There are {len(names)} column names, but each row has {width} entries.")
    if all(names) and not any(map(added_working.is_word, names)):
        return replace(table, columns=names)
    columns = [list(column) for column in zip(*table.cells, strict=True)]
    kept = [at for at in range(width) if names[at] or any(columns[at])]
    for at in [at for at in kept if added_working.is_label(names[at])][: len(kept) - 1]:
        notices.append(working("column", names[at]))
        kept.remove(at)
    plain = [at for at in kept if names[at] and not added_working.is_word(names[at])]
    for last in kept[::-1][: added_working.MAX_MARGINS]:
        # Beyond a margin, an unnamed column that is mostly empty holds its marks, such as “← maximin”.
        marks = (
            not names[last]
            and added_working.is_word(names[last - 1])
            and not any(map(numeric, columns[last]))
        )
        rivals = ([columns[at] for at in some if at != last] for some in (plain, kept))
        sole = bool(names[last]) or all(names[at] for at in kept[:-1])
        if len(kept) < 2 or not (
            marks or (sole and any(added_working.fits(names[last], columns[last], r) for r in rivals))
        ):
            break
        notices.append(working("column", names[kept.pop()]))
    if not kept:
        raise nothing()
    cells = [[row[at] for at in kept] for row in table.cells]
    # With no row names, the column maxima show themselves by having no minimum of their own.
    rows = table.rows
    if (
        width - 1 not in kept
        and not any(rows)
        and not columns[-1][-1]
        and added_working.fits("", cells[-1], cells[:-1])
    ):
        notices.append(working("row", ""))
        cells, rows = cells[:-1], rows[:-1]
    return replace(table, cells=cells, rows=rows, columns=[names[at] for at in kept], notices=notices)
