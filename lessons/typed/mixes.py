"""A mix as someone types it: `1/2, 1/4, 1/4`, `50% 25% 25%`, `2:1:1`, a strategy's name, or a word."""

import re
from fractions import Fraction

from solver import Game, InputError, solve
from solver.algebra import common_denominator, pure
from solver.entries import MAX_DIGITS, exact, spell
from solver.game import Player, Vector

OPTIMAL, EQUAL = "optimal", "equal"
_MAX_LENGTH = 2000


def read_mix(typed: str, game: Game, player: Player) -> Vector:
    """Read one of `player`'s mixes. “optimal” and “equal” take priority over a strategy with that name."""
    names, words = game.strategies(player), " ".join(typed[:_MAX_LENGTH].split())
    if words.lower() == OPTIMAL:
        return solve(game).strategy(player)
    if words.lower() == EQUAL:
        return (Fraction(1, len(names)),) * len(names)
    for spelling in (str, str.casefold):
        if spelling(words) in (known := list(map(spelling, names))):
            return pure(known.index(spelling(words)), len(names))
    pieces = _pieces(words)
    if words[:1].isalpha() and not re.search("[:;/%]", words):
        raise InputError(
            f"{game.name(player)} has no strategy called “{words[:60]}”. "
            "Choose one, or type a probability for each."
        )
    if len(pieces) != len(names):
        wanted = "one strategy" if len(names) == 1 else f"{len(names)} strategies"
        raise InputError(
            f"{game.name(player)} has {wanted}, and each needs a probability, as in "
            f"{write_mix(read_mix(EQUAL, game, player), ', ')}. This list has {len(pieces)}."
        )
    weights = tuple(map(_weight, pieces, names))
    if common_denominator(weights) > 10 ** (2 * MAX_DIGITS):
        raise InputError("These fractions are too long to work with. Round them.")
    total = sum(weights, Fraction(0))
    if total == 0 or (total != 1 and ":" not in words):
        raise InputError(
            f"The probabilities add up to {spell(total)}, not 1. Use exact fractions such as 1/3, "
            "or write a ratio with colons, such as 2:1."
        )
    return tuple(weight / total for weight in weights)


def write_mix(mix: Vector, comma: str = ",") -> str:
    return comma.join(map(spell, mix))


def write_choice(game: Game, player: Player, index: int) -> str:
    """Text for always playing one strategy: its name, or its probabilities if the name would be misread."""
    name, mix = game.strategies(player)[index], pure(index, len(game.strategies(player)))
    plain = name.lower() not in (OPTIMAL, EQUAL) and game.strategies(player).index(name) == index
    return name if plain and name == " ".join(name.split()) else write_mix(mix)


def _pieces(words: str) -> list[str]:
    if re.fullmatch(r"[(\[].*[)\]]", words):
        words = words[1:-1]
    words = words.strip(" ,;")
    if not re.search("[,;:]", words):
        return re.sub(r" ?/ ?", "/", words).replace(" %", "%").split()
    return re.split(next(mark for mark in ":;," if mark in words), words)


def _weight(piece: str, name: str) -> Fraction:
    if not piece.strip():
        raise InputError(f"The probability of {name} is missing. Type 0 if it is never played.")
    try:
        weight = exact(piece)
    except InputError as error:
        raise InputError(f"The probability of {name}: {error}") from None
    if weight < 0:
        raise InputError(f"The probability of {name} is {spell(weight)}, but it cannot be negative.")
    return weight
