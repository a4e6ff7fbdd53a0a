"""A table of costs is asked about as pay-offs, but a student may have kept its signs."""

from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Text, text
from lessons.practice.marking import faults_in
from lessons.practice.question import Answer, Earlier, Part
from solver.tables.unknown_value import Ratio

# The parts whose numbers are pay-offs. Lines and programmes look at `AskedGame.costs` instead.
_IN_PAYOFFS = ("worst-", "choice-", "stable", "value-row", "formula-value-")


def allowing_costs(part: Part) -> Part:
    """The part, with its answer also right if every pay-off in it is given as a cost."""
    if not part.key.startswith(_IN_PAYOFFS):
        return part
    old = part.scheme

    def readings(given: Answer) -> list[Answer]:
        payoffs = tuple(map(_negated, given))
        if part.key == "stable":  # The maximin of the costs is minus the minimax of the pay-offs.
            return [given, payoffs, (*payoffs[1::-1], *payoffs[2:])]
        return [given, payoffs]

    def faults(given: Answer, earlier: Earlier) -> tuple[int, ...]:
        return min((faults_in(old, each, earlier) for each in readings(given)), key=len)

    def remark(given: Answer) -> Text:
        if faults_in(old, given, Earlier()):
            return text("You have answered in costs. As pay-offs, the signs are the opposite.")
        return old.remark(given)

    scheme = replace(
        old,
        faults=faults,
        follows=lambda given, earlier: any(old.follows(each, earlier) for each in readings(given)),
        remark=remark,
    )
    return replace(
        part, scheme=scheme, adapt=lambda earlier: (other := part.adapt(earlier)) and allowing_costs(other)
    )


def _negated(answer: object) -> object:
    if isinstance(answer, Ratio):
        return replace(answer, top=-answer.top)
    return -answer if isinstance(answer, Fraction) else answer
