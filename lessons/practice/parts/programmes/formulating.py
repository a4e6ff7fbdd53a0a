"""Writing a linear programme. Any valid shift is right, and so is any arrangement of a constraint."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.course.linear_programming.working import ProgrammeExplainer
from lessons.document.blocks import Text, say, text
from lessons.document.maths import Sign
from lessons.practice.answer_kinds import TYPING_SIGNS, Constraint
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.parts.matrix import OWN, folded
from lessons.practice.parts.mixes import mix_part, optimal, value_part
from lessons.practice.question import Answer, Box, Earlier, Part, Room, Scheme, whole
from lessons.steps.conclusion import assignments
from lessons.steps.scene import COLUMN
from solver import Game, solve
from solver.algebra import averages, spread
from solver.cached import cached_property
from solver.game import Matrix, Player, transpose
from solver.methods.programme import Programme, Shift

from .constraint_marker import ConstraintMarker
from .constraints import CONSTRAINTS, SHIFT, Written, fitting, written


class _InCosts(ProgrammeExplainer):
    """The row player minimises a cost, just as the column player would with the table turned round."""

    @cached_property
    def lp(self) -> Programme:
        turned, board = self.scene.game.seen_by(COLUMN), replace(self.board, own_matrix=False)
        return replace(board.programme(turned, solve(turned), COLUMN, self.shift), player=self.player)


@dataclass(frozen=True)
class Formulating:
    """The parts about one player's programme.

    The column player may negate the matrix and maximise (`own_matrix`), or keep its signs and minimise.
    The model answer takes one of these forms, and the student may take either. With a table of costs,
    so may the row player (`in_costs`).
    """

    case: AskedGame
    player: Player
    own_matrix: bool = True
    shift: Fraction | None = None  # The student's own, once they have stated it.
    in_costs: bool = False

    @cached_property
    def working(self) -> ProgrammeExplainer:
        board = replace(self.case.board, own_matrix=self.own_matrix)
        explainer = _InCosts if self.in_costs else ProgrammeExplainer
        return explainer(self.case.scene, self.case.solution, self.player, board, self.shift)

    @property
    def lp(self) -> Programme:
        return self.working.lp

    @property
    def sign(self) -> int:
        """1 if the programme's numbers are the player's winnings, and -1 if they are the player's losses."""
        return 1 if self.lp.maximising else -1

    @cached_property
    def forms(self) -> list[Formulating]:
        if self.player is COLUMN:
            return [self, replace(self, own_matrix=not self.own_matrix)]
        return [self, replace(self, in_costs=not self.in_costs)] if self.case.costs else [self]

    def form(self, sign: int) -> Formulating:
        return next(form for form in self.forms if form.sign == sign)

    @property
    def kind(self) -> Constraint:
        return Constraint(self.working.symbols, self.working.v, self.case.board.value_first)

    @cached_property
    def columns(self) -> Matrix:
        """The player's winnings against each of the opponent's strategies."""
        return transpose(self.case.game.seen_by(self.player).payoffs)

    def read(self, given: Answer, *signs: int) -> Written | None:
        """Match the student's constraints to the game. None if too many boxes are empty."""
        return written(given, self.player, self.case.reductions, signs or [form.sign for form in self.forms])

    def valid(self, shift: Fraction) -> bool:
        return self.lp.unshifted_value + shift > 0

    def believed(self, earlier: Earlier) -> Matrix:
        own = earlier.given.get(OWN)
        return transpose(folded(own, len(self.columns))) if own else self.columns

    def _sign_used(self, earlier: Earlier) -> int:
        found = self.read(earlier.given.get(CONSTRAINTS, ()))
        return found.sign if found and OWN not in earlier.wrong else self.sign

    def shifts(self, earlier: Earlier) -> Iterator[Fraction]:
        """How far the student's shift, or else the usual one, moves the value to the player."""
        found = self.read(earlier.given.get(CONSTRAINTS, ()))
        used = fitting(found.lines, found.wanted) if found else None
        sign = self._sign_used(earlier)
        yield sign * earlier.given.get(SHIFT, (self.form(sign).lp.shift,))[0]
        yield from [used] if used else []

    def no_shift(self) -> Slip:
        words = (
            "Nothing has been added to the entries. The programme needs {v} to be positive, and the value of "
            "this game to {payee} is not."
        )
        return Slip(Mistake.NO_SHIFT, self.working.say(words))

    def reversed_inequality(self) -> Slip:
        words = (
            "{v} is what {who} can be sure of, so each expected pay-off is **at least** {v}."
            if self.sign > 0
            else "{v} is the most that {who} has to pay, so each expected pay-off is **at most** {v}."
        )
        return Slip(Mistake.INEQUALITY_REVERSED, self.working.say(words))

    def shift_part(self) -> Part:
        def safe(shift: Fraction) -> list[Formulating]:
            return [form for form in self.forms if form.lp.with_shift(shift).verdict is Shift.SAFE]

        def follows(given: Answer, earlier: Earlier) -> bool:
            return bool(given[0] + min(map(min, self.believed(earlier))) >= 0) and OWN in earlier.wrong

        def remark(given: Answer) -> Text:
            if not (forms := safe(given[0])):
                words = "It works here, but it leaves a negative entry. In an exam, add enough to leave none."
                return text(words)
            words = "That is enough as long as you work with the pay-offs to {payee}."
            return Text() if forms[0] is self else forms[0].working.say(words)

        return Part(
            SHIFT,
            (
                self.working.say(
                    "Before you write {who}’s linear programme, what can you add to every pay-off to {payee} "
                    "to be sure that the value is positive?"
                ),
            ),
            1,
            (Box(text("Add")),),
            Scheme(
                (self.lp.shift,),
                whole(lambda given, _: self.valid(given[0]) or bool(safe(given[0]))),
                follows,
                lambda given, _: [] if given[0] else [self.no_shift()],
                lambda given, _: text("That is too small: the value would still not be positive."),
                remark=remark,
            ),
            (
                text("Every variable in the programme must be non-negative, and the value is one of them."),
                self.working.say(
                    "Find the least pay-off to {payee}, and add enough to leave no negative entry"
                    + ("." if self.lp.zero_column is None else " and no column that is all $0$.")
                ),
            ),
            Room(1),
            written=(say("Add {shift}. Any larger number will do.", shift=self.lp.shift),),
        )

    def _with_own_shift(self, earlier: Earlier) -> Part | None:
        """The constraints part for the shift that the student chose, if that was a right one."""
        if self.shift is not None or not earlier.right(SHIFT) or SHIFT in earlier.shown:
            return None
        shift = earlier.given[SHIFT][0]
        # It may fit no form, if the student has since changed the matrix that they converted.
        parts = (replace(form, shift=shift).constraints_part() for form in self.forms if form.valid(shift))
        return next(parts, None)

    def constraints_part(self) -> Part:
        working, opponent, marker = self.working, self.player.opponent, ConstraintMarker(self)
        reducible = len(self.case.reductions) > 1
        note = TYPING_SIGNS
        if reducible:
            note += text("Leave out any strategy that you deleted by dominance.")
        if self.case.either_sign(self.player):
            note += working.say("You may maximise {who}’s pay-off, or minimise {other}’s.")
        answer = tuple((row, Sign.AT_LEAST if self.sign > 0 else Sign.AT_MOST) for row in self.lp.constraints)
        return Part(
            CONSTRAINTS,
            (working.definitions() + working.say("Write a constraint for each of {other}’s strategies."),),
            marker.out_of,
            tuple(Box(text("Against ", name), self.kind, reducible) for name in self.case.names(opponent)),
            Scheme(
                answer,
                marker.faults,
                marker.follows,
                marker.slips,
                marker.why,
                marker.objection,
                cells=lambda given, faults: self.case.cells(opponent, faults),
                marks=marker.marks,
            ),
            (
                working.say(
                    "Whatever {other} plays, the expected pay-off to {payee} in {game} must be {bound} {v}.",
                    bound="at least" if self.sign > 0 else "at most",
                ),
                working.say(
                    "With a shift of {shift}, the one for {first} is {written}.",
                    first=self.case.scene.name(opponent, 0),
                    written=self.kind.show(answer[0]),
                ),
            ),
            Room(len(self.columns) + 1),
            note,
            adapt=self._with_own_shift,
        )

    def value_part(
        self, faulty: Callable[[Earlier], Answer | None] = lambda earlier: earlier.wrong.get(CONSTRAINTS)
    ) -> Part:
        """The part that asks for the value, given the optimal mix. `faulty` finds any wrong constraints."""
        working, mix = self.working, self.lp.mix

        def implied(earlier: Earlier) -> Iterator[Fraction]:
            if lines := faulty(earlier):
                results = averages(mix, (sizes for sizes, _ in filter(None, lines)))
                bound = min(self._sign_used(earlier) * result for result in results)
                yield from (bound - shift for shift in self.shifts(earlier))
            elif OWN in earlier.wrong:
                yield min(averages(mix, self.believed(earlier)))

        optimum = assignments(working.symbols, mix)
        ask = "The optimal probabilities are {optimum}. Find the value of the original game to {who}."
        return value_part(
            self.case,
            self.player,
            (working.say(ask, optimum=optimum),),
            (
                working.say(
                    "Put the probabilities into every constraint. {v} is the {end} of the results.",
                    end="least" if self.sign > 0 else "greatest",
                ),
                working.say("That is the value of {game} to {payee}. Take off whatever was added."),
            ),
            shifts=self.shifts,
            implied=implied,
        )

    def solving_parts(self) -> list[Part]:
        """Both mixes and the value, which follow through from solving the student's own constraints."""
        case, player, payee = self.case, self.player, self.lp.payee

        def own_game(earlier: Earlier) -> Iterator[tuple[Written, AskedGame]]:
            found = self.read(earlier.wrong.get(CONSTRAINTS, ()))
            if found and all(len(sizes) == len(found.places) for sizes, _ in found.lines):
                yield found, AskedGame(Game(transpose(tuple(sizes for sizes, _ in found.lines))), case.board)

        def solves(given: Answer, earlier: Earlier) -> bool:
            for found, game in own_game(earlier):
                mix = tuple(given[k] for k in found.places)
                return given == spread(mix, found.places, len(given)) and optimal(game, Player.ROW, mix)
            return False

        def shifts(earlier: Earlier) -> list[Fraction]:
            return [self.sign * shift for shift in self.shifts(earlier)]

        def implied(earlier: Earlier) -> Iterator[Fraction]:
            for _, game in own_game(earlier):
                yield from (self.sign * game.solution.value - shift for shift in shifts(earlier))

        return [
            mix_part(case, player, implied=solves),
            value_part(case, payee, shifts=shifts, implied=implied),
            mix_part(case, player.opponent),
        ]
