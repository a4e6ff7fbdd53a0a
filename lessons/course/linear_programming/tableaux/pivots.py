"""One iteration of the simplex method, and why an entry may not be the pivot."""

from lessons.document.blocks import Step, Text, listed, say, step, text
from lessons.document.maths import maths
from solver.game import Cell
from solver.methods.simplex import Fault, Iteration, Run, Tableau

from .layout import Layout


def choice_step(layout: Layout, iteration: Iteration, number: int, *, explain_zero: bool = True) -> Step:
    """The step that chooses pivot `number`, from 1. With `explain_zero`, a ratio of 0 is explained."""
    tableau, (row, column) = iteration.before, iteration.pivot
    tied = len(tableau.least_rows(column)) > 1
    least = say(
        "Divide the last entry of each row by its entry in this column, where that is positive. The least "
        "ratio is {ratio}"
        + (", in {rows}. Any of these would do: take {row}." if tied else ", in {row}.")
        + " So **the pivot is {entry}**.",
        ratio=iteration.ratio,
        rows=_rows(layout, tableau, *tableau.least_rows(column)),
        row=_rows(layout, tableau, row),
        entry=iteration.entry,
    )
    zero = say(
        "**A ratio of $0$ counts.** It means that {entering} cannot rise yet, so this pivot will leave "
        "{goal} as it is and change only which variables are basic. A row with a larger ratio would make a "
        "variable negative."
        if explain_zero
        else "Again a ratio of $0$ counts, and {goal} will not change.",
        entering=layout.variables[column],
        goal=layout.objective,
    )
    return step(
        f"Iteration {number}: choose the pivot",
        _column_reason(layout, iteration) + least,
        layout.with_ratios(iteration),
        Text() if iteration.ratio else zero,
    )


def operations_step(layout: Layout, iteration: Iteration, number: int, repeats: int | None = None) -> Step:
    """The row operations. If the pivots have cycled, `repeats` is the iteration that had this basis."""
    before, after, (row, column) = iteration.before, iteration.after, iteration.pivot
    divide = (
        "The pivot is $1$ already, so its row, {row}, stays as it is. Add multiples of it"
        if iteration.entry == 1
        else "Divide the pivot’s row, {row}, by {entry}. Then add multiples of this **new** {row}"
    )
    circle = say(
        "These are the basic variables of {when}, so these pivots have gone round in a circle. To get out, "
        "always take the leftmost negative column and, of tied rows, the one whose basic variable is "
        "furthest left. That is Bland’s rule.",
        when=f"iteration {repeats}" if repeats else "the initial tableau",
    )
    return step(
        f"Iteration {number}: row operations",
        say(
            divide + " to the other rows, to make the rest of the {entering} column $0$.",
            row=layout.row_name(row),
            entry=iteration.entry,
            entering=layout.variables[column],
        ),
        layout.with_operations(iteration),
        say(
            "Now {entering} is basic in place of {leaving}, and {goal} {moves} {value}.",
            entering=layout.variables[column],
            leaving=layout.variables[before.basis[row]],
            goal=layout.objective,
            moves="has risen to" if iteration.ratio else "is still",
            value=after.objective[-1],
        )
        + say(
            "The objective row has no negative entry{apart}, so this tableau is optimal."
            if after.optimal
            else "The objective row still has a negative entry{apart}, so go on.",
            apart=_apart(layout, after),
        ),
        Text() if repeats is None else circle,
    )


def progress(layout: Layout, run: Run) -> Text:
    """Tell a student who is choosing the pivots what the last one did and what to do next."""
    count = len(run.iterations)
    if not count:
        return say("This is the initial tableau. **Choose the first pivot.**")
    last = run.iterations[-1]
    done = say(
        "Iteration {count}: the {entry} in column {entering} was a legal pivot.",
        count=count,
        entry=last.entry,
        entering=layout.variables[last.pivot[1]],
    )
    if run.last.optimal:
        return done + say(
            "The objective row has no negative entry{apart} now, so **this tableau is optimal**.",
            apart=_apart(layout, run.last),
        )
    circle = "" if run.repeats(count) is None else "But you have been here before, so try a different pivot. "
    return done + say(circle + "**Choose the next pivot.**")


