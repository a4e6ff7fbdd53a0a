"""A programme's objective and its total probability, or the objective of its x = p/V form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.course.linear_programming.working import non_negative
from lessons.document.blocks import Text, say, text
from lessons.document.maths import Sign, combination, numbered
from lessons.practice.answer_kinds import Constraint, Divided, Pick
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Part, Scheme
from lessons.typed.expressions import tidy
from solver.algebra import where
from solver.game import Vector

from .constraints import CONSTRAINTS, variables
from .formulating import Formulating

# What may stand round the sum: "minimise P = 1/V = x1 + x2", or "x1 + x2 = 1/V".
_AROUND_SUM = re.compile(r"^(m(in|ax)(imi[sz]e)?:? ?)?(([a-z]|1/[a-z]) ?= ?)*| ?= ?1/[a-z]$")


@dataclass(frozen=True)
class Total:
    """A constraint on the total probability. The x = p/V form has a sum in its place, which has no sign."""

    constraint: Constraint

    @property
    def example(self) -> str:
        return f"{self.constraint.example} If you divided by the value, type a sum such as x1 + x2."

    @property
    def keys(self) -> tuple[str, ...]:
        return self.constraint.keys

    def read(self, typed: str) -> tuple[Vector, Sign | None]:
        bare = _AROUND_SUM.sub("", tidy(typed))
        if re.fullmatch(r"[a-or-z][_\d{} ]*(\+ ?[a-z][_\d{} ]*)*", bare):  # p and q are probabilities.
            return self.constraint.read(f"{bare} = 1")[0], None
        return self.constraint.read(typed)

    def show(self, value: tuple[Vector, Sign | None]) -> Text:
        sizes, sign = value
        if sign is None:
            return text(combination(zip(sizes, numbered("x", range(len(sizes))), strict=True)))
        return self.constraint.show((sizes, sign))


def objective_part(lp: Formulating) -> Part:
    working, case = lp.working, lp.case
    total = (tuple(Fraction(1) for _ in working.symbols), case.board.total if lp.sign > 0 else Sign.EQUALS)
    kind = Total(Constraint(working.symbols))

    def divided(earlier: Earlier) -> bool:
        return any(isinstance(line, Divided) for line in earlier.given.get(CONSTRAINTS, ()))

    def form(given: Answer, earlier: Earlier) -> Formulating | None:
        """The programme that has this objective. Maximising V is the same as minimising 1/V."""
        aim = 1 if given[0] == (0,) else -1
        aims = (-aim,) if given[1][1] is None else (aim, -aim) if divided(earlier) else (aim,)
        forms = [lp] if earlier.right(CONSTRAINTS) else lp.forms
        return next((each for sign in aims for each in forms if each.sign == sign), None)

    def complete(sizes: Vector, earlier: Earlier) -> bool:
        """It adds up every probability, or every one that is left after deletions."""
        lines, added = earlier.given.get(CONSTRAINTS, ()), where(sizes, bool)
        kept = [game.kept(lp.player) for game in case.reductions]
        choices = [*kept, *(tuple(range(len(each))) for each in kept)]
        choices += [found.places] if (found := lp.read(lines)) else []
        return set(sizes) <= {0, 1} and added in choices and set(variables(lines)) <= set(added)

    def reversed_sign(given: Answer, earlier: Earlier) -> bool:
        maximising = (form(given, earlier) or lp).sign > 0
        return given[1][1] is (Sign.AT_LEAST if maximising else Sign.AT_MOST)

    def faults(given: Answer, earlier: Earlier) -> Iterator[int]:
        yield from [0] * (form(given, earlier) is None)
        unearned = given[1][1] is None and CONSTRAINTS in earlier.given and not divided(earlier)
        yield from [1] * (unearned or reversed_sign(given, earlier) or not complete(given[1][0], earlier))

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if reversed_sign(given, earlier) and complete(given[1][0], earlier):
            words = (
                "The probabilities cannot add up to more than $1$."
                if given[1][1] is Sign.AT_LEAST
                else "When you minimise, “at most $1$” would let every probability be $0$. Use “equals”."
            )
            yield Slip(Mistake.INEQUALITY_REVERSED, say(words))

    def why(given: Answer, earlier: Earlier) -> Text:
        if form(given, earlier) is None:
            turning = "The sum of your variables is $1 / {v}$, so it goes the opposite way."
            return wish + (working.say(turning) if given[1][1] is None else Text())
        return Text() if complete(given[1][0], earlier) else text("Add up every variable, once each.")

    def adapt(earlier: Earlier) -> Part | None:
        """To the student's own form of the programme. If that has V in it, a bare sum is not an answer."""
        lines = earlier.given.get(CONSTRAINTS)
        if not lines or not (found := lp.read(lines)):
            return None
        part = objective_part(lp.form(found.sign) if earlier.right(CONSTRAINTS) else lp)
        unsigned = working.say("Your constraints have {v} in them, so the total needs a sign and a number.")
        scheme = replace(
            part.scheme,
            objection=lambda given: unsigned if given[1][1] is None and not divided(earlier) else Text(),
        )
        return replace(part, scheme=scheme, adapt=lambda earlier: None)

    wish = working.say(
        "{v} is the least that {who} wins on average, so {who} wants it to be large."
        if lp.sign > 0
        else "{v} is the most that {who} pays on average, so {who} wants it to be small."
    )
    return Part(
        "objective",
        (working.say("State the objective for {v}, and write the constraint on the total probability."),),
        2,
        (Box(text("Objective"), Pick.between("Maximise", "Minimise")), Box(text("Total"), kind)),
        Scheme(((int(lp.sign < 0),), total), faults, slips=slips, why=why),
        (wish, working.say("The probabilities of all {who}’s strategies add up to $1$.")),
        note=working.say("If you divided through by {v}, give the sum that you maximise or minimise."),
        written=(
            working.say(
                "{verb} {v}, with {total} and {signs}.",
                verb="Maximise" if lp.sign > 0 else "Minimise",
                total=kind.show(total),
                signs=non_negative(*working.symbols, working.v).maths,
            ),
        ),
        adapt=adapt,
    )
