"""Two students playing a game for some rounds. The computer plays an optimal mix for one who is missing."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from lessons.classroom.plans.items import Link
from solver import Game, Solution, solve
from solver.game import Cell, Player
from solver.play.sampling import sampler

DEFAULT_ROUNDS, MAX_ROUNDS = 10, 50
WAIT_FOR_ARRIVAL = 4.0  # Seconds before the computer takes an empty place.
WAIT_FOR_MOVE = 20.0  # Seconds before it moves for a student who has gone quiet.


@dataclass(frozen=True)
class Rules:
    game: Game
    solution: Solution
    rounds: int


@lru_cache(maxsize=64)
def rules_at(link: Link) -> Rules:
    typed, game = link.params.get("rounds", ""), link.game
    rounds = int(typed) if typed.isdecimal() and len(typed) < 5 else DEFAULT_ROUNDS
    return Rules(game, solve(game), min(max(rounds, 1), MAX_ROUNDS))


class Round(NamedTuple):
    cell: Cell
    computer: Player | None  # Whose move the computer made.

    def move(self, player: Player) -> int:
        return self.cell[player is Player.COLUMN]


@dataclass(frozen=True)
class Side:
    """A match as one player may see it. The other's move in this round is not here."""

    player: Player
    rounds: tuple[Round, ...]
    chosen: int | None
    wait: float | None  # Seconds until the computer may move for the other player.


@dataclass
class Pair:
    seats: dict[Player, int | None]  # The students' ids.
    rounds: list[Round] = field(default_factory=list)
    first: tuple[Player, int] | None = None  # Who has moved in this round, and how.
    since: float = 0  # When they did.
    away: Player | None = None  # The computer moves for them at once, until they come back.

    def move(
        self, rules: Rules, player: Player, number: int, choice: int, now: float, source: Random
    ) -> None:
        """Play `choice` in round `number`, from 0. A move for another round only shows they are back."""
        if self.away is player:
            self.away = None
        legal = number == len(self.rounds) < rules.rounds and 0 <= choice < len(rules.game.strategies(player))
        if legal and self.first is None:
            self.first, self.since = (player, choice), now
            self.hurry(rules, now, source)
        elif legal and self.first and self.first[0] is not player:
            self._finish(player.cell(choice, self.first[1]), None)

    def hurry(self, rules: Rules, now: float, source: Random) -> None:
        """Let the computer finish the round, if one player has waited long enough for the other."""
        if self.first and self._wait(self.first[0], now) == 0:
            waiting, choice = self.first
            self.away = waiting.opponent
            drawn = sampler(rules.solution.strategy(self.away), source.randrange)()
            self._finish(waiting.cell(choice, drawn), self.away)

    def seen_by(self, player: Player, now: float) -> Side:
        if self.first and self.first[0] is player:
            return Side(player, tuple(self.rounds), self.first[1], self._wait(player, now))
        return Side(player, tuple(self.rounds), None, None)

    def dump(self) -> dict[str, Any]:
        return {
            "rounds": [[*each.cell, each.computer and each.computer.value] for each in self.rounds],
            "first": self.first and [self.first[0].value, self.first[1]],
            "since": self.since,
            "away": self.away and self.away.value,
        }

    @classmethod
    def load(cls, row: int | None, column: int | None, stored: dict[str, Any]) -> Pair:
        first, away = stored["first"], stored["away"]
        return cls(
            {Player.ROW: row, Player.COLUMN: column},
            [Round((i, j), computer and Player(computer)) for i, j, computer in stored["rounds"]],
            first and (Player(first[0]), first[1]),
            stored["since"],
            away and Player(away),
        )

    def _wait(self, waiting: Player, now: float) -> float:
        if self.away is waiting.opponent:
            return 0
        patience = WAIT_FOR_MOVE if self.seats[waiting.opponent] else WAIT_FOR_ARRIVAL
        return max(self.since + patience - now, 0)

    def _finish(self, cell: Cell, computer: Player | None) -> None:
        self.rounds.append(Round(cell, computer))
        self.first = None
