"""Commas inside cells: decimal points, marks between thousands, or the middle of a pair.

The whole table must agree. A cell that it does not settle is left alone, and is then refused by name.
"""

import re
from collections.abc import Collection

from solver import InputError
from solver.entries import DASHES

from .cell_kinds import SIGN, titled
from .grid import SHEET, quoted

_MARKED = re.compile(r"[,'’£$€]|\d\s\d|\.\d{3}(?!\d)")
_NUMBER = re.compile(
    rf"(?P<before>[-+{DASHES}£$€(\s]*+)(?P<figures>[.,]?\d(?:\d|[.,'’\s](?=\d))*+)"
    rf"(?P<after>(?:[eE]{SIGN}?\d++)?[\s%£$€)]*+)"
)
_GAP = r"['’\s]"
_STYLES = {  # By decimal mark.
    ".": re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:(?:,\d\d)*(?:,\d{{3}})+|(?:{_GAP}\d{{3}})+))(?:\.\d+)?"),
    ",": re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:(?:\.\d{{3}})+|(?:{_GAP}\d{{3}})+))(?:,\d+)?"),
}
_SIDE = r"[^,;()]++"
_BARE_PAIR = re.compile(rf"({_SIDE}),({_SIDE})")
_THOUSANDS = r"(?<![\d./])[1-9]\d{0,2},\d{3}(?![\d/])"
_ACCOUNTS = re.compile(rf"([£$€]) *+(?:\(([^()]++)\)|{SIGN})|{SIGN} *+[£$€]")  # A loss, or “$ -” for 0.
_LONG = 200


def settle(cells: list[list[str]], separator: str) -> tuple[list[list[str]], list[str]]:
    """The cells with points for decimals, nothing between thousands and brackets round pairs; and notices."""
    if not any(_MARKED.search("|".join(row)) for row in cells):
        return cells, []
    distinct = {cell for row in cells for cell in row if 0 < len(cell) < _LONG}
    if distinct and all(map(_BARE_PAIR.fullmatch, distinct)):
        changes, notices = _all_with_commas(distinct, separator)
    else:
        changes, notices = _numbers(distinct, separator)
    accounts = {cell: one for cell in distinct if (one := _ACCOUNTS.fullmatch(changes.get(cell, cell)))}
    changes |= {cell: f"({one[1]}{one[2]})" if one[2] else "0" for cell, one in accounts.items()}
    if zeros := [cell for cell, one in accounts.items() if not one[2]]:
        notices.append(f"{quoted(min(zeros))} was read as 0, as the Accounting format shows it.")
    return [[changes.get(cell, cell) for cell in row] for row in cells] if changes else cells, notices


def check_between_cells(lines: list[str], in_code: bool = False) -> None:
    """Commas between the cells must not also stand inside them, as in “£1,200, £300”."""
    rows = [line for line in lines if re.search(r"\d,.*\d\W*$", line) and not titled(line)]
    in_twos = not in_code and all(
        re.fullmatch(r"(?:[^,\d]*, ?)?[^,]*\d,-?\d[^,]*(?:, [^,]*\d,-?\d[^,]*)+", row) for row in rows
    )
    for row in rows:
        found = re.search(r"-?[\d.]+,-?\d+", row) if in_twos else None
        for one in re.finditer(rf"([£$€]?){_THOUSANDS}", row):
            priced = one[1] and len(re.findall("[£$€]", "".join(rows))) > 1
            if priced or one[0][-3] == "0" or (not in_code and re.search(r"\d, ", row)):
                found = found or one
        if found:
            raise InputError(
                f"{quoted(found[0])} could be one cell or two. Write numbers without commas (1200, 0.5) "
                "and pairs in brackets, or put a space after every comma between cells."
            )


def _all_with_commas(cells: Collection[str], separator: str) -> tuple[dict[str, str], list[str]]:
    """“3,-1” can only be a pair, but “3,1” is also how half the world writes 3.1."""
    found = [_NUMBER.fullmatch(cell) for cell in cells]
    numbers = all(one and any(style.fullmatch(one["figures"]) for style in _STYLES.values()) for one in found)
    if not numbers:
        if any(re.search(rf",\s|,{SIGN}|/|^[a-z],|,[a-z]$|\.\d+,\d+\.", cell) for cell in cells):
            return {cell: "({}, {})".format(*map(str.strip, cell.split(","))) for cell in cells}, []
        return {}, []
    changes, notices = _numbers(cells, separator)
    if not changes or any(re.search(r"[.%£$€]|,\d{3}", cell) for cell in cells) or separator == ";":
        return changes, notices
    # A spreadsheet seldom writes 5,0, and seldom has 4,1 wherever it has 1,4.
    paired = any(cell.endswith(",0") for cell in cells) or all(
        ",".join(cell.split(",")[::-1]) in cells for cell in cells
    )
    if (separator in ("\t", ",", SHEET) and not paired) or len(cells) == 1:
        return changes, [f"{notices[0]} If they are pairs, put each in brackets: (3, 1)."]
    raise InputError(
        f"Every cell has a comma, so {quoted(min(cells))} could be a decimal or a pair. "
        "Use a point for a decimal (3.1) and brackets for a pair: (3, 1)."
    )


def _numbers(cells: Collection[str], separator: str) -> tuple[dict[str, str], list[str]]:
    found = {
        cell: one for cell in cells if (one := _NUMBER.fullmatch(cell)) and not one["figures"].isdecimal()
    }
    # “(1,5)” may be a pair or a loss of 1.5, so it has no say.
    voters = {cell: one["figures"] for cell, one in found.items() if not re.fullmatch(r"\([^£$€]*,.*", cell)}
    marks = set(_STYLES)
    for figures in voters.values():
        marks &= {mark for mark, style in _STYLES.items() if style.fullmatch(figures)} or marks
    commas = any("," in figures for figures in voters.values())
    notices = []
    if len(marks) == 2:
        if commas and not any(re.search("[£$]", cell) for cell in voters):
            return {}, []
        marks = {"."}
        dotted = [cell for cell, figures in voters.items() if "." in figures]
        # A decimal seldom keeps its last zero, as “1.500” does.
        if dotted and (separator == ";" or any("€" in cell or voters[cell][-1] == "0" for cell in dotted)):
            notices.append(
                f"The point in {quoted(min(dotted))} was read as a decimal point, not as thousands."
            )
    if not marks:
        return {}, []
    (mark,) = marks
    if mark == "," and separator == SHEET and any(re.fullmatch(r"-?\d+\.\d+", cell) for cell in voters):
        return {}, []  # A workbook stores its numbers with a point, whatever the locale.
    changes, grouped = {}, []
    for cell, one in found.items():
        if (commas or cell in voters) and _STYLES[mark].fullmatch(figures := one["figures"]):
            whole, _, places = figures.partition(mark)
            plain = re.sub(r"\D", "", whole) + "." * bool(places) + places
            if plain != figures:
                changes[cell] = one["before"] + plain + one["after"]
                grouped += [cell] * (len(plain) < len(figures))
    if mark == "," and commas:
        notices.append("Commas inside numbers were read as decimal points.")
    if grouped:
        notices.append(f"Thousands were found: {quoted(min(grouped))} was read as {changes[min(grouped)]}.")
    return changes, notices
