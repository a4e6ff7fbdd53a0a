"""Reading what a question says about its letters, such as `k is an integer, k < 5, R1 is play-safe`."""

import re
from itertools import pairwise

from lessons.document.blocks import Text, listed, say, text
from lessons.document.maths import Sign, Symbol, join
from lessons.formats.cells import read_cell
from lessons.steps.table_scene import TableScene
from solver import InputError
from solver.table import Amount, Linear
from solver.tables.conditions import Condition, Inequality, at_least
from solver.tables.lettered import Lettered

from .details import Details

_RELATIONS = {"≤": "<=", "⩽": "<=", "=<": "<=", "≥": ">=", "⩾": ">=", "=>": ">=", "≠": "!="}
_RELATION = re.compile("(<=|>=|=<|=>|!=|[<>=≤≥⩽⩾≠])")
_KIND = re.compile(
    r"([A-Za-z]) +(?:is +)?(?:an? +)?(positive|negative|non-negative)? *(integer|whole number|whole)?"
)
_SIGNS = {"positive": "> 0", "negative": "< 0", "non-negative": ">= 0"}
_PLAY_SAFE = re.compile(r"(?i)(.+?) +(?:is +)?(a +)?(?:the +)?(?:only +)?play[- ]?safe(?: +\w+)?")
_STABLE = re.compile(r"(?i)(?:the game is +)?(not +|un)?stable")


def relation(typed: str) -> tuple[list[str], list[Sign]]:
    """The sides of an equation or a chain of inequalities, and the signs between them."""
    pieces = _RELATION.split(typed)
    return pieces[::2], [Sign(_RELATIONS.get(sign, sign)) for sign in pieces[1::2]]


def read_assumptions(view: TableScene, given: Details) -> tuple[Condition, Text]:
    """What is assumed, and the same as a list in words.

    “R1 is play-safe” means that no other row is. “R1 is a play-safe strategy” allows a tie.
    """
    items = [item.strip(" .") for item in re.split(r"[,;]|\band\b", given["assume"]) if item.strip(" .")]
    kinds = {item: found for item in items if (found := _KIND.fullmatch(item)) and any(found.groups()[1:])}
    integers = [found[1] for found in kinds.values() if found[3]]
    _check_letters(view, given, integers)
    assumed = Condition(integers=frozenset(integers))
    said = [say("{k} is an integer", k=Symbol(letter)) for letter in integers]
    for item in items:
        if kind := kinds.get(item):
            if not kind[2]:
                continue
            item = f"{kind[1]} {_SIGNS[kind[2]]}"
        assumed, words = _with(view, given, assumed, item)
        said.append(words)
    if not assumed:
        raise given.error("assume", "No values of the letters fit all of that.")
    return assumed, listed(said) if said else Text()


def _with(view: TableScene, given: Details, assumed: Condition, item: str) -> tuple[Condition, Text]:
    facts = Lettered(view.form, assumed)
    if found := _PLAY_SAFE.fullmatch(item):
        player, index = given.strategy("assume", found[1])
        which = "a play-safe strategy for {who}" if found[2] else "{who}’s only play-safe strategy"
        words = view.scene.say("{name} is " + which, player, name=view.scene.name(player, index))
        return facts.play_safe(player, index, alone=not found[2]), words
    if found := _STABLE.fullmatch(item):
        words = text("the game is " + "not " * bool(found[1]) + "stable")
        return assumed.unless(facts.stable) if found[1] else facts.stable, words
    typed, signs = relation(item)
    if not signs:
        raise given.error("assume", f"“{item[:40]}” is not like k < 5, k integer or R1 play-safe.")
    sides = [_amount(view, given, side) for side in typed]
    for sign, (left, right) in zip(signs, pairwise(sides), strict=True):
        assumed = assumed.given_one_of(_alternatives(left, sign, right))
    written = [
        piece for sign, side in zip(signs, sides[1:], strict=True) for piece in (sign, view.amount(side))
    ]
    return assumed, text(join(view.amount(sides[0]), *written))


def _alternatives(left: Amount, sign: Sign, right: Amount) -> list[list[Inequality]]:
    return {
        Sign.AT_LEAST: [[at_least(left, right)]],
        Sign.AT_MOST: [[at_least(right, left)]],
        Sign.GREATER: [[at_least(left, right, strictly=True)]],
        Sign.LESS: [[at_least(right, left, strictly=True)]],
        Sign.EQUALS: [[at_least(left, right), at_least(right, left)]],
        Sign.UNEQUAL: [[at_least(right, left, strictly=True)], [at_least(left, right, strictly=True)]],
    }[sign]


def _amount(view: TableScene, given: Details, typed: str) -> Amount:
    if not typed.strip():
        raise given.error("assume", "An inequality needs something on each side.")
    try:
        amount = read_cell(typed.strip())
    except InputError as error:
        raise given.error("assume", error) from None
    assert not isinstance(amount, tuple)  # A pair has a comma, and commas part the items.
    _check_letters(view, given, [letter for letter, _ in amount.terms] if isinstance(amount, Linear) else [])
    return amount


def _check_letters(view: TableScene, given: Details, letters: list[str]) -> None:
    for letter in letters:
        if letter not in view.form.letters:
            raise given.error("assume", f"The table has no letter {letter}.")
