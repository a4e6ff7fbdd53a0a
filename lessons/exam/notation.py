"""Choosing an answer's letters so that none means two things.

In handwriting X and x look alike, and so do R1 and R₁. So a symbol gives way to any strategy, player or
letter in the table that is spelt the same in either case. Only the question's own letter never gives way.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from string import ascii_lowercase
from typing import Any, TypeVar, cast

from lessons.boards import Board, letter
from lessons.document.blocks import Plot
from lessons.document.maths import Symbol
from solver import InputError
from solver.game import Player
from solver.table import PayoffTable

Thing = TypeVar("Thing")
_SPARE = "xyabcdghjknwzef" + ascii_lowercase


class Notation:
    """The board's usual letters, changed where they would clash.

    Tasks and the full working write p, q and so on as usual, and `applied` changes them afterwards.
    """

    def __init__(
        self, table: PayoffTable, board: Board, own_letter: str, first: Player, also: Sequence[str] = ()
    ) -> None:
        """`own_letter` is for the probabilities of `first`, the player whose mix is asked for first.

        `also` lists any further letters that are in use.
        """
        if own_letter and not re.fullmatch("[A-Za-z]", own_letter):
            raise InputError("The letter for the probability must be one letter, such as x.")
        if own_letter and own_letter in table.letters:
            raise InputError(f"{own_letter} is in the table, so it cannot also stand for a probability.")
        names = (*table.rows, *table.columns, *table.players, *table.letters)
        spelt = {name.strip().lower() for name in names}
        self._taken = {name[0] for name in spelt if re.fullmatch("[a-z][0-9]*", name)} - {"r", "c"}
        self._taken |= spelt & {"r", "c"} | {own_letter.lower()}
        self._changes: dict[str, str] = {letter(first): own_letter} if own_letter else {}
        self._boards: dict[Player, Board] = {}
        slacks = "" if self._clashes(board.slacks[: max(table.shape) + 1]) else board.slacks
        plain = "" if own_letter or self._clashes(board.letters) else board.letters
        # A bare P or M is the board's own habit beside p1 or m, so only the table's names can displace it.
        objective = board.objective or "P"
        self._objective_is_taken = objective.lower() in {*spelt, own_letter.lower()}
        reserved = {*slacks[: max(table.shape) + 1], *plain}
        usual = [letter(first), letter(first.opponent), board.value]
        usual += ["w", "x", "y"] * (not board.own_matrix) + ["s"] * (not slacks)
        usual += [each for each in also if each not in (*usual, objective)]
        clashing = [each for each in usual if each not in self._changes and self._clashes(each)]
        self._taken |= reserved | {each.lower() for each in usual}
        self._changes |= {each: self.fresh() for each in clashing}
        if self._objective_is_taken:
            self._changes[objective] = self.fresh("z").upper()
        self.board = replace(board, slacks=slacks, letters=plain)

    def fresh(self, preferred: str = "") -> str:
        """A letter that has no meaning yet."""
        found = next((each for each in preferred + _SPARE if each not in self._taken), "o")
        self._taken.add(found)
        return found

    def board_for(self, player: Player) -> Board:
        """The notation for a player's programme. If both players have one, the second gets new letters."""
        if player not in self._boards:
            board = self.board
            if self._boards and board.own_matrix:
                board = replace(board, value=self.fresh("wn"), objective=self.fresh("n").upper(), letters="")
            self._boards[player] = board
        return self._boards[player]

    def applied(self, thing: Thing) -> Thing:
        """Any part of a document, with the chosen letters in place of the usual ones."""
        return cast(Thing, _renamed(thing, self._changes)) if self._changes else thing

    def _clashes(self, letters: str) -> bool:
        return not self._taken.isdisjoint(letters.lower())


def _renamed(thing: Any, changes: Mapping[str, str]) -> Any:
    if isinstance(thing, Symbol):
        return Symbol(changes.get(thing.letter, thing.letter), thing.index)
    if type(thing) is tuple:
        return tuple(_renamed(each, changes) for each in thing)
    if isinstance(thing, dict):
        return {key: _renamed(each, changes) for key, each in thing.items()}
    if is_dataclass(thing) and not isinstance(thing, type):
        inside = {field.name: _renamed(getattr(thing, field.name), changes) for field in fields(thing)}
        if isinstance(thing, Plot):
            inside["variable"] = changes.get(thing.variable, thing.variable)
        return type(thing)(**inside)
    return thing
