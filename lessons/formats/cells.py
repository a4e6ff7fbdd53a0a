"""What one cell may hold: a number, a linear expression such as `2x + 3`, or a pair such as `(3, -1)`."""

import re
from collections.abc import Sequence
from fractions import Fraction

from lessons.typed.linear import CONSTANT, NotAlgebraError, read_linear, respell
from solver import InputError
from solver.entries import DASHES, exact, spell
from solver.game import PLAYERS, Cell, Player, check_size, default_names
from solver.table import Amount, Linear, PayoffTable, linear

Pair = tuple[Amount, Amount]
Content = Amount | Pair

MAX_LETTERS = 6
_MAX_LENGTH = 200
_NEEDS_A_PAIR = "the other cells are pairs, so this needs one too, like (3, -1)."
_STRAY_PAIR = "this is a pair, but the other cells are not. Use pairs in every cell or in none."
_LOOKALIKES = {"o": "0", "O": "0", "l": "1", "I": "1"}
# Algebra that a cell refuses, because in a table it is more likely to be a name, a slip or another number.
_NOT_A_CELL = re.compile(
    r"""[^A-Za-z0-9 .+*/()-]                     # £2k or 5%k
      | [A-Za-z]\ ?[A-Za-z\d(]                   # win, R1 or P(1)
      | [-+*/]\ ?[-+]                            # --k
      | \([\d\ ./]+\)(?!\ ?\*?\ ?[A-Za-z(])      # (3) + k, where (3) may be an accountant's loss
      | [\d.)]\ ?\*?\ ?[eE] | [eE]\ ?\*           # part of a number such as 1e-2
      | \d\ \d                                   # two cells run together
    """,
    re.VERBOSE,
)
_TWO_WAYS = re.compile(r"([\d.]+) ?[/÷\u2044\u2215] ?([\d.]+) ?[*×·]? ?([^\W\d_\u00bc-\u00be\u2150-\u215e])")
_SIGNS = str.maketrans(dict.fromkeys(DASHES, "-"))
_PLAIN_PAIR = re.compile(r"\((-?[\d./]{1,40}),(?: |(?!\d{3}\)))(-?[\d./]{1,40})\)")  # Read without delay.
_NOT_LINEAR = re.compile(r"(?<![a-z])[a-z] ?(\^|\*\*|[²³]|[*×·] ?[a-z]\b)|/ ?\(?[a-z]\b", re.IGNORECASE)


def read_cell(text: str) -> Content:
    if pair := _PLAIN_PAIR.fullmatch(text):
        return exact(pair[1]), exact(pair[2])
    try:
        return exact(text)
    except InputError as error:
        if len(text) > _MAX_LENGTH:
            raise
        refusal = error
    plain = " ".join(text.translate(_SIGNS).split())
    if halves := _halves(plain):
        first, second = (_amount(half) for half in halves)
        return first, second
    if plain.startswith("(") and plain.count(",") > 1:
        raise InputError(f"“{plain[:24]}” has more than one comma. A pair is written like (3, -1).")
    return _expression(plain, refusal)


def is_cell(text: str) -> bool:
    try:
        read_cell(text)
    except InputError:
        return False
    return True


def write_cell(content: Content) -> str:
    """Plain text that reads back the same."""
    if isinstance(content, tuple):
        return f"({write_cell(content[0])}, {write_cell(content[1])})"
    if isinstance(content, Fraction):
        return spell(content)
    terms = [(size, _multiple(abs(size), letter)) for letter, size in content.terms]
    if constant := content.constant:
        terms.insert(0 if terms[0][0] < 0 < constant else len(terms), (constant, spell(abs(constant))))
    written = " ".join(f"{'-' if size < 0 else '+'} {term}" for size, term in terms)
    return written[2:] if written[0] == "+" else f"-{written[2:]}"


def contents(form: PayoffTable) -> list[list[Content]]:
    if form.column_payoffs is None:
        return [list(row) for row in form.payoffs]
    return [list(zip(*rows, strict=True)) for rows in zip(form.payoffs, form.column_payoffs, strict=True)]


def write_cells(form: PayoffTable) -> list[list[str]]:
    return [list(map(write_cell, row)) for row in contents(form)]


def read_form(
    cells: Sequence[Sequence[str]],
    rows: Sequence[str] = (),
    columns: Sequence[str] = (),
    players: Sequence[str] = (),
) -> PayoffTable:
    """The table in a rectangle of cells. The first bad cell raises an error that names it."""
    check_size(len(cells), len(cells[0]))
    rows = tuple(rows) or default_names(Player.ROW, len(cells))
    columns = tuple(columns) or default_names(Player.COLUMN, len(cells[0]))
    found, problems = read_cells(cells, rows, columns, most=1)
    for cell, message in problems.items():
        raise InputError(message, cell)

    def side(k: int) -> tuple[tuple[Amount, ...], ...]:
        amounts = {text: x[k] if isinstance(x, tuple) else x for text, x in found.items()}
        return tuple(tuple(map(amounts.__getitem__, row)) for row in cells)

    paired = isinstance(found[cells[0][0]], tuple)
    return PayoffTable(side(0), rows, columns, tuple(players) or PLAYERS, side(1) if paired else None)


