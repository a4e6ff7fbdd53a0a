"""Adds the matrix to working that is downloaded, where there is no editor beside it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Block, Step, Table, Text, Working, listed, say
from lessons.document.maths import Symbol, maths
from lessons.steps.table_scene import TableScene
from solver.route import MAX_WORKING
from solver.table import PayoffTable


def with_game(working: Working, form: PayoffTable, values: Mapping[str, Fraction]) -> Working:
    """Start the working with the table, and with the `values` that the sliders give its letters."""
    if max(form.shape) > MAX_WORKING:
        return working
    scene = TableScene(form)
    table = working.opening or scene.table()
    table = replace(table, caption=table.caption or scene.scene.say("Pay-offs to {who}"))
    lets = [maths("{} = {}", Symbol(letter), value) for letter, value in values.items()]
    remark = say("Working in numbers alone takes {lets}.", lets=listed(lets)) if lets else Text()
    return opening_with(working, table, remark)


def opening_with(working: Working, table: Table, remark: Text | None = None) -> Working:
    """Put the table at the start of the first step, unless that step has it already."""
    if not working.steps or _has(working.steps[0].blocks, table):
        return working
    first, *rest = working.steps
    if first.label:  # The table belongs to the whole question, and not to part (a).
        return replace(working, steps=(Step(Text(), (table,)), *working.steps))
    blocks = (table, *([remark] if remark else []), *first.blocks)
    return replace(working, steps=(replace(first, blocks=blocks), *rest))


def _has(blocks: Iterable[Block], table: Table) -> bool:
    """Whether `table` is among the blocks, ignoring marks and margins."""

    def corner(other: Table) -> list[list[Text]]:
        return [[entry.text for entry in row[: len(table.head)]] for row in other.rows[: len(table.rows)]]

    return any(isinstance(block, Table) and corner(block) == corner(table) for block in blocks)
