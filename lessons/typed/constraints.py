"""A programme's constraints, as a student types or pastes them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from lessons.document.maths import Symbol
from solver import InputError
from solver.entries import exact
from solver.game import Matrix
from solver.route import MAX_WORKING

from .linear import CONSTANT, read_linear, respell

MAX_LENGTH = 20_000
_EXAMPLE = "Write one constraint a line, such as V <= 2p1 + 5p2."
_REWRITES = (  # LaTeX and linking words. A mark becomes a space, so that 2{}3 is never 23.
    (r"\\\\|(?i:\bsubject to\b:?|\bs\.t\.:?|\bwhere\b)", "\n"),
    (r"(?m)^[ \t]*[*·•] ", ""),  # A bullet.
    (r",?\s*\band\b", ","),
    (r"\\leq?(?:slant)?", "<="),
    (r"\\geq?(?:slant)?", ">="),
    (r"\\cdot|\\times", "*"),
    (r"(?<![\d/])(?<!/ )\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2 "),
    (r"(?<=[^\W\d])\{(\d+|i)\}", r"\1 "),
    (r"(?<=[^\W\d])_", ""),
    (r"\{([^{}<>=≤≥,\n]+)\}", r"(\1)"),
    (r"[{}$&]", " "),
)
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
    """One constraint, rearranged as `terms` <= 0."""

    typed: str
    terms: Terms
    alone: frozenset[Symbol]  # Letters that have a side to themselves.
    equation: bool


def read_constraints(typed: str) -> Constraints:
    """Read a typed programme. The total, non-negativity and the objective are optional.

    Raises `InputError` if it cannot be read.
    """
    if len(typed) > MAX_LENGTH:
        raise InputError("That is too long to be a programme.")
    for pattern, plainer in _REWRITES:
        typed = re.sub(pattern, plainer, typed)
    objectives, pieces = [], []
    for line in re.split("[\n;]", typed):
        line = line.strip(" \t\r,").rstrip(".")
        if not _OBJECTIVE.match(_respelt(line)):
            line = line.rpartition(":")[2].strip()  # Without a label such as "Column 1:".
        if _OBJECTIVE.match(_respelt(line)):
            objectives.append(_respelt(line))
        elif line:
            pieces.append(line)
    statements = list(map(_respelt, pieces))
    if pieces and not any(re.search("[A-Za-z<>=]", statement) for statement in statements):
        return _checked(Constraints((), _bare(pieces), None, _shift(objectives)))
    return _checked(Constraints(*_algebra(statements), _shift(objectives)))


def _respelt(line: str) -> str:
    try:
        return respell(line)
    except InputError as error:
        raise InputError(f"{_quoted(line)} cannot be read. {error}") from None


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
    try:
        found = read_linear(re.sub(r"(?<=[A-Za-z]) (?=\d)", "", side))  # A PDF gives p 1 for p1.
        return {_symbol(name): size for name, size in found.items()}
    except InputError as error:
        raise InputError(
            f"{_quoted(side)} in {_quoted(statement)} cannot be read. {error} {_EXAMPLE}"
        ) from None


def _symbol(name: str) -> Symbol | None:
    if not re.fullmatch(r"([A-Za-z]([1-9]\d?)?)?", name):
        raise InputError("The probabilities are numbered from 1 to 99.")
    return None if name == CONSTANT else Symbol(name[0], int(name[1:]) if name[1:] else None)


def _value_letter(lines: list[_Line]) -> Symbol | None:
    """The letter that stands for the value. None in the x = p / V form, which has a constant instead."""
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
    """An equation's slack variable: its last letter, if that is added once and appears nowhere else."""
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
    """The amount added to every entry, if an objective takes it off again."""
    for objective in objectives:
        if found := re.search(r"[A-Za-z] ?(?:= ?)?([-+][-+*/.\d ]+?)( ?= ?0)?$", objective):
            amount = _terms(found[1], objective)[None]
            return amount if found[2] else -amount  # P - V + 3 = 0, or else P = V - 3 or P - V = -3.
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
