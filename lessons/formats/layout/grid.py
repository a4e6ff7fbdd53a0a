"""The result of the first stage of reading: lines of cells, before any of them is known to be a name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from solver import InputError
from solver.game import MAX_SIZE

MAX_LINES = MAX_SIZE + 100  # Each way, leaving room for titles, names and working.
SHEET = "sheet"  # In place of a separator, for cells that a workbook kept apart.

Lines = list[list[str]]


@dataclass(frozen=True)
class Grid:
    lines: Lines  # Cells are stripped. A blank line has none.
    notices: list[str] = field(default_factory=list)
    players: tuple[str, str] = ("", "")
    bare: bool = False  # The format has no room for names, so every cell is a pay-off.
    bordered: bool = False  # The format has names in the first row and column, and pay-offs in the rest.
    ruled: bool = False  # A rule under the first line sets it apart, as in Markdown.
    separator: str = ""
    outside: Sequence[int] = ()  # Lines that are known to be no part of the table.
    story: str = ""  # Text round the table that is not among the lines.
    doubt: str = ""  # Why the text could not be cut with confidence.


@dataclass(frozen=True)
class Block:
    """A rectangle of cells, counted from 0."""

    rows: range
    columns: range


def too_many(what: str) -> InputError:
    return InputError(f"This has more than {MAX_SIZE} {what}. The limit is {MAX_SIZE} × {MAX_SIZE}.")


def nothing() -> InputError:
    return InputError("A game needs at least one row and one column.")


def gather(lines: Iterable[Sequence[str]], block: Block | None = None) -> Lines:
    """The lines of a `Grid`, or an error as soon as there are more than any game needs.

    With a `block`, cells far from it are left out, so that it can be taken from a much larger table.
    """
    kept: Lines = []
    blank: list[str] = []
    count = 0
    for line in islice(lines, block.rows.stop if block else None):
        if block:
            line = line[: block.columns.stop] if len(kept) + 1 >= block.rows.start else blank
        if not "".join(line).strip():
            kept.append(blank)
            continue
        if "".join(line[MAX_LINES:]).strip():
            raise too_many("columns")
        kept.append([cell.strip() for cell in line[:MAX_LINES]])
        if (count := count + 1) > MAX_LINES:
            raise too_many("rows")
    return kept


def text_lines(text: str) -> list[str]:
    """The lines of `text`. One with only spaces becomes empty."""
    lines = ["" if line.isspace() else line for line in text.rstrip().split("\n")]
    if len(lines) > 40 * MAX_LINES or len(filled(lines)) > 4 * MAX_LINES:  # There may be rules between rows.
        raise too_many("rows")
    return lines


def filled(line: Sequence[str]) -> list[str]:
    return [cell for cell in line if cell]


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def ignored(what: str, texts: Sequence[str]) -> list[str]:
    """A notice that some lines, each a `what`, were passed over."""
    if not texts:
        return []
    more = f" and {len(texts) - 1} more below it were" if len(texts) > 1 else " was"
    return [f"The {what} {quoted(texts[0])}{more} ignored."]
