"""Matching a student's constraints with a game: in any order, with any shift, after any sound deletions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.document.maths import Sign
from lessons.practice.question import Answer
from solver.algebra import where
from solver.game import Matrix, Player, Vector, transpose
from solver.methods.dominance import Reduction


@dataclass(frozen=True)
class Written:
    """Constraints as they were written, and the pay-offs that they should have come from."""

    lines: Answer  # Each has a coefficient for just the variables at `places`, unless it uses others.
    boxes: tuple[int, ...]  # The box of each line.
    places: tuple[int, ...]
    wanted: Matrix

    @property
    def likeness(self) -> int:
        """Score one for each line that is right but for a shift, and one more if all have the same shift."""
        shapes = set(map(shape, self.wanted))
        count = sum(shape(sizes) in shapes for sizes, _ in self.lines)
        return count + (count == len(self.lines) and fitting(self.lines, self.wanted) is not None)


def written(given: Answer, player: Player, games: Sequence[Reduction]) -> Written | None:
    """Match the constraints to the reduced game that they fit best.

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
                        yield Written(tuple(_only(given[k], places) for k in boxes), boxes, places, wanted)

    return max(readings(), key=lambda reading: reading.likeness, default=None)


def variables(given: Answer) -> tuple[int, ...]:
    """The places of the probabilities that appear."""
    return tuple(sorted({place for sizes, _ in filter(None, given) for place in where(sizes, bool)}))


def _only(line: tuple[Vector, Sign], places: tuple[int, ...]) -> tuple[Vector, Sign]:
    sizes, sign = line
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
