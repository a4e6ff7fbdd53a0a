"""Every extreme optimal strategy of a player. All the others are averages of these."""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from ..algebra import places_of, support, whole_numbers
from ..engine.certificate import Certificate
from ..game import Game, Player, Vector

MAX_LISTED = 200
_MAX_WORK = 3_000_000  # Comparisons of corners.


@dataclass(frozen=True)
class Optima:
    mixes: tuple[Vector, ...]
    complete: bool

    @property
    def unique(self) -> bool:
        return self.complete and len(self.mixes) == 1


@dataclass(frozen=True)
class _Corner:
    weights: tuple[int, ...]  # A mix, scaled to whole numbers.
    tight: int  # One bit for each constraint that holds with equality here.

    def margin(self, constraint: list[int]) -> int:
        return sum(a * b for a, b in zip(self.weights, constraint, strict=True))


class _Budget:
    left = _MAX_WORK


def optima(game: Game, certificate: Certificate, player: Player) -> Optima:
    """Cut the set of all mixes down by one opposing strategy at a time (the double description method).

    The certificate shortens the work: an optimal mix uses only best replies to the opponent's optimal mix,
    and gets exactly the value against each strategy in that mix.
    """
    solution = certificate.solution
    usable = places_of(solution.value, certificate.results(player.opponent))
    equalities = support(solution.strategy(player.opponent))
    replies = game.lines(player.opponent)
    constraints = [_margins(reply, solution.value, player.sign) for reply in replies]
    size = len(replies[0])
    corners = [
        _Corner(tuple(int(k == i) for k in range(size)), sum(1 << k for k in usable if k != i))
        for i in usable
    ]
    budget = _Budget()
    complete = True
    for j in sorted(range(len(constraints)), key=lambda j: j not in equalities):
        cut = _cut(corners, constraints[j], 1 << size + j, len(usable), budget)
        if cut is None:
            corners = [c for c in corners if all(c.margin(constraint) >= 0 for constraint in constraints)]
            complete = False
            break
        corners = [corner for corner in cut if j not in equalities or corner.tight >> size + j & 1]
    mixes = {tuple(Fraction(weight, sum(c.weights)) for weight in c.weights) for c in corners}
    listed = sorted(mixes or {solution.strategy(player)})
    return Optima(tuple(listed[:MAX_LISTED]), complete and len(listed) <= MAX_LISTED)


def _margins(payoffs: Vector, value: Fraction, sign: int) -> list[int]:
    """How much better than the value each pay-off is, scaled to whole numbers."""
    target, *entries = whole_numbers((value, *payoffs))[0]
    return [sign * (entry - target) for entry in entries]


def _cut(
    corners: list[_Corner], constraint: list[int], bit: int, dimension: int, budget: _Budget
) -> list[_Corner] | None:
    """The corners that meet `constraint`, and a new one on each edge it cuts. None if the budget runs out."""
    margins = [(corner, corner.margin(constraint)) for corner in corners]
    inside = [(corner, margin) for corner, margin in margins if margin > 0]
    outside = [(corner, -margin) for corner, margin in margins if margin < 0]
    kept = [corner for corner, _ in inside]
    kept += [_Corner(corner.weights, corner.tight | bit) for corner, margin in margins if margin == 0]
    for good, surplus in inside:
        budget.left -= len(outside)
        for bad, deficit in outside:
            shared = good.tight & bad.tight
            if shared.bit_count() < dimension - 2:
                continue
            budget.left -= len(corners)
            if sum(corner.tight & shared == shared for corner in corners) == 2:  # They share an edge.
                weights = [deficit * a + surplus * b for a, b in zip(good.weights, bad.weights, strict=True)]
                divisor = gcd(*weights)
                kept.append(_Corner(tuple(weight // divisor for weight in weights), shared | bit))
        if budget.left < 0:
            return None
    return kept
