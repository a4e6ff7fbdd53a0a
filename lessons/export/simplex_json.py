"""A run of the simplex method as plain data, for `playsafe simplex --json`. Its keys are public."""

from typing import Any

from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.tableaux.layout import Layout
from solver.entries import spell
from solver.game import Cell
from solver.methods.simplex import Tableau, follow, read
from solver.route import has_working


def simplex_summary(setup: ProgrammeChoices) -> dict[str, Any]:
    layout, solution, tableaux = setup.layout, setup.solution, []
    if has_working(setup.game):
        run = follow(layout.initial).finished()
        pivots = (*(iteration.pivot for iteration in run.iterations), None)
        tableaux = [_tableau(layout, *pair) for pair in zip(run.tableaux, pivots, strict=True)]
        solution = setup.certify(read(layout.lp, run.last).solution).solution
    return {
        "shift": spell(layout.lp.shift),
        "columns": list(map(str, layout.columns)),
        "tableaux": tableaux,
        "value": spell(solution.value),
        "row_strategy": list(map(spell, solution.row_strategy)),
        "column_strategy": list(map(spell, solution.column_strategy)),
    }


def _tableau(layout: Layout, tableau: Tableau, pivot: Cell | None) -> dict[str, Any]:
    return {
        "basis": list(map(str, layout.basis(tableau))),
        "rows": [list(map(spell, row)) for row in layout.rows(tableau)],
        "objective_row": layout.order.index(layout.height),
        "pivot": pivot and list(layout.place(pivot)),
    }
