"""Play-safe strategies, saddle points, and the chase that follows when there are none."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from weakref import WeakKeyDictionary

from ..algebra import least, pure
from ..engine.certificate import Solution
from ..game import Cell, Game, Player, Vector


@dataclass(frozen=True)
class Safety:
    """One player's worst cases, in the signs of the printed matrix."""

    player: Player
    worst: Vector  # Row minima, or column maxima.
    worst_at: tuple[tuple[int, ...], ...]  # For each strategy, the replies that bring its worst case.
    level: Fraction  # Maximin, or minimax.
    choices: tuple[int, ...]


@dataclass(frozen=True)
class PlaySafe:
    row: Safety
    column: Safety

    def of(self, player: Player) -> Safety:
        return self.row if player is Player.ROW else self.column

    @property
    def stable(self) -> bool:
        return self.row.level == self.column.level

    @property
    def meetings(self) -> tuple[Cell, ...]:
        """Where the players can end up if both play safe."""
        return tuple(product(self.row.choices, self.column.choices))

    @property
    def saddle_points(self) -> tuple[Cell, ...]:
        return self.meetings if self.stable else ()

    @property
    def solution(self) -> Solution | None:
        """The first saddle point as a solution, if there is one."""
        if not self.stable:
            return None
        row, column = (pure(side.choices[0], len(side.worst)) for side in (self.row, self.column))
        return Solution(self.row.level, row, column)


_found: WeakKeyDictionary[Game, PlaySafe] = WeakKeyDictionary()  # A page asks several times over.


def play_safe(game: Game) -> PlaySafe:
    """Find each player's worst cases and play-safe choices.

    >>> safe = play_safe(Game([[4, 2], [3, 1]]))
    >>> print(safe.row.level, safe.column.level, safe.saddle_points)
    2 2 ((0, 1),)
    """
    if (found := _found.get(game)) is None:
        found = _found[game] = PlaySafe(_safety(game, Player.ROW), _safety(game, Player.COLUMN))
    return found


def _safety(game: Game, player: Player) -> Safety:
    worst, worst_at = zip(*(least(line, player.sign) for line in game.lines(player)), strict=True)
    return Safety(player, worst, worst_at, *least(worst, -player.sign))


@dataclass(frozen=True)
class Switch:
    """`player` does strictly better by moving from `start` to `end`, a best reply."""

    player: Player
    start: Cell
    end: Cell


def chase(game: Game, start: Cell | None = None) -> tuple[Switch, ...]:
    """From `start`, or else from the play-safe choices, whoever can gain switches.

    The last switch ends at a saddle point, or where an earlier one started. Empty if it starts at a
    saddle point, as the play-safe choices of a stable game do.
    """
    safe = play_safe(game)
    cell = start or (safe.row.choices[0], safe.column.choices[0])
    switches: list[Switch] = []
    while cell not in safe.saddle_points and all(switch.start != cell for switch in switches):
        i, j = cell
        if i in safe.column.worst_at[j]:
            switch = Switch(Player.COLUMN, cell, (i, safe.row.worst_at[i][0]))
        else:
            switch = Switch(Player.ROW, cell, (safe.column.worst_at[j][0], j))
        switches.append(switch)
        cell = switch.end
    return tuple(switches)
