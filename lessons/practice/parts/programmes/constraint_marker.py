"""Marking a programme's constraints against the student's own shift, and saying what is wrong with them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from lessons.document.blocks import Text
from lessons.document.maths import Sign
from lessons.practice.answer_kinds import ZERO
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.parts.matrix import OWN
from lessons.practice.question import Answer, Earlier, Faults
from solver.game import transpose

from .constraints import SHIFT, Written, fitting, possible_shifts, unmatched

if TYPE_CHECKING:
    from .formulating import Formulating


@dataclass(frozen=True)
class ConstraintMarker:
    lp: Formulating

    @property
    def out_of(self) -> int:
        return min(len(self.lp.columns), 3)

    def _used(self, found: Written) -> Fraction | None:
        """The amount that was added to every number, if they are all right apart from that."""
        shift = fitting(found.lines, found.wanted)
        return None if shift is None else found.sign * shift

    def faults(self, given: Answer, _: Earlier) -> Faults:
        if not (found := self.lp.read(given)):
            return tuple(range(len(given)))
        form, sign = self.lp.form(found.sign), found.sign
        shifts = [form.lp.shift]
        if self.lp.shift is None:
            shifts += [sign * shift for shift in possible_shifts(found.lines, found.wanted)]
        wrong = (unmatched(found.lines, found.wanted, sign * shift) for shift in filter(form.valid, shifts))
        return tuple(found.boxes[k] for k in min(wrong, key=len, default=tuple(range(len(found.boxes)))))

    def follows(self, given: Answer, earlier: Earlier) -> bool:
        own = OWN in earlier.wrong
        found = self.lp.read(given, 1) if own else self.lp.read(given)
        if not found or not (own or SHIFT in earlier.wrong):
            return False
        wanted = self.lp.believed(earlier) if own else found.wanted
        stated = [found.sign * shift for shift in earlier.given.get(SHIFT, ())]
        shifts = stated or possible_shifts(found.lines, wanted)
        return any(not unmatched(found.lines, wanted, shift) for shift in shifts)

    def objection(self, given: Answer) -> Text:
        words = "Too many boxes are empty. You need a constraint for each {across} that is not dominated."
        return Text() if self.lp.read(given) else self.lp.working.say(words)

    def slips(self, given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if not (found := self.lp.read(given)):
            return
        lp, form, used = self.lp, self.lp.form(found.sign), self._used(found)
        if used is None:
            yield from self._misread(given, earlier)
            return
        if any(sign is Sign.AT_MOST for _, sign in found.lines):
            words = (
                "Those numbers are {other}’s winnings. Either change every sign before you add the shift, or "
                "turn the inequalities round and minimise {v}."
            )
            unnegated = lp.sign > found.sign
            yield (
                Slip(Mistake.NOT_NEGATED, lp.working.say(words)) if unnegated else form.reversed_inequality()
            )
        if not used and lp.shift:
            words = "You chose to add {shift} to every entry, but these constraints have nothing added."
            yield Slip(Mistake.NO_SHIFT, lp.working.say(words))
        elif not used and not form.valid(ZERO):
            yield form.no_shift()

    def _misread(self, given: Answer, earlier: Earlier) -> Iterator[Slip]:
        """The mistakes behind constraints whose numbers are not the game's."""
        for form in self.lp.forms:
            found = self.lp.read(given, form.sign)
            assert found
            lines, own = found.lines, transpose(found.wanted)
            carried = OWN in earlier.wrong and fitting(lines, self.lp.believed(earlier)) is not None
            if carried and form.sign > 0 and any(sign is Sign.AT_MOST for _, sign in lines):
                yield form.reversed_inequality()
            width = min(len(own), len(lines))
            cut = tuple((sizes[:width], sign) for sizes, sign in lines[: len(own)])
            if width > 1 and fitting(cut, tuple(row[:width] for row in own)) is not None:
                words = (
                    "You have used the entries for one of {who}’s strategies. Each constraint is about one "
                    "of {other}’s, so its numbers come from one **{across}** of the table."
                )
                yield Slip(Mistake.ALONG_ROWS, form.working.say(words))

    def why(self, given: Answer, earlier: Earlier) -> Text:
        found = self.lp.read(given)
        if not found or any(self.slips(given, earlier)):
            return Text()
        form, used = self.lp.form(found.sign), self._used(found)
        if used is None:
            added = "the same number" if self.lp.shift is None else "{shift}"
            words = "The constraint for {name} should use the pay-offs to {payee} in that {across}, with "
            name = self.lp.case.scene.name(self.lp.player.opponent, self.faults(given, earlier)[0])
            return form.working.say(f"{words}{added} added to each.", name=name)
        if self.lp.shift not in (None, used):
            words = "You chose to add {shift} to every entry, but these constraints have {used} added."
        elif not form.valid(used):
            words = "Adding {used} to the pay-offs to {payee} is not enough: {v} would not be positive."
        else:
            words = "The numbers are right, but each constraint is an inequality, not an equation."
        return form.working.say(words, used=used)

    def marks(self, given: Answer, earlier: Earlier) -> int | None:
        """The right numbers earn the method mark, even with another shift or as equations."""
        found = self.lp.read(given)
        if not found or (used := self._used(found)) is None or not self.lp.form(found.sign).valid(used):
            return None
        if any(sign is Sign.AT_MOST for _, sign in found.lines):
            return None
        return max(self.out_of - len(self.faults(given, earlier)), min(self.out_of - 1, 1))
