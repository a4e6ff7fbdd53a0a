"""A line of column names with only spaces between them, cut into as many names as there are columns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from lessons.formats.layout import cell_kinds as kinds
from lessons.formats.layout import margin_words
from lessons.formats.layout.cell_kinds import algebraic, corner, counts, numeric, shape, titled, wordy
from lessons.formats.layout.grid import quoted
from solver import InputError


def cut(text: str, words: list[str], width: int, named: bool, numbered: bool) -> list[str]:
    """The names, with any corner in front, or none if they do not fit.

    Each row has `width` numbers, after a name if `named`. If `numbered`, the first may belong to the name.
    """
    if titled(text) and (is_title(text) or (numbered and len(words) == 1)) and not repeats(words):
        return []
    least = len(_at_wide_gaps(text))  # No name spans a wide gap.
    ways = [names for names in _ways(text, words) if len(names) >= least or "\\" in words]
    for names in ways:
        cornered = corner(names[0]) or (kinds.split_corner(names[0]) and not kinds.split_corner(names[-1]))
        count = len(names) - (cornered and len(names) > 1 and (named or numbered))
        if count == width or (count == width - 1 and numbered):
            return names
    # One name too many may head the row names, but in “X Y Z” the rows are more likely to be short.
    spare = [names for names in ways if named and len(names) == width + 1]
    wide = _at_wide_gaps(text)[0].split()
    if len(words) > width > 1 and named and (kinds.in_series(words[-width:]) or wide == words[:-width]):
        spare.append([" ".join(words[:-width]), *words[-width:]])  # Such as “Firm P I II III”.
    return next((names for names in spare if len(set(map(shape, names))) > 1), [])


def check(names: list[str], text: str, numbered: bool) -> None:
    """“Plan A” may be one name, and in “Up k 2x” the letters may be a row's pay-offs."""
    two = len(names) == 2 and text.strip().split(" ") == names
    if two and (kinds.numbered_name(*names) or (numbered and is_title(text))):
        raise InputError(f"{quoted(text)} could be one column’s name or two. Put commas between the cells.")
    for stem, _, last in (name.rpartition(" ") for name in names):
        if stem and len(last) > 1 and kinds.unknown(last) and not re.fullmatch(r"\d+p", last):
            raise InputError(f"{quoted(last)} in {quoted(text)} could be a pay-off or part of a name.")


def is_title(text: str) -> bool:
    """Such as “Penalty game”, “Question 3” or “A =”."""
    first, *rest = text.split()
    return (
        first[0] == "#"
        or text.rstrip().endswith((":", "="))
        or (first[0].isupper() and not all(w[0].isupper() for w in rest))
    )


def repeats(words: list[str]) -> bool:
    """Whether these are names such as “B plays 1 B plays 2”, whose numbers are not pay-offs."""
    names = [
        name for name in _at_repeats(with_margin(words)) if " " in name and not margin_words.is_word(name)
    ]
    starts = {shape(" ".join(name.split()[:2])) for name in names[-2:]}  # A margin's name may follow.
    alike = (
        1 in (len({name.count(" ") for name in names[-2:]}), len(starts))
        and len(set(names)) == len(names) > 1
    )
    stems, numbers = {name.split()[0] for name in names}, [name.partition(" ")[2] for name in names]
    subscripts = len(stems) == 1 and stems.pop().isupper() and counts(numbers)  # “B 1 B 2”
    return alike and (subscripts or any(map(wordy, names[-1].split()))) and not numeric(words[0])


def with_margin(words: list[str]) -> list[str]:
    """With a last name such as “Row min” in one piece."""
    for size in (2, 3, 4):
        if len(words) > size and margin_words.is_label(name := " ".join(words[-size:])):
            return [*words[:-size], name]
    return list(words)


def _ways(text: str, words: list[str]) -> Iterator[list[str]]:
    """The likeliest first."""
    words = with_margin(words)
    if words[1:2] == ["\\"] and words[2:]:
        words[:3] = [" ".join(words[:3])]
    if len(wide := _at_wide_gaps(text)) > 1:
        yield words if len(wide) == len(words) else wide
    repeated = _at_repeats(words)
    if repeats(words):
        yield repeated
    if len(capitals := _at([at for at, word in enumerate(words) if word[0].isupper()], words)) > 1:
        yield capitals
    if repeated:
        yield repeated
    yield words
    if len(wide) == 1 and not repeated and not all(map(algebraic, words)):
        yield [" ".join(words)]


def _at_wide_gaps(text: str) -> list[str]:
    return re.split(r"\s{2,}|\t", text.strip())


def _at(starts: list[int], words: list[str]) -> list[str]:
    return [" ".join(words[a:b]) for a, b in pairwise(sorted({0, *starts, len(words)}))]


def _at_repeats(words: list[str]) -> list[str]:
    """Cut wherever one word comes round again, and before a last “Min”."""
    margin = words[-1:] if margin_words.is_word(words[-1]) else []
    words = words[: len(words) - len(margin)]
    times = Counter(words)
    stem = next((word for word in words if times[word] > 1 and word[0].isalpha()), None)
    starts = [at for at, word in enumerate(words) if word == stem]
    if not starts or any(b - a < 2 for a, b in pairwise([*starts, len(words)])):
        return []
    return _at(starts, words) + margin
