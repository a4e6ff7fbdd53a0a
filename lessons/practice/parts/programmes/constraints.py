"""Matching a student's constraints with a game: in any order, with any shift, after any sound deletions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.document.maths import Sign
from lessons.practice.answer_kinds import turned
from lessons.practice.question import Answer
from solver.algebra import where
from solver.game import Matrix, Player, Vector, transpose
from solver.methods.dominance import Reduction

SHIFT, CONSTRAINTS = "shift", "constraints"


@dataclass(frozen=True)
class Written:
    """Constraints as they were written, and the pay-offs that they should have come from.

    Both are in the player's own winnings. Constraints on the player's losses have been negated, which also
    negates their shift, and have a `sign` of -1.
    """

    lines: Answer  # Each has a coefficient for just the variables at `places`, unless it uses others.
    boxes: tuple[int, ...]  # The box of each line.
    places: tuple[int, ...]
    wanted: Matrix
    sign: int

    @property
    def likeness(self) -> tuple[int, int]:
        """Score one for each line that is right but for a shift, and one more if all have the same shift.

        A tie goes to the reading in which more of the inequalities point the right way.
        """
        shapes = set(map(shape, self.wanted))
        count = sum(shape(sizes) in shapes for sizes, _ in self.lines)
        count += count == len(self.lines) and fitting(self.lines, self.wanted) is not None
        return count, sum(sign is Sign.AT_LEAST for _, sign in self.lines)


def written(
    given: Answer, player: Player, games: Sequence[Reduction], signs: Sequence[int]
) -> Written | None:
    """Match the constraints to the reduced game, and the one of `signs`, that they fit best.

    After deletions, the student may have kept the strategies' numbers or renumbered them.
    """
    boxes = tuple(k for k, line in enumerate(given) if line)
    used = variables(given)

    def readings() -> Iterator[Written]:
        for game in games:
            own = game.kept(player)
            if len(game.kept(player.opponent)) == len(boxes):
                wanted = transpose(game.game.seen_by(player).payoffs)
                for places in dict.fromkeys((own, tuple(range(len(own))), used)):
                    if len(places) == len(own):
                        for sign in signs:
                            lines = tuple(_only(given[k], places, sign) for k in boxes)
                            yield Written(lines, boxes, places, wanted, sign)

    return max(readings(), key=lambda reading: reading.likeness, default=None)


def variables(given: Answer) -> tuple[int, ...]:
    """The places of the probabilities that appear."""
    return tuple(sorted({place for sizes, _ in filter(None, given) for place in where(sizes, bool)}))


def _only(line: tuple[Vector, Sign], places: tuple[int, ...], times: int) -> tuple[Vector, Sign]:
    sizes, sign = line if times > 0 else (tuple(-size for size in line[0]), turned(line[1]))
    return tuple(sizes[k] for k in places) if set(where(sizes, bool)) <= set(places) else sizes, sign


def shape(line: Vector) -> Vector:
    """Subtract the first entry from each, so that lines which differ only by a shift compare equal."""
    return tuple(entry - line[0] for entry in line)


def unmatched(given: Answer, wanted: Matrix, shift: Fraction, *, signs: bool = True) -> tuple[int, ...]:
    """The constraints that are not among those `wanted`, in any order."""
    left, faults = [tuple(entry + shift for entry in row) for row in wanted], []
    for k, (sizes, sign) in enumerate(given):
        if sizes in left:
            left.remove(sizes)
            faults += [k] * (signs and sign is not Sign.AT_LEAST)
        else:
            faults.append(k)
    return tuple(faults)


def possible_shifts(given: Answer, wanted: Matrix) -> list[Fraction]:
    """Every shift that some constraint might have been written with."""
    return list(dict.fromkeys(sizes[0] - row[0] for sizes, _ in given for row in wanted))


def fitting(given: Answer, wanted: Matrix) -> Fraction | None:
    """The shift with which every constraint has the wanted numbers."""
    return next(
        (k for k in possible_shifts(given[:1], wanted) if not unmatched(given, wanted, k, signs=False)), None
    )
