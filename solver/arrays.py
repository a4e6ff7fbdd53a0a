"""Reading the lists, NumPy arrays and DataFrames that `Game` accepts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from fractions import Fraction
from typing import Any

from .entries import exact
from .errors import InputError


def is_data_frame(payoffs: Any) -> bool:
    return hasattr(payoffs, "iloc") and hasattr(payoffs, "columns")


def labels(index: Any) -> list[str] | None:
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


def rectangle(payoffs: Any) -> list[list[Any]]:
    if is_data_frame(payoffs):
        # Column by column, because pandas would turn a row's integers into floats.
        payoffs = zip(*(_plain(column.to_numpy()) for _, column in payoffs.items()), strict=True)
    elif hasattr(payoffs, "__array__"):
        payoffs = _plain(payoffs.__array__()) if payoffs.ndim else None
    table = [_items(row) for row in _items(payoffs)]
    if not table or not table[0]:
        raise InputError("A game needs at least one row and one column.")
    for number, row in enumerate(table, start=1):
        if len(row) != len(table[0]):
            raise InputError(
                f"The rows differ in length: row {number} has {len(row)} and row 1 has {len(table[0])}."
            )
    return table


def exact_matrix(
    table: list[list[Any]], rows: Sequence[str], columns: Sequence[str]
) -> tuple[tuple[Fraction, ...], ...]:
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
