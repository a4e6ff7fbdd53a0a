"""Writing a linear programme. Any valid shift is right, and so is any arrangement of a constraint."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from solver.algebra import averages
from solver.game import Matrix, Player, transpose
from solver.programme import Programme, Shift

from ...document import Text, say, text
from ...explain.conclusion import assignments
from ...explain.programme import ProgrammeWorking, non_negative
from ...explain.scene import COLUMN
from ...maths import Sign
from ..case import Case
from ..kinds import ZERO, Constraint, Pick
from ..mistakes import Mistake, Slip
from ..question import Answer, Box, Earlier, Part, Room, Scheme, whole
from .matrix import OWN, folded
from .mixes import value_part

SHIFT, CONSTRAINTS = "shift", "constraints"
SIGNS = text("Type <= for ≤ and >= for ≥.")


def _unmatched(given: Answer, wanted: Matrix, shift: Fraction, *, signs: bool = True) -> tuple[int, ...]:
    """The constraints that are not among those `wanted`, in any order."""
    left, faults = [tuple(entry + shift for entry in row) for row in wanted], []
    for k, (sizes, sign) in enumerate(given):
        if sizes in left:
            left.remove(sizes)
            faults += [k] * (signs and sign is not Sign.AT_LEAST)
        else:
            faults.append(k)
    return tuple(faults)


def _shifts(given: Answer, wanted: Matrix) -> list[Fraction]:
    """Every shift that some constraint might have been written with."""
    return list(dict.fromkeys(sizes[0] - row[0] for sizes, _ in given for row in wanted))


def _fitting(given: Answer, wanted: Matrix) -> Fraction | None:
    """The shift with which every constraint has the wanted numbers."""
    return next(
        (k for k in _shifts(given[:1], wanted) if not _unmatched(given, wanted, k, signs=False)), None
    )


@dataclass(frozen=True)
class Formulating:
    """The parts about one player's programme. The column player uses their own matrix, on every board."""

    case: Case
    player: Player

    @cached_property
    def working(self) -> ProgrammeWorking:
        case = self.case
        return ProgrammeWorking(case.scene, case.solution, self.player, replace(case.board, own_matrix=True))

    @property
    def lp(self) -> Programme:
        return self.working.lp

    @property
    def kind(self) -> Constraint:
        return Constraint(self.working.symbols, self.working.v, self.case.board.value_first)

    @cached_property
    def columns(self) -> Matrix:
        return transpose(self.lp.unshifted.payoffs)

    def valid(self, shift: Fraction) -> bool:
        return self.lp.unshifted_value + shift > 0

    def believed(self, earlier: Earlier) -> Matrix:
        own = earlier.given.get(OWN)
        return transpose(folded(own, len(self.columns))) if own else self.columns

    def shifts(self, earlier: Earlier) -> Iterator[Fraction]:
        """The shift that the student used, or else the usual one."""
        written = _fitting(earlier.given[CONSTRAINTS], self.columns) if CONSTRAINTS in earlier.given else None
        yield from earlier.given.get(SHIFT, (self.lp.shift,))
        yield from [written] if written else []

    def no_shift(self) -> Slip:
        words = (
            "Nothing has been added to the entries. The programme needs {v} to be positive, and the value of "
            "this game to {who} is not."
        )
        return Slip(Mistake.NO_SHIFT, self.working.say(words))

    def reversed_inequality(self) -> Slip:
        words = "{v} is what {who} can be sure of, so each expected pay-off is **at least** {v}."
        return Slip(Mistake.INEQUALITY_REVERSED, self.working.say(words))

    def shift_part(self) -> Part:
        def follows(given: Answer, earlier: Earlier) -> bool:
            return bool(given[0] + min(map(min, self.believed(earlier))) >= 0) and OWN in earlier.wrong

        def remark(given: Answer) -> Text:
            if self.lp.with_shift(given[0]).verdict is Shift.SAFE:
                return Text()
            return text(
                "It works here, but it leaves a negative entry. In an exam, add enough to leave none."
            )

        return Part(
            SHIFT,
            (
                self.working.say(
                    "{who}’s problem is to be written as a linear programme. State a number to add to every "
                    "pay-off to {who} first, so that the value is sure to be positive."
                ),
            ),
            1,
            (Box(text("Add")),),
            Scheme(
                (self.lp.shift,),
                whole(lambda given, _: self.valid(given[0])),
                follows,
                lambda given, _: [] if given[0] else [self.no_shift()],
                lambda given, _: text("That is too small: the value would still not be positive."),
                remark=remark,
            ),
            (
                text("Every variable in the programme must be non-negative, and the value is one of them."),
                self.working.say(
                    "Find the least pay-off to {who}, and add enough to leave no negative entry."
                ),
            ),
            Room(1),
            written=(say("Add {shift}. Any larger number will do.", shift=self.lp.shift),),
        )

    def constraint_slips(self, given: Answer, earlier: Earlier) -> Iterator[Slip]:
        own, width = self.lp.unshifted.payoffs, min(self.lp.unshifted.shape)
        shift = _fitting(given, self.believed(earlier))
        if shift is not None and any(sign is Sign.AT_MOST for _, sign in given):
            yield self.reversed_inequality()
        if shift == 0 and not self.valid(ZERO):
            yield self.no_shift()
        if shift is not None:
            return
        cut = tuple((sizes[:width], sign) for sizes, sign in given[: len(own)])
        if width > 1 and _fitting(cut, tuple(row[:width] for row in own)) is not None:
            words = (
                "You have read along the rows of {who}’s matrix. A constraint is about one strategy of "
                "{other}’s, so its numbers come from one **column**."
            )
            yield Slip(Mistake.ALONG_ROWS, self.working.say(words))
        if self.player is COLUMN and _fitting(given, self.case.game.payoffs) is not None:
            words = "Those numbers are {other}’s winnings. Change every sign before you add the shift."
            yield Slip(Mistake.NOT_NEGATED, self.working.say(words))

    def constraints_part(self) -> Part:
        working, opponent = self.working, self.player.opponent

        def faults(given: Answer, earlier: Earlier) -> tuple[int, ...]:
            shifts = filter(self.valid, (self.lp.shift, *_shifts(given, self.columns)))
            return min((_unmatched(given, self.columns, shift) for shift in shifts), key=len)

        def follows(given: Answer, earlier: Earlier) -> bool:
            wanted = self.believed(earlier)
            shifts = earlier.given.get(SHIFT) or _shifts(given, wanted)
            return any(not _unmatched(given, wanted, shift) for shift in shifts)

        first = self.case.scene.name(opponent, 0)
        return Part(
            CONSTRAINTS,
            (working.definitions() + working.say("Write the constraint for each strategy of {other}’s."),),
            min(len(self.columns), 3),
            tuple(Box(text("Against ", name), self.kind) for name in self.case.names(opponent)),
            Scheme(
                tuple((row, Sign.AT_LEAST) for row in self.lp.constraints),
                faults,
                follows,
                self.constraint_slips,
            ),
            (
                working.say(
                    "Whatever {other} plays, {who}’s expected pay-off in {game} must be at least {v}."
                ),
                working.say(
                    "With a shift of {shift}, the one for {first} is {written}.",
                    first=first,
                    written=self.kind.show((self.lp.constraints[0], Sign.AT_LEAST)),
                ),
            ),
            Room(len(self.columns) + 1),
            SIGNS,
        )

    def objective_part(self) -> Part:
        working = self.working
        total = (tuple(Fraction(1) for _ in working.symbols), self.case.board.total)
        kind = Constraint(working.symbols)

        def faults(given: Answer, _: Earlier) -> Iterator[int]:
            yield from [0] * (given[0] != (0,))
            yield from [1] * (given[1] not in ((total[0], Sign.AT_MOST), (total[0], Sign.EQUALS)))

        def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
            if given[1] == (total[0], Sign.AT_LEAST):
                yield Slip(
                    Mistake.INEQUALITY_REVERSED, say("The probabilities cannot add up to more than $1$.")
                )

        return Part(
            "objective",
            (
                working.say(
                    "Complete the programme: say what is to be done with {v}, and limit the probabilities."
                ),
            ),
            2,
            (Box(text("Objective"), Pick.between("Maximise", "Minimise")), Box(text("Total"), kind)),
            Scheme(((0,), total), faults, slips=slips),
            (
                working.say("{v} is the least that {who} wins on average."),
                working.say("{who} wants {v} to be large. The probabilities share a total of $1$."),
            ),
            written=(
                working.say(
                    "Maximise {v}, with {total} and {signs}.",
                    total=kind.show(total),
                    signs=non_negative(*working.symbols, working.v).maths,
                ),
            ),
        )

    def value_part(self) -> Part:
        """From the optimal probabilities, which the prompt gives."""
        working, mix = self.working, self.lp.mix

        def implied(earlier: Earlier) -> Iterator[Fraction]:
            if CONSTRAINTS in earlier.wrong:
                results = averages(mix, (sizes for sizes, _ in earlier.wrong[CONSTRAINTS]))
                yield from (min(results) - shift for shift in self.shifts(earlier))
            elif OWN in earlier.wrong:
                yield min(averages(mix, self.believed(earlier)))

        optimum = assignments(working.symbols, mix)
        ask = "The optimal probabilities are {optimum}. Find the value of the original game to {who}."
        return value_part(
            self.case,
            self.player,
            (working.say(ask, optimum=optimum),),
            (
                working.say("Put the probabilities into every constraint. {v} is the least of the results."),
                working.say("That is the value of {game}. Take off whatever was added."),
            ),
            shifts=self.shifts,
            implied=implied,
        )
