"""Converting a table of points to a zero-sum game. Any positive multiple of the model answer is right."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from lessons.document.blocks import Text, text
from lessons.practice.asked_game import AskedGame
from lessons.practice.marking import differences, faults_in
from lessons.practice.question import Answer, Earlier, Part
from solver import Game

from .matrix import BUILT, built_part, flat, folded


def converted_parts(
    case: AskedGame, hints: tuple[Text, Text], later: Callable[[AskedGame], Sequence[Part]]
) -> list[Part]:
    """The part that asks for `case`'s matrix, then the `later` parts, which use the student's multiple.

    After a wrong conversion, they also follow through from the student's own matrix.
    """
    game, answer = case.game, flat(case.game.payoffs)
    # One sheet of graph paper serves every multiple. Taking differences doubles the entries.
    case = replace(case, drawn_to_fit=(*answer, *(2 * entry for entry in answer)))

    def multiple(given: Answer) -> Fraction:
        """The one that most of the entries share, or else 1."""
        ratios = Counter(x / y for x, y in zip(given, answer, strict=True) if x * y > 0)
        return next(
            (k for k, count in ratios.most_common(1) if 2 * count > sum(map(bool, answer))), Fraction(1)
        )

    def faults(given: Answer, _: Earlier) -> tuple[int, ...]:
        times = multiple(given)
        return differences(given, tuple(times * entry for entry in answer))

    def why(given: Answer, earlier: Earlier) -> Text:
        if any(first.scheme.slips(given, earlier)):
            return Text()
        return text("Take half the total off each score, or take one player’s score from the other’s.")

    @lru_cache(maxsize=4)
    def parts_on(entries: Answer) -> Sequence[Part]:
        payoffs = folded(entries, len(game.columns))
        return later(replace(case, game=Game(payoffs, game.rows, game.columns, game.players)))

    def following(index: int, part: Part) -> Part:
        def adapt(earlier: Earlier) -> Part:
            times = multiple(earlier.given[BUILT]) if BUILT in earlier.given.keys() - earlier.shown else 1
            true = part if times == 1 else parts_on(tuple(times * entry for entry in answer))[index]
            if BUILT not in earlier.wrong:
                return true
            own = [each for each in parts_on(earlier.wrong[BUILT]) if _asks_the_same(each, part)]
            return _also_following(true.after(earlier), own[0].after(earlier)) if own else true

        return replace(part, adapt=adapt)

    ask = case.say("Convert the table to a zero-sum game, and write its pay-off matrix for {who}.")
    first = built_part(case, ask, hints, 2)
    scheme = replace(
        first.scheme,
        faults=faults,
        why=why,
        cells=lambda given, wrong: [divmod(k, len(game.columns)) for k in wrong],
    )
    written = (case.scene.table(), text("Any positive multiple of this matrix is right too."))
    return [
        replace(first, scheme=scheme, written=written),
        *(following(index, part) for index, part in enumerate(later(case))),
    ]


def _asks_the_same(one: Part, other: Part) -> bool:
    return one.key == other.key and [box.label for box in one.boxes] == [box.label for box in other.boxes]


def _also_following(part: Part, own: Part) -> Part:
    """`part`, with follow-through marks for whatever earns the marks of `own`."""

    def follows(given: Answer, earlier: Earlier) -> bool:
        return (
            not faults_in(own.scheme, given, earlier)
            or own.scheme.follows(given, earlier)
            or part.scheme.follows(given, earlier)
        )

    return replace(part, scheme=replace(part.scheme, follows=follows), adapt=lambda earlier: None)
