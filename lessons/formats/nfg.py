"""Gambit's strategic games (.nfg), laid out as pay-offs or as outcomes."""

import re
from fractions import Fraction

from solver import InputError
from solver.entries import as_decimal, exact, spell
from solver.game import check_size
from solver.table import PayoffTable

from .layout.grid import Grid, nothing, quoted

_TOKEN = re.compile(r'"(?:\\"|[^"])*+"|[{}"]|[^\s{}",]++')
_SIZE = re.compile(r"\d{1,9}", re.ASCII)
_NOTHING = ("0", "0")  # What outcome 0 pays.


def is_nfg(text: str) -> bool:
    return bool(re.match(r'\s*+NFG\s++\d++\s++[RD]\s*+"', text, re.IGNORECASE))


class _Tokens:
    def __init__(self, text: str) -> None:
        self._left: list[str] = _TOKEN.findall(text)[:2:-1]

    def peek(self) -> str:
        return self._left[-1] if self._left else ""

    def take(self, pattern: str, what: str) -> str:
        token = self.peek()
        if not token.startswith(pattern) or token == '"':
            found = f"has {quoted(token)}" if token else "ends"
            raise InputError(f"This .nfg file {found} where there should be {what}.")
        return self._left.pop()

    def text(self, what: str) -> str:
        return self.take('"', f"{what} in quotation marks")[1:-1].replace('\\"', '"')

    def until_brace(self) -> list[str]:
        found = []
        while self.peek() not in ("", "{", "}"):
            found.append(self._left.pop())
        self.take("}", "a closing brace")
        return found

    def names(self, what: str) -> list[str]:
        self.take("{", f"a list of {what}")
        found = []
        while self.peek() != "}":
            found.append(self.text("a name"))
        self.take("}", "a closing brace")
        return found

    def rest(self) -> list[str]:
        return self._left[::-1]


def read(text: str) -> Grid:
    tokens = _Tokens(text)
    tokens.text("a title")
    players = tokens.names("players")
    if len(players) != 2:
        raise InputError(f"Playsafe takes games with two players, and this one has {len(players)}.")
    rows, columns = _strategies(tokens)
    if tokens.peek().startswith('"'):
        tokens.text("a comment")
    count = len(rows) * len(columns)
    pairs = _outcomes(tokens, count) if tokens.peek() == "{" else _payoffs(tokens.rest(), count)
    cells = _cells(pairs)
    lines = [[name, *cells[i :: len(rows)]] for i, name in enumerate(rows)]  # The file runs down each column.
    return Grid([["", *columns], *lines], players=(players[0], players[1]), bordered=True)


def write(form: PayoffTable) -> str:
    """The pay-off layout. `form` has no letters in it."""

    def text(name: str) -> str:
        # Only \" is an escape, so a last backslash would swallow the closing mark.
        return '"' + name.replace('"', '\\"') + " " * name.endswith("\\") + '"'

    def listed(names: tuple[str, ...]) -> str:
        return "{ " + " ".join(map(text, names)) + " }"

    def pair(i: int, j: int) -> str:
        won = exact(form.payoffs[i][j])
        other = exact(form.column_payoffs[i][j]) if form.column_payoffs else -won
        return f"{_number(won)} {_number(other)}"

    lines = [
        f'NFG 1 R "Playsafe game" {listed(form.players)}',
        f"{{ {listed(form.rows)} {listed(form.columns)} }}",
        '""',
        "",
        *(" ".join(pair(i, j) for i in range(len(form.rows))) for j in range(len(form.columns))),
    ]
    return "\n".join(lines) + "\n"


def _number(number: Fraction) -> str:
    decimal = as_decimal(number) if number.denominator > 1 else None
    return spell(number) if decimal is None else min(spell(number), f"{decimal:f}", key=len)


def _strategies(tokens: _Tokens) -> tuple[list[str], list[str]]:
    tokens.take("{", "the strategies")
    if tokens.peek() == "{":
        rows, columns = tokens.names("strategies"), tokens.names("strategies")
        tokens.take("}", "a closing brace, after two players' strategies")
        sizes = [len(rows), len(columns)]
    else:
        given = tokens.until_brace()
        if len(given) != 2 or not all(map(_SIZE.fullmatch, given)):
            raise InputError("This .nfg file does not say how many strategies each of the two players has.")
        rows, columns, sizes = [], [], [int(size) for size in given]
    if not all(sizes):
        raise nothing()
    check_size(*sizes)
    return rows or [""] * sizes[0], columns or [""] * sizes[1]


def _payoffs(numbers: list[str], count: int) -> list[tuple[str, str]]:
    if len(numbers) != 2 * count:
        raise InputError(f"This .nfg file has {len(numbers)} pay-offs, but its strategies need {2 * count}.")
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _outcomes(tokens: _Tokens, count: int) -> list[tuple[str, str]]:
    outcomes = [_NOTHING]
    tokens.take("{", "the outcomes")
    while tokens.peek() != "}":
        tokens.take("{", "an outcome")
        tokens.text("the outcome's name")
        paid = tokens.until_brace()
        if len(paid) != 2:
            raise InputError(f"Outcome {len(outcomes)} in this .nfg file has {len(paid)} pay-offs, not two.")
        outcomes.append((paid[0], paid[1]))
    tokens.take("}", "a closing brace")
    chosen = tokens.rest()
    if len(chosen) != count:
        raise InputError(f"This .nfg file gives outcomes for {len(chosen)} cells, but the game has {count}.")
    for number in dict.fromkeys(chosen):
        if not _SIZE.fullmatch(number) or int(number) >= len(outcomes):
            raise InputError(f"This .nfg file uses outcome {quoted(number)}, but lists {len(outcomes) - 1}.")
    return [outcomes[int(number)] for number in chosen]


def _cells(pairs: list[tuple[str, str]]) -> list[str]:
    """One number a cell if the game is zero-sum, and otherwise pairs."""
    tidy = {pair: (_trimmed(pair[0]), _trimmed(pair[1])) for pair in dict.fromkeys(pairs)}
    zero_sum = all(_cancel(*pair) for pair in tidy.values())
    spelt = {pair: won if zero_sum else f"({won}, {other})" for pair, (won, other) in tidy.items()}
    return [spelt[pair] for pair in pairs]


def _trimmed(number: str) -> str:
    if not re.fullmatch(r"[-+]?[\d.][\d./eE+-]*+", number):
        raise InputError(f"This .nfg file has {quoted(number)} where there should be a number.")
    return number.rstrip("0").rstrip(".") if re.fullmatch(r"-?\d++\.\d++", number) else number


def _cancel(won: str, other: str) -> bool:
    try:
        return f"-{won}" == other or won == f"-{other}" or exact(won) == -exact(other)
    except InputError:
        return False