def read_cells(
    cells: Sequence[Sequence[str]], rows: Sequence[str], columns: Sequence[str], most: int
) -> tuple[dict[str, Content], dict[Cell, str]]:
    """What each distinct text means, and a message for each of the first `most` bad cells."""
    found: dict[str, Content] = {}
    causes: dict[str, str] = {}
    letters: set[str] = set()
    for text in dict.fromkeys(text for row in cells for text in row):
        try:
            found[text] = content = read_cell(text)
            if type(content) is not Fraction and len(letters := letters | _letters(content)) > MAX_LETTERS:
                raise InputError(f"a table may have at most {MAX_LETTERS} different letters.")
        except InputError as error:
            causes[text] = str(error)
            if len(causes) >= most:
                break
    pairs = {text for text, content in found.items() if isinstance(content, tuple)}
    if pairs and len(pairs) < len(found):
        if 2 * sum(text in pairs for row in cells for text in row) >= len(rows) * len(columns):
            causes |= dict.fromkeys(found.keys() - pairs, _NEEDS_A_PAIR)
        else:
            causes |= dict.fromkeys(pairs, _STRAY_PAIR)
    problems: dict[Cell, str] = {}
    for i, row in enumerate(cells if causes else ()):
        for j, text in enumerate(row):
            if text in causes and len(problems) < most:
                problems[i, j] = f"{rows[i]} against {columns[j]}: {causes[text]}"
    return found, problems


def _letters(content: Content) -> set[str]:
    amounts = content if isinstance(content, tuple) else (content,)
    return {letter for amount in amounts if isinstance(amount, Linear) for letter, _ in amount.terms}


def _halves(plain: str) -> list[str] | None:
    """Without brackets, `3,5` may be a decimal, so a pair then needs a space or a minus after its comma."""
    if plain[:1] + plain[-1:] in ("()", "[]") and plain.count("(") <= 1:
        inside = plain[1:-1]
        if ";" in inside:  # Where the comma is the decimal point.
            inside = inside.replace(",", ".").replace(";", ",")
        elif re.fullmatch(r"[£$€]?[1-9]\d{0,2},\d{3}", inside):
            raise InputError(
                f"“{plain}” may be a pair, or a loss with a comma between thousands. "
                "Put a space after the comma for a pair, or leave the comma out."
            )
    elif plain[:1] + plain[-1:] == "()" or re.search(r",[ -]", plain):
        inside = plain[1:-1] if plain[0] == "(" and plain[-1] == ")" else plain
    else:
        return None
    return inside.split(",") if inside.count(",") == 1 else None


def _amount(text: str) -> Amount:
    if not text.strip():
        raise InputError("one half of the pair is empty. A pair is written like (3, -1).")
    try:
        return exact(text)
    except InputError as error:
        return _expression(text.strip(), error)


def _expression(plain: str, refusal: InputError) -> Amount:
    """Read algebra. `refusal` says why the text is not a number, and is raised if it is not algebra."""
    quoted = f"“{plain[:24]}”"
    if plain.lower().lstrip("#") == "n/a":
        raise refusal
    if _NOT_LINEAR.search(plain):
        raise InputError(f"{quoted} is not linear. A letter may be used as in k, -k or 2x + 3.")
    if not any(map(str.isalpha, plain)) or re.search(r"[^\W\d]{3}", plain):
        raise refusal
    try:
        words = respell(plain)
        terms = {} if _NOT_A_CELL.search(words) else read_linear(words)
    except NotAlgebraError:
        raise refusal from None
    except InputError as error:
        raise InputError(f"{quoted} cannot be read. {error}") from None
    constant = terms.pop(CONSTANT, Fraction(0))
    if not terms:
        raise refusal
    for letter in terms:
        if letter in _LOOKALIKES:
            raise InputError(f"{quoted} has the letter {letter}. Did you mean {_LOOKALIKES[letter]}?")
    if found := _TWO_WAYS.search(plain):
        top, bottom, letter = found.groups()
        raise InputError(
            f"{quoted} can be read in two ways. Write ({top}/{bottom}){letter} or {top}{letter}/{bottom}."
        )
    return linear(terms, constant)


def _multiple(size: Fraction, letter: str) -> str:
    top = "" if size.numerator == 1 else spell(size.numerator)
    return top + letter + ("" if size.denominator == 1 else f"/{spell(size.denominator)}")
