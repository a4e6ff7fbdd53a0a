"""Converting a table of points to a zero-sum game. Any positive multiple of the model answer is right."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from lessons.document.blocks import Text, text
from lessons.practice.asked_game import AskedGame
from lessons.practice.marking import differences
from lessons.practice.question import Answer, Earlier, Part
from solver import Game

from .matrix import BUILT, built_part, flat


def converted_parts(
    case: AskedGame, hints: tuple[Text, Text], later: Callable[[AskedGame], Sequence[Part]]
) -> list[Part]:
    """The part that asks for `case`'s matrix, then the `later` parts, which use the student's multiple."""
    game, answer = case.game, flat(case.game.payoffs)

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
    def scaled(times: Fraction) -> Sequence[Part]:
        payoffs = [[times * entry for entry in row] for row in game.payoffs]
        return later(AskedGame(Game(payoffs, game.rows, game.columns, game.players), case.board))

    def following(index: int, part: Part) -> Part:
        def adapt(earlier: Earlier) -> Part:
            times = multiple(earlier.given[BUILT]) if BUILT in earlier.given.keys() - earlier.shown else 1
            return part if times == 1 else scaled(times)[index]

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
