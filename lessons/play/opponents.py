"""The computer's ways of playing. Each takes its random source as an argument.

An opponent is given the game from its own side, so it chooses a row and wins the entries. `choose` is told
nothing, so it cannot depend on the current move: it hears of a round only afterwards, through `observe`.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import takewhile
from random import Random
from typing import Protocol

from solver import Game, solve
from solver.game import Cell, Vector
from solver.play.best_reply import best_row
from solver.play.counters import Rules, guessing, positions
from solver.play.sampling import sampler


class Opponent(Protocol):
    def choose(self) -> int: ...

    def observe(self, own: int, other: int) -> None: ...


class Mixer:
    """Draws every move afresh from one mix."""

    def __init__(self, mix: Vector, source: Random) -> None:
        self._draw = sampler(mix, source.randrange)

    def choose(self) -> int:
        return self._draw()

    def observe(self, own: int, other: int) -> None:
        pass


def optimal(game: Game, source: Random) -> Mixer:
    return Mixer(solve(game).row_strategy, source)


class Child:
    """Always plays its favourite. After a run of bad rounds it switches to the answer to the last of them."""

    PATIENCE = (6, 12)

    def __init__(self, game: Game, source: Random, favourite: int = 0) -> None:
        self._game, self._value, self._source = game, solve(game).value, source
        self._favourite, self._patience = favourite, source.randint(*self.PATIENCE)

    def choose(self) -> int:
        return self._favourite

    def observe(self, own: int, other: int) -> None:
        self._patience -= self._game.payoffs[own][other] < self._value
        if not self._patience:
            self._favourite = best_row(self._game, other)
            self._patience = self._source.randint(*self.PATIENCE)

    def resume(self, rounds: Sequence[Cell]) -> None:
        """Carry on after these rounds, each (its move, the other's), with a patience that fits them."""
        *earlier, last = rounds
        self._favourite = last[0]
        run = takewhile(lambda cell: cell[0] == self._favourite, reversed(earlier))
        bad = sum(self._game.payoffs[own][other] < self._value for own, other in run)
        self._patience = self._source.randint(*(max(limit - bad, 1) for limit in self.PATIENCE))
        self.observe(*last)


class _Hunch:
    """One idea of what the other player's move depends on, and how well acting on it would have paid."""

    _SITUATIONS = 100  # Remembered at once, so that a long match takes no more room than a short one.
    _FADING = 0.9

    def __init__(self, depth: int, both: bool) -> None:
        self._depth, self._both = depth, both
        self._gains: dict[tuple[int, ...], list[float]] = {}  # What each row would have won there.
        self._situation: tuple[int, ...] = ()
        self.advice: int | None = None
        self.record = 0.0

    def learn(self, gains: list[float], own: int, moves: tuple[int, ...]) -> None:
        """`gains` and `own` are for the round just played, which is the last of the other's `moves`."""
        fading = self._FADING
        self.record = fading * self.record + (0 if self.advice is None else gains[self.advice])
        if before := self._gains.pop(self._situation, None):
            gains = [fading * old + new for old, new in zip(before, gains, strict=True)]
        self._gains[self._situation] = gains
        if len(self._gains) > self._SITUATIONS:
            del self._gains[next(iter(self._gains))]
        self._situation = (own,) * self._both + moves[-self._depth :] if self._depth else ()
        known = self._gains.get(self._situation)
        self.advice = known.index(max(known)) if known else None


class Learner:
    """Predicts the other player by the pattern that has paid best lately, or else plays the optimal mix.

    It uses floats only to choose its moves, and none of them is reported.
    """

    # The other's favourite; what follows their last 1, 2, 3 or 6 moves; what follows the last round.
    _HUNCHES = ((0, False), (1, False), (2, False), (3, False), (6, False), (1, True))

    def __init__(self, game: Game, source: Random) -> None:
        solution = solve(game)
        size = max(abs(entry - solution.value) for row in game.payoffs for entry in row) or 1
        self._gains = [
            [float((entry - solution.value) / size) for entry in column]
            for column in zip(*game.payoffs, strict=True)
        ]
        self._safe = Mixer(solution.row_strategy, source)
        self._hunches = [_Hunch(depth, both) for depth, both in self._HUNCHES]
        self._moves: deque[int] = deque(maxlen=max(depth for depth, _ in self._HUNCHES))

    def choose(self) -> int:
        advice, best = None, 0.0
        for hunch in self._hunches:
            if hunch.advice is not None and hunch.record > best:
                advice, best = hunch.advice, hunch.record
        return self._safe.choose() if advice is None else advice

    def observe(self, own: int, other: int) -> None:
        self._moves.append(other)
        moves = tuple(self._moves)
        for hunch in self._hunches:
            hunch.learn(self._gains[other], own, moves)


@dataclass(frozen=True)
class OpponentKind:
    key: str  # Links may name it, so it never changes.
    label: str
    title: str
    habit: str
    giveaway: str
    make: Callable[[Game, Random], Opponent]


KINDS = {
    kind.key: kind
    for kind in (
        OpponentKind(
            "learner",
            "Learner",
            "the learner",
            "It looks for patterns in your past moves, and punishes any that it finds.",
            "Repeat a move or a cycle, and it soon has the answer every time.",
            Learner,
        ),
        OpponentKind(
            "optimal",
            "Optimal",
            "the optimal mix",
            "It chooses at random, using its optimal mix. In the long run you cannot beat the value.",
            "It takes no notice of you, and plays each move about as often as its optimal mix says.",
            optimal,
        ),
        OpponentKind(
            "child",
            "Child",
            "the child",
            "It always plays its favourite, but may change its mind if you keep winning.",
            "It repeats one move for round after round, until it has been beaten several times.",
            Child,
        ),
    )
}
MYSTERY = "mystery"


def mystery(game: Game, source: Random, lot: int) -> tuple[OpponentKind, Opponent]:
    """The opponent that the random number `lot` picks. If it is the child, its favourite move is random."""
    kind = list(KINDS.values())[sha256(str(lot).encode()).digest()[0] % len(KINDS)]
    if kind.make is Child:
        return kind, Child(game, source, source.randrange(len(game.rows)))
    return kind, kind.make(game, source)


def take_counters(rules: Rules, pile: int, source: Random, *, fallible: bool) -> int:
    """A winning move, unless there is none or a fallible player guesses: then any move at random."""
    guess = guessing(pile)
    guesses = fallible and source.randrange(guess.denominator) < guess.numerator
    return source.choice((not guesses and positions(rules, pile)[pile].winning_takes) or rules.takes(pile))
