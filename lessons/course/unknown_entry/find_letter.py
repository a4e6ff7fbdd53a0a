"""Finding a letter from the value of the game, or from one optimal probability."""

from dataclasses import dataclass

from lessons.document.blocks import Inline, Step, Text, say, step, table
from lessons.document.maths import Symbol, maths
from lessons.steps.scene import ROW
from solver.cached import cached_property
from solver.intervals import without
from solver.tables.unknown_value import Attempt, Given, Recovery, recover

from .value_scene import ValueScene


@dataclass(frozen=True)
class FindLetterExplainer(ValueScene):
    given: Given

    @cached_property
    def recovery(self) -> Recovery:
        return recover(self.form, self.given)

    @property
    def _subject(self) -> Symbol:
        return self.v if self.given.player is None else self.symbols(self.given.player)[self.given.index]

    def step(self) -> Step:
        number = self.given.number
        rows = ([self.interval(a.regime.interval), *self._attempt(a)] for a in self.recovery.attempts)
        return step(
            self.say("Find {k} from ${x} = {number}$", x=self._subject, number=number),
            self.say(
                "Set each case’s formula equal to {number}. Keep a solution only if it lies in that case.",
                number=number,
            ),
            table(["Case", "Equation", "Outcome"], rows, prose=True),
            *self.result(),
        )

    def result(self) -> tuple[Text, ...]:
        found, from_formulas = self.recovery.found, self.recovery.from_formulas
        answer = say("{claim} **{when}**.", claim=self._claim(), when=self.when(from_formulas or found))
        if not (others := without(found, from_formulas)):
            return (answer,)
        note = self.say(
            ("That probability is also optimal {when}" if from_formulas else "The formulas miss this")
            + ": there {who} has several optimal mixes, and the formulas give only one of them.",
            self.given.player or ROW,
            when=self.when(others),
        )
        return answer, note

    def _claim(self) -> Text:
        given = self.given
        if given.player is None:
            return self.say("The value to {who} is {number}", number=given.number)
        return self.say(
            "Playing {name} with probability {number} is optimal for {who}",
            given.player,
            name=self.scene.name(given.player, given.index),
            number=given.number,
        )

    def _attempt(self, attempt: Attempt) -> tuple[Inline, Inline]:
        figure = attempt.regime.figure(self.given)
        if figure.constant:
            fixed = maths("{} = {}", self._subject, self.ratio(figure))
            return fixed, "the whole case fits" if attempt.found else "does not fit"
        equation = maths("{} = {}", self.ratio(figure), self.given.number)
        if attempt.root is None:
            return equation, "no solution"
        template = "**${k} = {root}$**, which fits" if attempt.found else "${k} = {root}$, outside this case"
        return equation, self.say(template, root=self.scene.amount(attempt.root))
