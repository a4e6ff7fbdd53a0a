"""The sheet that tasks write on. It remembers what earlier parts found, so that later ones can use it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from lessons.boards import Board
from lessons.document.blocks import Inline, Marks, Plot, Table, Text, text
from lessons.document.maths import Maths
from lessons.steps.scene import ROW, Scene
from lessons.steps.table_scene import TableScene
from solver import Game
from solver.cached import cached_property
from solver.engine.certificate import Solution
from solver.game import Player
from solver.methods.dominance import Reduction, reduce
from solver.methods.graphical import graph_players
from solver.route import MAX_WORKING
from solver.table import PayoffTable, centred, negated, score, sharing
from solver.tables.pairs import Pairs

from .details import Details
from .notation import Notation, Thing
from .records import ExamQuestion, Line, Why

if TYPE_CHECKING:
    from lessons.course.linear_programming.choices import ProgrammeChoices

_MIXTURE = ("t",)  # The full working's letter for the weights of a dominating mixture.

Writer = Callable[["Sheet"], None]


@dataclass(frozen=True)
class Task:
    """One thing that a question can ask, with a writer for each kind of table that it applies to."""

    slug: str  # Links and commands name it, so it never changes.
    title: str  # It may name {who} (the row player) and {other}, and must give no answer away.
    numbers: Writer | None = None  # A zero-sum game in numbers.
    pairs: Writer | None = None  # A table of pairs that is not constant-sum.
    letters: Writer | None = None  # A zero-sum game with letters in it.
    lettered_pairs: Writer | None = None
    details: tuple[str, ...] = ()  # The keys of `DETAILS` that it reads.
    player: Player | None = None  # Whose probabilities it names first.
    common: bool = False  # Solve offers it without being asked for more.
    as_typed: bool = False  # It is about the table as typed, so no conversion comes before it.

    def writer(self, table: PayoffTable) -> Writer | None:
        """For a table that has been made zero-sum if it can be."""
        if table.letters:
            return self.lettered_pairs if table.column_payoffs else self.letters
        return self.pairs if table.column_payoffs else self.numbers


class DoesNotApply(Exception):
    """The task cannot be done for this game. Whatever it has written so far is thrown away."""

    def __init__(self, why: str | Text) -> None:
        self.why = text(why)


@dataclass(frozen=True)
class Solved:
    """One player's optimal mix has been written down."""

    reduction: Reduction
    solution: Solution  # Of the reduced game.
    value: Maths  # The sum that gives the value to `payee`, ending in that value.
    payee: Player
    why: Why

    @property
    def scene(self) -> Scene:
        return Scene.after(self.reduction)


@dataclass
class Found:
    """What the answer has established so far."""

    reduction: Reduction
    written: set[object] = field(default_factory=set)  # See `Sheet.is_new`.
    mixes: dict[Player, Solved] = field(default_factory=dict)
    programmes: dict[Player, ProgrammeChoices] = field(default_factory=dict)  # The latest comes last.
    pivots: dict[Player, int] = field(default_factory=dict)
    values: Mapping[str, Fraction] = field(default_factory=dict)  # Of any letter that has been found.

    def copy(self) -> Found:
        kept = {*self.written}, {**self.mixes}, {**self.programmes}, {**self.pivots}
        return Found(self.reduction, *kept, self.values)


