"""The kinds of answer. Each reads what a student gives, and writes an answer as a teacher would."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol

from lessons.document.blocks import Text, listed, text
from lessons.document.maths import Maths, Sign, Symbol, combination, join, with_constant
from lessons.typed.expressions import RELATION, Rounded, stated, terms, tidy
from lessons.typed.linear import CONSTANT, added, letters_in
from solver import InputError
from solver.game import Vector

ZERO = Fraction(0)
TYPING_SIGNS = text("Type <= for ≤ and >= for ≥.")
# A label before a constraint, and "p1, p2 >= 0" after it.
_ASIDES = re.compile(r"^[\w ]+:|([,;]| and | with )([a-z_\d ,;]|>= ?0)*>= ?0$")
_SLACKS = (*"rstuw", *(f"s{k}" for k in range(1, 14)))


class AnswerKind(Protocol):
    @property
    def example(self) -> str:
        """How to type one, for when an answer cannot be read."""

    @property
    def keys(self) -> tuple[str, ...]:
        """The symbols that are awkward to type on a phone."""

    def read(self, typed: str) -> Any:
        """Raises `InputError` if it cannot be read."""

    def show(self, value: Any) -> Text: ...


@dataclass(frozen=True)
class Amount:
    """An exact number."""

    example: str = "Type a number such as -2, 4/9 or 0.25."
    keys: tuple[str, ...] = ()

    def read(self, typed: str) -> Fraction:
        return stated(typed, {}).get(CONSTANT, ZERO)

    def show(self, value: Fraction) -> Text:
        return text(value)


@dataclass(frozen=True)
class Expression:
    """A linear expression in one probability, as its slope and its constant."""

    letter: str

    @property
    def example(self) -> str:
        return f"Type an expression such as 12{self.letter} - 10(1 - {self.letter})."

    @property
    def keys(self) -> tuple[str, ...]:
        return self.letter, f"(1 − {self.letter})", "+", "−"

    def read(self, typed: str) -> Vector:
        """Read an expression. If it has p or q, an x means times; otherwise any one letter will do."""
        used = letters_in(tidy(typed))
        letters = used & {"p", "q"} or ({"x"} if "x" in used else {name[0] for name in used})
        found = stated(typed, {letter: letter for letter in letters})
        constant = found.pop(CONSTANT, ZERO)
        if len(found) > 1:
            raise InputError(f"Use just the one letter, {self.letter}.")
        return next(iter(found.values()), ZERO), constant

    def show(self, value: Vector) -> Text:
        return text(with_constant([(value[0], Symbol(self.letter))], value[1]))


class Divided(tuple[Vector, Sign]):
    """A constraint that was typed in the x = p/V form. It equals the same constraint in p and V."""


@dataclass(frozen=True)
class Constraint:
    """A constraint on probabilities, as the coefficient of each and how their sum compares with a bound.

    The bound is `value`, or 1 if there is none. Any rearrangement or multiple reads the same, and so does
    the equation with a slack variable, and the form in x = p/V.
    """

    probabilities: tuple[Symbol, ...]
    value: Symbol | None = None
    value_first: bool = False

    @property
    def example(self) -> str:
        first, second = map(str, (*self.probabilities, *self.probabilities)[:2])
        if self.value is None:
            return f"Use {', '.join(map(str, self.probabilities))}, and type <= for ≤."
        return f"Type a constraint such as {self.value.letter} <= 20{first} + 30{second}."

    @property
    def keys(self) -> tuple[str, ...]:
        return (*map(str, filter(None, (self.value, *self.probabilities))), "+", "−", "≤", "≥")

    def read(self, typed: str) -> tuple[Vector, Sign]:
        pieces = RELATION.split(_ASIDES.sub("", tidy(typed)))
        if len(pieces) != 3 or pieces[1] in ("<", ">", "!="):
            raise InputError("A constraint needs exactly one of <=, >= and =.")
        letters = self._letters(pieces[::2])
        left, right = (terms(side, letters) for side in pieces[::2])
        found, sign = added(left, right, -1), Sign(pieces[1])
        probabilities = letters.keys() & {
            "p",
            "p1",
            "q1",
        }  # These are never the variables of the x = p/V form.
        if divided := bool(self.value) and "value" not in found and not probabilities:
            found["value"] = found.pop(CONSTANT, ZERO)
        if sign is Sign.EQUALS and "slack" not in found:  # In V - 2p - 5q + r = 0, r is the slack.
            for name in "sr":
                if found.get("value") and found.get(letters[name]) == found["value"]:
                    found["slack"] = found.pop(letters[name])
                    break
        if slack := found.get("slack"):
            if sign is not Sign.EQUALS:
                raise InputError("A slack variable belongs in an equation, not an inequality.")
            sign = Sign.AT_MOST if slack > 0 else Sign.AT_LEAST
        scale = -found.get("value" if self.value else CONSTANT, ZERO)
        if not scale:
            raise InputError(f"It needs {self.value.letter if self.value else 'a number'} in it.")
        constant = found.get(CONSTANT, ZERO) if self.value else ZERO  # The same as that much of each.
        sizes = tuple((found.get(str(k), ZERO) + constant) / scale for k in range(len(self.probabilities)))
        if units := [x.unit for x in (*left.values(), *right.values()) if isinstance(x, Rounded)]:
            sizes = tuple(Rounded.of(size, max(units) / abs(scale)) for size in sizes)
        constraint = sizes, sign if scale > 0 else turned(sign)
        return Divided(constraint) if divided else constraint

    def show(self, value: tuple[Vector, Sign]) -> Text:
        return text(self.maths(value))

    def maths(self, value: tuple[Vector, Sign]) -> Maths:
        total, sign = combination(zip(value[0], self.probabilities, strict=True)), value[1]
        if self.value and self.value_first:
            return join(self.value, turned(sign), total)
        return join(total, sign, self.value or 1)

    def _letters(self, sides: list[str]) -> dict[str, str]:
        """Map each letter to its meaning. Homework may use another book's letters."""
        count, used = len(self.probabilities), letters_in(" ; ".join(sides))
        value = self._value(sides, used)
        alphabets = [
            [str(symbol).lower() for symbol in self.probabilities],
            *([f"{letter}{k + 1}" for k in range(count)] for letter in "pqxy"),
            *(list(letters[:count]) for letters in ("pqrs", "xyz", "abcd") if count <= len(letters)),
        ]
        names = max(alphabets, key=lambda names: len((used - {value}) & set(names)))
        return (
            dict.fromkeys((*_SLACKS, "v"), "slack")
            | {name: str(k) for k, name in enumerate(names)}
            | ({value: "value"} if value else {})
        )

    def _value(self, sides: list[str], used: set[str]) -> str:
        """The student's letter for the value: a usual one, or else one that has a side to itself."""
        if self.value is None:
            return ""
        own = self.value.letter.lower()
        alone = (side.strip() for side in sides if re.fullmatch(" ?[a-z] ?", side))
        others = (letter for letter in alone if Symbol(letter) not in self.probabilities)
        usual = ("v", "m", own) if own == "z" else (own, "v", "m")
        return next((letter for letter in (*usual, *others) if letter in used), own)


