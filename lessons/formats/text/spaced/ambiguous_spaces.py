"""A single space that may stand between two pay-offs or inside one: “1 1/2”, “2 k”, “1 500”, “3 - 2”.

Column names settle it, and so does any row that has no such space.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lessons.formats.layout.cell_kinds import DIGIT, SIGN, numbered_name, titled, unknown
from lessons.formats.layout.grid import quoted
from solver import InputError

from . import column_names
from .line import Line, name_or_payoff

_LONG = 400  # No more of a line than this is looked at.
_ROWS = 40  # Nor more rows.
_JOINT = re.compile(
    rf"""(?<!\S)(?=(?P<text>{SIGN}?[£$€]?(?:
        (?P<mixed>[1-9]\d*+[^\S\t](?:(?P<top>\d{{1,9}})/(?P<bottom>\d{{1,9}})|[¼-¾⅐-⅞]))
      | (?P<thousands>(?P<lead>[1-9]\d{{0,2}})[^\S\t]\d{{3}}(?:[.,]\d++)?)
      | (?P<multiple>[1-9][\d.]*+[^\S\t][a-z])
      | (?P<sum>(?:{DIGIT}|[./])++[^\S\t](?P<sign>{SIGN})[^\S\t](?:{DIGIT}|[./])++)
      | (?P<slash>\d++[ ]/[ ]\d++)
    ))(?!\S))""",
    re.VERBOSE,
)
_WIDE = re.compile(rf"(?:{DIGIT}|\b[a-z])(?:\t|\s\s)\s*+\S")
_OWN_SIGN = re.compile(rf"(?:^|\t|\s\s|[^\W\d]\d?\s){SIGN}\s{DIGIT}")  # With nothing to subtract from.


@dataclass(frozen=True)
class _Joint:
    text: str
    kind: str
    likely: bool  # “100 200” and “3 − 2” are how ordinary rows look.


def check(rows: Sequence[Line], over: Line | None, header: Sequence[str]) -> list[str]:
    """Notices, or a refusal. `over` is the line above the rows, unless that was read as their names."""
    _check_names(rows)
    if _lone_number(rows):
        return [f"The number in {quoted(rows[0].name)} was read as part of the name, not as a pay-off."]
    numbered = len(rows) == 1 and not rows[0].label and len(header) < len(rows[0].tail)  # Or one too long.
    doubtful = (numbered or not header) and all(_joints(row.text) for row in rows[:_ROWS])
    if not doubtful:
        return _about_letters(rows)
    notices = _about_width(rows[:_ROWS], over) if rows[1:] else _about_one_row(rows[0], bool(header))
    return notices or _about_letters(rows)


def check_code(rows: Sequence[str]) -> list[str]:
    """Inside brackets, where MATLAB would subtract in “[1 - 2; 3 - 4]”."""
    rows = rows[:_ROWS]
    found = list(map(_joints, rows))
    if not found or not all(found):
        return []
    sums = [[joint for joint in joints if re.search(" [-+] ", joint.text)] for joints in found]
    if all(sums) and not any(_OWN_SIGN.search(row[:_LONG]) for row in rows):
        raise _one_or_two(sums[0][0])
    mixed = [[joint for joint in joints if joint.kind == "mixed"] for joints in found]
    return [_read_as_two(mixed[0][0])] if all(mixed) and _WIDE.search(rows[0][:_LONG]) else []


def _about_width(rows: Sequence[Line], over: Line | None) -> list[str]:
    found = [[joint for joint in _joints(row.text) if joint.kind != "slash"] for row in rows]
    if not all(found):
        return []
    likely = [[joint for joint in joints if joint.likely] for joints in found]
    unbroken = all(any("\xa0" in j.text for j in joints if j.kind == "thousands") for joints in found)
    named = over and (all(likely) or rows[0].label) and _fits_fewer(over, rows[0], min(map(len, found)))
    if named or (unbroken and not any(map(_only_unbroken, rows))):
        raise _one_or_two(found[0][0])
    return [_read_as_two(likely[0][0])] if all(likely) else []


def _joints(text: str) -> list[_Joint]:
    text = text[:_LONG].strip()
    joints, wide = [], bool(_WIDE.search(text))
    for found in _JOINT.finditer(text):
        kind = next(kind for kind in ("mixed", "thousands", "multiple", "sum", "slash") if found[kind])
        if found["top"] and int(found["top"]) >= int(found["bottom"]):
            continue
        usual = len(found["lead"] or "") > 1 or (found["sign"] or "-") not in "-+"
        joints.append(_Joint(found["text"], kind, wide or not usual))
    return joints


def _about_one_row(row: Line, too_few_names: bool) -> list[str]:
    """Evenly spaced numbers are separate pay-offs, as scripts that write a row that way expect."""
    if len(row.tail) < 2:
        return []
    text, joints = row.text[:_LONG].strip(), _joints(row.text)
    for joint in joints:
        if joint.kind == "slash":
            raise InputError(
                f"The stroke in {quoted(joint.text)} could make a fraction or end a row. "
                "Put each row on a line of its own, and no spaces inside a fraction."
            )
        held_together = too_few_names or _WIDE.search(text) or re.search(r"\xa0|\s0\d\d$", joint.text)
        signed = joint.kind == "sum" and _OWN_SIGN.search(text)
        if joint.kind == "multiple" or (held_together and not signed):
            raise _one_or_two(joint)
    return [_read_as_two(joints[0])]


def _about_letters(rows: Sequence[Line]) -> list[str]:
    """“2 k − 6” is two pay-offs whichever number takes the letter, so no other row can settle it."""
    for row in rows:
        found = re.search(rf"(?<!\S)([1-9]\d*+) ([a-z]) {SIGN} (\d\S*+)", row.text[:_LONG])
        if found and (cell := f"{found[2]} - {found[3]}") in row.tail:
            return [
                f"{quoted(found[0])} was read as {found[1]} and {cell}. If not, put commas between the cells."
            ]
    return []


def _only_unbroken(row: Line) -> bool:
    """Some web pages have no other kind of space, so there it does not mark thousands."""
    return bool(re.search(r"\xa0(?!\d{3}(?!\d))|\d{4}\xa0", row.text[:_LONG]))


def _fits_fewer(line: Line, row: Line, joints: int) -> bool:
    """Whether `line` would name the columns, if some of the row's words were joined."""
    if titled(line.text) or (column_names.is_title(line.text) and not column_names.repeats(line.words)):
        return False
    widths = range(max(len(row.tail) - joints, 2), len(row.tail))
    return any(column_names.cut(line.text, line.words, width, bool(row.label), False) for width in widths)


