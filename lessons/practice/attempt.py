"""One student's work on one question. Only their moves are stored; the marking is replayed from those."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from .marking import Outcome, Verdict, mark
from .question import Earlier, Question

MAX_MOVES = 60


class Action(Enum):
    CHECK = "check"
    HELP = "help"  # The next of: a hint, a second hint, the answer to the part.
    WORKING = "working"


@dataclass(frozen=True)
class Move:
    action: Action
    part: int = 0
    typed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Standing:
    """The student's progress on one part."""

    typed: tuple[str, ...] = ()
    verdict: Verdict | None = None  # On what was typed last.
    counted: Verdict | None = None  # On the last answer that was an attempt.
    earned: int | None = None  # The marks for the first attempt, as on paper.
    hints: int = 0
    shown: bool = False

    @property
    def right(self) -> bool:
        return self.counted is not None and self.counted.outcome is Outcome.RIGHT

    @property
    def closed(self) -> bool:
        return self.right or self.shown


@dataclass(frozen=True)
class Attempt:
    question: Question
    standings: tuple[Standing, ...]
    moves: tuple[Move, ...] = ()  # Those that still matter.
    working: bool = False  # The worked solution has been asked for.

    @classmethod
    def of(cls, question: Question, moves: tuple[Move, ...] = ()) -> Attempt:
        attempt = cls(question, (Standing(),) * len(question.parts))
        for move in moves:
            attempt = attempt.after(move)
        return attempt

    @property
    def earned(self) -> int:
        return sum(standing.earned or 0 for standing in self.standings)

    @property
    def out_of(self) -> int:
        """The marks for the parts that have been attempted or given up."""
        pairs = zip(self.question.parts, self.standings, strict=True)
        return sum(part.marks for part, standing in pairs if standing.earned is not None)

    @property
    def finished(self) -> bool:
        return self.out_of == self.question.marks

    def earlier(self, index: int) -> Earlier:
        given, wrong = {}, {}
        for part, standing in zip(self.question.parts[:index], self.standings, strict=False):
            if standing.shown:
                given[part.key] = part.scheme.answer
            elif standing.counted:
                given[part.key] = standing.counted.answer
                if not standing.right:
                    wrong[part.key] = standing.counted.answer
        return Earlier(given, wrong)

    def after(self, move: Move) -> Attempt:
        """The attempt after one more move. An impossible move, as from damaged storage, is ignored."""
        if self.working or not 0 <= move.part < len(self.standings):
            return self
        if move.action is Action.WORKING:
            standings = tuple(each if each.closed else _given_up(each) for each in self.standings)
            return Attempt(self.question, standings, (*self.moves, move), working=True)
        part, standing, moves = self.question.parts[move.part], self.standings[move.part], list(self.moves)
        if standing.closed or (move.action is Action.CHECK and len(move.typed) != len(part.boxes)):
            return self
        if move.action is Action.HELP:
            more = standing.hints < len(part.hints)
            standing = replace(standing, hints=standing.hints + 1) if more else _given_up(standing)
        else:
            checks = [k for k, old in enumerate(moves) if (old.action, old.part) == (move.action, move.part)]
            idle = standing.verdict is not None and not standing.verdict.outcome.counts
            if idle or (len(moves) >= MAX_MOVES and len(checks) > 1):
                del moves[checks[-1]]
            standing = _marked(standing, move, mark(part, move.typed, self.earlier(move.part)))
        standings = (*self.standings[: move.part], standing, *self.standings[move.part + 1 :])
        return Attempt(self.question, standings, (*moves, move))


def _marked(standing: Standing, move: Move, verdict: Verdict) -> Standing:
    standing = replace(standing, typed=move.typed, verdict=verdict)
    if not verdict.outcome.counts:
        return standing
    return replace(
        standing, counted=verdict, earned=verdict.marks if standing.earned is None else standing.earned
    )


def _given_up(standing: Standing) -> Standing:
    return replace(standing, shown=True, earned=standing.earned or 0)
