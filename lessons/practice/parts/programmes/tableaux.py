"""The simplex method. Any legal pivot is right, and each step follows through from the last."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from lessons.course.linear_programming.tableaux.layout import Layout
from lessons.course.linear_programming.tableaux.pivots import refusal
from lessons.document.blocks import Block, Text, say, text
from lessons.practice.answer_kinds import ZERO, Pick
from lessons.practice.marking import differences
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.parts.matrix import flat, folded
from lessons.practice.question import Answer, Box, Earlier, Part, Room, Scheme, whole
from solver.algebra import pure
from solver.game import Cell, transpose
from solver.methods.simplex import Fault, Tableau

ZEROS = text("An empty box counts as 0.")


@dataclass(frozen=True)
class Stage:
    """A tableau that is printed, or else one that the student writes in the part called `key`."""

    layout: Layout
    right: tuple[Tableau, ...]  # Every right one. The first is the model's.
    key: str = ""

    def believed(self, earlier: Earlier) -> Tableau:
        if self.key not in earlier.given:
            return self.right[0]
        layout = self.layout
        printed = folded(earlier.given[self.key], len(layout.columns))
        *rows, objective = (
            printed[layout.order.index(i)][layout.board.objective_first :] for i in range(layout.height + 1)
        )
        columns = transpose(tuple(rows))
        units = (pure(i, len(rows)) for i in range(len(rows)))
        basis = (
            columns.index(u) if u in columns[:-1] else k
            for u, k in zip(units, self.right[0].basis, strict=True)
        )
        return Tableau(tuple(rows), objective, tuple(basis))

    def true(self, earlier: Earlier) -> tuple[Tableau, ...]:
        return (self.believed(earlier),) if earlier.right(self.key) else self.right

    @property
    def usual(self) -> Cell:
        column = self.right[0].steepest[0]
        return self.right[0].least_rows(column)[0], column

    @property
    def pivots(self) -> list[Cell]:
        """Every legal pivot, with the usual one first."""
        return list(dict.fromkeys((self.usual, *self.right[0].legal_pivots)))

    def after(self, key: str) -> Stage:
        return Stage(self.layout, tuple(map(self.right[0].pivoted, self.pivots)), key)


def tableau_grid(layout: Layout) -> tuple[tuple[Box, ...], Room]:
    places = product(range(1, layout.height + 2), layout.columns)
    boxes = tuple(Box(text(f"Row {row}, column ", name), optional=True, blank=ZERO) for row, name in places)
    return boxes, Room(0, table=layout.blank())


def _cell(layout: Layout, given: Answer) -> Cell:
    return layout.order[given[1][0]], given[0][0]


def pivot_part(stage: Stage, key: str, prompt: tuple[Block, ...]) -> Part:
    layout = stage.layout
    if stage.key:  # Naming the basic variables would give the tableau away.
        layout = replace(layout, board=replace(layout.board, basis_heading=""))

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        tableau, cell = stage.believed(earlier), _cell(layout, given)
        fault = tableau.fault(cell)
        if fault is Fault.NEGATIVE:
            yield Slip(Mistake.NEGATIVE_PIVOT, Text())
        elif fault is Fault.RATIO:
            ratios = tableau.ratios(cell[1])
            if ratios[cell[0]] == min(filter(None, ratios.values())) and ZERO in ratios.values():
                yield Slip(Mistake.ZERO_RATIO_SKIPPED, Text())

    columns, rows = layout.variables, [layout.heading(stage.right[0], i) for i in layout.order]
    picks = [Pick(tuple(map(text, each)), tuple(map(str, each))) for each in (columns, rows)]
    usual, *others = (
        say("column {column}, row {row}", column=columns[j], row=rows[layout.order.index(i)])
        for i, j in stage.pivots
    )
    also = (
        say("Also right: {others}.", others=text(*[x for each in others for x in ("; ", each)][1:]))
        if others
        else Text()
    )
    return Part(
        key,
        prompt,
        2,
        (Box(text("Column"), picks[0]), Box(text("Row"), picks[1])),
        Scheme(
            ((stage.usual[1],), (layout.order.index(stage.usual[0]),)),
            whole(lambda given, earlier: any(not t.fault(_cell(layout, given)) for t in stage.true(earlier))),
            lambda given, earlier: not stage.believed(earlier).fault(_cell(layout, given)),
            slips,
            lambda given, earlier: refusal(layout, stage.believed(earlier), _cell(layout, given)),
        ),
        (
            text("Choose a column with a negative entry in the objective row, usually the most negative."),
            say(
                "In each row with a positive entry in that column, divide the last entry by it. Take the "
                "least ratio. A ratio of $0$ counts."
            ),
        ),
        Room(2),
        text("The rows are numbered from the top.") if stage.key else Text(),
        (say("The pivot is in {usual}.", usual=usual) + also,),
    )


def iteration_part(before: Stage, pivot_key: str, after: Stage) -> Part:
    layout = before.layout

    def faults(given: Answer, earlier: Earlier) -> tuple[int, ...]:
        right = (t.pivoted(cell) for t in before.true(earlier) for cell in t.legal_pivots)
        return min((differences(given, flat(layout.rows(tableau))) for tableau in right), key=len)

    def follows(given: Answer, earlier: Earlier) -> bool:
        tableau = before.believed(earlier)
        cells = (
            [_cell(layout, earlier.given[pivot_key])] if pivot_key in earlier.given else tableau.legal_pivots
        )
        usable = (cell for cell in cells if cell[0] < layout.height and tableau.rows[cell[0]][cell[1]])
        return any(given == flat(layout.rows(tableau.pivoted(cell))) for cell in usable)

    boxes, room = tableau_grid(layout)
    return Part(
        after.key,
        (text("Carry out one iteration with your pivot, and write the new tableau."),),
        3,
        boxes,
        Scheme(flat(layout.rows(after.right[0])), faults, follows),
        (
            say("Divide the pivot’s row by the pivot, so that the pivot becomes $1$."),
            say("Add multiples of that new row to the others, to make the rest of the pivot’s column $0$."),
        ),
        room,
        ZEROS,
        (layout.table(after.right[0]),),
    )
