"""The second stage of reading: propose which rows and columns hold pay-offs, which names, and which neither.

Each step narrows `layout.body()`: first the text round the table, then the names, then any working.
"""

from lessons.formats.names import unprotected
from solver import InputError

from . import ambiguity, margins, titles_and_notes, two_matrices
from . import cell_kinds as kinds
from .cell_kinds import corner, counts, is_number, numeric, ruled_corner, split_corner, wordy
from .grid import SHEET, Block, Grid, Lines, filled, quoted
from .margin_words import is_word, rules_of
from .roles import Layout, Role


def propose(grid: Grid, block: Block | None = None) -> Layout:
    layout = _in_block(grid, block) if block else Layout.of(grid)
    labelled: list[int] = []
    if grid.bordered and not block:
        layout.rows[0] = layout.columns[0] = Role.NAMES
    elif not layout.lines:
        layout.refuse(titles_and_notes.no_numbers([]))
    elif not (grid.bare or _mark_expressions(layout)):
        if not block:
            two_matrices.mark(layout)
            labelled = titles_and_notes.mark(layout)
        _mark_table(layout, labelled, whole=bool(block))
    _drop_unused_columns(layout)
    _check_lengths(layout)
    return layout


def _in_block(grid: Grid, block: Block) -> Layout:
    """Only the block, with the line above it and the column before it if they hold its names."""
    left, right = block.columns.start, block.columns.stop
    rows = [line for line in grid.lines[block.rows.start : block.rows.stop] if any(line[left:right])]
    if not rows or block.rows.stop > len(grid.lines) or right > max(map(len, rows)):
        raise InputError("The block of cells that was asked for is empty, or goes outside the table.")

    def are_names(cells: list[str], count: int) -> bool:
        return len(set(filled(cells))) == count and not any(map(numeric, cells))

    above = grid.lines[block.rows.start - 1] if block.rows.start else []
    bare = all(numeric(cell) or kinds.unknown(cell) for cell in rows[0][left:right])
    headed = bare and are_names(above[left:right], right - left)
    named = bare and left > 0 and are_names([line[left - 1] for line in rows], len(rows))
    lines = [line[left - named : right] for line in [above] * headed + rows]
    layout = Layout.of(Grid(lines, [], grid.players, separator=grid.separator))
    if headed and named:
        layout.lines[0][0] = ""
    layout.notices += filled([grid.doubt])
    return layout


def _mark_table(layout: Layout, labelled: list[int], whole: bool) -> None:
    """The names and the working. If the table is `whole`, none of it is working."""
    top_left = _mark_names(layout)
    certain = ruled_corner(top_left or "")
    _drop_unused_columns(layout)
    if not whole:
        _mark_remarks(layout)
        margins.mark(layout, labelled, saved=certain and layout.grid.separator in (",", SHEET))
        _mark_lone_name(layout)
    row_player, column_player = kinds.corner_players(top_left or "")
    if layout.players[1] and top_left and not kinds.any_corner(top_left):
        row_player = "" if kinds.NOT_PLAYERS.fullmatch(top_left) else top_left
    layout.players = (unprotected(layout.players[0] or row_player), layout.players[1] or column_player)
    if not certain:
        ambiguity.check(layout, top_left)
    for i, line in enumerate(layout.lines):
        for j in range(len(line)) if layout.rows[i] is Role.NAMES else layout.columns_of(Role.NAMES):
            line[j : j + 1] = map(unprotected, line[j : j + 1])


def _mark_expressions(layout: Layout) -> bool:
    """With no plain number anywhere, expressions such as `2k + 3` show where the pay-offs are."""
    lines = layout.body()
    if any(numeric(cell) for line in lines for cell in line):
        return False

    def payoffs(cells: list[str]) -> bool:
        return all(map(kinds.unknown, cells)) and any(len(cell) > 1 for cell in cells)

    header = [] if payoffs(lines[0]) or payoffs(lines[0][1:]) else lines.pop(0)
    named = not payoffs([line[0] for line in lines])
    cells = [line[named:] for line in lines]
    if not (cells and all(row and all(map(kinds.algebraic, row)) for row in cells) and payoffs(cells[0])):
        return False
    if header and (len(header) != len(cells[0]) or corner(header[0])):
        return False  # A corner cell lets the usual search find the table.
    _set_names(layout, bool(header), named, cornered=False)
    ambiguity.check(layout, None)
    return True


def _mark_names(layout: Layout) -> str | None:
    """Returns the cell that stands over the row names, if there is one."""
    lines = layout.body()
    header = lines.pop(0) if len(lines) > 1 and _is_header(lines, layout.grid.ruled) else []
    sides = int(len(lines[0]) > 1 and _has_row_names(header, lines))
    if sides and _cut_in_two(header, lines):
        sides = 2
    width = min(map(len, lines[:2])) - sides
    cornered = bool(sides and header) and (len(header) > width or corner(header[0]))
    if not sides and _make_room_for_labels(layout, lines):
        sides = 1
    _set_names(layout, bool(header), sides, cornered)
    return header[0] if cornered else None


def _set_names(layout: Layout, headed: bool, sides: int, cornered: bool) -> None:
    top, columns = layout.rows_of()[0], layout.columns_of()
    for at in columns[:sides]:
        layout.columns[at] = Role.NAMES
    if headed:
        layout.rows[top] = Role.NAMES
        start = columns[cornered]
        layout.lines[top][start:start] = [""] * (sides - cornered)


