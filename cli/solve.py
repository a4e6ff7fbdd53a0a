"""`playsafe solve`."""

from collections.abc import Iterator
from fractions import Fraction

import click

from lessons.boards import BOARDS
from lessons.course.solve.any_table import explain_form
from lessons.export.solve_json import summary
from lessons.render.export import FORMATS, PRINTED, Solved, export, export_all, style_of
from solver.table import PayoffTable

from .batch import Batch, let_option, number, titled
from .io import board_option, keep_off_terminal, same_file, save, write
from .progress import no_limit_option


@click.command("solve")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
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
    "--total", metavar="N", callback=number, help="The entries are the row player’s share of N points."
)
@let_option
@no_limit_option
def command(
    files: tuple[str, ...],
    as_json: bool,
    style: str | None,
    output: str | None,
    board: str,
    total: Fraction | None,
    lets: dict[str, Fraction],
    no_limit: bool,
) -> None:
    """Work through each FILE, a table of pay-offs to the row player. Use - for standard input."""
    if as_json and style:
        raise click.UsageError("Choose either --json or --format.")
    if output and any(same_file(output, file) for file in files):
        raise click.UsageError(f"{output} is also being read. Choose another name for the output.")
    style = "json" if as_json else style or style_of(output or "") or "text"
    keep_off_terminal(style, output)

    def facts(_: str, form: PayoffTable, notices: list[str]) -> dict[str, object]:
        return summary(form, notices, BOARDS[board], total)

    def worked(file: str, form: PayoffTable, notices: list[str]) -> Solved:
        return titled("Worked solution", file), explain_form(form, BOARDS[board], total), notices

    batch = Batch(files, lets, no_limit)
    if as_json:
        write(batch.lines(facts), output)
    else:
        _hand_over(style, batch.answers(worked), output)
    batch.finish()


def _hand_over(style: str, solved: Iterator[Solved], output: str | None) -> None:
    """Print is one document. Text comes a file at a time, as each is solved."""
    if style not in PRINTED:
        write(("\n" * (k > 0) + export(style, *one).data.decode() for k, one in enumerate(solved)), output)
    elif everything := list(solved):
        save(export_all(style, everything).data, output)
