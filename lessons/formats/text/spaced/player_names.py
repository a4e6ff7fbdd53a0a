"""The players' names round a table with only spaces in it, which land among its lines when it is copied."""

import re
from dataclasses import replace

from lessons.formats.layout.cell_kinds import corner, counts, numeric, wordy

from .column_names import repeats, shape
from .line import Line, strategies

_PLAYER = re.compile(r"\s*+(Player (?:[12]|I{1,2}|[A-Z]))(?!\S)")


def without_players(lines: list[str]) -> tuple[list[str], tuple[str, str]]:
    """“Player B” on a line above the column names, and “Player A” on or before a later line."""
    found = [(at, name) for at, line in enumerate(lines) if (name := _PLAYER.match(line))]
    if len(found) != 2:
        return lines, ("", "")
    (top, column), (side, row) = found
    rest = lines[side][row.end() :]
    alike = column[1] != row[1] and column[1][-1].isdigit() == row[1][-1].isdigit()
    kept = [*lines[:top], *lines[top + 1 : side], " " * row.end() + rest, *lines[side + 1 :]]
    kept = [line for line in kept if line.strip()]
    if not alike or lines[top][column.end() :].strip() or side == top + 1 or len(kept) < top + 3:
        return lines, ("", "")
    if not _names_columns(kept[top].split(), kept[top + 1].split()):  # Each may head a table of its own.
        return lines, ("", "")
    return kept, (row[1], column[1])


def _names_columns(words: list[str], row: list[str]) -> bool:
    numbers = list(filter(numeric, words))
    if not numbers or repeats(words):
        return True
    return (
        counts(numbers)
        and (corner(words[0]) or numbers == words)
        and (len(numbers) < sum(map(numeric, row)) or not numeric(row[0]))
    )


def without_row_player(rows: list[Line]) -> tuple[list[Line], str]:
    """A player's name beside the table lands among the rows: “R1”, “Rose R2”, “R3”, or on a line alone."""
    lone = [row for row in rows[1:-1] if len(row.words) == 1 and wordy(row.name)]
    shapes = {shape(row.name) for row in strategies(rows) if row not in lone[:1]}
    if len(lone) == len(shapes) == 1 and shape(lone[0].name) not in shapes and "#" in shapes.pop():
        return [row for row in rows if row is not lone[0]], lone[0].name
    named = strategies(rows)
    size = min((len(row.label) for row in named), default=0)
    longer = [row for row in named if len(row.label) > size]
    if not size and len(longer) == 1:
        return _beside_numbers(rows, longer[0])
    shapes = {shape(" ".join(row.label[-size:])) for row in named}
    if len(longer) != 1 or len(shapes) != 1:
        return rows, ""
    (odd,) = longer
    kept = [replace(row, label=row.label[-size:]) if row is odd else row for row in rows]
    return kept, " ".join(odd.label[:-size])


def _beside_numbers(rows: list[Line], odd: Line) -> tuple[list[Line], str]:
    """Where both players' strategies are numbered, the one name among them is the player's."""
    top, *rest = [replace(row, label=[]) for row in rows if row.tail]
    fits = len(rest) > 1 and all(len(row.tail) == len(top.tail) + 1 for row in rest)
    if odd is not rows[0] and fits and counts(top.tail) and counts([row.tail[0] for row in rest]):
        return [top, *rest], odd.name
    return rows, ""
