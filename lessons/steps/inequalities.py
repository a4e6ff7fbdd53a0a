"""Inequalities in one probability, each solved on its own line."""

from lessons.document.blocks import Equation, Text, say, text
from lessons.document.maths import Maths, Piece, Sign, Symbol, join, maths
from solver.game import Player
from solver.methods.inequalities import Limit, Span


def as_good(player: Player) -> Sign:
    """The sign for “at least as good for `player`”, between two pay-offs to the row player."""
    return Sign.AT_LEAST if player is Player.ROW else Sign.AT_MOST


def solved(limit: Limit, t: Symbol, written: Maths, label: Text) -> Equation:
    """The inequality as `written`, and what it says about `t`."""
    if limit.bound is None:
        return Equation(written, label, text("always true"))
    return bounding(t, limit.bound, written, label, lower=limit.lower)


def bounding(t: Symbol, end: Piece, written: Maths, label: Text, *, lower: bool) -> Equation:
    """The inequality as `written`, with a note of the bound on `t` unless the two are the same."""
    bound = join(t, Sign.AT_LEAST if lower else Sign.AT_MOST, end)
    return Equation(written, label, Text() if written == bound else say("so {bound}", bound=bound))


def between(found: Span, t: Symbol) -> Maths:
    if found.low == found.high:
        return maths("{} = {}", t, found.low)
    return maths("{} <= {} <= {}", found.low, t, found.high)
