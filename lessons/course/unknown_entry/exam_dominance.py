"""Exam answers about dominance in a table with letters in it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, permutations

from lessons.document.blocks import Text, listed, say
from lessons.document.maths import Maths, Sign, join
from lessons.exam.sheet import Sheet, commas
from lessons.steps.scene import Scene
from solver.game import Player
from solver.methods.dominance import Dominance
from solver.tables.conditions import Condition, at_least

from .exam import Letters
from .ranges import RangesExplainer

Pair = tuple[Player, int, int]  # Whose strategies they are, the better and the worse.


def dominance(sheet: Sheet) -> None:
    """Delete what is always dominated, keeping the letters, and then say what is sometimes dominated."""
    letters = Letters.of(sheet)
    why = letters.why(RangesExplainer.dominance, slice(None))
    chosen = sheet.given.strategies("deleting")
    for pair in _deletions(letters, chosen):
        player, better, worse = pair
        words = say(
            "{claim}, as {comparisons}.",
            claim=_claim(letters, pair),
            comparisons=commas(_comparisons(letters, pair)),
        )
        left = sheet.found.reduction.then(Dominance(player, ((better, Fraction(1)),), worse, ()))
        sheet.found.reduction = left
        words += say("Delete {name}.", name=sheet.scene.name(player, worse))
        sheet.write(words, "B1", why, on_matrix=Scene.after(left).marks())
    if sheet.found.reduction.deletions:
        sheet.write("The reduced game is:", figure=sheet.left.table())
    sometimes = [] if chosen else list(_possible(letters))
    for count, (pair, when) in enumerate(sometimes):
        sheet.write(
            _sometimes(letters, pair, when), "" if count or sheet.found.reduction.deletions else "M1 A1", why
        )
    if not sometimes and not sheet.found.reduction.deletions:
        no_dominance(sheet)


def no_dominance(sheet: Sheet) -> None:
    letters, only = Letters.of(sheet), sheet.given.player()
    why, possible = letters.why(RangesExplainer.dominance, slice(None)), dict(_possible(letters))
    for player in [only] if only else Player:
        if found := [pair for pair in possible if pair[0] is player]:
            for pair in found:
                sheet.write(_sometimes(letters, pair, possible[pair]), "B1" * (pair == found[0]), why)
            continue
        for first, second in combinations(sheet.found.reduction.kept(player), 2):
            wins = (_win(letters, (player, a, b)) for a, b in ((first, second), (second, first)))
            sheet.write(say("{wins}.", wins=listed(wins, "but")), "", why)
        words = sheet.say(
            "So **no {line} dominates another**, {when}.", player, when=letters.when(letters.facts.assumed)
        )
        sheet.write(words, "M1 A1" if only else "B1", why)


def _deletions(letters: Letters, chosen: list[tuple[Player, int]]) -> Iterator[Pair]:
    """The chosen strategies or, if there are none, all that can go. Each must go before the next is found."""
    sheet = letters.sheet

    def certain() -> Iterator[Pair]:
        return (pair for pair, when in _possible(letters) if letters.facts.always(when))

    while not chosen and (pair := next(certain(), None)):
        yield pair
    for player, index in chosen:
        if pair := next((each for each in certain() if each[::2] == (player, index)), None):
            yield pair
        elif index in sheet.found.reduction.kept(player):
            name = sheet.game.strategies(player)[index]
            raise sheet.given.error("deleting", f"{name} is not always dominated at that point.")


def _replies(letters: Letters, player: Player) -> tuple[int, ...]:
    return letters.sheet.found.reduction.kept(player.opponent)


def _possible(letters: Letters) -> Iterator[tuple[Pair, Condition]]:
    """Each dominance that can hold among the strategies left, and when it does."""
    for player in Player:
        for better, worse in permutations(letters.sheet.found.reduction.kept(player), 2):
            if when := letters.facts.dominates(player, better, worse, _replies(letters, player)):
                yield (player, better, worse), when


def _claim(letters: Letters, pair: Pair) -> Text:
    (player, better, worse), scene = pair, letters.sheet.scene
    return scene.say(
        "**{Line} {better} dominates {line} {worse}**",
        player,
        Line=player.value.capitalize(),
        better=scene.name(player, better),
        worse=scene.name(player, worse),
    )


def _sometimes(letters: Letters, pair: Pair, when: Condition) -> Text:
    words = say("{claim} {when}", claim=_claim(letters, pair), when=letters.when(when))
    if rest := letters.facts.assumed.unless(when):
        return say("{words}, and does not {rest}.", words=words, rest=letters.when(rest))
    return say("{words}.", words=words)


def _comparisons(letters: Letters, pair: Pair) -> Iterator[Maths]:
    return (_compared(letters, pair, reply) for reply in _replies(letters, pair[0]))


def _compared(letters: Letters, pair: Pair, reply: int) -> Maths:
    """For a reply against which the first strategy is always at least as good."""
    player, *indices = pair
    first, second = (letters.facts.own[player][index][reply] for index in indices)
    strict = letters.facts.assumed.implies(at_least(first, second, strictly=True))
    signs = (Sign.AT_MOST, Sign.LESS) if letters.flipped(player) else (Sign.AT_LEAST, Sign.GREATER)
    sign = Sign.EQUALS if first == second else signs[strict]
    return join(letters.printed(player, first), sign, letters.printed(player, second))


def _win(letters: Letters, pair: Pair) -> Text:
    """Why the second strategy never dominates the first."""
    (player, first, second), scene = pair, letters.sheet.scene
    own, name = letters.facts.own[player], scene.name(player, first)
    for reply in _replies(letters, player):
        if letters.facts.assumed.implies(at_least(own[first][reply], own[second][reply], strictly=True)):
            against = scene.name(player.opponent, reply)
            words = "{name} is better against {against} ({comparison})"
            return say(words, name=name, against=against, comparison=_compared(letters, pair, reply))
    return say(
        "{name} is better somewhere, as {other} cannot match it in every place at once",
        name=name,
        other=scene.name(player, second),
    )
