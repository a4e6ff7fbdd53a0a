"""`playsafe solve`."""

import json
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import click

from lessons.boards import BOARDS
from lessons.explain.form import explain_form
from lessons.formats.values import read_values, with_values
from lessons.render import markdown, text
from lessons.summary import summary
from solver import InputError
from solver.entries import exact

from .files import board_option, read, same_file, write

_RENDERERS = {"text": text.render, "markdown": markdown.render}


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
    type=click.Choice(list(_RENDERERS), case_sensitive=False),
    help="How to write the working.  [default: text, or markdown if OUT ends in .md]",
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
def command(
    files: tuple[str, ...],
    as_json: bool,
    style: str | None,
    output: str | None,
    board: str,
    total: Fraction | None,
    lets: dict[str, Fraction],
) -> None:
    """Work through each FILE, a CSV of pay-offs to the row player. Use - for standard input."""
    if as_json and style:
        raise click.UsageError("Choose either --json or --format.")
    if output and any(same_file(output, file) for file in files):
        raise click.UsageError(f"{output} is also being read. Choose another name for the output.")
    render = _RENDERERS[style or ("markdown" if (output or "").lower().endswith(".md") else "text")]
    failed = []

    def chunks() -> Iterator[str]:
        gap = ""
        for file in files:
            try:
                form, notices = read(file)
                form, notices = with_values(form, lets, notices)
                if as_json:
                    chunk = json.dumps({"file": file, **summary(form, notices, BOARDS[board], total)}) + "\n"
                else:
                    title = "Worked solution" + ("" if file == "-" else f": {Path(file).name}")
                    chunk = gap + render(title, explain_form(form, BOARDS[board], total), notices)
                    gap = "\n"
            except InputError as error:
                failed.append(file)
                click.echo(text.printable(f"{file}: {error}"), err=True)
                if as_json:
                    yield json.dumps({"file": file, "error": str(error)}) + "\n"
                continue
            yield chunk

    write(chunks(), output)
    if failed:
        sys.exit(1)
