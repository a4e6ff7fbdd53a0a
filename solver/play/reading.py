"""Whether a run of moves had a habit in it that an opponent could have used."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..algebra import against_columns
from ..engine.certificate import Solution
from ..game import Game
from .score import Tally, bands

MEMORIES = (0, 1, 2)
_MIN_GUESSES = 4


@dataclass(frozen=True)
class Reading:
    """How the row player would have done against a reader who guesses from their last `memory` moves."""

    memory: int
    guesses: int  # The rounds in which the reader had seen those moves before.
    average: Fraction  # The row player's, in those rounds.


def read(game: Game, solution: Solution, moves: Sequence[int]) -> Reading | None:
    """The simplest reader who holds the row player below the value by more than luck explains, if any does.

    A reader knows only the earlier rounds. It plays the best reply to whatever has followed the row player's
    latest moves before. With a memory of 0, that is the best reply to their frequencies so far.
    """
    for memory in MEMORIES:
        followed: defaultdict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        tally = Tally(game)
        for k in range(memory, len(moves)):
            seen = followed[tuple(moves[k - memory : k])]
            if seen:
                counts = tuple(Fraction(seen[i]) for i in range(len(game.rows)))
                totals = against_columns(counts, game.payoffs)
                tally.add([(moves[k], totals.index(min(totals)))])
            seen[moves[k]] += 1
        score = tally.score
        if score.rounds >= _MIN_GUESSES:
            (luck,) = bands(game, solution.row_strategy, None, [score])
            if score.average < solution.value - luck.reach:
                return Reading(memory, score.rounds, score.average)
    return None
