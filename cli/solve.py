"""`playsafe solve`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import click

from lessons.boards import BOARDS, Board
from lessons.course.payoff_matrix.costs import with_costs
from lessons.course.payoff_matrix.points_table import outside_total
from lessons.course.solve.any_table import explain_form
from lessons.document.blocks import Working
from lessons.exam.answer import all_tasks, exam_answer, shared_total
from lessons.exam.details import DETAILS
from lessons.exam.records import ExamQuestion
from lessons.export.handout import with_game
from lessons.export.solve_json import answer_facts, summary
from lessons.render.export import FORMATS, PRINTED, Solved, export, export_all, style_of
from lessons.render.text import PLAIN
from lessons.views.symbols import Lettering
from solver.entries import exact, spell
from solver.table import negated, sharing

from .batch import Batch, Read, batch_options
from .io import board_option, keep_off_terminal, read_with, same_file, save, write


def _tasks(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    slugs = tuple(slug.strip().lower() for each in typed for slug in each.split(","))
    if unknown := [slug for slug in slugs if slug not in all_tasks()]:
        raise click.BadParameter(
            f"There is no task “{unknown[0][:40]}”. Choose from {', '.join(all_tasks())}."
        )
    return slugs


def _details(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    found = {key.strip(): value for key, _, value in (each.partition("=") for each in typed)}
    if unknown := [key for key, value in found.items() if key not in DETAILS or not value]:
        raise click.BadParameter(
            f"Write “{unknown[0][:40]}” as KEY=VALUE, with a key from {', '.join(DETAILS)}."
        )
    return found


@click.command("solve")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--format",
    "style",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="How to write the working.  [default: text, or what OUT ends in: .md, .tex or .pdf]",
)
@click.option("-o", "--output", metavar="OUT", type=click.Path(dir_okay=False), help="Write to this file.")
@board_option
@click.option(
    "--total",
    metavar="N",
    callback=read_with(exact),
    help="The entries are the row player’s share of N points.",
)
@click.option("--costs", is_flag=True, help="The entries are what the row player pays.")
@click.option(
    "--ask",
    "asks",
    metavar="TASK",
    multiple=True,
    callback=_tasks,
    help="Give the exam answer to this task, such as stability or mixed-row. Repeat it for each part.",
)
@click.option(
    "--given",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_details,
    help="With --ask: something that the question tells you, such as cell=1,2 or 'assume=k<3'.",
)
@click.option("--letter", metavar="x", default="", help="With --ask: the letter for the probability.")
@batch_options
def command(
    batch: Batch,
    as_json: bool,
    style: str | None,
    output: str | None,
    board: str,
    total: Fraction | None,
    costs: bool,
    asks: tuple[str, ...],
    given: dict[str, str],
    letter: str,
) -> None:
    """Work through each FILE, a table of pay-offs to the row player. Use - for standard input."""
    if as_json and style:
        raise click.UsageError("Choose either --json or --format.")
    if (given or letter) and not asks:
        raise click.UsageError("--given and --letter are for an exam answer, so add --ask.")
    if output and any(same_file(output, file) for file in batch.files):
        raise click.UsageError(f"{output} is also being read. Choose another name for the output.")
    style = "json" if as_json else style or style_of(output or "") or "text"
    keep_off_terminal(style, output)

    details = given if total is None else {**given, "total": spell(total)}

    def question(read: Read) -> ExamQuestion:
        return ExamQuestion(read.table, asks, BOARDS[board], details, letter, costs, read.values)

    def facts(read: Read) -> dict[str, object]:
        return _facts(question(read), read.notices)

    def worked(read: Read) -> Solved:
        working = _working(question(read), read)
        return read.title(working.title), working, [*read.notices, *_notices(question(read))]

    batch.many_letters = bool(asks)
    if as_json:
        write(batch.lines(facts), output)
    else:
        _hand_over(style, batch.answers(worked), output)


def _facts(question: ExamQuestion, notices: Sequence[str]) -> dict[str, object]:
    table = sharing(question.table, shared_total(question))
    facts = summary(
        negated(table) if question.costs else table, [*notices, *_notices(question)], question.board
    )
    if question.costs:
        facts["costs"] = True
    if question.asks:
        facts["answer"] = answer_facts(exam_answer(question))
    return facts


def _working(question: ExamQuestion, read: Read) -> Working:
    table, total = question.table, shared_total(question)
    if question.asks:
        return with_game(exam_answer(question).working())

    def explain(board: Board) -> Working:
        if question.costs:
            return with_costs(explain_form(negated(sharing(table, total)), board), sharing(table, total))
        return explain_form(table, board, total)

    scores = sharing(read.typed, total)
    working = Lettering(table, question.board, question.letter).write(explain)
    return read.stated(working, negated(scores) if question.costs else scores)


def _notices(question: ExamQuestion) -> list[str]:
    total = shared_total(question)
    notice = (
        None
        if total is None or question.table.column_payoffs
        else outside_total(sharing(question.table, total))
    )
    return [PLAIN.text(notice)] if notice else []


def _hand_over(style: str, solved: Iterator[Solved], output: str | None) -> None:
    """Print is one document. Text comes a file at a time, as each is solved."""
    if style not in PRINTED:
        write(("\n" * (k > 0) + export(style, *one).decode() for k, one in enumerate(solved)), output)
    elif everything := list(solved):
        save(export_all(style, everything), output)
