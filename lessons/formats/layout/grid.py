"""What every reader makes of its input: lines of cells, before anything is known to be a name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from solver import InputError
from solver.game import MAX_SIZE

MAX_LINES = MAX_SIZE + 100  # Each way, leaving room for titles, names and working.
SHEET = "sheet"  # In place of a separator, for cells that a workbook kept apart.


@dataclass(frozen=True)
class Grid:
    lines: list[list[str]]  # Cells are stripped. A blank line has none.
    notices: list[str] = field(default_factory=list)
    players: tuple[str, str] = ("", "")
    bare: bool = False  # The spelling has no room for names, so every cell is a pay-off.
    ruled: bool = False  # A rule under the first line sets it apart, as in Markdown.
    separator: str = ""


@dataclass(frozen=True)
class FoundTable:
    """Cells as they were written, with the names that stood round them, if any did."""

    cells: list[list[str]]
    rows: list[str]
    columns: list[str]
    notices: list[str]
    players: tuple[str, str] = ("", "")


def too_many(what: str) -> InputError:
    return InputError(f"This has more than {MAX_SIZE} {what}. The limit is {MAX_SIZE} × {MAX_SIZE}.")


def nothing() -> InputError:
    return InputError("A game needs at least one row and one column.")


def gather(lines: Iterable[Sequence[str]]) -> list[list[str]]:
    """The lines of a `Grid`. Stops as soon as there is more than any game needs."""
    kept: list[list[str]] = []
    count = 0
    for line in lines:
        if not "".join(line).strip():
            if kept and kept[-1]:
                kept.append([])
            continue
        if "".join(line[MAX_LINES:]).strip():
            raise too_many("columns")
        kept.append([cell.strip() for cell in line[:MAX_LINES]])
        if (count := count + 1) > MAX_LINES:
            raise too_many("rows")
    return kept


def text_lines(text: str) -> list[str]:
    """The lines of `text`, with one empty line for each run of blank ones."""
    kept: list[str] = []
    for line in text.split("\n"):
        if line and not line.isspace():
            kept.append(line)
            if len(kept) > 4 * MAX_LINES:  # Rules and blank lines may stand between the rows.
                raise too_many("rows")
        elif kept and kept[-1]:
            kept.append("")
    return kept


def filled(line: Sequence[str]) -> list[str]:
    return [cell for cell in line if cell]


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def working(side: str, name: str) -> str:
    """A notice that a row or column, such as “Row min”, was passed over."""
    which = f"The {side} {quoted(name)}" if name else f"The last {side}, which has no name,"
    return f"{which} was ignored: it is working, not a strategy."


def ignored(what: str, texts: Sequence[str]) -> list[str]:
    """A notice that some lines, each a `what`, were passed over."""
    if not texts:
        return []
    more = f" and {len(texts) - 1} more below it were" if len(texts) > 1 else " was"
    return [f"The {what} {quoted(texts[0])}{more} ignored."]
