"""The English words that head working added to a table. `margins.py` goes by the figures in any language."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

Rule = Callable[[list[Fraction]], Fraction | None]


def _total(numbers: list[Fraction]) -> Fraction | None:
    # Sums of unlike fractions grow without end, and no real table totals them.
    return sum(numbers, Fraction(0)) if len({number.denominator for number in numbers}) <= 50 else None


def _mean(numbers: list[Fraction]) -> Fraction | None:
    return (total := _total(numbers)) and total / len(numbers)


_RULES: dict[str, tuple[Rule, ...]] = {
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


def rules_of(name: str) -> tuple[Rule, ...]:
    """How the figures under this word may have been worked out."""
    return _parse(name)[0]


@lru_cache(maxsize=2048)
def _parse(name: str) -> tuple[tuple[Rule, ...], bool]:
    if len(name) > 40 or name.startswith("'"):
        return (), False
    rules: tuple[Rule, ...] = ()
    sided = False
    for word in re.findall(r"[^\W_]+", _GLUED.sub(r"\1 ", _WHOSE.sub("", name.lower()))):
        if _SIDE.fullmatch(word):
            sided = True
        elif found := [rule for pattern, rule in _RULES.items() if re.fullmatch(pattern, word)]:
            rules += found[0]
        elif not _FILLER.fullmatch(word):
            return (), False
    return rules, sided
