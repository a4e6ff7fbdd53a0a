"""A table of costs, in which the row player wants small entries."""

from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Step, Table, Working, step
from lessons.steps.table_scene import TableScene
from solver import solve
from solver.route import MAX_WORKING
from solver.table import PayoffTable, centred, negated, score


def with_costs(working: Working, costs: PayoffTable, *, solved: bool = True) -> Working:
    """Add to working for `negated(costs)` why the signs changed and, if it `solved` the game, the cost."""
    gains = negated(costs)
    table = centred(gains)
    # Figures in the margins are pay-offs, so they would mislead beside the costs in the editor.
    steps = [costs_step(costs), *(replace(each, marks=None) for each in working.steps)]
    if not solved or table.letters or table.column_payoffs or max(table.shape) > MAX_WORKING:
        note = TableScene(table).scene.say("The figures here are pay-offs. Change a sign to get a cost.")
    else:
        cost = -score(solve(table.game).value, gains.constant_sum or Fraction(0))
        note = TableScene(table).scene.say(
            "With optimal play, {who}’s expected cost is **{cost}**.", cost=cost
        )
    steps.append(step("Convert back to costs", note))
    opening = costs_table(costs) if max(table.shape) <= MAX_WORKING else None
    return replace(working, steps=tuple(steps), result=(*working.result, note), opening=opening, table=costs)


def costs_table(costs: PayoffTable) -> Table:
    view = TableScene(costs)
    caption = "(cost to {who}, cost to {other})" if costs.column_payoffs else "Costs to {who}"
    return replace(view.table(), caption=view.scene.say(caption))


def costs_step(costs: PayoffTable) -> Step:
    view = TableScene(negated(costs))
    whose = "each player pays" if costs.column_payoffs else "{who} pays to {other}"
    why = view.scene.say(
        "The entries are what "
        + whose
        + ", so smaller is better for {who}. Paying $3$ is the same as winning "
        "$~3$, so **change every sign** and work with pay-offs as usual."
    )
    if max(costs.shape) > MAX_WORKING:
        return step("Turn the costs into pay-offs", why)
    table = view.table()
    table = replace(table, caption=table.caption or view.scene.say("Pay-offs to {who}"))
    return step("Turn the costs into pay-offs", why, table, picture=table)
