"""Gambit's strategic games (.nfg), laid out as pay-offs or as outcomes."""

import re
from fractions import Fraction
from typing import Any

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


def read(text: str) -> Grid:
    match _nested(text):
        case [str(), list(named), list(strategies), *rest]:  # After the title.
            players = _names(named)
        case _:
            raise InputError("This .nfg file does not start with a title, the players and their strategies.")
    if len(players) != 2:
        raise InputError(f"Playsafe takes games with two players, and this one has {len(players)}.")
    rows, columns = _strategies(strategies)
    if rest and rest[0][:1] == '"':  # A comment.
        del rest[0]
    count = len(rows) * len(columns)
    cells = _cells(_outcomes(rest, count) if rest and isinstance(rest[0], list) else _payoffs(rest, count))
    lines = [[name, *cells[i :: len(rows)]] for i, name in enumerate(rows)]  # The file runs down each column.
    return Grid([["", *columns], *lines], players=(players[0], players[1]), bordered=True)


def write(form: PayoffTable) -> bytes:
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
    return ("\n".join(lines) + "\n").encode()


def _number(number: Fraction) -> str:
    decimal = as_decimal(number) if number.denominator > 1 else None
    return spell(number) if decimal is None else min(spell(number), f"{decimal:f}", key=len)


def _nested(text: str) -> list[Any]:
    """The words after “NFG 1 R”, with a list for each pair of braces."""
    lists: list[list[Any]] = [[]]
    for token in _TOKEN.findall(text)[3:]:
        if token == "{":
            lists.append([])
        elif token == "}" and lists[1:]:
            lists[-2].append(lists.pop())
        else:
            lists[-1].append(token)
    if lists[1:] or '"' in lists[0]:
        raise InputError("This .nfg file ends before all its braces and quotation marks are closed.")
    return lists[0]


def _names(listed: list[Any]) -> list[str]:
    if not all(name[:1] == '"' for name in listed):
        raise InputError("This .nfg file has a name that is not in quotation marks.")
    return [name[1:-1].replace('\\"', '"') for name in listed]


def _strategies(given: list[Any]) -> tuple[list[str], list[str]]:
    match given:
        case [[_, *_] as rows, [_, *_] as columns]:
            check_size(len(rows), len(columns))
            return _names(rows), _names(columns)
        case [str(height), str(width)] if _SIZE.fullmatch(height) and _SIZE.fullmatch(width):
            if not (int(height) and int(width)):
                raise nothing()
            check_size(int(height), int(width))
            return [""] * int(height), [""] * int(width)
    raise InputError("This .nfg file does not say how many strategies each of the two players has.")


def _payoffs(numbers: list[Any], count: int) -> list[tuple[str, str]]:
    if len(numbers) != 2 * count:
        raise InputError(f"This .nfg file has {len(numbers)} pay-offs, but its strategies need {2 * count}.")
    return list(zip(_words(numbers[::2]), _words(numbers[1::2]), strict=True))


def _outcomes(rest: list[Any], count: int) -> list[tuple[str, str]]:
    outcomes, chosen = [_NOTHING], _words(rest[1:])
    for outcome in rest[0]:
        if len(paid := _words(outcome[1:]) if isinstance(outcome, list) else []) != 2:  # After its name.
            raise InputError(f"Outcome {len(outcomes)} in this .nfg file has {len(paid)} pay-offs, not two.")
        outcomes.append((paid[0], paid[1]))
    if len(chosen) != count:
        raise InputError(f"This .nfg file gives outcomes for {len(chosen)} cells, but the game has {count}.")
    for number in dict.fromkeys(chosen):
        if not _SIZE.fullmatch(number) or int(number) >= len(outcomes):
            raise InputError(f"This .nfg file uses outcome {quoted(number)}, but lists {len(outcomes) - 1}.")
    return [outcomes[int(number)] for number in chosen]


def _words(items: list[Any]) -> list[str]:
    """A list among them is left as its brace, to be refused like any other word that is not a number."""
    return [item if isinstance(item, str) else "{" for item in items]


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
