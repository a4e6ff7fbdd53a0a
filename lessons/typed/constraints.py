"""A programme's constraints, as a student types or pastes them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from lessons.document.maths import Symbol
from solver import InputError
from solver.entries import DASHES, exact
from solver.game import Matrix
from solver.route import MAX_WORKING

MAX_LENGTH = 20_000
_EXAMPLE = "Write one constraint a line, such as V <= 2p1 + 5p2."
_SPELLINGS = (
    (r"≤|⩽|≦|=<|\\leq?(?:slant)?", "<="),
    (r"≥|⩾|≧|=>|\\geq?(?:slant)?", ">="),
    (f"[{DASHES}]", "-"),
    (r"\u2044", "/"),
    (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2"),
    (r"[_{}$*×·&]|\\\\|\\cdot|\\times", ""),
    (r"(?i)\bsubject to\b:?|\bs\.t\.:?|\bwhere\b", "\n"),
    (r",?\s*\band\b", ","),
)
_TERM = re.compile(r"([-+]?)(?:\(([\d./]+)\)|([\d./]+))?(?:([A-Za-z])([1-9]\d?)?)?", re.ASCII)
_OBJECTIVE = re.compile(r"(?i:(?:max|min)(?:imi[sz]e)?)\b|[PM]\s*[-=]")
_VALUE_LETTERS = "VvmM"

Terms = dict[Symbol | None, Fraction]  # None is the key of the constant.


@dataclass(frozen=True)
class Constraints:
    variables: tuple[Symbol, ...]  # One for each of the player's strategies.
    rows: Matrix  # Their coefficients, against each opposing strategy.
    maximising: bool | None  # The pay-offs are bounded below. None for bare numbers, which do not say.
    shift: Fraction | None  # If an objective such as P = V - 3 shows it.


@dataclass(frozen=True)
class _Line:
    """`terms` <= 0, with any slack variable left out."""

    typed: str
    terms: Terms
    alone: frozenset[Symbol]  # Letters that have a side to themselves.
    equation: bool


def read_constraints(typed: str) -> Constraints:
    """The total, non-negativity and the objective may be there or not. Raises `InputError`."""
    if len(typed) > MAX_LENGTH:
        raise InputError("That is too long to be a programme.")
    typed = unicodedata.normalize("NFKC", re.sub("([\u00bc-\u00be\u2150-\u215e])", r"(\1)", typed))
    for pattern, spelling in _SPELLINGS:
        typed = re.sub(pattern, spelling, typed)
    pieces = [piece.strip(" \t\r,").rstrip(".") for piece in re.split("[\n;]", typed)]
    pieces = [piece if _OBJECTIVE.match(piece) else piece.rpartition(":")[2].strip() for piece in pieces]
    objectives = [piece for piece in pieces if _OBJECTIVE.match(piece)]
    pieces = [piece for piece in pieces if piece and piece not in objectives]
    if pieces and not any(re.search("[A-Za-z<>=]", piece) for piece in pieces):
        return _checked(Constraints((), _bare(pieces), None, _shift(objectives)))
    return _checked(Constraints(*_algebra(pieces), _shift(objectives)))


def _algebra(pieces: list[str]) -> tuple[tuple[Symbol, ...], Matrix, bool]:
    statements = [part for piece in pieces for part in _statements(piece)]
    signs = [part for part in statements if _is_non_negativity(part)]
    lines = [_line(part) for part in statements if part not in signs]
    value = _value_letter(lines)
    slacks = {symbol for line in lines if line.equation and (symbol := _slack(line, lines, value))}
    bounds = [line for line in lines if not (value and _is_total(line, value))]
    if not bounds:
        raise InputError(f"There is no constraint for a strategy here. {_EXAMPLE}")
    letters = {symbol for line in lines for symbol in line.terms if symbol} - slacks - {value}
    families = {symbol.letter for symbol in letters if symbol.index}
    if len(families) > 1 or (families and any(not symbol.index for symbol in letters)):
        raise InputError(f"It is not clear which letters are the probabilities. {_EXAMPLE}")
    listed = {
        Symbol(a, int(k))
        for sign in signs
        for a, k in re.findall(r"([A-Za-z])([1-9]\d?)", sign)
        if a in families
    }
    variables = tuple(sorted(letters | listed, key=lambda symbol: (symbol.letter, symbol.index or 0)))
    rows, directions = [], set()
    for line in bounds:
        if line.equation and not slacks & line.terms.keys():
            raise InputError(f"{_quoted(line.typed)} is an equation with no slack variable. Use <= or >=.")
        bound = line.terms.get(value)
        if not bound or (value and line.terms.get(None)):
            raise InputError(f"{_quoted(line.typed)} does not compare a pay-off with the value. {_EXAMPLE}")
        rows.append(tuple(-line.terms.get(symbol, 0) / bound for symbol in variables))
        directions.add(bound > 0)
        if len(directions) > 1:
            raise InputError(f"{_quoted(line.typed)} points the other way from the constraints before it.")
    return variables, tuple(rows), directions.pop()


def _statements(piece: str) -> list[str]:
    """`V <= p1, V <= p2` is two statements, and `p1, p2 >= 0` is one."""
    found = [""]
    for part in piece.split(","):
        if re.search("[<>=]", found[-1]):
            found.append(part.strip())
        else:
            found[-1] += "," * bool(found[-1]) + part
    return found


def _is_non_negativity(statement: str) -> bool:
    return bool(re.fullmatch(r"(?:[A-Za-z][\di]*,)*[A-Za-z][\di]*>=0", re.sub(r"\s", "", statement)))


def _line(statement: str) -> _Line:
    parts = re.split("(<=|>=|=|<|>)", statement)
    if len(parts) != 3:
        raise InputError(f"{_quoted(statement)} needs one of <=, >= or =. {_EXAMPLE}")
    small, large = (_terms(side, statement) for side in parts[:: -2 if ">" in parts[1] else 2])
    terms = {key: small.get(key, Fraction(0)) - large.get(key, 0) for key in (*small, *large)}
    alone = frozenset(key for side in (small, large) for key in side if key and side == {key: 1})
    return _Line(statement, terms, alone, parts[1] == "=")


def _terms(side: str, statement: str) -> Terms:
    terms: Terms = {}
    unclear = re.search(r"\d\s+\d", side)  # 1 1/2 or p1 2: closing the gap would make another number.
    for written in re.split("(?<=.)(?=[-+])", re.sub(r"\s", "", side).replace("+-", "-")):
        found = _TERM.fullmatch(written)
        if unclear or not found or not any(found.groups()[1:]):
            raise InputError(f"{_quoted(side)} in {_quoted(statement)} cannot be read. {_EXAMPLE}")
        sign, bracketed, plain, letter, index = found.groups()
        key = Symbol(letter, int(index) if index else None) if letter else None
        terms[key] = terms.get(key, 0) + _number(sign + (bracketed or plain or "1"), statement)
    return terms


def _value_letter(lines: list[_Line]) -> Symbol | None:
    """None in the x = p / V form, where a constant stands in its place."""
    letters = [symbol for line in lines for symbol in line.terms if symbol]
    plain = [symbol for symbol in letters if not symbol.index]
    if usual := [symbol for symbol in plain if symbol.letter in _VALUE_LETTERS]:
        return max(usual, key=usual.count)  # One that is a slack variable is in one line only.
    level = [line for line in lines if not line.terms.get(None)]
    shared = [symbol for symbol in plain if level and all(symbol in line.terms for line in level)]
    return next(
        (s for s in shared if len(plain) < len(letters) or all(s in line.alone for line in level)), None
    )


def _slack(line: _Line, lines: Iterable[_Line], value: Symbol | None) -> Symbol | None:
    """The last letter of an equation, if it is added once and appears nowhere else."""
    letters = [symbol for symbol in line.terms if symbol]
    if len(letters) < 2:
        return None
    *others, last = letters
    elsewhere = any(last in other.terms for other in lines if other is not line)
    probability = any(other.letter == last.letter for other in others)
    return None if last == value or line.terms[last] != 1 or elsewhere or probability else last


def _is_total(line: _Line, value: Symbol) -> bool:
    constant = line.terms.get(None, Fraction(0))
    return (
        value not in line.terms
        and abs(constant) == 1
        and all(a == -constant for key, a in line.terms.items() if key)
    )


def _bare(pieces: list[str]) -> Matrix:
    rows = tuple(tuple(_number(word, piece) for word in re.split(r"[,\s]+", piece)) for piece in pieces)
    for piece, row in zip(pieces, rows, strict=True):
        if len(row) != len(rows[0]):
            raise InputError(f"{_quoted(piece)} has a different number of coefficients from the first line.")
    return rows


def _shift(objectives: list[str]) -> Fraction | None:
    for objective in objectives:
        plain = re.sub(r"\s|-(?=[A-Za-z])", "", objective)
        if found := re.search(r"[A-Za-z]=?([-+][\d./]+)$", plain):  # P = V - 3, or P - V = -3.
            return -_number(found[1], objective)
        if found := re.search(r"[A-Za-z]([-+][\d./]+)=0$", plain):  # P - V + 3 = 0.
            return _number(found[1], objective)
    return None


def _checked(found: Constraints) -> Constraints:
    if not found.rows[0]:
        raise InputError(f"These constraints have no probabilities in them. {_EXAMPLE}")
    if max(len(found.rows), len(found.rows[0])) > MAX_WORKING:
        raise InputError(f"That makes a game with more than {MAX_WORKING} rows or columns.")
    return found


def _number(written: str, statement: str) -> Fraction:
    try:
        return exact(written)
    except InputError as error:
        raise InputError(f"In {_quoted(statement)}, {error}") from None


def _quoted(written: str) -> str:
    written = " ".join(written.split())
    return f"“{written if len(written) <= 40 else written[:39] + '…'}”"
