"""A picture as plain shapes, which every output can draw.

Lengths are in units in which text is about 15 high. x runs right and y runs down from the top left corner.
Keep a drawing about 480 wide, with room for its labels: they keep their size when a phone shrinks the rest.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .blocks import Text

Spot = tuple[float, float]


class Ink(Enum):
    """What a colour is for. Each renderer chooses the colour."""

    ROW = "row"
    COLUMN = "column"
    INK = "ink"
    MUTED = "muted"
    FAINT = "faint"
    GRID = "grid"
    ACCENT = "accent"
    GOLD = "gold"


class Mark(Enum):
    FULL = "full"
    OPEN = "open"
    STAR = "star"


class Align(Enum):
    """Which part of a label stands at its spot. It is always centred vertically."""

    START = "start"
    MIDDLE = "middle"
    END = "end"


@dataclass(frozen=True)
class Stroke:
    spots: tuple[Spot, ...]
    ink: Ink = Ink.INK
    width: float = 1.5
    dashed: bool | tuple[float, ...] = False  # Plain dashes, or the lengths of dash and gap in turn.
    strength: float = 1  # Opacity.

    @property
    def dashes(self) -> tuple[float, ...]:
        """The lengths of dash and gap in turn. A solid line has none."""
        return (3 * self.width, 2.5 * self.width) if self.dashed is True else self.dashed or ()


@dataclass(frozen=True)
class Patch:
    """A filled polygon."""

    spots: tuple[Spot, ...]
    ink: Ink
    strength: float = 1


@dataclass(frozen=True)
class Dot:
    spot: Spot
    ink: Ink = Ink.INK
    mark: Mark = Mark.FULL
    radius: float = 5


@dataclass(frozen=True)
class Label:
    spot: Spot
    text: Text
    ink: Ink = Ink.INK
    align: Align = Align.MIDDLE
    backed: bool = False  # On a scrap of paper, so that it can be read over lines.


Shape = Stroke | Patch | Dot | Label


@dataclass(frozen=True)
class Drawing:
    """Later shapes cover earlier ones, and labels cover all. `description` is for those who cannot see it."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: Text
