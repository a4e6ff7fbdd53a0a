"""Fitting Practice's parts to an exam question: other marks, a second game, or the question's own letter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lessons.document.maths import Symbol
from lessons.exam.notation import Notation
from lessons.practice.answer_kinds import Expression
from lessons.practice.question import Answer, Box, Earlier, Part
from lessons.typed.expressions import tidy
from solver.game import Vector

_CHANGED = "-changed"


def sharing_marks(steps: Sequence[Part], marks: int) -> list[Part]:
    """Share `marks` in proportion to the steps' usual marks. If there are too few, the first steps go."""
    steps = steps[-marks:]
    shares = [1] * len(steps)
    for _ in range(marks - len(steps)):
        shares[max(range(len(steps)), key=lambda k: steps[k].marks / (shares[k] + 0.5))] += 1
    return [_worth(step, share) for step, share in zip(steps, shares, strict=True)]


def _worth(part: Part, marks: int) -> Part:
    def partial_marks(given: Answer, earlier: Earlier) -> int | None:
        usual = part.scheme.marks(given, earlier)
        return None if usual is None else usual * marks // part.marks

    return replace(
        part,
        marks=marks,
        scheme=replace(part.scheme, marks=partial_marks),
        adapt=lambda earlier: (adapted := part.adapt(earlier)) and _worth(adapted, marks),
    )


def after_change(part: Part) -> Part:
    """A part about the changed game. It follows through only from other such parts."""

    def own(earlier: Earlier) -> Earlier:
        given, wrong = (
            {key.removesuffix(_CHANGED): answer for key, answer in answers.items() if key.endswith(_CHANGED)}
            for answers in (earlier.given, earlier.wrong)
        )
        return Earlier(given, wrong, frozenset(key for key in given if key + _CHANGED in earlier.shown))

    def seeing(rule: Callable[[Answer, Earlier], Any]) -> Callable[[Answer, Earlier], Any]:
        return lambda given, earlier: rule(given, own(earlier))

    old = part.scheme
    scheme = replace(
        old,
        faults=old.faults and seeing(old.faults),
        follows=lambda given, earlier: bool(own(earlier).wrong) and old.follows(given, own(earlier)),
        slips=seeing(old.slips),
        why=seeing(old.why),
        marks=seeing(old.marks),
        cells=lambda given, faults: (),  # Only the first table can be lit up.
    )
    return replace(
        part,
        key=part.key + _CHANGED,
        scheme=scheme,
        rough=part.rough and after_change(part.rough),
        adapt=lambda earlier: (adapted := part.adapt(own(earlier))) and after_change(adapted),
    )


@dataclass(frozen=True)
class _InOwnLetter(Expression):
    def read(self, typed: str) -> Vector:
        return super().read(tidy(typed).replace(self.letter.lower(), "p"))


def in_notation(part: Part, notation: Notation) -> Part:
    """A part with the question's own letters, in all that it shows and all that it says."""

    def renamed(letter: str) -> str:
        return notation.applied(Symbol(letter)).letter

    def box(old: Box) -> Box:
        if isinstance(old.kind, Expression) and renamed(old.kind.letter) != old.kind.letter:
            return replace(old, kind=_InOwnLetter(renamed(old.kind.letter)))
        return notation.applied(old)

    old, axes = part.scheme, part.room.axes
    scheme = replace(
        old,
        slips=lambda given, earlier: notation.applied(tuple(old.slips(given, earlier))),
        why=lambda given, earlier: notation.applied(old.why(given, earlier)),
        objection=lambda given: notation.applied(old.objection(given)),
        remark=lambda given: notation.applied(old.remark(given)),
    )
    shown = notation.applied(replace(part, boxes=(), rough=None, scheme=replace(old, answer=())))
    return replace(
        shown,
        boxes=tuple(map(box, part.boxes)),
        scheme=scheme,
        rough=part.rough and in_notation(part.rough, notation),
        room=replace(shown.room, axes=axes and replace(axes, variable=renamed(axes.variable))),
        adapt=lambda earlier: (adapted := part.adapt(earlier)) and in_notation(adapted, notation),
    )
