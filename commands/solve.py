"""`playsafe solve`."""

import json
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

import click

from lessons.boards import BOARDS
from lessons.explain.form import explain_form
from lessons.formats.files import read_file
from lessons.formats.values import read_values, with_values
from lessons.render import text
from lessons.render.export import FORMATS, PRINTED, Solved, export, export_all, style_of
from lessons.summary import summary
from solver import InputError
from solver.entries import exact
from solver.form import Form

from .files import board_option, contents, keep_off_terminal, same_file, save, write
from .patience import no_limit_option, working_on

Answer = TypeVar("Answer")


def _number(_: click.Context, __: click.Parameter, typed: str | None) -> Fraction | None:
    try:
        return None if typed is None else exact(typed)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


def _values(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> dict[str, Fraction]:
    try:
        return read_values(",".join(typed))
    except InputError as error:
        raise click.BadParameter(str(error)) from None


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
    "--total", metavar="N", callback=_number, help="The entries are the row player’s share of N points."
)
@click.option(
    "--let",
    "lets",
    metavar="b=1",
    multiple=True,
    callback=_values,
    help="Give a letter a value. May be repeated.",
)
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
    failed = []

    def each(answer: Callable[[str, Form, list[str]], Answer]) -> Iterator[tuple[str, Answer | InputError]]:
        for file in files:
            try:
                data = contents(file)  # Before the clock starts: somebody may be typing.
                with working_on(file, no_limit=no_limit):
                    form, notices = read_file(data, file)
                    found = answer(file, *with_values(form, lets, notices))
                yield file, found
            except InputError as error:
                failed.append(file)
                click.echo(text.printable(f"{file}: {error}"), err=True)
                yield file, error

    def facts(_: str, form: Form, notices: list[str]) -> dict[str, object]:
        return summary(form, notices, BOARDS[board], total)

    def worked(file: str, form: Form, notices: list[str]) -> Solved:
        title = "Worked solution" + ("" if file == "-" else f": {Path(file).name}")
        return title, explain_form(form, BOARDS[board], total), notices

    if as_json:
        write((_line(file, found) for file, found in each(facts)), output)
    else:
        _hand_over(style, (found for _, found in each(worked) if not isinstance(found, InputError)), output)
    if failed:
        sys.exit(1)


def _line(file: str, found: dict[str, object] | InputError) -> str:
    return (
        json.dumps({"file": file, **({"error": str(found)} if isinstance(found, InputError) else found)})
        + "\n"
    )


def _hand_over(style: str, solved: Iterator[Solved], output: str | None) -> None:
    """Print is one document. Text comes a file at a time, as each is solved."""
    if style not in PRINTED:
        write(("\n" * (k > 0) + export(style, *one).data.decode() for k, one in enumerate(solved)), output)
    elif everything := list(solved):
        save(export_all(style, everything).data, output)
