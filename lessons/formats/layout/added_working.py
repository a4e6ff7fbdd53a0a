"""Working that has already been added to a table: a column of row minima, a row of column maxima, totals."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from solver import InputError
from solver.entries import exact

MAX_MARGINS = 3  # On one side.
_ENOUGH = 24  # This many figures do not fit by chance.

_Rule = Callable[[list[Fraction]], Fraction]


def _total(numbers: list[Fraction]) -> Fraction:
    # Sums of unlike fractions grow without end, and no real table totals them.
    if len({number.denominator for number in numbers}) > 50:
        raise InputError("These are not worth adding up.")
    return sum(numbers, Fraction(0))


def _mean(numbers: list[Fraction]) -> Fraction:
    return _total(numbers) / len(numbers)


_RULES: dict[str, tuple[_Rule, ...]] = {
    r"min(?:imum|ima)?s?|smallest|lowest|least": (min,),
    r"max(?:imum|ima)?s?|largest|highest|greatest": (max,),
    r"worst|maximin|minimax|security|safe": (min, max),
    r"totals?|sums?": (_total,),
    r"mean|average": (_mean,),
}
_SIDE = re.compile(r"rows?|col(?:umn)?s?")
_FILLER = re.compile(
    r"of|in|the|each|per|for|values?|outcomes?|case|entry|pay|offs?|payoffs?|play|level|grand"
)
_GLUED = re.compile(r"\b(row|col(?:umn)?)(?=min|max|sum|total|mean)")
_WHOSE = re.compile(r" for (?!rows?$|col)(?:player )?\w+$")


def is_word(name: str) -> bool:
    """Whether this could head a margin: “Min” or “Total” could, but may also name a strategy."""
    return bool(_parse(name)[0])


def is_label(name: str) -> bool:
    """Whether this can only head a margin, like “Row min”."""
    rules, sided = _parse(name)
    return bool(rules) and sided


def fits(name: str, figures: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Whether `figures` are what `name` says of the lines beside them. With no name: minima or maxima."""
    rules = _parse(name)[0] if name else (min, max)
    if len(others) < 2 or not rules or sum(map(bool, figures)) < (1 if name else 2):
        return False

    def holds(rule: _Rule) -> bool:
        pairs = zip(figures[:_ENOUGH], zip(*others, strict=False), strict=False)
        return all(exact(cell) == rule(list(map(exact, beside))) for cell, beside in pairs if cell)

    try:
        return any(map(holds, rules))
    except InputError:
        return False


def _parse(name: str) -> tuple[tuple[_Rule, ...], bool]:
    if len(name) > 40 or name.startswith("'"):
        return (), False
    rules: tuple[_Rule, ...] = ()
    sided = False
    for word in re.findall(r"[^\W_]+", _GLUED.sub(r"\1 ", _WHOSE.sub("", name.lower()))):
        if _SIDE.fullmatch(word):
            sided = True
        elif found := [rule for pattern, rule in _RULES.items() if re.fullmatch(pattern, word)]:
            rules += found[0]
        elif not _FILLER.fullmatch(word):
            return (), False
    return rules, sided
