"""One line of a table with only spaces in it, and the lines that could be cut in two ways."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from lessons.formats.layout import added_working
from lessons.formats.layout.cell_kinds import algebraic, caption, numbered_name, numeric, unknown
from lessons.formats.layout.grid import quoted
from solver import InputError

from . import column_names


@dataclass(frozen=True)
class Line:
    text: str
    label: list[str]  # The words before the first number.
    tail: list[str]

    @classmethod
    def of(cls, text: str, found: list[str]) -> "Line":
        at = next((at for at, word in enumerate(found) if numeric(word)), len(found))
        return cls(text, found[:at], found[at:])

    @property
    def words(self) -> list[str]:
        return self.label + self.tail

    @property
    def name(self) -> str:
        return " ".join(self.label)

    @property
    def ends_in_payoff(self) -> bool:
        """Whether the letter that ends the label is small, or stands apart from the rest."""
        return unknown(self.label[-1]) or f"  {self.label[-1]} " in self.text

    def moved(self, by: int) -> "Line":
        """With the label `by` words longer."""
        at = len(self.label) + by
        return replace(self, label=self.words[:at], tail=self.words[at:])


def strategies(rows: list[Line]) -> list[Line]:
    return [row for row in rows if not added_working.is_word(row.name)]


def with_letters(line: Line, model: Line) -> Line:
    """In “Attack k 3” the letter is a pay-off, if the row would be short without it."""
    short = len(model.tail) - len(line.tail)
    if 0 < short <= len(line.label) and all(map(algebraic, line.label[-short:])):
        left = len(line.label) - short
        if left == len(model.label) or (left and all(map(unknown, line.label[-short:]))):
            return line.moved(-short)
    return line


def check_lone_number(above: list[Line], rows: list[Line]) -> None:
    """With one row or column and no column names, nothing says whose the 1 is in “Play 1 2 7” or “Col 1”."""
    first, column = rows[0], len(rows[0].tail) == 1
    if not (first.label and first.tail):
        return
    indented = column and len(rows) > 1 and first.text[0].isspace() and not rows[1].text[0].isspace()
    if (indented and len(first.text.rstrip()) != len(rows[1].text.rstrip())) or (
        (column or len(rows) == 1) and numbered_name(first.name, first.tail[0])
    ):
        raise name_or_payoff(first.tail[0], first)
    if column and above and caption(above[-1].text.strip()):
        raise name_or_payoff(above[-1].words[-1], above[-1])


def check_names(header: list[str], line: Line, numbered: bool) -> None:
    """In “Up k 2x” above the numbers, the letters may be a row's pay-offs. “Plan A” may be one name."""
    two_words = len(header) == 2 and line.text.strip().split(" ") == header
    if two_words and (numbered_name(*header) or (numbered and column_names.is_title(line.text))):
        raise InputError(
            f"{quoted(line.text)} could be one column’s name or two. Put commas between the cells."
        )
    for name in header:
        stem, _, last = name.rpartition(" ")
        if stem and len(last) > 1 and unknown(last) and not re.fullmatch(r"\d+p", last):
            raise name_or_payoff(last, line)


def check_thousands(rows: list[Line]) -> None:
    for row in rows:
        if re.search(r"\d\s0\d\d", row.text):
            for left, right in pairwise(row.tail):
                if re.fullmatch(r"0\d\d", right) and re.fullmatch(r"\D?[1-9]\d{0,2}", left):
                    raise InputError(
                        f"{quoted(f'{left} {right}')} could be one number or two. "
                        "Leave no space between thousands."
                    )


def name_or_payoff(word: str, line: Line) -> InputError:
    return InputError(
        f"{quoted(word)} in {quoted(line.text)} could be a pay-off or part of a name. "
        "Put commas between the cells."
    )
