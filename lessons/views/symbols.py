"""Writing the working in the question's own letter, and in letters that no strategy is named after."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass

from lessons.boards import Board, letter
from lessons.document.blocks import Working
from lessons.document.maths import Symbol
from lessons.exam.notation import Notation
from solver.game import Player
from solver.table import PayoffTable

_LIKE_A_SYMBOL = re.compile(r"(?![rc][0-9])[a-z][0-9]*", re.IGNORECASE)  # R1 and C1 clash with nothing.


@dataclass(frozen=True)
class Lettering:
    """Write the working in `board`'s notation, then apply `changes`. An exam answer gets the same letters."""

    table: PayoffTable
    usual: Board
    own_letter: str = ""  # For the first mix that the working defines.

    @property
    def is_needed(self) -> bool:
        names = (*self.table.rows, *self.table.columns, *self.table.players)
        return bool(self.own_letter) or any(map(_LIKE_A_SYMBOL.fullmatch, names))

    def board(self) -> Board:
        """Raises `InputError` if the question's letter cannot be used."""
        if not self.is_needed:
            return self.usual
        return Notation(self.table, self.usual, self.own_letter, Player.ROW).board

    def write(self, explain: Callable[[Board], Working]) -> Working:
        """Both halves at once, for working that has no switches."""
        working = explain(self.board())
        changes = self.changes(working)
        return changes.applied(working) if changes else working

    def changes(self, working: Working) -> Notation | None:
        """None if nothing need change, or if a letter in the table would be caught up in the change."""
        if not self.is_needed:
            return None
        letters = dict.fromkeys(symbol.letter for symbol in symbols_in(working.steps))
        used = [each for each in letters if each not in self.table.letters]
        players = {letter(player): player for player in Player}
        first = next((players[each] for each in used if each in players), Player.ROW)
        notation = Notation(self.table, self.usual, self.own_letter, first, also=used)
        in_table = tuple(map(Symbol, self.table.letters))
        return notation if notation.applied(in_table) == in_table else None


def symbols_in(thing: object) -> Iterator[Symbol]:
    if isinstance(thing, Symbol):
        yield thing
    elif isinstance(thing, tuple):
        for each in thing:
            yield from symbols_in(each)
    elif is_dataclass(thing):
        for field in fields(thing):
            yield from symbols_in(getattr(thing, field.name))
