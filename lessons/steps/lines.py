"""Writing the expected pay-off of a mix of two strategies."""

from lessons.document.maths import Maths, Piece, Symbol, maths, with_constant
from solver.methods.graphical import Line

from .conclusion import unbracketed
from .scene import Scene


def in_full(scene: Scene, line: Line, p: Symbol) -> Maths:
    """An expected pay-off as it is first written: `3p - 2(1 - p)`."""
    return unbracketed(scene.sum((line.first, line.second), (p, maths("(1 - {})", p))))


def tidied(scene: Scene, line: Line, p: Piece) -> Maths:
    """The same with its terms collected: `5p - 2`, or `2 - 5p` rather than `-5p + 2`."""
    return with_constant([(scene.amount(line.slope), p)], scene.amount(line.second))
