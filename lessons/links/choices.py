"""What each choice in a link was made for. When that changes, the choice is forgotten.

So a pivot, a deletion or a belief is never tried on a game or a player that it was not chosen for.
"""

from collections.abc import Collection, Iterable, Mapping

from lessons.exam.details import DETAILS
from solver.route import MAX_WORKING

# Keys that an exam answer reads, but that mean something else on another page.
SOLVE_KEYS = ("player", "cell", "total", "term", "rounds", "shift", "lp")
# The rest of "My question". These follow the game from page to page.
QUESTION_KEYS = ("ask", "prob", "costs", *(key for key in DETAILS if key not in SOLVE_KEYS))

_PROBABILITIES = tuple(f"p{number}" for number in range(1, MAX_WORKING + 1))

FOR_ENTRIES = frozenset({"pivots", "delete", "shift", *_PROBABILITIES})
FOR_STRATEGIES = FOR_ENTRIES | {"mix", "belief", "cell", "given", "equals"}
FOR_GAME = FOR_STRATEGIES | {"lp", "total", "let", "letter"}
FOR_SETTING = {
    "player": ("pivots", "shift", "mix", "belief", *_PROBABILITIES),
    "reduce": ("pivots", *_PROBABILITIES),
    "delete": ("pivots", *_PROBABILITIES),
    "signs": ("shift",),
    "board": ("pivots",),
    "shift": ("pivots",),
    "let": ("pivots", "delete"),
}


def forget(settings: dict[str, str], keys: Iterable[str]) -> None:
    for key in keys:
        if settings.pop(key, None) and key == "pivots":
            settings[key] = "choose"  # The visitor still wants to choose them.


def naming(settings: Mapping[str, str], names: Collection[str]) -> list[str]:
    """The keys of the mixes that mention any of these strategies by name."""
    return [
        key
        for key in ("mix", "belief")
        if any(name and name.casefold() in settings.get(key, "").casefold() for name in names)
    ]
