"""The initial tableau. Homework may have its own shift and deletions, and any order of constraints."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.tableaux.layout import Layout
from lessons.document.blocks import Block, Text, say, text
from lessons.practice.answer_kinds import ZERO
from lessons.practice.asked_game import AskedGame
from lessons.practice.marking import differences
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.parts.matrix import flat
from lessons.practice.question import Answer, Earlier, Part, Scheme, unless_named
from solver.algebra import spread
from solver.game import Matrix, transpose
from solver.methods.simplex import Tableau

from .tableaux import ZEROS, Stage, tableau_grid

INITIAL = "initial"
_ALONG_ROWS = Slip(
    Mistake.ALONG_ROWS,
    text("Rows and columns have changed places. Each constraint is about one opposing strategy."),
)


@dataclass(frozen=True)
class Starting:
    """The part that asks for the initial tableau. As `homework`, it may use its own shift and deletions."""

    layout: Layout
    homework: AskedGame | None = None

    @property
    def stage(self) -> Stage:
        return Stage(self.layout, (self.layout.initial,), INITIAL)

    def read(self, given: Answer) -> Tableau:
        return self.stage.believed(Earlier({INITIAL: given}))

    def shifts(self, earlier: Earlier) -> list[Fraction]:
        """The shift that the student's tableau has, or else the usual one."""
        return [
            self._closest(earlier.given[INITIAL])[0] if INITIAL in earlier.given else self.layout.lp.shift
        ]

    def _closest(self, given: Answer) -> tuple[Fraction, tuple[int, ...]]:
        """The shift of the right tableau that is most like the student's, and the boxes that differ."""
        written, first = self.read(given), self.layout.initial.slacks[0]
        found = []
        for layout in (self.layout, *self._smaller(written)):
            lp, model = layout.lp, self._placed(layout.initial, written)
            ours, theirs = (sum(x for row in each.rows for x in row[:first]) for each in (model, written))
            more = Fraction(ours - theirs, len(lp.constraints) * len(lp.mix)) * (1 if lp.maximising else -1)
            for shift in (lp.shift, self.layout.lp.shift, lp.shift + more) if self.homework else (lp.shift,):
                if (shifted := lp.with_shift(shift)).value > 0:
                    model = self._placed(replace(layout, lp=shifted).initial, written)
                    found.append((shift, self._against(given, model)))
        return min(found, key=lambda each: len(each[1]))

    def _smaller(self, written: Tableau) -> Iterator[Layout]:
        """The layout of each reduced game whose tableau is the size that the student filled in."""
        if not (case := self.homework):
            return
        rows, columns = _filled(written)
        lp, first = self.layout.lp, self.layout.initial.slacks[0]
        size = len(rows) - lp.maximising, sum(j < first for j in columns) - lp.maximising
        for game in case.reductions[1:]:
            if size == (len(game.kept(lp.player.opponent)), len(game.kept(lp.player))):
                yield ProgrammeChoices(case.game, case.board, lp.player, reduction=game).layout

    def _placed(self, model: Tableau, written: Tableau) -> Tableau:
        """A tableau spread over the rows and columns that the student has filled."""
        height, width = len(written.rows), len(written.objective)
        if (len(model.rows), len(model.objective)) == (height, width):
            return model
        rows, columns = _filled(written)
        first = self.layout.initial.slacks[0]
        slacks = [j for j in columns if j >= first]
        if len(slacks) != len(rows):
            slacks = [first + i for i in rows]
        places = (*(j for j in columns if j < first), *slacks, width - 1)
        lines = {i: spread(row, places, width) for i, row in zip(rows, model.rows, strict=True)}
        body = tuple(lines.get(i, (ZERO,) * width) for i in range(height))
        return Tableau(body, spread(model.objective, places, width), written.basis)

    def _against(self, given: Answer, model: Tableau) -> tuple[int, ...]:
        """The boxes that differ from `model`. Constraints may be in any order if each has its own slack."""
        written, first = self.read(given), self.layout.initial.slacks[0]
        lines = (sorted((*row[:first], row[-1]) for row in tableau.rows) for tableau in (written, model))
        slacks = (sorted(row[first:-1] for row in tableau.rows) for tableau in (written, model))
        same = next(lines) == next(lines) and next(slacks) == next(slacks)
        wanted = replace(written, objective=model.objective) if same else model
        return differences(given, flat(self.layout.rows(wanted)))

    def part(self, prompt: tuple[Block, ...]) -> Part:
        layout, model = self.layout, self.layout.initial
        top, reducible = layout.board.objective_first, self.homework and len(self.homework.reductions) > 1
        objective = text(f"The objective row is the {'first' if top else 'last'} row of the table.")

        def objection(given: Answer) -> Text:
            """Books differ on where the objective row goes, so the other place costs nothing."""
            written, cut = self.read(given), len(layout.columns) * (-1 if top else 1)
            if not self._closest((*given[cut:], *given[:cut]))[1]:
                return text("Your rows are right, but this board puts them in another order.") + objective
            gaps = not all(map(any, (*written.rows, *transpose(written.rows))))
            if reducible and gaps and not (any(written.objective) and any(self._smaller(written))):
                words = "You have left out a row or a column that dominance does not delete."
                return text(words) + objective
            return Text()

        def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
            written = self.read(given)

            def written_for(each: Layout, constraints: Matrix) -> bool:
                misread = replace(each, lp=replace(each.lp, constraints=constraints))
                return written.rows == self._placed(misread.initial, written).rows and misread.lp != each.lp

            for each in (layout, *self._smaller(written)):
                lp = each.lp
                if lp.unshifted_value <= 0 and written_for(each, lp.with_shift(ZERO).constraints):
                    yield Slip(Mistake.NO_SHIFT, say("Add {shift} to every entry first.", shift=lp.shift))
                if len(lp.constraints) == len(lp.mix) and written_for(each, transpose(lp.constraints)):
                    yield _ALONG_ROWS

        note = objective + ZEROS
        if self.homework:
            note += text("Any other valid shift is right too.")
        if reducible:
            note += text("If you deleted dominated strategies, leave their rows and columns empty.")
        boxes, room = tableau_grid(layout)
        return Part(
            INITIAL,
            prompt,
            4,
            boxes,
            Scheme(
                flat(layout.rows(model)),
                lambda given, _: self._closest(given)[1],
                slips=slips,
                why=unless_named(
                    slips, text("Check each row against its equation, signs and slack included.")
                ),
                objection=objection,
            ),
            (
                text(
                    "Put the variables of each constraint on the left of a ≤ sign, then add a slack variable."
                ),
                say("The objective row has {minus} under each variable in the objective.", minus=-1),
            ),
            replace(room, lines=layout.height),
            note,
            (layout.table(model),),
        )


def _filled(written: Tableau) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The constraints and the variables that have any entry."""
    rows, columns = (
        tuple(k for k, line in enumerate(lines) if any(line))
        for lines in (written.rows, transpose(written.rows)[:-1])
    )
    return rows, columns
