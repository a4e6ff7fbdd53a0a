"""Mathematics as a teacher writes it, kept as typed tokens until a renderer spells it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import lru_cache

Number = Fraction | Decimal


@dataclass(frozen=True)
class Symbol:
    letter: str
    index: int | None = None

    def __str__(self) -> str:
        """As it is typed, such as `p1`."""
        return f"{self.letter}{self.index or ''}"


class Sign(Enum):
    PLUS = "+"
    MINUS = "-"
    NEGATIVE = "~"  # The minus of -p, which takes no space after it.
    TIMES = "*"
    OVER = "/"
    EQUALS = "="
    UNEQUAL = "!="
    AT_MOST = "<="
    AT_LEAST = ">="
    LESS = "<"
    GREATER = ">"
    OPEN = "("
    CLOSE = ")"
    COMMA = ","

    __hash__ = object.__hash__  # Enum’s own is written in Python, and slow.


OPERATORS = (Sign.PLUS, Sign.MINUS, Sign.TIMES)
RELATIONS = (Sign.EQUALS, Sign.UNEQUAL, Sign.AT_MOST, Sign.AT_LEAST, Sign.LESS, Sign.GREATER)


@dataclass(frozen=True)
class Quotient:
    """One expression over another."""

    top: Maths
    bottom: Maths


Token = Number | Symbol | Sign | Quotient


@dataclass(frozen=True)
class Maths:
    tokens: tuple[Token, ...]

    def halves(self) -> tuple[Maths, Maths]:
        """What stands before the first relation, and the rest: the point at which equations line up."""
        cut = next(
            (k for k, token in enumerate(self.tokens) if type(token) is Sign and token in RELATIONS),
            len(self.tokens),
        )
        return Maths(self.tokens[:cut]), Maths(self.tokens[cut:])


Piece = Maths | Token | int
_TEMPLATE = re.compile(r"\{(\w*)\}|(\d+(?:\.\d+)?)|([A-Za-z])(?:_?([1-9]\d*))?|([<>!]=|\S)")
_SIGNS = {sign.value: sign for sign in Sign}


class TemplateError(ValueError):
    """A slip in a lesson's own wording. It is for the lesson's author, and never about a user's input."""

    def __init__(self, template: str, slip: str) -> None:
        super().__init__(f"In the template “{template}”, {slip}.")


def join(*pieces: Piece) -> Maths:
    """The pieces in a row. A negative number after an operator gets brackets."""
    tokens: list[Token] = []
    for piece in pieces:  # `isinstance` is slow for Fraction, and this runs at every edit.
        if isinstance(piece, Maths):
            tokens += piece.tokens
        elif isinstance(piece, (Sign, Symbol, Quotient)):
            tokens.append(piece)
        else:
            number = Fraction(piece) if isinstance(piece, int) else piece
            clash = tokens and type(tokens[-1]) is Sign and tokens[-1] in OPERATORS and _negative(number)
            tokens += [Sign.OPEN, number, Sign.CLOSE] if clash else [number]
    return Maths(tuple(tokens))


def _negative(number: Number) -> bool:
    """Comparing a Fraction with 0 takes several times as long."""
    return number.numerator < 0 if type(number) is Fraction else number < 0


def maths(template: str, /, *ordered: Piece, **named: Piece) -> Maths:
    """A formula from a template: `maths("p_1 <= 0.5 * {}", x)`. The template is ours, never a user's."""
    waiting = iter(ordered)
    try:
        return join(
            *[(named[x] if x else next(waiting)) if isinstance(x, str) else x for x in _read(template)]
        )
    except (KeyError, StopIteration) as error:
        raise TemplateError(template, f"no value was given for {{{''.join(error.args)}}}") from None


@lru_cache(maxsize=1024)
def _read(template: str) -> tuple[Token | str, ...]:
    """The template's tokens, with the name of each field in its place."""
    tokens: list[Token | str] = []
    for field, digits, letter, index, sign in _TEMPLATE.findall(template):
        if digits:
            tokens.append(Decimal(digits) if "." in digits else Fraction(digits))
        elif letter:
            tokens.append(Symbol(letter, int(index) if index else None))
        elif sign == "-" and (not tokens or tokens[-1] in (*RELATIONS, Sign.OPEN, Sign.COMMA)):
            tokens.append(Sign.NEGATIVE)
        elif sign and sign not in _SIGNS:
            raise TemplateError(template, f"“{sign}” is not one of the signs {' '.join(_SIGNS)}")
        else:
            tokens.append(_SIGNS[sign] if sign else field)
    return tuple(tokens)


def separated(pieces: Iterable[Piece], sign: Sign) -> Maths:
    return join(*[part for piece in pieces for part in (sign, piece)][1:])


def chain(*pieces: Piece) -> Maths:
    """`a = b = c`, leaving out any piece that only repeats the one before."""
    parts = [join(piece) for piece in pieces]
    return separated((part for k, part in enumerate(parts) if not k or part != parts[k - 1]), Sign.EQUALS)


def combination(terms: Iterable[tuple[Number, Piece | None]]) -> Maths:
    """A sum of multiples: `5p - 2`, never `5p + -2`, `1p` or `0p`. None makes a term a constant.

    A number as the factor is written out, as in `1 × 2/5`, to show a substitution.
    """
    pieces: list[Piece] = []
    for coefficient, factor in terms:
        if not coefficient:
            continue
        size = coefficient
        if _negative(coefficient):
            pieces.append(Sign.MINUS if pieces else Sign.NEGATIVE)
            size = coefficient.copy_abs() if isinstance(coefficient, Decimal) else -coefficient
        elif pieces:
            pieces.append(Sign.PLUS)
        if factor is None:
            pieces.append(size)
        elif isinstance(factor, Number):
            pieces += [size, Sign.TIMES, factor]
        else:
            pieces += [factor] if size == 1 else [size, factor]
    match pieces:
        case [Sign.NEGATIVE, Fraction() | Decimal() as size, *rest]:
            return join(size.copy_negate() if isinstance(size, Decimal) else -size, *rest)
    return join(*pieces or [0])


def with_constant(terms: Iterable[tuple[Number, Piece]], constant: Number) -> Maths:
    """A linear expression such as `2p - 1`. It prefers `1 - 2p` to `-2p + 1`."""
    used = [term for term in terms if term[0]]
    constant_first = used and _negative(used[0][0]) and constant > 0
    return combination([(constant, None), *used] if constant_first else [*used, (constant, None)])


def compared(first: Number, second: Number) -> Maths:
    return join(
        first, Sign.EQUALS if first == second else Sign.LESS if first < second else Sign.GREATER, second
    )


def numbered(letter: str, indices: Iterable[int]) -> tuple[Symbol, ...]:
    """p1, p2, ... for strategies counted from 0."""
    return tuple(Symbol(letter, index + 1) for index in indices)
