"""A two-player zero-sum game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from math import lcm
from typing import Any, TypeVar

from .cached import cached_property
from .entries import exact
from .errors import InputError

Vector = tuple[Fraction, ...]
Matrix = tuple[Vector, ...]
Cell = tuple[int, int]
_Entry = TypeVar("_Entry")

MAX_SIZE = 500
PLAYERS = ("Rose", "Colin")
_LONGEST_SCALE = 10**45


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


@dataclass(frozen=True)
class Whole:
    """A matrix as whole numbers, each to be divided by `scale`."""

    rows: list[list[int]]
    scale: int


@dataclass(frozen=True, init=False)
class Game:
    """Exact pay-offs to the row player, with names for the strategies and the two players.

    `payoffs` is nested lists, an array or a DataFrame (whose labels become the names) of int, Fraction,
    Decimal, str or float. Anything else raises `InputError`.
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
        if hasattr(payoffs, "iloc") and hasattr(payoffs, "columns"):
            rows = _labels(payoffs.index) if rows is None else rows
            columns = _labels(payoffs.columns) if columns is None else columns
        table = _rectangle(payoffs)
        for field, given, default in (
            ("rows", rows, default_names(Player.ROW, len(table))),
            ("columns", columns, default_names(Player.COLUMN, len(table[0]))),
            ("players", players, PLAYERS),
        ):
            names = default if given is None else tuple(map(str, given))
            if len(names) != len(default):
                raise InputError(f"The number of {field} is {len(default)}, but {len(names)} were named.")
            object.__setattr__(self, field, names)
        object.__setattr__(self, "payoffs", _numbers(table, self.rows, self.columns))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Of the numbers alone, because the hash of a name differs between processes."""
        return hash(tuple(hash(tuple(map(Fraction.as_integer_ratio, row))) for row in self.payoffs))

    @cached_property
    def whole(self) -> Whole | None:
        """The pay-offs over one denominator, unless that would be very long. Integers are much faster."""
        bottoms = {entry.denominator for row in self.payoffs for entry in row}
        scale = 1
        for bottom in bottoms:
            if (scale := lcm(scale, bottom)) > _LONGEST_SCALE:
                return None
        if scale == 1:
            return Whole([[entry.numerator for entry in row] for row in self.payoffs], 1)
        factors = {bottom: scale // bottom for bottom in bottoms}
        return Whole([[a.numerator * factors[a.denominator] for a in row] for row in self.payoffs], scale)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    def name(self, player: Player) -> str:
        return self.players[player is Player.COLUMN]

    def strategies(self, player: Player) -> tuple[str, ...]:
        return self.rows if player is Player.ROW else self.columns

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


def _labels(index: Any) -> list[str] | None:
    """A DataFrame's labels, unless they are only the positions that pandas fills in."""
    labels = list(index)
    return None if labels == list(range(len(labels))) else labels


def _items(value: Any) -> list[Any]:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set):
        return list(value)
    raise InputError("A game is a list of rows, each a list of numbers, such as [[3, -2], [-1, 2]].")


def _plain(array: Any) -> Any:
    """An array's integers as Python's, which are much quicker to read. Floats must keep their own width."""
    return array.tolist() if array.dtype.kind in "iu" else array


def _rectangle(payoffs: Any) -> list[list[Any]]:
    if hasattr(payoffs, "iloc") and hasattr(payoffs, "columns"):
        # Column by column, because pandas would turn a row's integers into floats.
        payoffs = zip(*(_plain(column.to_numpy()) for _, column in payoffs.items()), strict=True)
    elif hasattr(payoffs, "__array__"):
        payoffs = _plain(payoffs.__array__()) if payoffs.ndim else None
    table = [_items(row) for row in _items(payoffs)]
    if not table or not table[0]:
        raise InputError("A game needs at least one row and one column.")
    check_size(len(table), len(table[0]))
    for number, row in enumerate(table, start=1):
        if len(row) != len(table[0]):
            raise InputError(
                f"The rows differ in length: row {number} has {len(row)} and row 1 has {len(table[0])}."
            )
    return table


def _numbers(table: list[list[Any]], rows: Sequence[str], columns: Sequence[str]) -> Matrix:
    def number(i: int, j: int) -> Fraction:
        try:
            return exact(table[i][j])
        except InputError as error:
            raise InputError(f"{rows[i]} against {columns[j]}: {error}", (i, j)) from None

    known: dict[int | str, Fraction] = {}  # A large game repeats its entries, and reading one is slow.

    def numbers(i: int, row: list[Any]) -> Iterator[Fraction]:
        for j, entry in enumerate(row):
            kind = type(entry)
            if kind is Fraction:
                yield entry
            elif kind is not int and kind is not str:
                yield number(i, j)
            elif entry in known:
                yield known[entry]
            else:
                yield known.setdefault(entry, number(i, j))

    return tuple(tuple(numbers(i, row)) for i, row in enumerate(table))
