"""Writing a linear programme. Any valid shift is right, and so is any arrangement of a constraint."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.course.linear_programming.working import ProgrammeExplainer, non_negative
from lessons.document.blocks import Text, say, text
from lessons.document.maths import Sign
from lessons.practice.answer_kinds import TYPING_SIGNS, ZERO, Constraint, Pick
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Part, Room, Scheme, whole
from lessons.steps.conclusion import assignments
from lessons.steps.scene import COLUMN
from solver.algebra import averages, where
from solver.cached import cached_property
from solver.game import Matrix, Player, Vector, transpose
from solver.methods.programme import Programme, Shift

from .constraints import Written, fitting, possible_shifts, unmatched, variables, written
from .matrix import OWN, folded
from .mixes import value_part

SHIFT, CONSTRAINTS = "shift", "constraints"


@dataclass(frozen=True)
class Formulating:
    """The parts about one player's programme. The column player uses their own matrix, on every board."""

    case: AskedGame
    player: Player

    @cached_property
    def working(self) -> ProgrammeExplainer:
        case = self.case
        return ProgrammeExplainer(
            case.scene, case.solution, self.player, replace(case.board, own_matrix=True)
        )

    @property
    def lp(self) -> Programme:
        return self.working.lp

    @property
    def kind(self) -> Constraint:
        return Constraint(self.working.symbols, self.working.v, self.case.board.value_first)

    @cached_property
    def columns(self) -> Matrix:
        return transpose(self.lp.unshifted.payoffs)

    def read(self, given: Answer) -> Written | None:
        """Match the student's constraints to the game. None if too many boxes are empty."""
        return written(given, self.player, self.case.reductions)

    def valid(self, shift: Fraction) -> bool:
        return self.lp.unshifted_value + shift > 0

    def believed(self, earlier: Earlier) -> Matrix:
        own = earlier.given.get(OWN)
        return transpose(folded(own, len(self.columns))) if own else self.columns

    def shifts(self, earlier: Earlier) -> Iterator[Fraction]:
        """The shift that the student used, or else the usual one."""
        found = self.read(earlier.given.get(CONSTRAINTS, ()))
        used = fitting(found.lines, found.wanted) if found else None
        yield from earlier.given.get(SHIFT, (self.lp.shift,))
        yield from [used] if used else []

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
                    "Find the least pay-off to {who}, and add enough to leave no negative entry"
                    + ("." if self.lp.zero_column is None else " and no column that is all $0$.")
                ),
            ),
            Room(1),
            written=(say("Add {shift}. Any larger number will do.", shift=self.lp.shift),),
        )

    def constraint_slips(self, given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if not (found := self.read(given)):
            return
        given, own = found.lines, transpose(found.wanted)
        width = min(len(own), len(given))
        shift = fitting(given, self.believed(earlier) if OWN in earlier.given else found.wanted)
        if shift is not None and any(sign is Sign.AT_MOST for _, sign in given):
            yield self.reversed_inequality()
        if shift == 0 and not self.valid(ZERO):
            yield self.no_shift()
        if shift is not None:
            return
        cut = tuple((sizes[:width], sign) for sizes, sign in given[: len(own)])
        if width > 1 and fitting(cut, tuple(row[:width] for row in own)) is not None:
            words = (
                "You have read along the rows of {who}’s matrix. A constraint is about one strategy of "
                "{other}’s, so its numbers come from one **column**."
            )
            yield Slip(Mistake.ALONG_ROWS, self.working.say(words))
        if self.player is COLUMN and fitting(given, self.case.game.payoffs) is not None:
            words = "Those numbers are {other}’s winnings. Change every sign before you add the shift."
            yield Slip(Mistake.NOT_NEGATED, self.working.say(words))

    def constraints_part(self) -> Part:
        working, opponent = self.working, self.player.opponent

        def faults(given: Answer, earlier: Earlier) -> tuple[int, ...]:
            if not (found := self.read(given)):
                return tuple(range(len(given)))
            shifts = filter(self.valid, (self.lp.shift, *possible_shifts(found.lines, found.wanted)))
            wrong = min((unmatched(found.lines, found.wanted, shift) for shift in shifts), key=len)
            return tuple(found.boxes[k] for k in wrong)

        def follows(given: Answer, earlier: Earlier) -> bool:
            if not (found := self.read(given)):
                return False
            wanted = self.believed(earlier) if OWN in earlier.given else found.wanted
            shifts = earlier.given.get(SHIFT) or possible_shifts(found.lines, wanted)
            return any(not unmatched(found.lines, wanted, shift) for shift in shifts)

        def objection(given: Answer) -> Text:
            words = "Too many boxes are empty. Only a dominated strategy of {other}’s needs no constraint."
            return Text() if self.read(given) else working.say(words)

        reducible = len(self.case.reductions) > 1
        leaving = text("Leave out any strategy that you deleted by dominance.") if reducible else Text()
        first = self.case.scene.name(opponent, 0)
        return Part(
            CONSTRAINTS,
            (working.definitions() + working.say("Write the constraint for each strategy of {other}’s."),),
            min(len(self.columns), 3),
            tuple(Box(text("Against ", name), self.kind, reducible) for name in self.case.names(opponent)),
            Scheme(
                tuple((row, Sign.AT_LEAST) for row in self.lp.constraints),
                faults,
                follows,
                self.constraint_slips,
                objection=objection,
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
            TYPING_SIGNS + leaving,
        )

    def objective_part(self) -> Part:
        working = self.working
        total = (tuple(Fraction(1) for _ in working.symbols), self.case.board.total)
        kind = Constraint(working.symbols)

        def complete(sizes: Vector, earlier: Earlier) -> bool:
            """It adds up every probability, or every one that is left after deletions."""
            lines, added = earlier.given.get(CONSTRAINTS, ()), where(sizes, bool)
            kept = [game.kept(self.player) for game in self.case.reductions]
            choices = [*kept, *(tuple(range(len(each))) for each in kept)]
            choices += [found.places] if (found := self.read(lines)) else []
            return set(sizes) <= {0, 1} and added in choices and set(variables(lines)) <= set(added)

        def faults(given: Answer, earlier: Earlier) -> Iterator[int]:
            yield from [0] * (given[0] != (0,))
            yield from [1] * (given[1][1] is Sign.AT_LEAST or not complete(given[1][0], earlier))

        def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
            if given[1][1] is Sign.AT_LEAST and complete(given[1][0], earlier):
                yield Slip(
                    Mistake.INEQUALITY_REVERSED, say("The probabilities cannot add up to more than $1$.")
                )

        return Part(
            "objective",
            (working.say("State the objective for {v}, and write the constraint on the total probability."),),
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

    def value_part(
        self, faulty: Callable[[Earlier], Answer | None] = lambda earlier: earlier.wrong.get(CONSTRAINTS)
    ) -> Part:
        """The part that asks for the value, given the optimal mix. `faulty` finds any wrong constraints."""
        working, mix = self.working, self.lp.mix

        def implied(earlier: Earlier) -> Iterator[Fraction]:
            if lines := faulty(earlier):
                results = averages(mix, (sizes for sizes, _ in filter(None, lines)))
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