def _is_header(lines: Lines, ruled: bool) -> bool:
    top, *rest = lines[0]
    if ruled_corner(top) or not any(map(numeric, lines[0])):
        return True
    # Numbered strategies look like entries, so the corner and the first column must vouch for them.
    names, side = kinds.strategies(filled(rest)), kinds.strategies([line[0] for line in lines[1:]])
    worded, numbered = not any(map(numeric, side)), counts(names) and counts(side)
    if not rest:
        return False
    if not top:
        # Names such as “(2, 0)” or “1-2” are not like the numbers between them.
        unlike = not any(map(is_number, names + side)) and any(map(is_number, lines[1][1:]))
        return (worded and (all(side[:2]) or counts(names))) or numbered or unlike
    if corner(top):
        return (worded and (counts(names) or top.lower().startswith(("strat", "pay")))) or not worded
    if len(lines[0]) == len(lines[1]) - 1 and counts(kinds.strategies(lines[0])):  # No corner at all.
        return worded or (counts(side) and len(side) > 1)
    if not (wordy(top) or split_corner(top)):
        return False
    if numbered or not worded:  # A word cannot be a pay-off, so over a column of numbers it is a corner.
        distinct = all(len(set(filter(numeric, cells))) == len(cells) > 1 for cells in (names, side))
        spoilt = (numeric(top) or top[-1].isdigit()) and not kinds.rises(names)  # “n/a”, “about 3”
        return numbered or (distinct and not spoilt and len(lines[0]) <= len(lines[1]))
    listed = ruled and counts(names) and all(rest) and len(rest) > 1
    return split_corner(top) or listed or kinds.name_strategies(top, names, side, lines[1][1:])


def _has_row_names(header: list[str], lines: Lines) -> bool:
    side = [line[0] for line in lines]
    if header:
        top, numbers = header[0], kinds.strategies(side)
        if corner(top) or ruled_corner(top) or (split_corner(top) and not split_corner(header[-1])):
            return True
        if counts(numbers) and (len(header) == len(lines[0]) - 1 or counts(kinds.strategies(header[1:]))):
            return True
        if wordy(top) and header[1:] and numeric(header[1]):
            return True
        if kinds.name_strategies(top, numbers, kinds.strategies(header[1:]), [x[-1] for x in lines]):
            return True
    return any(side) and not any(map(numeric, side))


def _cut_in_two(header: list[str], lines: Lines) -> bool:
    """Whether names such as “Row 1” were cut at their space."""
    alike = len({line[0] for line in lines}) == 1 < len(lines)
    return alike and len(header) != len(lines[0]) and counts([line[1] for line in lines if line[2:]])


def _make_room_for_labels(layout: Layout, lines: Lines) -> bool:
    """Among rows with no names, one may have a player's name or a margin's in front. Line the others up."""
    rows = layout.rows_of()[-len(lines) :]
    plain = [line for line in lines if numeric(line[0])]
    labelled = [line for line in lines if wordy(line[0]) or line[0].isupper()]
    if not (plain and labelled) or Role.IGNORED in layout.columns[layout.columns_of()[0] :]:
        return False
    margin = [line for line in labelled if margins.fitted(line[1:], plain, rules_of(line[0]) or (min, max))]
    others = [line for line in labelled if line not in margin or line is lines[0]]
    if others[1:] or (others and (len(others[0]) != len(plain[0]) + 1 or len(plain[0]) < 2)):
        return False
    for at, line in zip(rows, lines, strict=True):
        if line not in labelled:
            layout.lines[at].insert(layout.columns_of()[0], "")
    return True


def _mark_lone_name(layout: Layout) -> None:
    """One name beside several rows is the row player's."""
    names, _ = layout.names()
    if len(names) > 1 and len(filled(names)) == 1 and not is_word(name := filled(names)[0]):
        layout.columns = [Role.IGNORED if role is Role.NAMES else role for role in layout.columns]
        layout.players = (name, layout.players[1])
        layout.notices.append(f"{quoted(name)} was read as the row player’s name, not a strategy’s.")


def _mark_remarks(layout: Layout) -> None:
    """Columns of words before or after the numbers, and empty columns that have no name."""
    rows, columns = layout.rows_of(), layout.columns_of()
    held = [j for j in columns if any(numeric(layout.cell(i, j)) for i in rows)]
    for j in [j for j in columns if j not in held] if held else []:
        name, cells = layout.column_name(j), filled([layout.cell(i, j) for i in rows])
        outer = not held[0] < j < held[-1]
        if not (cells or name) and (outer or Role.NAMES in layout.rows):
            layout.columns[j] = Role.IGNORED
        elif outer and rows[1:] and any(map(kinds.remark, cells)) and not any(map(kinds.unknown, cells)):
            layout.columns[j] = Role.IGNORED
            layout.notices.append(f"The column {quoted(name or cells[0])} was ignored: it holds no numbers.")


def _drop_unused_columns(layout: Layout) -> None:
    width = max((len(layout.lines[at]) for at in layout.rows_of() + layout.rows_of(Role.NAMES)), default=0)
    layout.columns[width:] = [Role.IGNORED] * (max(map(len, layout.lines), default=0) - width)


def _check_lengths(layout: Layout) -> None:
    cells, (rows, _) = layout.body(), layout.names()
    for number, row in enumerate(cells, start=1):
        if len(row) != len(cells[0]):
            name = f" ({rows[number - 1][:60]})" if rows else ""
            lengths = f"row {number}{name} has {len(row)} and row 1 has {len(cells[0])}"
            layout.refuse(f"The rows differ in length: {lengths}.")
    for top in layout.rows_of(Role.NAMES) if cells else ():
        if (count := sum(at < len(layout.lines[top]) for at in layout.columns_of())) != len(cells[0]):
            layout.refuse(f"There are {count} column names, but each row has {len(cells[0])} entries.")
