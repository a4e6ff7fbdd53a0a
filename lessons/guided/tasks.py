"""What a learner does on a guided screen: tap cells, rows or columns, choose, or fill in numbers.

`rounds.py` has the tasks that are played and `dials.py` those that are dragged. A screen turns its task into
an ordinary `Part`, so the one marker marks them all.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.document.blocks import Text, say, text
from lessons.document.maths import maths
from lessons.practice.answer_kinds import Pick
from lessons.practice.marking import differences
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer, Box
from solver.cached import cached_property
from solver.game import Cell, Player
from solver.methods.graphical import Crossing, Graph

from .scenario import Scenario
from .stage import Stage


@dataclass(frozen=True)
class Reply:
    """What to say about one wrong answer, and the cells to light up while saying it."""

    words: Text
    look: tuple[Cell, ...] = ()
    mistake: Mistake | None = None
    nearly: bool = False  # Nothing in it is false, but it is not quite what was asked.


class Task(ABC):
    @property
    @abstractmethod
    def boxes(self) -> tuple[Box, ...]: ...

    @property
    @abstractmethod
    def answer(self) -> Answer:
        """One right answer, as the boxes read it."""

    @abstractmethod
    def reply(self, given: Answer) -> Reply:
        """The reply to a wrong answer."""

    def faults(self, given: Answer) -> tuple[int, ...]:
        """The boxes that are not right."""
        return differences(given, self.answer)

    def unfinished(self, given: Answer) -> Text:
        """What to say if this is not wrong, but not yet a whole answer."""
        return Text()

    def staged(self, stage: Stage, given: Answer | None) -> Stage:
        """The stage once this much has been done."""
        return stage

    def commentary(self, given: Answer | None) -> Text:
        """What has just happened, in a task that is played."""
        return Text()


def typed_for(answer: Answer) -> tuple[str, ...]:
    """What to put in the boxes to give this answer. Choices are written by place, as `#2`."""
    return tuple(",".join(f"#{k + 1}" for k in x) if isinstance(x, tuple) else str(x) for x in answer)


def _pick(options: list[Text], *, many: bool = False, across: int = 0) -> tuple[Box, ...]:
    names = tuple(f"#{k + 1}" for k in range(len(options)))
    return (Box(text("Your choice"), Pick(tuple(options), names, many=many, across=across)),)


@dataclass(frozen=True)
class TapCells(Task):
    """Tap the cell that is `right`. With `one_in` or `missed`, tap several and then check."""

    scenario: Scenario
    right: tuple[Cell, ...]
    wrong: Callable[[Cell], Reply]
    one_in: Player | None = None  # One cell in each row, or in each column.
    missed: Callable[[Cell], Reply] | None = None

    @property
    def many(self) -> bool:
        return bool(self.one_in or self.missed)

    @property
    def boxes(self) -> tuple[Box, ...]:
        options = [say("({row}, {column})", **self.scenario.at(cell)) for cell in self.scenario.cells]
        return _pick(options, many=self.many, across=self.scenario.game.shape[1])

    @property
    def answer(self) -> Answer:
        return (tuple(sorted(map(self.scenario.cells.index, self.right))),)

    def tapped(self, given: Answer) -> list[Cell]:
        return [self.scenario.cells[place] for place in given[0]]

    def unfinished(self, given: Answer) -> Text:
        if self.one_in and len(given[0]) < len(self.right):
            return say("Tap one number in every {line} first.", line=self.one_in.value)
        return Text()

    def reply(self, given: Answer) -> Reply:
        tapped = self.tapped(given)
        if wrong := [cell for cell in tapped if cell not in self.right]:
            return self.wrong(wrong[0])
        assert self.missed is not None
        return replace(self.missed(next(cell for cell in self.right if cell not in tapped)), nearly=True)


@dataclass(frozen=True)
class TapLines(Task):
    """Tap the row or column that is `right`. With `missed`, tap several and then check."""

    scenario: Scenario
    player: Player
    right: tuple[int, ...]
    wrong: Callable[[int], Reply]
    missed: Callable[[int], Reply] | None = None

    @property
    def many(self) -> bool:
        return self.missed is not None

    @property
    def boxes(self) -> tuple[Box, ...]:
        count = len(self.scenario.game.strategies(self.player))
        return _pick([text(self.scenario.name(self.player, k)) for k in range(count)], many=self.many)

    @property
    def answer(self) -> Answer:
        return (self.right,)

    def reply(self, given: Answer) -> Reply:
        if wrong := [index for index in given[0] if index not in self.right]:
            return self.wrong(wrong[0])
        assert self.missed is not None
        return replace(self.missed(next(k for k in self.right if k not in given[0])), nearly=True)


@dataclass(frozen=True)
class Choose(Task):
    options: Mapping[Text, Reply | None]  # Each with its reply, or None for the right one.

    @property
    def boxes(self) -> tuple[Box, ...]:
        return _pick(list(self.options))

    @property
    def answer(self) -> Answer:
        return (tuple(k for k, reply in enumerate(self.options.values()) if reply is None),)

    def reply(self, given: Answer) -> Reply:
        reply: Reply | None = list(self.options.values())[given[0][0]]
        assert reply is not None
        return reply


@dataclass(frozen=True)
class TapCrossing(Task):
    """Tap the best of the points where the lines of a graph cross."""

    graph: Graph
    wrong: Callable[[Crossing], Reply]

    @property
    def boxes(self) -> tuple[Box, ...]:
        return _pick([text(maths("p = {}", crossing.guarantee.p)) for crossing in self.graph.crossings])

    @property
    def answer(self) -> Answer:
        return (tuple(k for k, each in enumerate(self.graph.crossings) if each not in self.graph.decoys),)

    def reply(self, given: Answer) -> Reply:
        return self.wrong(self.graph.crossings[given[0][0]])


@dataclass(frozen=True)
class FillCells(Task):
    """Type the entries of some cells. `wrong` is given the first wrong cell and all that was typed."""

    scenario: Scenario
    cells: tuple[Cell, ...]
    wrong: Callable[[Cell, dict[Cell, Fraction]], Reply]

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(Box(say("{row} against {column}", **self.scenario.at(cell))) for cell in self.cells)

    @property
    def answer(self) -> Answer:
        return tuple(map(self.scenario.entry, self.cells))

    def reply(self, given: Answer) -> Reply:
        return self.wrong(self.cells[self.faults(given)[0]], dict(zip(self.cells, given, strict=True)))


@dataclass(frozen=True)
class Blank:
    label: str  # Read aloud, and used in messages.
    value: Fraction


@dataclass(frozen=True)
class FillBlanks(Task):
    """Type numbers into the gaps in some lines of words or algebra."""

    lines: tuple[tuple[Text | Blank, ...], ...]
    wrong: Callable[[Answer], Reply]

    @cached_property
    def blanks(self) -> tuple[Blank, ...]:
        return tuple(piece for line in self.lines for piece in line if isinstance(piece, Blank))

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(Box(text(blank.label)) for blank in self.blanks)

    @property
    def answer(self) -> Answer:
        return tuple(blank.value for blank in self.blanks)

    def reply(self, given: Answer) -> Reply:
        return self.wrong(given)
