"""Values for a table's letters, written as `b=1,c=-1/2`."""

import re
from collections.abc import Mapping
from fractions import Fraction

from solver import InputError
from solver.entries import exact, spell
from solver.table import PayoffTable


def read_values(typed: str) -> dict[str, Fraction]:
    values: dict[str, Fraction] = {}
    for item in filter(str.strip, typed.split(",")):
        found = re.fullmatch(r"\s*([A-Za-z])\s*[=:](.+)", item)
        if found is None:
            raise InputError(f"“{item[:24]}” should give one letter a value, as in b=1.")
        value = exact(found[2])
        if values.setdefault(found[1], value) != value:
            raise InputError(f"{found[1]} is given two different values.")
    return values


def write_values(values: Mapping[str, Fraction]) -> str:
    return ",".join(f"{letter}:{spell(value)}" for letter, value in sorted(values.items()))


def with_values(
    form: PayoffTable, values: Mapping[str, Fraction], notices: list[str], *, many: bool = False
) -> tuple[PayoffTable, list[str]]:
    """Put the values into the table, leaving at most one letter, and add notices that say so."""
    fixed = form.let(values)
    if len(fixed.letters) > 1 and not many:
        options = " ".join(f"--let {letter}=1" for letter in fixed.letters[1:])
        raise InputError(f"The table has the letters {', '.join(fixed.letters)}. Fix all but one: {options}")
    said = [
        f"{letter} was given the value {spell(value)}."
        if letter in form.letters
        else f"The table has no letter {letter}, so its value was ignored."
        for letter, value in values.items()
    ]
    return fixed, [*notices, *said, *(f"The letter {k} was read as an unknown." for k in fixed.letters)]
