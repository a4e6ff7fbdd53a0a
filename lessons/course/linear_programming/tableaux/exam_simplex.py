"""Exam answers about simplex tableaux."""

from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.exam import (
    coefficients,
    define_variables,
    explaining,
    programme_of,
    solved_by,
    whose,
)
from lessons.course.linear_programming.working import ProgrammeExplainer
from lessons.document.blocks import Entry, Step, Table, Text, listed, say, text
from lessons.document.maths import Sign, join, maths
from lessons.exam.results import state_mix, state_value
from lessons.exam.sheet import DoesNotApply, Sheet, Task, method_then_accuracy
from lessons.steps.conclusion import assignments
from solver.cached import cached_property
from solver.engine.certificate import Solution
from solver.game import Player
from solver.methods.simplex import Iteration, Run, follow, read
from solver.table import Amount, Linear

from .layout import Layout
from .pivots import choice_step, operations_step
from .simplex import SimplexExplainer

MOST_STRATEGIES = 6


@dataclass(frozen=True)
class _Tableaux:
    sheet: Sheet
    work: ProgrammeExplainer

    @classmethod
    def of(cls, sheet: Sheet) -> "_Tableaux":
        work = programme_of(sheet, sheet.board.tableau_player(whose(sheet)))
        if max(work.scene.game.shape) > MOST_STRATEGIES:
            raise DoesNotApply(
                say(
                    "Tableaux for more than {n} strategies are too long for an exam. The Linear programming "
                    "lesson works through them.",
                    n=MOST_STRATEGIES,
                )
            )
        return cls(sheet, work)

    @property
    def player(self) -> Player:
        return self.work.player

    @property
    def setup(self) -> ProgrammeChoices:
        return self.sheet.found.programmes[self.player]

    @property
    def layout(self) -> Layout:
        return self.setup.layout

    @cached_property
    def run(self) -> Run:
        return follow(self.layout.initial).finished()

    def initial(self) -> None:
        sheet, work, layout = self.sheet, self.work, self.layout
        define_variables(sheet, work)
        if not sheet.is_new(("tableau", self.player)):
            return

        def steps() -> list[Step]:
            return list(SimplexExplainer(self.setup).initial_steps())

        if not work.lp.maximising:
            scaled = (
                maths("{} = {} / {}", y, q, work.v) for y, q in zip(layout.own, work.symbols, strict=True)
            )
            words = say(
                "Put {scaled}, and maximise their total, {goal}.",
                scaled=listed(scaled),
                goal=layout.objective,
            )
            sheet.write(sheet.in_notation(words), "B1", explaining(sheet, lambda: steps()[-3:-2]))
        why = explaining(sheet, lambda: steps()[-2:-1])
        variables, objective = sheet.in_notation((layout.variables, layout.objective))
        sheet.write(
            say("With slack variables {slacks}:", slacks=listed(variables[-layout.height :])), "", why
        )
        rows = self._rows()
        for k, (*left, right) in enumerate(rows):
            marks = method_then_accuracy(k, len(rows))
            sheet.write(
                join(sheet.view.sum(left, variables), Sign.EQUALS, sheet.view.amount(right)),
                marks,
                why,
                aqa="",
            )
        *costs, start = layout.initial.objective
        goal = sheet.view.sum((Fraction(1), *costs), (objective, *variables))
        sheet.write(join(goal, Sign.EQUALS, sheet.view.amount(start)), "", why)
        sheet.write(
            "The initial tableau is:",
            "M1 A1",
            explaining(sheet, lambda: steps()[-1:]),
            figure=self._table(rows),
        )

    def _rows(self) -> list[list[Amount]]:
        """The constraints' rows of the initial tableau, with any letter kept."""
        rows: list[list[Amount]] = [list(row) for row in self.layout.initial.rows]
        maximising = self.work.lp.maximising
        for row, amounts in zip(rows, coefficients(self.sheet, self.work), strict=False):
            row[maximising : maximising + len(amounts)] = [-x if maximising else x for x in amounts]
        return rows

    def _table(self, rows: list[list[Amount]]) -> Table:
        table = self.sheet.in_notation(self.layout.table(self.layout.initial))
        body = [list(row) for row in table.rows]
        for i, row in enumerate(rows):
            for j, amount in enumerate(row):
                if isinstance(amount, Linear):
                    down, across = self.layout.place((i, j))
                    body[down][across + 1] = Entry(text(self.sheet.view.amount(amount)))
        return replace(table, rows=tuple(map(tuple, body)))

    def iterate(self, most: int) -> None:
        done = self.sheet.found.pivots.get(self.player, 0)
        for count, iteration in list(enumerate(self.run.iterations, start=1))[done : done + most]:
            self._pivot(iteration, count)
            self.sheet.found.pivots[self.player] = count

    def _pivot(self, iteration: Iteration, count: int) -> None:
        layout, (row, column) = self.layout, iteration.pivot
        top, *_, bottom = map(layout.row_name, layout.order)
        unnamed = layout.board.basis_heading and count == 1
        self.sheet.write(
            say(
                "Iteration {count}: pivot on {entry}, in column {column} and row {row}.",
                count=count,
                entry=iteration.entry,
                column=layout.variables[column],
                row=layout.heading(iteration.before, row),
            )
            + say("Call the rows {top} to {bottom}." if unnamed else "", top=top, bottom=bottom),
            "M1 A1",
            lambda: [choice_step(layout, iteration, count), operations_step(layout, iteration, count)],
            figure=layout.with_operations(iteration),
        )

    def conclude(self) -> None:
        sheet, layout, final = self.sheet, self.layout, self.run.last
        reading = read(layout.lp, final)
        work = replace(self.work, solution=reading.solution)

        def why() -> list[Step]:
            return list(SimplexExplainer(self.setup).reading_steps(final, reading))

        if layout.lp.maximising:
            found = work.optimum()
        else:
            found = say(
                "{scaled}. So ${v} = 1 / ({total}) = {value}$, and multiplying by that gives {mix}",
                scaled=assignments(layout.own, reading.own),
                v=work.v,
                total=final.objective[-1],
                value=reading.value,
                mix=assignments(work.symbols, work.lp.mix),
            )
        sheet.write(
            say("The objective row has no negative entry, so this is optimal: {found}.", found=found),
            "B1",
            why,
        )
        solved = solved_by(sheet, work, reading.solution, why)
        state_mix(sheet, self.player, solved)
        if not layout.lp.maximising:
            words = work.say("The objective row under the slack variables, times {v}, gives {other}’s mix.")
            sheet.write(words + self._dual_optimum(reading.solution), "", why)
            state_mix(sheet, self.player.opponent, solved)
        if not sheet.will_ask("value", "value-to-column"):
            state_value(sheet, solved)

    def _dual_optimum(self, solution: Solution) -> Text:
        """The values of the variables in the opponent's programme, if one was written for the same game."""
        dual = self.sheet.found.programmes.get(self.player.opponent)
        if dual is None or dual.reduced != self.setup.reduced:
            return Text()
        return say("So {optimum}.", optimum=replace(ProgrammeExplainer.of(dual), solution=solution).optimum())


