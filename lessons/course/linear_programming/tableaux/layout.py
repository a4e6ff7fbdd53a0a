"""A tableau in a board's layout: its letters, and the order of its rows and columns."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.boards import Board
from lessons.document.blocks import Entry, Inline, Role, Table, Text, text
from lessons.document.maths import Maths, Sign, Symbol, combination, join, numbered
from solver import solve
from solver.cached import cached_property
from solver.game import Cell, Game, Matrix, Player
from solver.methods.programme import Programme
from solver.methods.simplex import Iteration, Tableau, initial_tableau

Margin = tuple[str, Mapping[int, Entry]]  # A last column: its heading, and its entry for some of the rows.


def named_after(game: Game, letters: str) -> bool:
    """Whether a strategy is called by one of these letters, in either case, with or without a number."""
    names = (*game.rows, *game.columns)
    return any(re.fullmatch(f"[{letters}][0-9]*", name, re.IGNORECASE) for name in names)


def clear_of_names(board: Board, game: Game) -> Board:
    """The board's notation, with p1, p2, ... in place of its x, y, z if strategies are called X, Y, Z."""
    return replace(board, letters="") if board.letters and named_after(game, board.letters) else board


@dataclass(frozen=True)
class Layout:
    """A `cell` is indexed as in `Tableau` (objective row last), and a `place` as the board prints it."""

    board: Board
    lp: Programme
    strategies: tuple[int, ...]  # The player's, as numbered in the original game.

    @classmethod
    def of(
        cls, game: Game, board: Board, player: Player = Player.ROW, shift: Fraction | None = None
    ) -> Layout:
        lp = board.programme(game, solve(game), board.tableau_player(player), shift)
        return cls(board, lp, tuple(range(len(lp.mix))))

    @property
    def initial(self) -> Tableau:
        return initial_tableau(self.lp, less_shift=self.board.objective_less_shift)

    @property
    def objective(self) -> Symbol:
        return Symbol(self.board.objective or "P")

    @property
    def own(self) -> tuple[Symbol, ...]:
        """The variable for each of the player's strategies."""
        if self.lp.maximising:
            return clear_of_names(self.board, self.lp.unshifted).probabilities(
                self.lp.player, self.strategies
            )
        return numbered("y", self.strategies)

    @property
    def slacks(self) -> tuple[Symbol, ...]:
        free = [symbol for symbol in map(Symbol, self.board.slacks) if symbol not in self.own]
        return tuple(free[: self.height]) if self.height <= len(free) else numbered("s", range(self.height))

    @property
    def variables(self) -> tuple[Symbol, ...]:
        return (*[Symbol(self.board.value)] * self.lp.maximising, *self.own, *self.slacks)

    @property
    def height(self) -> int:
        """How many constraints there are, which is also the number of the objective row."""
        return len(self.lp.constraints) + self.lp.maximising

    @property
    def order(self) -> tuple[int, ...]:
        """The rows from top to bottom."""
        rows = range(self.height)
        return (self.height, *rows) if self.board.objective_first else (*rows, self.height)

    @property
    def columns(self) -> tuple[Symbol | str, ...]:
        return (*[self.objective] * self.board.objective_first, *self.variables, self.board.right_heading)

    def place(self, cell: Cell) -> Cell:
        return self.order.index(cell[0]), cell[1] + self.board.objective_first

    def cell(self, place: Cell) -> Cell:
        return self.order[place[0]], place[1] - self.board.objective_first

    def row_name(self, row: int) -> Symbol:
        return Symbol(self._row_letter, self.order.index(row) + 1)

    @cached_property
    def _row_letter(self) -> str:
        """Rows are R1, R2, ... unless strategies are, as they are by default. Then E stands for equation."""
        return next((each for each in "REL" if not named_after(self.lp.unshifted, each)), "T")

    def heading(self, tableau: Tableau, row: int) -> Symbol:
        """The label of a row: its basic variable if the board shows those, and otherwise its number."""
        return self.basis(tableau)[self.order.index(row)] if self.board.basis_heading else self.row_name(row)

    def basis(self, tableau: Tableau) -> tuple[Symbol, ...]:
        variables = self.variables
        return tuple(self.objective if i == self.height else variables[tableau.basis[i]] for i in self.order)

    def rows(self, tableau: Tableau) -> Matrix:
        rows = (*tableau.rows, tableau.objective)
        return tuple(
            (*[Fraction(i == self.height)] * self.board.objective_first, *rows[i]) for i in self.order
        )

    def table(
        self, tableau: Tableau, roles: Mapping[Cell, Role] | None = None, margin: Margin | None = None
    ) -> Table:
        marked = {self.place(cell): (role,) for cell, role in (roles or {}).items()}
        body = [
            [Entry(text(entry), marked.get((i, j), ())) for j, entry in enumerate(row)]
            for i, row in enumerate(self.rows(tableau))
        ]
        return self._framed([self.heading(tableau, row) for row in self.order], body, margin)

    def blank(self) -> Table:
        """The headings, with room for a student to write in."""
        room = "\N{NO-BREAK SPACE}"
        headings = [room if self.board.basis_heading else self.row_name(row) for row in self.order]
        return self._framed(headings, [[Entry(text(room))] * len(self.columns)] * len(headings), None)

    def with_ratios(self, iteration: Iteration) -> Table:
        """The tableau before a pivot, with the pivot marked."""
        tableau, (row, column) = iteration.before, iteration.pivot
        ratios = tableau.ratios(column)
        beside = {
            i: Entry(text(ratios.get(i, "\N{EN DASH}")), (Role.CHOSEN,) * (i == row))
            for i in range(self.height)
        }
        roles = {iteration.pivot: Role.PIVOT, (self.height, column): Role.FOCUS}
        return self.table(tableau, roles, ("Ratio", beside))

    def with_operations(self, iteration: Iteration) -> Table:
        """The tableau after a pivot, with the operation that made each row."""
        beside = {row: Entry(text(self.operation(iteration, row))) for row in self.order}
        return self.table(iteration.after, margin=("Row ops", beside))

    def operation(self, iteration: Iteration, row: int) -> Maths:
        """The operation that makes `row`. Other rows refer to the pivot row after it has been divided."""
        name, multiple = self.row_name(row), iteration.multiples[row]
        if row != iteration.pivot[0]:
            return combination([(Fraction(1), name), (multiple, self.row_name(iteration.pivot[0]))])
        return join(name) if multiple == 1 else join(name, Sign.TIMES, multiple)

    def _framed(
        self, headings: Sequence[Inline], body: Sequence[Sequence[Entry]], margin: Margin | None
    ) -> Table:
        head = [Entry(text(name)) for name in (self.board.basis_heading, *self.columns)]
        rows = []
        for row, heading, entries in zip(self.order, headings, body, strict=True):
            kind = (Role.OBJECTIVE,) * (row == self.height)
            rows.append([Entry(text(heading)), *(Entry(e.text, e.roles + kind) for e in entries)])
            if margin:
                extra = margin[1].get(row, Entry(Text()))
                rows[-1].append(Entry(extra.text, (Role.MARGIN, *extra.roles)))
        if margin:
            head.append(Entry(text(margin[0]), (Role.MARGIN,)))
        return Table(tuple(head), tuple(map(tuple, rows)))
