"""Marking one part: read the answer, check it, allow for earlier errors, then name the mistake."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction

from lessons.document.blocks import Text, say, text
from lessons.typed.expressions import TOO_LONG, Rounded, near, unrounded
from solver import InputError
from solver.game import Cell

from .answer_kinds import Pick
from .mistakes import Slip
from .question import Answer, Box, Earlier, Part, Scheme

_MAX_PART = 20_000  # Characters, in all the boxes of a part.
_TELLING = Fraction(1, 100)


class Outcome(Enum):
    RIGHT = "right"
    FOLLOWS = "follows"  # Right, given an earlier error.
    WRONG = "wrong"
    CLOSE = "close"
    UNREADABLE = "unreadable"

    @property
    def counts(self) -> bool:
        """Whether it uses up an attempt."""
        return self not in (Outcome.CLOSE, Outcome.UNREADABLE)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    words: Text = field(default_factory=Text)
    marks: int = 0
    answer: Answer = ()
    boxes: tuple[int, ...] = ()  # Those at fault.
    slips: tuple[Slip, ...] = ()
    cells: tuple[Cell, ...] = ()  # The entries of the question's table that the error concerns.


def mark(part: Part, typed: Sequence[str], earlier: Earlier | None = None) -> Verdict:
    """Mark one part. `typed` holds the text of each box."""
    if not any(words.strip() for words in typed):
        return Verdict(Outcome.UNREADABLE, text("Give an answer first."))
    if sum(map(len, typed)) > _MAX_PART:
        return Verdict(Outcome.UNREADABLE, text(TOO_LONG))
    given = []
    for index, (box, words) in enumerate(zip(part.boxes, typed, strict=True)):
        try:
            given.append(_read(box, words))
        except InputError as error:
            advice = "" if isinstance(box.kind, Pick) else f" {box.kind.example}"
            return Verdict(Outcome.UNREADABLE, text(box.label, f": {error}{advice}"), boxes=(index,))
    earlier = earlier or Earlier()
    return _judge(part.after(earlier), tuple(given), earlier)


def _read(box: Box, words: str) -> object:
    if words.strip():
        return box.kind.read(words)
    if box.optional:
        return box.blank
    raise InputError("You haven’t chosen one yet." if isinstance(box.kind, Pick) else "This box is empty.")


def _judge(part: Part, given: Answer, earlier: Earlier) -> Verdict:
    scheme = part.scheme
    faults = faults_in(scheme, given, earlier)
    if not faults:
        return Verdict(Outcome.RIGHT, scheme.remark(given), part.marks, given)
    if earlier.wrong and scheme.follows(given, earlier):
        words = text(
            "This follows from your earlier answer, so you don’t lose the marks twice. "
            "To get the true answer, correct the earlier part and then come back."
        )
        return Verdict(Outcome.FOLLOWS, words, part.marks, given)
    meant = unrounded(given)
    # With 0.4 for 3/8, a mistake that gives exactly 2/5 is likelier than rounding.
    exact = tuple(scheme.slips(_plain(given), earlier))
    rounded = (given != scheme.answer and near(given, scheme.answer)) or (
        meant != given
        and (
            not faults_in(scheme, meant, earlier) or (bool(earlier.wrong) and scheme.follows(meant, earlier))
        )
    )
    if rounded and not exact:
        return Verdict(Outcome.CLOSE, say("That looks rounded. Give the **exact** value, as a fraction."))
    # A guess such as 0.4 is near some mistake or other, so one place of decimals is no evidence.
    telling = max((x.unit for x in _decimals(given)), default=1) <= _TELLING
    slips = exact or (tuple(scheme.slips(given, earlier)) if telling else ())
    objection = scheme.objection(given)
    if objection and not slips:
        return Verdict(Outcome.UNREADABLE, objection)
    marks = scheme.marks(given, earlier)
    if marks is None:
        marks = max(part.marks - len(faults), 0) if len(faults) < len(given) else 0  # One off for each error.
    distinct = tuple({slip.mistake: slip for slip in reversed(slips)}.values())[::-1]
    words = objection or scheme.why(given, earlier)
    cells = tuple(scheme.cells(given, faults if len(faults) < len(given) else faults[:1]))  # Never them all.
    return Verdict(Outcome.WRONG, words, marks, given, faults, distinct, cells)


def faults_in(scheme: Scheme, given: Answer, earlier: Earlier) -> tuple[int, ...]:
    return tuple(scheme.faults(given, earlier)) if scheme.faults else differences(given, scheme.answer)


def differences(given: Answer, wanted: Answer) -> tuple[int, ...]:
    return tuple(k for k, (one, other) in enumerate(zip(given, wanted, strict=True)) if one != other)


def _decimals(given: Answer) -> list[Rounded]:
    nested = (_decimals(x) if isinstance(x, tuple) else [x] * isinstance(x, Rounded) for x in given)
    return [x for each in nested for x in each]


def _plain(given: Answer) -> Answer:
    """Treat each decimal in the answer as exact, not as rounded."""
    return tuple(_plain(x) if isinstance(x, tuple) else x + 0 if isinstance(x, Rounded) else x for x in given)