def _initial(sheet: Sheet) -> None:
    _Tableaux.of(sheet).initial()


def _iterate(sheet: Sheet) -> None:
    tableaux = _Tableaux.of(sheet)
    if sheet.found.pivots.get(tableaux.player) == len(tableaux.run.iterations):
        raise DoesNotApply("The last tableau is optimal, so there is no iteration left to do.")
    tableaux.initial()
    tableaux.iterate(sheet.given.count("iterations", 1))


def _solve(sheet: Sheet) -> None:
    tableaux = _Tableaux.of(sheet)
    tableaux.initial()
    tableaux.iterate(len(tableaux.run.iterations))
    tableaux.conclude()


def _read(sheet: Sheet) -> None:
    """A question prints the final tableau, so getting there earns nothing."""
    tableaux = _Tableaux.of(sheet)
    with sheet.unmarked():
        define_variables(sheet, tableaux.work)
    count = len(tableaux.run.iterations)
    if sheet.found.pivots.get(tableaux.player) != count:
        sheet.found.pivots[tableaux.player] = count
        sheet.write("The final tableau is:", figure=tableaux.layout.table(tableaux.run.last))
    tableaux.conclude()


_DETAILS = ("player", "shift")
TASKS = (
    Task("tableau-initial", "Write the initial tableau", _initial, letters=_initial, details=_DETAILS),
    Task("simplex-iterate", "Carry out a simplex iteration", _iterate, details=("iterations", *_DETAILS)),
    Task("simplex-solve", "Solve by the simplex method", _solve, details=_DETAILS),
    Task("tableau-read", "Read the final tableau", _read, details=_DETAILS),
)
