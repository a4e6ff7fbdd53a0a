"""The switches that a view offers, as records. `pages/ui/lesson/controls.py` draws them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from lessons.course.linear_programming.tableaux.layout import Layout
from lessons.document.blocks import Text
from lessons.document.maths import Maths
from lessons.exam.notation import Notation
from solver.game import Cell, Game, Player
from solver.methods.dominance import Reduction
from solver.methods.simplex import Run
from solver.table import PayoffTable


@dataclass(frozen=True)
class Choice:
    """A few options, side by side. The link keeps the chosen word under `key`, unless it is the default."""

    label: str
    key: str
    options: Mapping[str, str]  # The label for each word.
    value: str
    default: str
    extra: bool = False  # It waits under "More" until it is used.


class Menu(Choice):
    """A choice with too many options to lay side by side."""


@dataclass(frozen=True)
class Field:
    """A text box. The link keeps its contents under `key`, exactly as typed."""

    label: str
    key: str
    placeholder: str
    width: int
    extra: bool = False


@dataclass(frozen=True)
class Fields:
    prompt: str
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Remark:
    """A warning about something that the visitor typed or chose."""

    words: Text


@dataclass(frozen=True)
class Slider:
    """The value of one of the table's letters."""

    letter: str
    value: Fraction
    stops: tuple[Fraction, ...]


@dataclass(frozen=True)
class CellPicker:
    game: Game
    cell: Cell


@dataclass(frozen=True)
class Conversion:
    """An offer to replace a table of points by its zero-sum matrix."""

    form: PayoffTable


@dataclass(frozen=True)
class Deleting:
    """A button for each strategy that is left."""

    reduction: Reduction
    made: tuple[tuple[Player, int], ...]


@dataclass(frozen=True)
class Pivoting:
    """The latest tableau, whose entries are buttons."""

    layout: Layout
    run: Run
    refused: Cell | None
    notation: Notation | None = None  # The changes of letter that the working has.


@dataclass(frozen=True)
class ConstraintsBox:
    """A box that holds `typed`, or the programme of the game in the editor until something is typed."""

    typed: str
    example: tuple[Maths, ...]
    example_shift: Fraction
    game: Game | None  # What the typed constraints come from, if they could be read.


@dataclass(frozen=True)
class Tick:
    """One task that an exam question can ask."""

    slug: str
    label: str
    parts: str  # Such as (b). Empty if it is not ticked.
    after: str  # What the link's `ask` becomes when it is pressed.


@dataclass(frozen=True)
class Ticks:
    groups: Mapping[str, tuple[Tick, ...]]  # Under each lesson's title.
    everything: bool  # Not just the common ones.


Control = (
    Choice
    | Field
    | Fields
    | Remark
    | Slider
    | CellPicker
    | Conversion
    | Deleting
    | Pivoting
    | ConstraintsBox
    | Ticks
)
