"""Assembling the answer to a question, a part at a time.

>>> from solver import Game
>>> from solver.table import PayoffTable
>>> question = ExamQuestion(PayoffTable.of(Game([[3, -2], [-1, 2]])), ("stability", "mixed-row"))
>>> [(part.label, part.marks) for part in exam_answer(question).parts]
[('(a)', 3), ('(b)', 6)]
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from string import ascii_lowercase

from lessons.course.payoff_matrix.costs import costs_table
from lessons.course.payoff_matrix.exam import DIFFERENCES, prepare
from lessons.document.blocks import Table, Text, listed, say, text
from lessons.document.maths import Symbol
from lessons.steps.conclusion import assignments
from lessons.steps.table_scene import TableScene
from solver import Game, InputError
from solver.route import MAX_WORKING

from .definitions import definitions
from .details import Details
from .records import Ask, ExamAnswer, ExamQuestion, Line, Part
from .sheet import DoesNotApply, Sheet, Task

MAX_PARTS = len(ascii_lowercase)


def exam_answer(question: ExamQuestion) -> ExamAnswer:
    """Raises `InputError` for an unknown task, or a detail that cannot be read."""
    asks = question.parts
    tasks = find_tasks(ask.task for ask in asks)
    first = next((task.player for task in tasks if task.player), None)
    as_set = Sheet(question, shared_total(question), first)
    in_numbers, untaken, parts = None, question.values, []
    for place, (task, ask) in enumerate(zip(tasks, asks, strict=True)):
        # Once a part has found the letter, later parts use its value, unless they are about the letter.
        if (values := as_set.found.values) and task.numbers and not in_numbers:
            solved = replace(question, table=question.table.let(values))
            in_numbers, untaken = Sheet(solved, shared_total(question), first), values
        sheet = in_numbers if in_numbers and task.numbers else as_set
        sheet.place = place
        parts.append(_taking(untaken, _part(sheet, task, ask)))
        untaken = {}
    return ExamAnswer(question, _as_given(as_set), tuple(parts))


def _taking(values: Mapping[str, Fraction], part: Part) -> Part:
    if not values:
        return part
    words = say("Take {values}.", values=assignments(map(Symbol, values), values.values()))
    return replace(part, lines=(Line(words), *part.lines))


@cache
def all_tasks() -> dict[str, Task]:
    """Every lesson's tasks by their slugs, in teaching order."""
    from lessons.curriculum import LESSONS  # Here, so that a lesson's questions can import this module.

    return {task.slug: task for lesson in LESSONS.values() for task in lesson.exam}


def find_tasks(slugs: Iterable[str]) -> list[Task]:
    slugs = list(slugs)
    if unknown := [slug for slug in slugs if slug not in all_tasks()]:
        raise InputError(f"There is no task called “{unknown[0][:40]}”.")
    if len(slugs) > MAX_PARTS:
        raise InputError(f"A question can have at most {MAX_PARTS} parts.")
    return [all_tasks()[slug] for slug in slugs]


def shared_total(question: ExamQuestion) -> Fraction | None:
    """The total of which the entries are the row player's share. None if they are differences instead."""
    if any(ask.task == DIFFERENCES for ask in question.parts):
        return None
    return Details(question.given, Game([[0]])).number("total")


def _as_given(sheet: Sheet) -> Table | None:
    question = sheet.question
    if max(question.table.shape) > MAX_WORKING:
        return None
    if question.costs:
        return costs_table(question.table)
    table = TableScene(question.table).table()
    caption = "Points to {who}" if sheet.typed.constant_sum else "Pay-offs to {who}"
    if sheet.will_ask(DIFFERENCES):
        caption = "{who}’s score minus {other}’s"
    return replace(table, caption=table.caption or sheet.say(caption))


def _part(sheet: Sheet, task: Task, ask: Ask) -> Part:
    label, title = f"({ascii_lowercase[sheet.place]})", sheet.say(task.title)
    before = sheet.found.copy()
    sheet.lines, sheet.given = [], Details({**sheet.question.given, **ask.given}, sheet.game)
    try:
        if max(sheet.table.shape) > MAX_WORKING:
            raise DoesNotApply(say("Exam answers are written for games up to ${n} * {n}$.", n=MAX_WORKING))
        if (write := task.writer(sheet.table)) is None:
            raise DoesNotApply(_wrong_table(sheet, task))
        if not task.as_typed:
            prepare(sheet)
        write(sheet)
    except DoesNotApply as reason:
        sheet.found = before
        return Part(task.slug, label, title, (Line(reason.why),), applies=False)
    lines = tuple(_explained(line, task) for line in sheet.lines)
    return Part(task.slug, label, title, lines or (Line(text("This is answered above.")),))


def _explained(line: Line, task: Task) -> Line:
    return replace(line, why=lambda: tuple(line.why()) or definitions(task.slug))


def _wrong_table(sheet: Sheet, task: Task) -> Text:
    table = sheet.table
    if table.letters and (task.pairs if table.column_payoffs else task.numbers):
        letters = listed(map(Symbol, table.letters))
        return say("This needs a number in every cell, so give {letters} a value.", letters=letters)
    if not table.letters and not (task.numbers or task.pairs):
        return say("This is for a table with a letter in it, and this table has only numbers.")
    if table.column_payoffs:
        return say("This is for a zero-sum game, and these pairs do not all have the same sum.")
    return say("This is for a table of pairs that is not zero-sum, and this game is zero-sum.")
