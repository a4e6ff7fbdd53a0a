"""A game as it stands in the editor: exactly what was typed, whether or not it is a game yet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from solver import Game, InputError
from solver.cached import cached_property
from solver.game import PLAYERS, Cell, Player, check_size, default_names
from solver.route import MAX_WORKING
from solver.table import PayoffTable, zero_sum

from .cells import read_cells, read_form, write_cells
from .layout.grid import nothing
from .names import tidy_names

MAX_TITLE = 80  # Characters.
MAX_STORY = 2000


@dataclass(frozen=True)
class Draft:
    cells: tuple[tuple[str, ...], ...]
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    players: tuple[str, ...]
    title: str = ""
    story: str = ""
    origin: str = ""  # The key of the example that it was edited from.

    @classmethod
    def of(
        cls,
        cells: Sequence[Sequence[str]],
        rows: Sequence[str] = (),
        columns: Sequence[str] = (),
        players: Sequence[str] = (),
        title: str = "",
        story: str = "",
        origin: str = "",
    ) -> Draft:
        """Short rows are filled with empty cells, and missing names with the defaults."""
        height, width = len(cells), max(map(len, cells), default=0)
        if not width:
            raise nothing()
        check_size(height, width)
        return cls(
            tuple(_filled(row, [""] * width) for row in cells),
            _filled(rows, default_names(Player.ROW, height)),
            _filled(columns, default_names(Player.COLUMN, width)),
            _filled(players, PLAYERS),
            title,
            story,
            origin,
        )

    @classmethod
    def showing(cls, form: PayoffTable) -> Draft:
        return cls.of(write_cells(form), form.rows, form.columns, form.players)

    @property
    def typed(self) -> dict[str, object]:
        """The arguments of `of`."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def bare(self) -> Draft:
        """The table alone, with no title, story or origin."""
        return replace(self, title="", story="", origin="")

    @property
    def story_problem(self) -> str:
        """Why the title or the story is refused, if one is."""
        for name, words, most in ("title", self.title, MAX_TITLE), ("story", self.story, MAX_STORY):
            if len(words) > most:
                return (
                    f"The {name} has {len(words):,} characters, and the limit is {most:,}. "
                    "Your text is still under My question: shorten it there."
                )
        return ""

    @property
    def large(self) -> bool:
        """Too large for the editor."""
        return max(len(self.rows), len(self.columns)) > MAX_WORKING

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
        return {} if self.form else read_cells(self.cells, rows, columns, most=MAX_WORKING**2)[1]

    @cached_property
    def form(self) -> PayoffTable | None:
        try:
            return read_form(self.cells, *(names for names, _ in self._names))
        except InputError:
            return None

    @property
    def plain(self) -> bool:
        """Every cell is a number."""
        return self.form is not None and not (self.form.letters or self.form.column_payoffs)

    @cached_property
    def game(self) -> Game | None:
        """The table as a zero-sum game in numbers, if it is one."""
        try:
            return zero_sum(self.form) if self.form else None
        except InputError:
            return None


def _filled(given: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    return (*given[: len(defaults)], *defaults[len(given) :])
