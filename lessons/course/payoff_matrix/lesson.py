import re
from dataclasses import replace
from fractions import Fraction

from lessons.course.pairs.working import PairsExplainer
from lessons.course.record import ForPairs, Homework, Lesson, Topic, View
from lessons.document.blocks import Working, text
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.matrix import own_matrix_part
from lessons.views.controls import CellPicker, Conversion
from lessons.views.setup import Setup, WithSwitches
from solver import InputError
from solver.entries import exact
from solver.game import Player
from solver.table import sharing

from . import exam, questions
from .points_table import explain_points, explain_without_total
from .working import explain_payoffs

TOPIC = Topic(questions.KEY, "Pay-off matrix", questions.question)


@WithSwitches
def reading(setup: Setup) -> Working:
    """The link keeps the cell to read as `cell=1,2`, counting from 1."""
    found = re.fullmatch(r"([0-9]{1,2}),([0-9]{1,2})", setup.settings.get("cell", "1,2"))
    wanted = (int(found[1]) - 1, int(found[2]) - 1) if found else (0, 0)
    row, column = (min(max(k, 0), size - 1) for k, size in zip(wanted, setup.form.shape, strict=True))
    setup.offer(CellPicker(setup.game, (row, column)))
    return explain_payoffs(setup.game, (row, column))


@WithSwitches
def points(setup: Setup) -> Working:
    form = setup.form
    if form.column_payoffs:
        working = explain_points(form, None)
    elif (total := _total(setup)) is None:
        working = explain_without_total(form)
    else:
        setup.offer(Conversion(sharing(form, total)))
        working = explain_points(form, total)
    return replace(working, table=form)


def _total(setup: Setup) -> Fraction | None:
    typed = setup.typed("Points shared in each cell", "total", "such as 10", 200)
    try:
        return exact(typed) if typed else None
    except InputError as error:
        setup.remark(text(f"The total: {error}"))
        return None


def homework(case: AskedGame, _: Player | None) -> Homework:
    return [own_matrix_part(case)], lambda: explain_payoffs(case.game, (0, 0))


def after_converting(case: AskedGame, player: Player | None) -> Homework:
    """`homework_on` puts the part that converts the table before these."""
    return homework(case, player)


LESSON = Lesson(
    "payoff_matrix",
    "Pay-off matrix",
    "Who pays whom, and how much?",
    example="ice-cream-vans",
    views=(
        View("lesson", "Read the matrix", reading, (TOPIC,), homework),
        View("points", "Convert a points table", points, (TOPIC,), after_converting),
    ),
    pairs=ForPairs(PairsExplainer.reading),
    exam=exam.TASKS,
)
