"""Games in progress against the computer, and whole matches simulated at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from solver import Game, solve
from solver.game import Cell, Player, Vector
from solver.play.counters import Rules
from solver.play.score import Band, Score, Tally, bands

from .opponents import KINDS, MYSTERY, Child, Learner, Mixer, Opponent, OpponentKind, mystery, take_counters

MAX_SIMULATED = 100_000
MAX_PLAYED = 2000  # Rounds in a match by hand.
_RECENT = 8


class Match:
    """The visitor plays `player`. Moves and amounts are kept from their side, as if they had the rows."""

    def __init__(
        self, game: Game, player: Player, against: str, source: Random, lot: int | None = None
    ) -> None:
        self.payoffs, self.player, self.against = game.payoffs, player, against
        self.lot = source.getrandbits(30) if lot is None else lot  # It decides only who the mystery is.
        self.solution = solve(game).seen_by(player)
        self.tally = Tally(game.seen_by(player))
        self.played: list[Cell] = []
        self.guess: OpponentKind | None = None
        self.debriefed = False
        theirs = game.seen_by(player.opponent)
        if against == MYSTERY:
            self.kind, self._opponent = mystery(theirs, source, self.lot)
        else:
            self.kind, self._opponent = KINDS[against], KINDS[against].make(theirs, source)
        self._sealed = self._opponent.choose()  # Always chosen before the visitor's move arrives.

    @property
    def recent(self) -> list[Cell]:
        return self.played[-_RECENT:]

    @property
    def over(self) -> bool:
        return len(self.played) >= MAX_PLAYED

    def play(self, move: int) -> None:
        if self.over:
            return
        self.played.append((move, self._sealed))
        self.tally.add(self.played[-1:])
        self._opponent.observe(self._sealed, move)
        self._sealed = self._opponent.choose()

    def resume(self, rounds: Sequence[Cell]) -> None:
        """Take a new match to where it stood after these rounds."""
        self.played = list(rounds)
        self.tally.add(rounds)
        theirs = [(answer, move) for move, answer in rounds]
        if isinstance(self._opponent, Child):
            self._opponent.resume(theirs)
        else:
            for own, other in theirs:
                self._opponent.observe(own, other)
        self._sealed = self._opponent.choose()


def rounds_between(row: Opponent, column: Opponent, rounds: int) -> Iterator[Cell]:
    for _ in range(rounds):
        i, j = row.choose(), column.choose()
        row.observe(i, j)
        column.observe(j, i)
        yield i, j


@dataclass(frozen=True)
class Simulation:
    """A simulated match, recorded from the side of the player whose mix is being tested."""

    mix: Vector
    rival: Vector | None  # None for the learner.
    history: tuple[Score, ...]
    bands: tuple[Band, ...]


def simulate(
    game: Game, player: Player, mix: Vector, rival: Vector | None, rounds: int, source: Random
) -> Simulation:
    own = game.seen_by(player)
    opponent = Learner(game.seen_by(player.opponent), source) if rival is None else Mixer(rival, source)
    tally = Tally(own)
    tally.add(rounds_between(Mixer(mix, source), opponent, rounds))
    return Simulation(mix, rival, tally.history, bands(own, mix, rival, tally.history))


@dataclass(frozen=True)
class Turn:
    yours: bool
    pile: int  # Before the move.
    take: int


@dataclass(frozen=True)
class MatchSetup:
    rules: Rules
    pile: int
    you_start: bool
    fallible: bool


class CountersMatch:
    """A game of counters against the computer, which replies at once, so it is always the visitor's turn."""

    def __init__(self, setup: MatchSetup, source: Random, takes: Sequence[int] = ()) -> None:
        """`takes` are the moves already made, by both sides."""
        self.setup, self.left, self._source = setup, setup.pile, source
        self.turns: list[Turn] = []
        for number, take in enumerate(takes):
            self._take(setup.you_start == (number % 2 == 0), take)
        if setup.you_start != (len(takes) % 2 == 0):
            self._answer()

    @property
    def won(self) -> bool | None:
        """Whether the visitor won. None until the end."""
        return None if self.left else self.turns[-1].yours == self.setup.rules.last_wins

    def play(self, take: int) -> None:
        """A move that the rules do not allow is ignored."""
        if take in self.setup.rules.takes(self.left):
            self._take(True, take)
            self._answer()

    def _answer(self) -> None:
        if self.left:
            setup = self.setup
            self._take(False, take_counters(setup.rules, self.left, self._source, fallible=setup.fallible))

    def _take(self, yours: bool, take: int) -> None:
        self.turns.append(Turn(yours, self.left, take))
        self.left -= take
