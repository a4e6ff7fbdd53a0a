"""Working that has already been added to a table, such as a column of row minima. The figures show it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from solver import InputError
from solver.entries import exact

from .cell_kinds import SIGN, in_series, is_number
from .decimal_commas import settle
from .grid import quoted
from .margin_words import Rule, is_label, is_word, rules_of
from .roles import Layout, Role

_MOST = 4  # Lines of working on one side.
_ENOUGH = 24  # This many figures do not fit by chance.
_FIGURE = rf"{SIGN}? ?\d[\d./]*"
_BRACKETED = re.compile(r"(?<![^\t])\((\d[\d./]*)\)(?![^\t])")  # A ringed entry, or an accountant's loss.
_RINGED = re.compile(rf"[\[{{<*]+ ?({_FIGURE}) ?[\]}}>*]+|\(({SIGN} ?\d[\d./]*)\)|({_FIGURE}) ?\*+")
_WITH_REMARK = re.compile(rf"\D*?({_FIGURE})\D*")  # Such as “3 ← maximin”.


@dataclass(frozen=True)
class _Side:
    """The rows of a table, or its columns."""

    word: str
    places: list[int]  # In the layout.
    names: list[str]
    lines: Sequence[Sequence[str]]

    def fit(self, at: int, size: int, length: int) -> Rule | None:
        """The rule that makes line `at` from the first `size` lines, looking at `length` cells of each."""
        usual = (max, min) if self.word == "row" else (min, max)
        return fitted(self.lines[at][:length], self.lines[:size], rules_of(self.names[at]) or usual)

    def stands_out(self, at: int, length: int) -> bool:
        """Whether the line does not look like a strategy, by its name or by a remark among its figures."""
        name, unnamed = self.names[at], all(self.names[:at]) and not self.names[at]
        remarks = any(cell and not is_number(cell) for cell in self.lines[at][: min(length, _ENOUGH)])
        return is_word(name) or unnamed or remarks


def fitted(figures: Sequence[str], beside: Sequence[Sequence[str]], rules: Sequence[Rule]) -> Rule | None:
    """The first rule that gives every one of `figures` from the lines `beside` them."""

    def holds(rule: Rule) -> bool:
        for cell, others in zip(figures[:_ENOUGH], zip(*beside, strict=False), strict=False):
            numbers = [number for other in others if (number := _figure(other)) is not None]
            if cell and (len(numbers) < len(others) or _figure(cell, remark=True) != rule(numbers)):
                return False
        return True

    enough = len(beside) > 1 and any(figures) and min(map(len, beside)) >= len(figures)
    return next(filter(holds, rules), None) if enough else None


def mark(layout: Layout, labelled: list[int], saved: bool) -> None:
    """`labelled` are the rows with a name such as “Column max”. A `saved` game is as Share writes one."""
    _remove_rings(layout, _RINGED, "was read as {}, without its ring.")
    rows = layout.rows_of() + labelled
    columns = sorted(layout.columns_of(), key=lambda at: is_label(layout.column_name(at)))
    names = layout.names()[0] or [""] * (len(rows) - len(labelled))
    names += [next(filter(is_label, layout.lines[at])) for at in labelled]
    cells = [[layout.cell(i, j) for j in columns] for i in rows]
    with suppress(InputError):  # Reported later, if it still holds without the margins.
        cells = settle(cells, layout.grid.separator)[0]
    text = "\t".join(map("\t".join, cells))
    readings, bracketed = [cells], _BRACKETED.search(text)
    if bracketed:  # In a table that has minus signs, brackets are more likely to be rings than losses.
        ringed = [[_BRACKETED.sub(r"\1", cell) for cell in line] for line in cells]
        readings = [ringed, cells] if re.search(SIGN, text) else [cells, ringed]
    found = []
    for lines in readings:
        down, turned = _Side("row", rows, names, lines), list(zip(*lines, strict=True))
        across = _Side("column", columns, list(map(layout.column_name, columns)), turned)
        found.append((*_game_size(down, across, len(labelled), saved), down, across))
    fits, height, width, down, across = max(found, key=lambda one: one[0])
    for side, size, roles in ((down, height, layout.rows), (across, width, layout.columns)):
        for at, name in zip(side.places[size:], side.names[size:], strict=True):
            roles[at] = Role.IGNORED
            which = f"The {side.word} {quoted(name)}" if name else f"The last {side.word}, which has no name,"
            layout.notices.append(f"{which} was ignored: it is working, not a strategy.")
    if fits and down.lines is not cells:
        _remove_rings(layout, _BRACKETED, "was read as a ringed {}, not as a loss, because the working fits.")
    elif bracketed and not re.search("[£$€]", text):
        layout.notices.append(f"{quoted(bracketed[0])} was read as a loss, not as a ringed entry.")
    layout.notices += _about_last_lines(down, across, height, width, saved)


def _game_size(down: _Side, across: _Side, labelled: int, saved: bool) -> tuple[int, int, int]:
    """How many margins have figures that fit, and the height and width of the game inside the working."""
    height = len(down.lines) - labelled
    width = max(sum(not is_label(name) for name in across.names), 1)
    for h, w in product(range(max(height - _MOST, 1), height + 1), range(max(width - _MOST, 1), width + 1)):
        if (below := _margins(down, h, w)) is None or (beside := _margins(across, w, h)) is None:
            continue
        # A line that looks like a strategy is working only if the other side has a margin too.
        plain = [down.names[: h + 1]] if below and not down.stands_out(h, w) else []
        plain += [across.names[: w + 1]] if beside and not across.stands_out(w, h) else []
        if plain and not (below and beside):
            continue
        if plain and is_number(down.lines[h][w]):  # With a pay-off where they cross, both may be strategies.
            varied = len({cell for line in down.lines[:h] for cell in line[:w]}) > 1
            unusual = any(map(any, plain)) and not any(map(in_series, plain))
            if saved or not (varied and unusual and {below[0], beside[0]} == {min, max}):
                continue
        return len(list(filter(None, below + beside))), h, w
    return 0, height, width


def _margins(side: _Side, size: int, length: int) -> list[Rule | None] | None:
    """The rule of each line after the first `size`, or None if one of those lines is a strategy."""
    rules: list[Rule | None] = []
    for at, name in enumerate(side.names[size:], size):
        line, rule, marked = side.lines[at], side.fit(at, size, length), side.stands_out(at, length)
        figures = sum(_figure(cell, remark=True) is not None for cell in line[:length])
        if figures == length and rules[:1] == [rule] and not side.stands_out(size, length):
            return None  # The first was a strategy that happens to match this margin.
        plain = figures == length > 1 and (at == size or not all(line))
        pointer = rules and figures < min(2, length)  # Beyond a margin, such as “← maximin”.
        if not (is_label(name) or pointer or (rule and (plain or is_word(name) or (marked and figures > 1)))):
            return None
        rules.append(rule)
    return rules


def _about_last_lines(down: _Side, across: _Side, height: int, width: int, saved: bool) -> Iterator[str]:
    """A last row or column was kept as a strategy, although its figures would fit a margin."""
    sides = [(down, height, width), (across, width, height)]
    inner = [side.fit(size - 1, size - 1, length - 1) for side, size, length in sides]
    varied = len({*down.lines[0][:width], *down.lines[height - 1][:width]}) > 1
    # With only a few different pay-offs, or with one pay-off all along it, a line often fits by chance.
    many = len({cell for line in down.lines[:_ENOUGH] for cell in line[:_ENOUGH]}) > 3
    both = min(height, width) > 2 and varied and set(inner) == {min, max}
    for (side, size, length), rule in zip(sides, inner, strict=True):
        name, cells = side.names[size - 1], side.lines[size - 1][:length]
        telling = many and len(set(cells)) > 1
        unusual = (telling or (name and not saved)) and not (is_word(name) or in_series(side.names[:size]))
        if not both:
            rule = side.fit(size - 1, size - 1, length) if unusual and length > 1 and all(cells) else None
        if rule:
            holds = f"{'column' if side is down else 'row'} {'minima' if rule is min else 'maxima'}"
            kept = f"The {side.word} {quoted(name or ', '.join(cells))} was read as a strategy"
            yield f"{kept}, but it holds the {holds}. If it is working, leave it out."


def _remove_rings(layout: Layout, ring: re.Pattern[str], notice: str) -> None:
    notices = []
    for line in map(layout.lines.__getitem__, layout.rows_of()):
        for at in layout.columns_of() if re.search(r"[\[{<*]|\([^(,]*\)", "".join(line)) else ():
            if found := at < len(line) and ring.fullmatch(line[at]):
                line[at] = "".join(filter(None, found.groups()))
                notices.append(f"{quoted(found[0])} {notice.format(line[at])}")
    layout.notices += notices[:1]


@lru_cache(maxsize=4096)
def _figure(cell: str, remark: bool = False) -> Fraction | None:
    try:
        return exact(cell)
    except InputError:
        found = remark and len(cell) < 60 and not re.fullmatch(r"[^a-z]*[a-z][^a-z]*", cell)  # Not “2k”.
        return _figure(one[1]) if found and (one := _WITH_REMARK.fullmatch(cell)) else None
