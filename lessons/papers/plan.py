"""What a task is told about its question, and the lettered part that it plans."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from lessons.boards import Board
from lessons.document.blocks import Block, Inline, Text
from lessons.exam.details import Details
from lessons.exam.records import Ask, Line
from lessons.practice.asked_game import AskedGame
from lessons.practice.question import Part
from lessons.steps.scene import ROW, Scene
from lessons.steps.table_scene import TableScene
from solver.game import Player
from solver.table import PayoffTable


@dataclass(frozen=True)
class Plan:
    """One lettered part, before its marks are known."""

    ask: Ask  # Gives the lines of the mark scheme.
    prompt: tuple[Block, ...]
    steps: tuple[Part, ...] = ()  # What is marked on screen. With none, the student marks the whole part.
    explained: int = 0  # How many of the last marks are for an explanation that follows the steps.
    printed: Ask | None = None  # Work that the prompt does for the student, which earns nothing.
    choose: Callable[[Sequence[Line]], Sequence[Line]] = tuple  # The lines that this wording calls for.


@dataclass(frozen=True)
class Asking:
    table: PayoffTable  # As printed.
    board: Board
    case: AskedGame | None  # The zero-sum game in numbers, if the student has it in front of them.
    given: Mapping[str, str] = field(default_factory=dict)
    earlier: tuple[Plan, ...] = ()  # The parts so far about this table.
    costs: bool = False

    @property
    def scene(self) -> Scene:
        return TableScene(self.table).scene

    @property
    def details(self) -> Details:
        return Details(self.given, self.scene.whole)

    @property
    def players(self) -> list[Player]:
        """The player that the part names, or else both."""
        only = self.details.player()
        return [only] if only else list(Player)

    @property
    def has_pairs(self) -> bool:
        """Whether it is a table of pairs in numbers, which cannot be made zero-sum."""
        table = self.table
        return bool(table.column_payoffs and table.odd_cell and not table.letters and not self.costs)

    def say(self, template: str, player: Player = ROW, /, **values: Inline) -> Text:
        return self.scene.say(template, player, **values)

    def asked(self, *slugs: str) -> bool:
        return any(plan.ask.task in slugs for plan in self.earlier)

    def answered(self, key: str) -> bool:
        """Whether an earlier part has a step with this key."""
        return any(step.key == key for plan in self.earlier for step in plan.steps)

    def plan(self, slug: str, prompt: Text, steps: Iterable[Part] = (), **given: str) -> Plan:
        new = tuple(step for step in steps if not self.answered(step.key))
        return Plan(Ask(slug, {**self.given, **given}), (prompt,), new)


Task = Callable[[Asking], Plan]


def scoring(*places: int) -> Callable[[Sequence[Line]], Sequence[Line]]:
    """A `Plan.choose` that keeps some of the lines that score, by their places among those."""
    return lambda lines: [[line for line in lines if line.marks][place] for place in places]
