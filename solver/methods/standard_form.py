"""A player's linear programme in the form that software takes, and SciPy's answer to it.

>>> form = standard_form(Game([[3, -2], [-1, 2]]), Player.ROW)
>>> [round(x, 6) for x in run_linprog(form).mix]
[0.375, 0.625]
"""

from dataclasses import dataclass
from fractions import Fraction

from ..game import Game, Matrix, Player, Vector


@dataclass(frozen=True)
class StandardForm:
    """Minimise c·x subject to A_ub x <= b_ub and A_eq x = b_eq.

    x is the player's probabilities, which are non-negative, and then the value to the row player, which is
    free. So no shift is needed.
    """

    c: Vector
    A_ub: Matrix
    b_ub: Vector
    A_eq: Matrix
    b_eq: Vector


@dataclass(frozen=True)
class Approximation:
    """What floating point gives. It is shown beside the exact answer, and never in its place."""

    mix: tuple[float, ...]
    value: float
    shadow_prices: tuple[float, ...]  # Of the inequalities, made positive: the opponent's mix.


def standard_form(game: Game, player: Player) -> StandardForm:
    sign, zero, one = Fraction(player.sign), Fraction(0), Fraction(1)
    against = game.lines(player.opponent)
    count = len(game.strategies(player))
    return StandardForm(
        c=(*[zero] * count, -sign),
        A_ub=tuple((*(-sign * entry for entry in line), sign) for line in against),
        b_ub=(zero,) * len(against),
        A_eq=((*[one] * count, zero),),
        b_eq=(one,),
    )


def run_linprog(form: StandardForm) -> Approximation | None:
    """None if SciPy finds no answer, as happens when entries are too large for floating point."""
    import numpy as np
    from scipy.optimize import linprog

    try:
        c, a_ub, b_ub, a_eq, b_eq = (np.array(part, dtype=float) for part in vars(form).values())
    except OverflowError:
        return None
    found = linprog(c, a_ub, b_ub, a_eq, b_eq, bounds=[*[(0, None)] * (len(c) - 1), (None, None)])
    if not found.success or found.x is None:
        return None
    *mix, value = map(float, found.x)
    return Approximation(tuple(mix), value, tuple(-float(price) for price in found["ineqlin"].marginals))
