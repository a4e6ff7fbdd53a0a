"""A two-player zero-sum game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Any, TypeVar

from .arrays import exact_matrix, is_data_frame, labels, rectangle
from .cached import cached_property
from .errors import InputError
from .speed import Whole, matrix_hash, whole_matrix

Vector = tuple[Fraction, ...]
Matrix = tuple[Vector, ...]
Cell = tuple[int, int]
_Entry = TypeVar("_Entry")

MAX_SIZE = 500
PLAYERS = ("Rose", "Colin")


class Player(Enum):
    ROW = "row"
    COLUMN = "column"

    __hash__ = object.__hash__  # Enum’s own is written in Python, and slow.

    @property
    def opponent(self) -> Player:
        return Player.COLUMN if self is Player.ROW else Player.ROW

    @property
    def sign(self) -> int:
        """What an entry of the matrix is multiplied by to give this player's winnings."""
        return 1 if self is Player.ROW else -1

    def cell(self, own: int, other: int) -> Cell:
        """Where this player's strategy `own` meets the opponent's strategy `other`."""
        return (own, other) if self is Player.ROW else (other, own)


def default_names(player: Player, count: int) -> tuple[str, ...]:
    letter = "R" if player is Player.ROW else "C"
    return tuple(f"{letter}{number}" for number in range(1, count + 1))


@dataclass(frozen=True, init=False)
class Game:
    """Exact pay-offs to the row player, with names for the strategies and the two players.

    `payoffs` is nested lists, an array or a DataFrame (whose labels become the names) of int, Fraction,
    Decimal, str or float. Anything else raises `InputError`.

    >>> Game([[3, "-1/2"], [0.1, 2]]).payoffs[1]
    (Fraction(1, 10), Fraction(2, 1))
    """

    payoffs: Matrix
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    players: tuple[str, ...]

    def __init__(
        self,
        payoffs: Any,
        rows: Iterable[str] | None = None,
        columns: Iterable[str] | None = None,
        players: Iterable[str] | None = None,
    ) -> None:
        if is_data_frame(payoffs):
            rows = labels(payoffs.index) if rows is None else rows
            columns = labels(payoffs.columns) if columns is None else columns
        table = rectangle(payoffs)
        check_size(len(table), len(table[0]))
        for field, given, default in (
            ("rows", rows, default_names(Player.ROW, len(table))),
            ("columns", columns, default_names(Player.COLUMN, len(table[0]))),
            ("players", players, PLAYERS),
        ):
            names = default if given is None else tuple(map(str, given))
            if len(names) != len(default):
                raise InputError(f"The number of {field} is {len(default)}, but {len(names)} were named.")
            object.__setattr__(self, field, names)
        object.__setattr__(self, "payoffs", exact_matrix(table, self.rows, self.columns))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Names are left out, because the hash of a name differs between processes."""
        return matrix_hash(self.payoffs)

    @cached_property
    def whole(self) -> Whole | None:
        """The pay-offs as integers over one denominator, for the methods that can use them."""
        return whole_matrix(self.payoffs)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    def name(self, player: Player) -> str:
        return self.players[player is Player.COLUMN]

    def strategies(self, player: Player) -> tuple[str, ...]:
        return self.rows if player is Player.ROW else self.columns

    def lines(self, player: Player) -> Matrix:
        """The printed entries for each of `player`'s strategies: the rows, or else the columns."""
        return self.payoffs if player is Player.ROW else transpose(self.payoffs)

    def seen_by(self, player: Player) -> Game:
        """The same game with `player` choosing the rows and winning the entries."""
        if player is Player.ROW:
            return self
        own = [[-entry for entry in column] for column in transpose(self.payoffs)]
        return Game(own, self.columns, self.rows, self.players[::-1])

    def keeping(self, rows: Sequence[int], columns: Sequence[int]) -> Game:
        """The smaller game with only these rows and columns."""
        if (list(rows), list(columns)) == tuple(list(range(size)) for size in self.shape):
            return self
        return Game(
            [[self.payoffs[i][j] for j in columns] for i in rows],
            [self.rows[i] for i in rows],
            [self.columns[j] for j in columns],
            self.players,
        )

    def shifted(self, amount: Fraction) -> Game:
        payoffs = [[entry + amount for entry in row] for row in self.payoffs]
        return Game(payoffs, self.rows, self.columns, self.players)


def transpose(matrix: Matrix) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def entries_against(
    table: Sequence[Sequence[_Entry]], player: Player, strategies: Iterable[int], reply: int
) -> tuple[_Entry, ...]:
    """The printed entry for each of `player`'s strategies, against one reply."""
    return tuple(table[i][j] for i, j in (player.cell(own, reply) for own in strategies))


def check_size(height: int, width: int) -> None:
    if max(height, width) > MAX_SIZE:
        raise InputError(f"This game is {height} × {width}. The limit is {MAX_SIZE} × {MAX_SIZE}.")
