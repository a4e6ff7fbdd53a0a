"""What a question tells the student besides the table, such as a cell or a number of rounds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from lessons.typed.mixes import read_mix
from solver import Game, InputError
from solver.entries import exact
from solver.game import Cell, Player, Vector

MAX_LENGTH = 1000


class Detail(NamedTuple):
    label: str
    example: str


# Each key is also a key of the link and of `playsafe solve --given`, so it never changes.
DETAILS = {
    "player": Detail("For one player only", "row, column or a name"),
    "cell": Detail("The cell", "1,2 for row 1 and column 2"),
    "entry": Detail("Its new entry", "4"),
    "total": Detail("Points shared in each cell", "10"),
    "term": Detail("The term", "zero-sum, stable, dominance…"),
    "deleting": Detail("Delete only these", "R2, C3"),
    "rowmix": Detail("The row player’s play", "R1, or 1/4, 3/4"),
    "colmix": Detail("The column player’s play", "C1, or 1/4, 3/4"),
    "rounds": Detail("Number of games", "100"),
    "shift": Detail("Number added to every entry", "4"),
    "lp": Detail("The programme’s constraints", "V <= 7p1 + p2, V <= 2p1 + 9p2"),
    "iterations": Detail("Number of iterations", "1"),
    "known": Detail("What the question gives", "R1 = 3/5, R2 = 0, or value = 2"),
    "assume": Detail("What you are told about the letters", "k integer, k < 5, R1 play-safe"),
    "mixing": Detail("The two strategies that are mixed", "C1, C2"),
    "condition": Detail("The condition to solve", "R1 = R2, or Rose R1 = Colin R1"),
}
MIX_KEYS = {Player.ROW: "rowmix", Player.COLUMN: "colmix"}


@dataclass(frozen=True)
class Details:
    """Reads the details as typed. What cannot be read raises an `InputError` that names the detail."""

    typed: Mapping[str, str]
    game: Game  # For its names.

    def __getitem__(self, key: str) -> str:
        words = self.typed.get(key, "").strip()
        if len(words) > MAX_LENGTH:
            raise self.error(key, f"This is longer than {MAX_LENGTH:,} characters.")
        return words

    def error(self, key: str, why: object) -> InputError:
        return InputError(f"{DETAILS[key].label}: {why}")

    def number(self, key: str) -> Fraction | None:
        words = self[key]
        try:
            return exact(words) if words else None
        except InputError as error:
            raise self.error(key, error) from None

    def count(self, key: str, default: int) -> int:
        number = self.number(key)
        if number is not None and (number < 1 or number.denominator != 1):
            raise self.error(key, "Type a whole number, 1 or more.")
        return default if number is None else int(number)

    def player(self) -> Player | None:
        words = self["player"]
        for player in Player:
            if _same(words, self.game.name(player)) or _same(words, player.value):
                return player
        if words:
            raise self.error("player", "Type row, column, {} or {}.".format(*self.game.players))
        return None

    def cell(self) -> Cell | None:
        """Typed as the row's and the column's numbers, counted from 1, or as their names."""
        if not (words := self["cell"].strip("()")):
            return None
        pieces = [piece.strip() for piece in words.split(",")]
        if len(pieces) != 2:
            raise self.error("cell", "Give its row and its column, with a comma between.")
        indices = []
        for player, piece in zip(Player, pieces, strict=True):
            count = len(self.game.strategies(player))
            numbered = re.fullmatch("[0-9]{1,3}", piece) and 1 <= int(piece) <= count
            indices.append(int(piece) - 1 if numbered else self.strategy("cell", piece, player)[1])
        return indices[0], indices[1]

    def strategy(self, key: str, words: str, owner: Player | None = None) -> tuple[Player, int]:
        """A strategy by its name. If both players have that name, “row” or “column” goes before it."""
        words, players = words.strip(), [owner] if owner else list(Player)
        spellings = [
            (spelling, (player, index))
            for player in players
            for index, name in enumerate(self.game.strategies(player))
            for spelling in (name, f"{player.value} {name}")
        ]
        found = [choice for spelling, choice in spellings if spelling == words]
        found = found or [choice for spelling, choice in spellings if _same(spelling, words)]
        if not found:
            kind = owner.value if owner else "strategy"
            raise self.error(key, f"There is no {kind} called “{words[:40]}”.")
        if found[0][0] is not found[-1][0]:
            raise self.error(key, f"Both players have “{words[:40]}”. Put row or column before it.")
        return found[0]

    def strategies(self, key: str) -> list[tuple[Player, int]]:
        return [self.strategy(key, piece) for piece in self[key].split(",") if piece.strip()]

    def mix(self, player: Player) -> Vector | None:
        key = MIX_KEYS[player]
        words = self[key]
        try:
            return read_mix(words, self.game, player) if words else None
        except InputError as error:
            raise self.error(key, error) from None

    def known(self) -> dict[tuple[Player, int] | None, Fraction]:
        """Probabilities by strategy. The key None holds the value of the game."""
        found: dict[tuple[Player, int] | None, Fraction] = {}
        for piece in filter(str.strip, self["known"].split(",")):
            name, equals, typed = piece.rpartition("=")
            if not equals:
                raise self.error("known", f"Write it like {DETAILS['known'].example}.")
            subject = None if _same(name, "value") else self.strategy("known", name)
            try:
                found[subject] = exact(typed)
            except InputError as error:
                raise self.error("known", error) from None
            if subject and not 0 <= found[subject] <= 1:
                raise self.error("known", "A probability lies between 0 and 1.")
        return found


def _same(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()
