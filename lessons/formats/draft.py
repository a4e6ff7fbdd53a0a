"""A game as it stands in the editor: exactly what was typed, whether or not it is a game yet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from solver import Game, InputError
from solver.entries import exact
from solver.game import PLAYERS, Cell, Player, default_names
from solver.route import MAX_WORKING

from .names import tidy_names


@dataclass(frozen=True)
class Draft:
    cells: tuple[tuple[str, ...], ...]
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    players: tuple[str, ...]

    @classmethod
    def of(
        cls,
        cells: Sequence[Sequence[str]],
        rows: Sequence[str] = (),
        columns: Sequence[str] = (),
        players: Sequence[str] = (),
    ) -> Draft:
        """Short rows are filled with empty cells, and missing names with the defaults."""
        height, width = len(cells), max(map(len, cells), default=0)
        if not width:
            raise InputError("A game needs at least one row and one column.")
        if max(height, width) > MAX_WORKING:
            raise InputError(
                f"That makes a {height} × {width} game, and the editor holds up to "
                f"{MAX_WORKING} × {MAX_WORKING}. The playsafe solve command takes larger ones."
            )
        return cls(
            tuple(_filled(row, [""] * width) for row in cells),
            _filled(rows, default_names(Player.ROW, height)),
            _filled(columns, default_names(Player.COLUMN, width)),
            _filled(players, PLAYERS),
        )

    @cached_property
    def _names(self) -> list[tuple[tuple[str, ...], list[str]]]:
        return [
            tidy_names(self.rows, default_names(Player.ROW, len(self.rows))),
            tidy_names(self.columns, default_names(Player.COLUMN, len(self.columns))),
            tidy_names(self.players, PLAYERS),
        ]

    @property
    def notices(self) -> list[str]:
        return [notice for _, notices in self._names for notice in notices]

    @cached_property
    def problems(self) -> dict[Cell, str]:
        """Every bad cell, with a message that names it and the cause."""
        (rows, _), (columns, _), _ = self._names
        found = {}
        for i, row in enumerate(self.cells):
            for j, cell in enumerate(row):
                try:
                    exact(cell)
                except InputError as error:
                    found[i, j] = f"{rows[i]} against {columns[j]}: {error}"
        return found

    @cached_property
    def game(self) -> Game | None:
        return None if self.problems else Game(self.cells, *(names for names, _ in self._names))


def _filled(given: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    return (*given[: len(defaults)], *defaults[len(given) :])
