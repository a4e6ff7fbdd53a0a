"""A student's typed answer: its name, its equal forms, and decimals that may have been rounded."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from solver import InputError
from solver.algebra import simplest_between
from solver.intervals import Interval

from .linear import CONSTANT, Reader, Terms, respell

MAX_TYPED = 1500  # Characters. A game of 40-digit entries has very long answers.
TOO_LONG = "That is too long to be the answer."

_MARKS = str.maketrans("≈~", "==", "£$€")
_PLAIN = re.compile(r"(-?[0-9]{1,40})(?:/([1-9][0-9]{0,39}))?")
RELATION = re.compile("(<=|>=|!=|<|>|=)")
_NAME = re.compile(r"(1 ?- ?)?[a-z][a-z_ ]*\d*[*'’]?([(\[][\w ,|]+[)\]])?|")
_AFTERWORD = re.compile(
    r"( | ?\()(to )?\d ?(d\.? ?p|s\.? ?f)\.?\)?$|(?<=\.\d\d) ?rec(urring)?$"
    r"| (points?|counters?|tokens?|votes?|minutes?|customers?|listeners?|of the time)$"
)


class Rounded(Fraction):
    """A number that was typed with decimals, and so may stand for a fraction near it."""

    unit: Fraction  # The worth of its last place.

    @classmethod
    def of(cls, number: Fraction, unit: Fraction) -> Rounded:
        made = cls(number)
        made.unit = unit
        return made


def near(given: Any, wanted: Any) -> bool:
    """Whether the two are equal, allowing for a decimal that was rounded, or cut after two or more places."""
    if isinstance(given, tuple) and isinstance(wanted, tuple):
        return len(given) == len(wanted) and all(map(near, given, wanted))
    if isinstance(given, Interval) and isinstance(wanted, Interval):
        return near(*((each.low, each.high, each.has_low, each.has_high) for each in (given, wanted)))
    if isinstance(given, Rounded) and isinstance(wanted, Fraction) and wanted % given.unit:
        cut = given.unit <= Fraction(1, 100) and 0 < (wanted - given) * (1 if wanted > 0 else -1) < given.unit
        return cut or abs(given - wanted) <= given.unit / 2
    return bool(given == wanted)


def unrounded(given: Any) -> Any:
    """Replace each decimal of two or more places by the simplest fraction that rounds to it."""
    if isinstance(given, tuple):
        return tuple(map(unrounded, given))
    if isinstance(given, Rounded) and Fraction(1, 10**12) <= given.unit <= Fraction(1, 100):
        return simplest_between(given - given.unit / 2, given + given.unit / 2, strictly=False)
    return given


def tidy(typed: str) -> str:
    """An answer in lower case, with one spelling for each sign, and no currency or final full stop."""
    if len(typed) > MAX_TYPED:
        raise InputError(TOO_LONG)
    typed = re.sub(r"^(\D*[0-9]+)·([0-9]+\W*)$", r"\1.\2", typed)  # In a lone number, it is a decimal point.
    return respell(typed.translate(_MARKS)).lower().rstrip(" .,;")


def terms(words: str, letters: Mapping[str, str]) -> Terms:
    """Multiply out an expression from `tidy`, dropping zero terms. `letters` is as for `Reader`."""
    reader = Reader(words, letters)
    found = reader.read()
    unit = reader.unit
    return {letter: Rounded.of(size, unit) if unit else size for letter, size in found.items() if size}


def stated(typed: str, letters: Mapping[str, str]) -> Terms:
    """An expression, which may have a name before it and simpler forms after it: `E = 6/16 = 3/8`."""
    if plain := _PLAIN.fullmatch(typed):  # Most answers are, and a tableau has fifty of them.
        return {CONSTANT: Fraction(int(plain[1]), int(plain[2] or 1))}
    spelt = re.sub(
        r"(?<=[0-9]) ?[rR] *$", " rec", typed
    )  # Only here, since a constraint may have 0.3r in it.
    forms = [terms(side, letters) for side in _sides(tidy(spelt))]
    first, *others = sorted(forms, key=lambda form: any(isinstance(x, Rounded) for x in form.values()))
    for other in others:
        if not all(near(other.get(key, 0), first.get(key, 0)) for key in {*first, *other}):
            raise InputError("The two sides of your = sign are not equal. Give just the one that you mean.")
    return first


def _sides(words: str) -> list[str]:
    """Split `v = 6/16 = 3/8` at its equals signs, dropping the name and any note such as “(2 d.p.)”."""
    words = re.sub(r"^([-+]?\d+),(\d{1,2}|\d{4,})$|^([-+]?0),(\d+)$", r"\1\3.\2\4", _AFTERWORD.sub("", words))
    if found := re.fullmatch(r"(.*= ?)?(-?\d+/\d+) ?\(=? ?(-?\d*\.\d+)\)", words):  # 1/3 (0.33)
        fraction, decimal = (terms(each, {}).get(CONSTANT, 0) for each in (found[2], found[3]))
        words = words[: found.end(2)] if near(decimal, fraction) else words
    sides = [side.strip() for side in re.sub(r"^([a-z][\w ]*)(:| is )", r"\1=", words).split("=")]
    if len(sides) > 1 and _NAME.fullmatch(sides[0]):
        return sides[1:]
    return sides[:-1] if len(sides) > 1 and sides[-1] == "v" else sides
