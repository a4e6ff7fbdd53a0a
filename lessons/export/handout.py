"""Adds the matrix to working that is downloaded, where there is no editor beside it."""

from collections.abc import Iterable
from dataclasses import replace

from lessons.document.blocks import Block, Step, Table, Text, Working, text
from lessons.steps.table_scene import TableScene
from solver.route import MAX_WORKING


def with_game(working: Working) -> Working:
    """Start the working with the table that it is about, if it has one."""
    if working.table is None or max(working.table.shape) > MAX_WORKING:
        return working
    scene = TableScene(working.table)
    table = working.opening or scene.table()
    return opening_with(
        working, replace(table, caption=table.caption or scene.scene.say("Pay-offs to {who}"))
    )


def with_story(working: Working, story: str) -> Working:
    """Put the game's story, a paragraph for each of its lines, before the table that `with_game` added."""
    paragraphs = tuple(text(line) for line in story.splitlines() if line.strip())
    if not working.steps:
        return working
    first, *rest = working.steps
    return replace(working, steps=(replace(first, blocks=(*paragraphs, *first.blocks)), *rest))


def opening_with(working: Working, table: Table) -> Working:
    """Put the table at the start of the first step, unless that step has it already."""
    if not working.steps or _has(working.steps[0].blocks, table):
        return working
    first, *rest = working.steps
    if first.label:  # The table belongs to the whole question, and not to part (a).
        return replace(working, steps=(Step(Text(), (table,)), *working.steps))
    return replace(working, steps=(replace(first, blocks=(table, *first.blocks)), *rest))


def _has(blocks: Iterable[Block], table: Table) -> bool:
    """Whether `table` is among the blocks, ignoring marks and margins."""

    def corner(other: Table) -> list[list[Text]]:
        return [[entry.text for entry in row[: len(table.head)]] for row in other.rows[: len(table.rows)]]

    return any(isinstance(block, Table) and corner(block) == corner(table) for block in blocks)
