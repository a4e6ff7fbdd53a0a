"""A table with letters in it: the sliders that set them, and the view that each lesson gains."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil, floor

from lessons.course.record import LETTER_VIEW, ForLetter
from lessons.course.unknown_entry.ranges import RangesExplainer
from lessons.course.unknown_entry.value import ValueExplainer
from lessons.document.axes import ticks
from lessons.document.blocks import Text, Working, say, text
from lessons.document.maths import Symbol
from lessons.steps.table_scene import TableScene
from solver import InputError
from solver.entries import exact
from solver.game import Player
from solver.table import PayoffTable, centred
from solver.tables.unknown_ranges import Unknown, landmarks
from solver.tables.unknown_value import Given, has_formulas, regimes

from .conditions import about
from .controls import Menu, Slider
from .setup import Setup

_MARGIN = 4  # How far the slider runs beyond the last value at which anything changes.
_MOST_STOPS = 60


def with_letter_tab(tabs: dict[str, str], view: ForLetter, setup: Setup) -> dict[str, str]:
    """Add the letter's tab. Ranges are what a letter is typed for, so they come first."""
    k = _unknown(setup)
    if view.ranges:
        others = dict.fromkeys(tabs, f"One value of {k}") if len(tabs) == 1 else tabs
        return {LETTER_VIEW: f"Ranges of {k}", **others}
    return tabs if _leaving(k, setup).column_payoffs else {**tabs, LETTER_VIEW: f"In terms of {k}"}


def offer_sliders(setup: Setup, open_view: ForLetter | None = None) -> None:
    """A slider for each letter, except one whose ranges the open view is finding."""
    letters = list(setup.values)
    if open_view and len(letters) > 1:
        setup.choose("Unknown", "letter", {_word(k): k for k in letters})
    if open_view and open_view.ranges:
        letters.remove(_unknown(setup))
    for letter in letters:
        now = setup.values[letter]
        setup.offer(Slider(letter, now, _stops(_leaving(letter, setup), now)))
        if letter not in setup.chosen_values:
            setup.remark(_taken_as_zero(setup.form, letter))


def letter_working(view: ForLetter, setup: Setup) -> Working:
    k = _unknown(setup)
    table, now = _leaving(k, setup), setup.values[k]
    if view.ranges:
        found = view.ranges(RangesExplainer(Unknown(table)))
    else:
        stops = _stops(table, now)
        given = _given(table, setup) if has_formulas(table) else None
        found = ValueExplainer(table, (stops[0], stops[-1]), now).working(given)
    return about(found, setup.form, _values_but(k, setup))


def _taken_as_zero(form: PayoffTable, letter: str) -> Text:
    """The letter may be a slip of the finger, such as 6y for 6, so say where it is."""
    view, changed = TableScene(form), TableScene(form.let({letter: Fraction(0)}))
    cells = product(range(len(form.rows)), range(len(form.columns)))
    cell = next(cell for cell in cells if view.entry(cell) != changed.entry(cell))
    return say(
        "The entry at {cell} is {entry}. Until you choose a value, **we take ${k} = 0$**. If you did not "
        "mean to type a letter, correct that entry.",
        cell=view.scene.cell(cell),
        entry=view.entry(cell),
        k=Symbol(letter),
    )


def _word(letter: str) -> str:
    """A choice in a link ignores case, so a capital is written twice."""
    return letter if letter.islower() else letter.lower() * 2


def _unknown(setup: Setup) -> str:
    letters = {_word(k): k for k in setup.values}
    return letters[setup.word("letter", letters)]


def _values_but(letter: str, setup: Setup) -> dict[str, Fraction]:
    return {k: value for k, value in setup.values.items() if k != letter}


def _leaving(letter: str, setup: Setup) -> PayoffTable:
    """The table with every other letter set by its slider."""
    return centred(setup.form.let(_values_but(letter, setup)))


@lru_cache(maxsize=32)
def _changes(table: PayoffTable) -> list[Fraction]:
    found = landmarks(table)
    if not table.column_payoffs and has_formulas(table) and max(table.shape) <= 4:
        found |= {end for regime in regimes(table) for end in regime.interval.ends}
    return sorted(found)


def _stops(table: PayoffTable, now: Fraction) -> tuple[Fraction, ...]:
    """Round numbers, and the values at which something changes, so that the slider can land on a tie."""
    changes = _changes(table)
    low, high = floor(min([Fraction(0), *changes])) - _MARGIN, ceil(max([Fraction(0), *changes])) + _MARGIN
    span = Fraction(low), Fraction(high)
    exactly = changes if len(changes) <= _MOST_STOPS else []
    return tuple(sorted({*ticks(span, min(2 * (high - low), _MOST_STOPS)), *span, *exactly, now}))


def _given(table: PayoffTable, setup: Setup) -> Given | None:
    """The value or probability from which the letter is to be found, if one has been typed."""
    labels = {"v": "the value"}
    subjects: dict[str, tuple[Player | None, int]] = {"v": (None, 0)}
    for player, who, names in zip(Player, table.players, (table.rows, table.columns), strict=True):
        for index, name in enumerate(names):
            word = f"{player.value[0]}{index + 1}"
            labels[word], subjects[word] = f"{who}’s probability of {name}", (player, index)
    chosen = setup.word("given", labels)
    setup.offer(Menu(f"Find {table.letters[0]}, given", "given", labels, chosen, "v"))
    if not (typed := setup.typed("which is", "equals", "such as 3/8", 130)):
        return None
    try:
        number = exact(typed)
    except InputError as error:
        setup.remark(text(str(error)))
        return None
    whose, index = subjects[chosen]
    if whose and not 0 <= number <= 1:
        setup.remark(text("A probability lies between 0 and 1."))
        return None
    return Given(number, whose, index)
