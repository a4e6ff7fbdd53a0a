"""Fictitious play: each player makes the best reply to everything that the other has played so far."""

from dataclasses import dataclass
from fractions import Fraction
from operator import add

from ..algebra import common_denominator
from ..game import Cell, Game, Player

MAX_ROUNDS = 10_000
_STAGES = 200


@dataclass(frozen=True)
class Stage:
    """What the frequencies after some rounds would guarantee, if they were played as mixes."""

    rounds: int
    cell: Cell  # Played in the last of them.
    lower: Fraction  # The row player wins at least this,
    upper: Fraction  # and the column player concedes at most this.


@dataclass(frozen=True)
class Learning:
    stages: tuple[Stage, ...]  # Evenly spaced, and always with the first and the last.
    row_counts: tuple[int, ...]
    column_counts: tuple[int, ...]

    def counts(self, player: Player) -> tuple[int, ...]:
        return self.row_counts if player is Player.ROW else self.column_counts


def fictitious_play(game: Game, rounds: int) -> Learning:
    """Both begin with their first strategy and choose at the same time. A tie goes to the earlier one."""
    scale = common_denominator(entry for row in game.payoffs for entry in row)
    rows = [[int(entry * scale) for entry in row] for row in game.payoffs]
    columns = list(zip(*rows, strict=True))
    row_totals, row_counts = [0] * len(rows), [0] * len(rows)
    column_totals, column_counts = [0] * len(columns), [0] * len(columns)
    stride, stages = -(-rounds // _STAGES), []
    i = j = 0
    for played in range(1, rounds + 1):
        row_counts[i] += 1
        column_counts[j] += 1
        row_totals = list(map(add, row_totals, columns[j]))
        column_totals = list(map(add, column_totals, rows[i]))
        low, high = min(column_totals), max(row_totals)
        if played % stride == 0 or played in (1, rounds):
            stages.append(
                Stage(played, (i, j), Fraction(low, scale * played), Fraction(high, scale * played))
            )
        i, j = row_totals.index(high), column_totals.index(low)
    return Learning(tuple(stages), tuple(row_counts), tuple(column_counts))