class Sheet:
    def __init__(self, question: ExamQuestion, total: Fraction | None, first: Player | None) -> None:
        """`total` is what the players share, if the table gives only the row player's part of it.

        `first` is the player whose mix is asked for first, if any task says.
        """
        self.question = question
        self.typed = sharing(question.table, total)  # With both players' scores, if they are known.
        self.gains = negated(self.typed) if question.costs else self.typed
        self.table = centred(self.gains)
        self.view = TableScene(self.table)
        self.found = Found(Reduction(self.game))
        self.given = Details(question.given, self.game)
        self.notation = Notation(
            self.table, question.board, question.letter, first or self._first_to_mix(), also=_MIXTURE
        )
        self.lines: list[Line] = []  # Of the part being written.
        self.place = 0  # Of that part.
        self._scoring = True
        self._explanations: dict[Why, Why] = {}

    def _first_to_mix(self) -> Player:
        if not self.question.letter or max(self.game.shape) > MAX_WORKING:
            return ROW
        return (
            self.given.player() or (*graph_players(self.game), *graph_players(reduce(self.game).game), ROW)[0]
        )

    @property
    def board(self) -> Board:
        return self.notation.board

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def game(self) -> Game:
        """The row player's pay-offs, with 0 standing in for any letter."""
        return self.scene.whole

    @cached_property
    def pairs(self) -> Pairs:
        """Each player's own pay-offs. A zero-sum game in numbers has them too."""
        return Pairs(self.table)

    @property
    def left(self) -> TableScene:
        """What is left of the table after the deletions so far."""
        return TableScene(self.table.keeping(*map(self.found.reduction.kept, Player)))

    @property
    def is_converted(self) -> bool:
        """Whether the pay-offs differ from the numbers in the question's table."""
        return self.question.costs or bool(self.gains.constant_sum)

    def as_payoff(self, entry: Fraction) -> Fraction:
        """The pay-off that a cost or a score in the question's table stands for."""
        return (-entry if self.question.costs else entry) - (self.gains.constant_sum or Fraction(0)) / 2

    def as_entry(self, payoff: Fraction) -> Fraction:
        """The reverse of `as_payoff`."""
        gain = score(payoff, self.gains.constant_sum or Fraction(0))
        return -gain if self.question.costs else gain

    def say(self, template: str, player: Player = ROW, /, **values: Inline) -> Text:
        return self.scene.say(template, player, **values)

    def is_new(self, fact: object) -> bool:
        """Whether no line has given `fact` yet. If so, the caller must write it now."""
        new = fact not in self.found.written
        self.found.written.add(fact)
        return new

    def write(
        self,
        words: Inline,
        marks: str = "",
        why: Why = tuple,
        *,
        figure: Table | Plot | None = None,
        on_matrix: Marks | None = None,
        **by_board: str,
    ) -> None:
        """Add a line. Where a board marks it differently, say so by the board's key: `edexcel="M1 A1"`."""
        codes = tuple(by_board.get(self.board.key, marks).split()) if self._scoring else ()
        line = Line(text(words), codes, figure, why, on_matrix)
        if not self.table.letters:  # See `in_notation`.
            line = self.notation.applied(line)
            if why not in self._explanations:  # Several lines often share one.
                self._explanations[why] = cache(lambda: self.notation.applied(tuple(why())))
            line = replace(line, why=self._explanations[why])
        self.lines.append(line)

    def in_notation(self, thing: Thing) -> Thing:
        """For symbols of our own that are written about a table with letters in it.

        `write` changes the usual letters to the chosen ones only for a table of numbers, because it could
        not tell a probability p from an entry p.
        """
        return self.notation.applied(thing) if self.table.letters else thing

    def will_ask(self, *slugs: str) -> bool:
        return any(ask.task in slugs for ask in self.question.parts)

    def still_asks(self, *slugs: str) -> bool:
        """In this part or a later one."""
        return any(ask.task in slugs for ask in self.question.parts[self.place :])

    @contextmanager
    def unmarked(self) -> Iterator[None]:
        """For lines that a real question would print, or that earn nothing of their own."""
        before, self._scoring = self._scoring, False
        try:
            yield
        finally:
            self._scoring = before


def commas(items: Iterable[Inline], mark: str = ", ") -> Text:
    """A bare list, as in `-2, 0, 3`."""
    return text(*[part for item in items for part in (mark, item)][1:])


def method_then_accuracy(index: int, count: int) -> str:
    """The marks for one of `count` similar lines: M1 for the first, and A1 once they are all there."""
    return " ".join(["M1"] * (index == 0) + ["A1"] * (index == count - 1))
