"""`playsafe worksheet`."""

import json

import click

from lessons.boards import BOARDS
from lessons.export.worksheet import (
    USUAL_HOME,
    USUAL_TITLE,
    Worksheet,
    facts,
    in_words,
    read_home,
    read_title,
)
from lessons.links.seal import is_private
from lessons.practice.sets import MAX_COUNT, QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from lessons.render.export import PRINTED, style_of
from lessons.render.text import printable
from solver import InputError

from .io import board_option, same_file, save, write
from .progress import working_on

_MIXED = "mixed"


def _home(_: click.Context, __: click.Parameter, typed: str) -> str:
    try:
        return read_home(typed)
    except InputError as error:
        raise click.BadParameter(printable(str(error))) from None


def _sheet(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    if name is not None and style_of(name) not in PRINTED:
        raise click.BadParameter("The name must end in .pdf or .tex.")
    return name


@click.command("worksheet")
@click.option(
    "--topic",
    "topics",
    metavar="T",
    multiple=True,
    type=click.Choice(list(TOPICS), case_sensitive=False),
    help=f"One of {', '.join(TOPICS)}. May be repeated.  [default: all]",
)
@click.option(
    "--level",
    type=click.Choice([*map(str, LEVELS), _MIXED], case_sensitive=False),
    default=_MIXED,
    show_default=True,
    help="1 is the easiest.",
)
@click.option(
    "--count",
    metavar="N",
    type=click.IntRange(1, MAX_COUNT),
    default=QuestionSet.count,
    show_default=True,
    help="How many questions.",
)
@click.option(
    "--seed",
    metavar="S",
    default=QuestionSet.seed,
    show_default=True,
    help="The same seed gives the same questions.",
)
@board_option
@click.option(
    "-o", "--output", metavar="SHEET.pdf", callback=_sheet, help="Write the question sheet: .pdf or .tex."
)
@click.option(
    "--answers", metavar="ANSWERS.pdf", callback=_sheet, help="Write the answer sheet: .pdf or .tex."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each question.")
@click.option("--no-room", is_flag=True, help="Save paper: leave out the lines, axes and blank tables.")
@click.option("--title", default=USUAL_TITLE, show_default=True, help="The heading of both sheets.")
@click.option(
    "--address",
    "home",
    metavar="URL",
    default=USUAL_HOME,
    show_default=True,
    callback=_home,
    help="Where students reach the app, for the link and QR code.",
)
def command(
    topics: tuple[str, ...],
    level: str,
    count: int,
    seed: str,
    board: str,
    output: str | None,
    answers: str | None,
    as_json: bool,
    no_room: bool,
    title: str,
    home: str,
) -> None:
    """Make a question sheet and its answers. With no file named, print the questions."""
    if output and answers and same_file(output, answers):
        raise click.UsageError("The questions and the answers need a file each.")
    try:
        chosen = QuestionSet(seed, topics, None if level == _MIXED else int(level), count)
    except InputError as error:
        raise click.UsageError(str(error)) from None
    sheet = Worksheet(chosen, BOARDS[board], read_title(title), home, not no_room)
    for name, answering in ((output, False), (answers, True)):
        if name:
            with working_on(name):
                made = sheet.file(style_of(name) or "pdf", answers=answering)
            save(made.data, name)
    if output and is_private(home):
        click.echo("The sheet’s link works only on this computer. For a class, give --address.", err=True)
    if as_json:
        write((json.dumps(facts(question)) + "\n" for question in sheet.questions), None)
    elif not (output or answers):
        write((f"Question {k}\n\n{in_words(each)}\n\n" for k, each in enumerate(sheet.questions, 1)), None)
