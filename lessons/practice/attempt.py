"""One student's work on one question. Only their moves are stored; the marking is replayed from those."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from solver.game import Cell

from .marking import Outcome, Verdict, mark
from .question import Answer, Earlier, Part, Question

MAX_MOVES = 60


class Action(Enum):
    CHECK = "check"
    HELP = "help"  # The next of: a hint, a second hint, the answer to the part.
    AWARD = "award"  # The student marks their own explanation. `typed` has "yes" for each point made.
    WORKING = "working"


@dataclass(frozen=True)
class Move:
    action: Action
    part: int = 0
    typed: tuple[str, ...] = ()
    unbound: bool = False  # Stored before answers had to keep to the student's own shift, so it need not.


@dataclass(frozen=True)
class Standing:
    """The student's progress on one part."""

    typed: tuple[str, ...] = ()
    verdict: Verdict | None = None  # On what was typed last.
    counted: Verdict | None = None  # On the last answer that was an attempt.
    earned: int | None = None  # The marks for the first attempt, as on paper.
    hints: int = 0
    shown: bool = False
    written: bool = False  # An explanation has been handed in, so its marking points may be shown.
    made: tuple[int, ...] = ()  # The marking points that the student says it makes.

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
        return self._tally(self_marked=False)[0]

    @property
    def out_of(self) -> int:
        """The marks for the parts that have been attempted or given up, apart from written explanations."""
        return self._tally(self_marked=False)[1]

    @property
    def self_marked(self) -> tuple[int, int]:
        """What the student gave their own explanations, and out of how many."""
        return self._tally(self_marked=True)

    def _tally(self, *, self_marked: bool) -> tuple[int, int]:
        marks = [
            (standing.earned, part.marks)
            for part, standing in zip(self.question.parts, self.standings, strict=True)
            if standing.earned is not None and bool(part.points) == self_marked
        ]
        return sum(earned for earned, _ in marks), sum(out_of for _, out_of in marks)

    @property
    def finished(self) -> bool:
        return all(standing.earned is not None for standing in self.for_marks.values())

    @property
    def for_marks(self) -> dict[int, Standing]:
        """By place, leaving out any rough work."""
        return {k: each for k, each in enumerate(self.standings) if self.question.parts[k].marks}

    @property
    def latest(self) -> int | None:
        """The part that was checked last."""
        return next((move.part for move in reversed(self.moves) if move.action is Action.CHECK), None)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The entries of the table that the latest answer went wrong on."""
        standing = Standing() if self.latest is None else self.standings[self.latest]
        verdict = None if standing.closed else standing.verdict
        return verdict.cells if verdict else ()

    def part(self, index: int) -> Part:
        """A part as it applies after the student's earlier answers."""
        return self.question.parts[index].after(self.earlier(index))

    def earlier(self, index: int) -> Earlier:
        given: dict[str, Answer] = {}
        wrong: dict[str, Answer] = {}
        shown = frozenset[str]()
        for part, standing in zip(self.question.parts[:index], self.standings, strict=False):
            if standing.shown:
                given[part.key] = part.after(Earlier(given, wrong, shown)).scheme.answer
                shown |= {part.key}
            elif standing.counted:
                given[part.key] = standing.counted.answer
                if not standing.right:
                    wrong[part.key] = standing.counted.answer
        return Earlier(given, wrong, shown)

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
        if standing.written != (move.action is Action.AWARD):
            return self
        if move.action is Action.AWARD:
            made = tuple(k for k, ticked in enumerate(move.typed[: len(part.points)]) if ticked)
            standing = replace(standing, made=made, earned=len(made), shown=True)
        elif move.action is Action.HELP:
            more = standing.hints < len(part.hints)
            standing = replace(standing, hints=standing.hints + 1) if more else _given_up(standing)
        elif part.points and move.typed[0].strip():
            standing = replace(standing, typed=move.typed, verdict=None, written=True)
        else:
            checks = [k for k, old in enumerate(moves) if (old.action, old.part) == (move.action, move.part)]
            idle = standing.verdict is not None and not standing.verdict.outcome.counts
            if idle or (len(moves) >= MAX_MOVES and len(checks) > 1):
                del moves[checks[-1]]
            standing = _marked(standing, move, _verdict(part, move, self.earlier(move.part)))
        standings = (*self.standings[: move.part], standing, *self.standings[move.part + 1 :])
        return Attempt(self.question, standings, (*moves, move))


def _verdict(part: Part, move: Move, earlier: Earlier) -> Verdict:
    verdict = mark(part, move.typed, earlier)
    if move.unbound and verdict.marks < part.marks:  # An answer that was shown binds nobody.
        freed = mark(part, move.typed, replace(earlier, shown=frozenset(earlier.given)))
        return freed if freed.marks > verdict.marks else verdict
    return verdict


def _marked(standing: Standing, move: Move, verdict: Verdict) -> Standing:
    standing = replace(standing, typed=move.typed, verdict=verdict)
    if not verdict.outcome.counts:
        return standing
    return replace(
        standing, counted=verdict, earned=verdict.marks if standing.earned is None else standing.earned
    )


def _given_up(standing: Standing) -> Standing:
    return replace(standing, shown=True, earned=standing.earned or 0)
