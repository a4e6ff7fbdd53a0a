"""Keeping the place in the working while the game, or a switch, changes under it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from lessons.document.blocks import Name, Step, Working
from lessons.document.maths import Maths, Symbol
from lessons.formats.draft import Draft

StepKey = tuple[Hashable, int]


@dataclass
class Bookmark:
    """Remembers which steps were asked for, since a step's number means nothing after an edit."""

    steps: tuple[StepKey, ...] = ()  # All of the latest working's.
    asked: tuple[StepKey, ...] = ()
    count: int | None = None  # What `follow` last returned.

    def follow(self, working: Working, wanted: int | None, *, edited: bool) -> int | None:
        """How many steps of `working` to show, when the link asks for `wanted`. None means everything.

        If the step that was on show has gone, the working has taken another route. Stop before the last step
        that the two routes share, since that one now reaches a new verdict, such as "the game is stable". The
        lost step is still remembered, so the place comes back if the edit is undone.
        """
        before, self.steps = self.steps, _keys(working)
        if wanted != self.count:
            # A press that arrives together with an edit was made on the earlier working.
            self.asked = (before if edited and before else self.steps)[: wanted or 0]
        self.count = None if wanted is None else _find(self.asked, self.steps)
        return self.count


def is_edit_of(old: Draft, new: Draft) -> bool:
    """Whether `new` is the same game, changed a little: half its rows or half its columns still stand."""
    return _mostly_kept(old.cells, new.cells) or _mostly_kept(_columns(old), _columns(new))


def _columns(draft: Draft) -> tuple[tuple[str, ...], ...]:
    return tuple(zip(*draft.cells, strict=True))


def _mostly_kept(old: Sequence[Hashable], new: Sequence[Hashable]) -> bool:
    return 2 * (Counter(old) & Counter(new)).total() >= len(old)


def _find(asked: Sequence[StepKey], steps: Sequence[StepKey]) -> int:
    if asked and asked[-1] in steps:
        return steps.index(asked[-1]) + 1
    shared = next((k for k, key in enumerate(steps) if key not in asked), len(steps))
    return max(shared - 1, 0)


def _keys(working: Working) -> tuple[StepKey, ...]:
    """What each step is, and how many like it come first."""
    kinds = [_kind(step) for step in working.steps]
    return tuple((kind, kinds[:k].count(kind)) for k, kind in enumerate(kinds))


def _kind(step: Step) -> Hashable:
    """The title without its names and numbers, which an edit may change."""
    parts: list[Hashable] = []
    for part in step.title.parts:
        if isinstance(part, Maths):
            parts += [token for token in part.tokens if isinstance(token, Symbol)]
        else:
            parts.append(part.player if isinstance(part, Name) else part)
    return tuple(parts)
