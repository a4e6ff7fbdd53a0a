"""Inequalities in one probability, each solved on its own line."""

from lessons.document.blocks import Equation, Text, say, text
from lessons.document.maths import Maths, Piece, Sign, Symbol, join, maths
from solver.game import Player
from solver.methods.inequalities import Limit, Span


def as_good(player: Player) -> Sign:
    """How a pay-off to the row player compares with one that `player` likes no better."""
    return Sign.AT_LEAST if player is Player.ROW else Sign.AT_MOST


def solved(limit: Limit, t: Symbol, written: Maths, label: Text) -> Equation:
    """The inequality as `written`, and what it says about `t`."""
    if limit.bound is None:
        return Equation(written, label, text("always true"))
    return bounding(t, limit.bound, written, label, lower=limit.lower)


def bounding(t: Symbol, end: Piece, written: Maths, label: Text, *, lower: bool) -> Equation:
    """The inequality, then the `end` that it gives `t`, unless it is written that way already."""
    bound = join(t, Sign.AT_LEAST if lower else Sign.AT_MOST, end)
    return Equation(written, label, Text() if written == bound else say("so {bound}", bound=bound))


def between(found: Span, t: Symbol) -> Maths:
    if found.low == found.high:
        return maths("{} = {}", t, found.low)
    return maths("{} <= {} <= {}", found.low, t, found.high)
