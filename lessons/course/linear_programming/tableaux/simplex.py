"""A programme solved by the simplex method, from the slack variables to the final tableau."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.course.dominance.working import deletion_steps
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.working import ProgrammeExplainer, non_negative
from lessons.document.blocks import (
    Block,
    Equation,
    Inline,
    Role,
    Step,
    Working,
    equations,
    listed,
    say,
    step,
    table,
    text,
)
from lessons.document.maths import Sign, Symbol, chain, join, maths
from lessons.steps.conclusion import assignments, in_words, solved_step
from lessons.steps.scene import ROW, Scene, plural
from solver.cached import cached_property
from solver.game import Vector
from solver.methods.simplex import Reading, Run, Tableau, follow, read

from .layout import Layout
from .pivots import choice_step, operations_step


def explain_simplex(setup: ProgrammeChoices, run: Run | None = None, *, room: int | None = None) -> Working:
    """The working for the pivots in `run`, or for the usual pivots all the way to the optimum.

    With `room`, iterations are written out only while their tableaux take about that many characters.
    """
    working = SimplexExplainer(setup)
    run = run or follow(setup.layout.initial).finished()
    steps = (*working.initial_steps(), *working.iteration_steps(run, room))
    if not run.last.optimal:
        return Working(steps, (text("The tableau is not optimal yet. Choose the next pivot."),))
    reading = read(setup.layout.lp, run.last)
    result = setup.answer(reading.solution)
    closing = (*working.reading_steps(run.last, reading), step("State the solution", *result))
    return Working((*steps, *closing), result)


@dataclass(frozen=True)
class SimplexExplainer:
    setup: ProgrammeChoices

    @property
    def layout(self) -> Layout:
        return self.setup.layout

    @cached_property
    def programme(self) -> ProgrammeExplainer:
        return replace(ProgrammeExplainer.of(self.setup), player=self.layout.lp.player)

    @property
    def scene(self) -> Scene:
        return self.programme.scene

    def initial_steps(self) -> Iterator[Step]:
        yield from deletion_steps(self.setup.reduced)
        first, *others = self.programme.formulation()
        yield replace(first, blocks=(*self._reason(), *first.blocks))
        yield from others
        if not self.layout.lp.maximising:
            yield self.programme.scaled_step(solved=False)
        yield self._slack_step()
        layout = self.layout
        top, *_, bottom = map(layout.row_name, layout.order)
        yield step(
            "Write the initial tableau",
            say(
                "Each row holds the coefficients of one equation, and the objective row is at the {where}. "
                "The slack variables are **basic**: each equals the last entry of its row. The others start "
                "at $0$." + (" Call the rows {rows}, from the top." if layout.board.basis_heading else ""),
                where="top" if layout.board.objective_first else "bottom",
                rows=text(top, " and " if layout.height == 1 else " to ", bottom),
            ),
            layout.table(layout.initial),
        )

    def iteration_steps(self, run: Run, room: int | None = None) -> Iterator[Step]:
        explained, used = False, 0
        for count, iteration in enumerate(run.iterations, start=1):
            used += 2 * _characters(iteration.after)
            if room is not None and used > room:
                yield self._listing_step(run, count)
                return
            yield choice_step(self.layout, iteration, count, explain_zero=not explained)
            yield operations_step(self.layout, iteration, count, run.repeats(count))
            explained = explained or not iteration.ratio

    def reading_steps(self, final: Tableau, reading: Reading) -> Iterator[Step]:
        layout, solution = self.layout, reading.solution
        solved = replace(self.programme, solution=solution)
        own = [i for i, variable in enumerate(final.basis) if variable not in final.slacks]
        roles = dict.fromkeys(((i, final.width) for i in (*own, layout.height)), Role.FOCUS)
        spot = "" if layout.board.basis_heading else ", the row in which its column has its only $1$"
        yield step(
            "Read the final tableau",
            say(
                plural(
                    final.basis, "The basic variable is {basic}. It", "The basic variables are {basic}. Each"
                )
                + f" equals the last entry of its row{spot}. Every other variable is $0$.",
                basic=listed(layout.variables[j] for j in sorted(final.basis)),
            ),
            layout.table(final, roles),
            say(
                "So {values}, with **{goal}**.",
                values=assignments(layout.variables, final.values),
                goal=maths("{} = {}", layout.objective, final.objective[-1]),
            ),
            *(() if layout.lp.maximising else self._unscaling(reading)),
            marks=self.scene.marks({solved.player: solved.lp.mix}),
        )
        yield solved.unshift_step()
        yield solved_step(
            solved.say("Read {other}’s strategy from the objective row"),
            self.scene,
            solution,
            *self._prices(final, reading),
            in_words(self.scene, solved.player.opponent, solution.strategy(solved.player.opponent)),
        )

    def _reason(self) -> Iterator[Block]:
        """Explain why the tableau is not for the programme that the board would first write."""
        if self.layout.lp.payee is not ROW and self.setup.board.upper_envelope:
            yield self.programme.say(
                "{who}’s programme can keep {other}’s signs, and minimise. But the simplex method maximises, "
                "so for a tableau the signs must change."
            )
        if self.programme.player is not self.setup.player:
            yield self.programme.say(
                "Work with {who}’s programme. It can be written with “≤” in every constraint, as the simplex "
                "method needs, and its final tableau gives {other}’s strategy too."
            )

    def _slack_step(self) -> Step:
        layout, initial, programme = self.layout, self.layout.initial, self.programme
        labels = [self.scene.against(programme.player.opponent, k) for k in range(len(layout.lp.constraints))]
        lines = (
            Equation(join(self.scene.sum(row[:-1], layout.variables), Sign.EQUALS, row[-1]), label)
            for row, label in zip(initial.rows, (*labels, text("Total:")), strict=False)
        )
        goal = self.scene.sum((Fraction(1), *initial.objective[:-1]), (layout.objective, *layout.variables))
        opening = (
            "Collect the variables of each constraint on the left of a “≤”. Then add a **slack variable** to "
            "take up the difference, which makes it an equation. Each slack measures how much more than "
            "{v} {who} expects to win against one of {other}’s strategies."
            if layout.lp.maximising
            else "Add a **slack variable** to each constraint to take up the difference, which makes it an "
            "equation. Call the objective {goal}. This one tableau will give both players’ strategies."
        )
        return step(
            "Add slack variables",
            programme.say(opening, goal=layout.objective),
            equations(
                *lines,
                Equation(
                    join(goal, Sign.EQUALS, self.scene.amount(initial.objective[-1])), text("Objective:")
                ),
                non_negative(*layout.slacks),
            ),
        )

    def _listing_step(self, run: Run, first: int) -> Step:
        variables = self.layout.variables
        rows: list[list[Inline]] = [
            [count, variables[each.pivot[1]], variables[each.before.basis[each.pivot[0]]]]
            for count, each in enumerate(run.iterations[first - 1 :], start=first)
        ]
        return step(
            "Carry on in the same way",
            text("These tableaux are too long to show together, so here are just their pivots."),
            table(["Iteration", "Becomes basic", "In place of"], rows, prose=True),
        )

    def _unscaling(self, reading: Reading) -> tuple[Block, ...]:
        programme = self.programme
        mix = reading.solution.strategy(programme.player)
        return (
            programme.say(
                "As ${goal} = 1 / {v}$, take the reciprocal to get ${v} = {value}$. Multiply by that to get "
                "the probabilities:",
                goal=self.layout.objective,
                value=reading.value,
            ),
            _scaled_up(programme.symbols, reading.own, reading.value, mix),
        )

    def _prices(self, final: Tableau, reading: Reading) -> tuple[Block, ...]:
        layout, opponent = self.layout, self.programme.player.opponent
        slacks = layout.slacks[: len(reading.prices)]
        belong = plural(
            slacks,
            "The slack {slacks} belongs to the constraint for {other}’s strategy {names}. The entry in its "
            "column",
            "The slacks {slacks} belong to the constraints for {other}’s strategies {names}. The entries in "
            "their columns",
        )
        meaning = (
            plural(slacks, " is {other}’s probability.", " are {other}’s probabilities.")
            if layout.lp.maximising
            else ", multiplied by {v}, " + plural(slacks, "is", "are") + " {other}’s mix."
        )
        opening = self.programme.say(
            f"{belong} of the objective row{meaning}", slacks=listed(slacks), names=self.scene.names(opponent)
        )
        whole = layout.table(final, {(layout.height, j): Role.FOCUS for j in final.slacks[: len(slacks)]})
        row = replace(whole, rows=(whole.rows[layout.order.index(layout.height)],))
        if layout.lp.maximising:
            return opening, row
        symbols, mix = self.scene.symbols(ROW), reading.solution.row_strategy
        return opening, row, _scaled_up(symbols, reading.prices, reading.value, mix)


def _scaled_up(symbols: Iterable[Symbol], parts: Vector, value: Fraction, mix: Vector) -> Block:
    lines = zip(symbols, parts, mix, strict=True)
    return equations(*(chain(symbol, maths("{} * {}", part, value), p) for symbol, part, p in lines))


def _characters(tableau: Tableau) -> int:
    """Roughly how many characters the tableau takes to show, allowing ten for each cell's markup."""
    entries = (entry for row in (*tableau.rows, tableau.objective) for entry in row)
    return sum(10 + (entry.numerator * entry.denominator).bit_length() // 3 for entry in entries)