def refusal(layout: Layout, tableau: Tableau, cell: Cell) -> Text:
    """Why `cell` may not be the pivot. Empty if it may."""
    fault, (row, column) = tableau.fault(cell), cell
    if fault is None:
        return Text()
    if fault is Fault.OUTSIDE:
        return text("The pivot must be in a variable’s column, and not in the objective row.")
    if fault is Fault.FINISHED:
        return say(
            "The objective row has no negative entry{apart}, so this tableau is optimal. Stop here.",
            apart=_apart(layout, tableau),
        )
    entry, entering = tableau.rows[row][column], layout.variables[column]
    opening = say(
        "**The {entry} in {row}, column {entering}, cannot be the pivot.**",
        entry=entry,
        row=_rows(layout, tableau, row),
        entering=entering,
    )
    if fault is Fault.COLUMN:
        return opening + say(
            "The objective row has {cost} in that column, so a pivot there cannot raise {goal}. Choose a "
            "column where it has a negative entry.",
            cost=tableau.objective[column],
            goal=layout.objective,
        )
    if fault is Fault.ZERO:
        return opening + say("Its row would have to be divided by $0$. A pivot must be positive.")
    if fault is Fault.NEGATIVE:
        return opening + say(
            "A pivot must be positive. A row with a negative entry puts no limit on how far {entering} can "
            "rise, so it has no ratio.",
            entering=entering,
        )
    ratios, least = tableau.ratios(column), tableau.least_rows(column)[0]
    return opening + say(
        "Its ratio is {own}, but {other} has the smaller ratio {least}{counts}. This pivot would make "
        "{broken}, and no variable may be negative.",
        own=ratios[row],
        other=_rows(layout, tableau, least),
        least=ratios[least],
        counts="" if ratios[least] else say(", and a ratio of $0$ counts"),
        broken=maths(
            "{} = {}", layout.variables[tableau.basis[least]], tableau.pivoted(cell).rows[least][-1]
        ),
    )


def _column_reason(layout: Layout, iteration: Iteration) -> Text:
    tableau, column = iteration.before, iteration.pivot[1]
    if iteration.guarded:
        why = (
            "The usual choices alone would take this run round in a circle for ever. Bland’s rule prevents "
            "that: take the leftmost negative entry in the objective row{apart}, {cost} in the **{name} "
            "column**, and of tied rows the one whose basic variable is furthest left."
        )
    elif len(tableau.improving) == 1:
        why = "The only negative entry in the objective row{apart} is {cost}, in the **{name} column**."
    elif tableau.steepest == (column,):
        why = "The most negative entry in the objective row{apart} is {cost}, in the **{name} column**."
    elif column in tableau.steepest:
        why = (
            "The objective row{apart} is most negative, at {cost}, under {tied}. Take the **{name} column**."
        )
    else:
        why = (
            "The objective row has {cost} in the **{name} column**. Any negative entry will do, though it is "
            "usual to take the most negative{apart}, {most}, and an exam may expect that."
        )
    return say(
        why,
        apart=_apart(layout, tableau),
        cost=tableau.objective[column],
        name=layout.variables[column],
        tied=listed(layout.variables[j] for j in tableau.steepest),
        most=tableau.objective[tableau.steepest[0]],
    )


def _apart(layout: Layout, tableau: Tableau) -> str:
    """Words that exclude the objective's value when it is negative, since it never decides a pivot."""
    return f" (not counting the {layout.board.right_heading} column)" * (tableau.objective[-1] < 0)


def _rows(layout: Layout, tableau: Tableau, *rows: int) -> Text:
    return text("rows " if len(rows) > 1 else "row ", listed(layout.heading(tableau, row) for row in rows))
