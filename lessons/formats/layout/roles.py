"""The result of the second stage of reading: a grid with a role for each of its rows and columns."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from .grid import Grid, Lines, filled, ignored


class Role(StrEnum):
    PAYOFFS = "pay-offs"
    NAMES = "names"
    IGNORED = "ignored"


@dataclass
class Layout:
    """`propose` fills this in, and the user may then change any role or cell."""

    grid: Grid  # As it was cut.
    lines: Lines  # Without blank lines, and with names moved to stand over their columns.
    rows: list[Role]
    columns: list[Role]
    players: tuple[str, str]
    doubt: str  # Why the proposal must not be used unless somebody has looked at it.
    story: str
    notices: list[str] = field(default_factory=list)  # Reasons for the roles.

    @classmethod
    def of(cls, grid: Grid) -> "Layout":
        lines = [list(line) for line in grid.lines if line]
        rows = [Role.IGNORED if at in grid.outside else Role.PAYOFFS for at, x in enumerate(grid.lines) if x]
        columns = [Role.PAYOFFS] * (max(map(len, lines), default=0) + 2)  # Room for names to move into.
        return cls(grid, lines, rows, columns, grid.players, grid.doubt, grid.story)

    def rows_of(self, role: Role = Role.PAYOFFS) -> list[int]:
        return [at for at, its in enumerate(self.rows) if its is role]

    def columns_of(self, role: Role = Role.PAYOFFS) -> list[int]:
        return [at for at, its in enumerate(self.columns) if its is role]

    def cell(self, row: int, column: int) -> str:
        return self.lines[row][column] if column < len(self.lines[row]) else ""

    def body(self) -> Lines:
        """The cells that are marked as pay-offs. A short line stays short."""
        columns, lines = self.columns_of(), map(self.lines.__getitem__, self.rows_of())
        if columns and columns[-1] - columns[0] == len(columns) - 1:  # Much quicker for a large game.
            return [line[columns[0] : columns[-1] + 1] for line in lines]
        return [[line[at] for at in columns if at < len(line)] for line in lines]

    def row_name(self, row: int) -> str:
        return " ".join(filled([self.cell(row, at) for at in self.columns_of(Role.NAMES)]))

    def column_name(self, column: int) -> str:
        return " ".join(filled([self.cell(at, column) for at in self.rows_of(Role.NAMES)]))

    def names(self) -> tuple[list[str], list[str]]:
        """Of the rows and of the columns. A side that has no names gives an empty list."""
        rows = list(map(self.row_name, self.rows_of())) if Role.NAMES in self.columns else []
        return rows, list(map(self.column_name, self.columns_of())) if Role.NAMES in self.rows else []

    def ignore(self, rows: list[int], what: str) -> None:
        """Pass over lines of text, each a `what`, and keep them as the story."""
        texts = [" ".join(filled(self.lines[at])) for at in rows]
        for at in rows:
            self.rows[at] = Role.IGNORED
        self.notices += ignored(what, texts)
        self.story = "\n".join(filled([self.story, *texts]))

    def refuse(self, why: str) -> None:
        self.doubt = self.doubt or why

    def swapped(self) -> "Layout":
        lines = [[self.cell(i, j) for i in range(len(self.rows))] for j in range(len(self.columns))]
        return replace(self, lines=lines, rows=self.columns, columns=self.rows, players=self.players[::-1])
