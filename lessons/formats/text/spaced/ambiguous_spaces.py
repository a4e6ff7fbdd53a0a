"""A single space that may stand between two pay-offs or inside one: “1 1/2”, “2 k”, “1 500”, “3 - 2”.

Column names settle it, and so does any row that has no such space.
"""

import re
from collections.abc import Sequence

from lessons.formats.layout.cell_kinds import DIGIT, SIGN
from lessons.formats.layout.grid import quoted
from solver import InputError

_LONG, _ROWS = 400, 40  # No more characters of a row, and no more rows, are looked at.
_JOINT = re.compile(
    rf"""(?<!\S)(?=({SIGN}?[£$€]?(?:
        [1-9]\d*+[^\S\t](?:(\d{{1,9}})/(\d{{1,9}})|[¼-¾⅐-⅞]) | [1-9]\d{{0,2}}[^\S\t]\d{{3}}(?:[.,]\d++)?
      | [1-9][\d.]*+[^\S\t][a-z] | (?:{DIGIT}|[./])++[^\S\t]{SIGN}[^\S\t](?:{DIGIT}|[./])++ | \d++[ ]/[ ]\d++
    ))(?!\S))""",
    re.VERBOSE,
)
_ORDINARY = re.compile(r"\D*\d{2,3}\s\d{3}.*|\S+\s[^-+]\s\S+")  # As in “100 200” and “3 − 2”.
_WIDE = re.compile(rf"(?:{DIGIT}|\b[a-z])(?:\t|\s\s)\s*+\S")
_OWN_SIGN = re.compile(rf"(?:^|\t|\s\s|[^\W\d]\d?\s){SIGN}\s{DIGIT}")  # With nothing to subtract from.
_THOUSANDS = re.compile(r"(?<![\d.,/])[1-9]\d{0,2}\s0\d\d(?!\S)")


def check(
    rows: Sequence[str], *, settled: bool = False, few_names: bool = False, code: bool = False
) -> list[str]:
    """A notice or a refusal. Column names have `settled` the width, or there are too `few_names` for it."""
    rows = [row[:_LONG].strip() for row in rows[:_ROWS]]
    if padded := _THOUSANDS.search("|".join(f"{row} " for row in rows)):
        raise InputError(f"{quoted(padded[0])} could be one number or two. Leave no space between thousands.")
    found = [[one[1] for one in _JOINT.finditer(row) if int(one[2] or 0) < int(one[3] or 1)] for row in rows]
    if settled or not (rows and all(found)):  # Whichever number takes the letter, “2 k − 6” is two pay-offs.
        either = re.search(rf"(?<![^\s|])([1-9]\d*+) ([a-z] {SIGN} \d[^\s|]*+)", "|".join(rows))
        return [f"The {either[1]} in {quoted(either[0])} was read as a pay-off of its own."] if either else []
    joint, text, wide = found[0][0], " | ".join(rows), bool(_WIDE.search(rows[0]))
    signed = any(map(_OWN_SIGN.search, rows))
    if code:  # MATLAB would subtract in “[1 - 2; 3 - 4]”.
        refused = not signed and all(re.search(" [-+] ", "|".join(joints)) for joints in found)
    elif len(rows) == 1:  # Evenly spaced numbers are separate pay-offs, as scripts that write a row expect.
        refused = (wide and not signed) or any(re.search(r"\xa0|[a-z]$| / ", one) for one in found[0])
    else:  # Some web pages have only no-break spaces, and there they do not mark thousands.
        refused = "\xa0" in joint and not re.search(r"\xa0(?!\d{3}(?!\d))|\d{4}\xa0", text)
    if refused or few_names:
        raise InputError(f"{quoted(joint)} could be one pay-off or two. Put commas between the cells.")
    likely = not code and (len(rows) == 1 or not any(all(map(_ORDINARY.fullmatch, some)) for some in found))
    notice = f"{quoted(joint)} was read as two pay-offs. If it is one, put commas between the cells."
    return [notice] if likely or (wide and not (code and signed)) else []