@dataclass(frozen=True)
class Pick:
    """Options to choose from, read as their places. They may be given by name, by number or as `#2`."""

    options: tuple[Text, ...]
    names: tuple[str, ...]
    many: bool = False
    ordered: bool = False
    none: str = ""  # The words for choosing nothing, if that is allowed.
    across: int = 0  # How many to a line, when they are the cells of a table.
    example: str = "Choose one of the options."
    keys: tuple[str, ...] = ()

    @classmethod
    def between(cls, *words: str) -> Pick:
        return cls(tuple(map(text, words)), words)

    def read(self, typed: str) -> tuple[int, ...]:
        words = typed.strip().casefold()
        if self.none and words in ("none", self.none.casefold()):
            return ()
        names = [name.casefold() for name in self.names]
        chosen = []
        for word in [words] if words in names else re.split(r"[,;&]| and | or | then ", words):
            bare = re.sub("^(row|column|col) ", "", word.strip())
            number = re.fullmatch("#?([0-9]{1,3})", bare)
            if bare in names and not bare.startswith("#"):
                chosen.append(names.index(bare))
            elif number and 1 <= int(number[1]) <= len(names):
                chosen.append(int(number[1]) - 1)
            elif bare:
                raise InputError(f"“{word.strip()[:24]}” is not one of the choices.")
        chosen = list(dict.fromkeys(chosen))
        if not chosen or (len(chosen) > 1 and not self.many):
            raise InputError("Choose at least one." if self.many else "Choose just one.")
        return tuple(chosen if self.ordered else sorted(chosen))

    def show(self, value: tuple[int, ...]) -> Text:
        if not value:
            return text(self.none)
        return listed((self.options[k] for k in value), "then" if self.ordered else "and")


def turned(sign: Sign) -> Sign:
    return {Sign.AT_MOST: Sign.AT_LEAST, Sign.AT_LEAST: Sign.AT_MOST}.get(sign, sign)