def _check_names(rows: Sequence[Line]) -> None:
    """A name must not have swallowed a sign, as in “Up −  3”, or a letter, as in “Up k 1 1/2”."""
    for row in rows:
        if row.label and row.tail and re.fullmatch(SIGN, row.label[-1]):
            raise InputError(
                f"{quoted(row.label[-1])} in {quoted(row.text)} could be a sign, an empty cell or part of a "
                "name. Put a sign next to its number, and 0 for nothing."
            )
        if row.label and re.fullmatch(rf"[^\W\d]++,{SIGN}?\d++", row.label[-1]):  # “Up,3 1/2,6”
            raise InputError(
                f"{quoted(row.text)} has both commas and spaces between its numbers. "
                "Put one number in each cell, with commas between the cells."
            )
    lettered = [row for row in rows if row.label[1:] and (unknown(row.label[-1]) or _lone_number(rows))]
    for row in lettered if len(lettered) < max(len(rows), 2) else ():
        if any(joint.likely for joint in _joints(row.text)):
            raise name_or_payoff(row.label[-1], row)


def _lone_number(rows: Sequence[Line]) -> bool:
    """Whether the only row is named like “Up 1”, where nothing but the column names gave it the 1."""
    *stem, last = rows[0].label or [""]
    return len(rows) == 1 and bool(stem) and last == "1" and not numbered_name(" ".join(stem), last)


def _one_or_two(joint: _Joint) -> InputError:
    return InputError(f"{quoted(joint.text)} could be one pay-off or two. Put commas between the cells.")


def _read_as_two(joint: _Joint) -> str:
    return f"{quoted(joint.text)} was read as two pay-offs. If it is one, put commas between the cells."
