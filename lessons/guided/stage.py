"""What a guided screen shows beside its words: a drawing, a matrix, a graph or some working."""

from dataclasses import dataclass, field
from fractions import Fraction

from lessons.document.blocks import Block, Marks
from solver.algebra import against_columns, least
from solver.cached import cached_property
from solver.game import Cell, Game, Vector
from solver.methods.play_safe import Switch


@dataclass(frozen=True)
class Trial:
    """A mix of the rows, tried against each column."""

    game: Game
    mix: Vector

    @cached_property
    def averages(self) -> Vector:
        return against_columns(self.mix, self.game.payoffs)

    @property
    def worst(self) -> Fraction:
        return min(self.averages)

    @property
    def worst_columns(self) -> tuple[int, ...]:
        return least(self.averages)[1]


@dataclass(frozen=True)
class GraphLayers:
    """Which parts of the row player's graph are drawn."""

    lines: bool = True  # Without them, there is a dot for each p that has been tried.
    envelope: bool = False
    peak: bool = False


@dataclass(frozen=True)
class Stage:
    game: Game
    drawing: str = ""  # The key of a drawing.
    marks: Marks = field(default_factory=Marks)
    hidden: tuple[Cell, ...] = ()  # Drawn as question marks.
    faded: tuple[Cell, ...] = ()
    arrows: tuple[Switch, ...] = ()
    played: Cell | None = None  # Where the players stand, in the drawing and on the matrix.
    source: Game | None = None  # Another matrix to copy from, drawn first.
    graph: GraphLayers | None = None
    trial: Trial | None = None  # Shown by a spinner if there is a graph, and otherwise by bars.
    floor: str = ""  # The letter on a line that runs across the bars, at the lowest.
    working: tuple[Block, ...] = ()
