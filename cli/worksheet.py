"""`playsafe worksheet`."""

import json
from collections.abc import Callable
from typing import Any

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
from lessons.practice.sets import MAX_COUNT, PAPERS, STYLES, QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from lessons.render.export import PRINTED, style_of
from solver import InputError

from .io import board_option, read_with, same_file, save, write
from .progress import working_on

_MIXED = "mixed"
_TOPIC = click.Choice(list(TOPICS), case_sensitive=False)


def _sheet(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    if name is not None and style_of(name) not in PRINTED:
        raise click.BadParameter("The name must end in .pdf or .tex.")
    return name


def _set_option(
    name: str, words: str, **reading: Any
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """An option for a field of `QuestionSet`, with that field's default."""
    return click.option(
        f"--{name}", default=getattr(QuestionSet, name), show_default=True, help=words, **reading
    )


@click.command("worksheet")
@click.option(
    "--topic",
    "topics",
    metavar="T",
    multiple=True,
    type=_TOPIC,
    help=f"One of {', '.join(TOPICS)}. May be repeated.  [default: all]",
)
@click.option(
    "--level",
    type=click.Choice([*map(str, LEVELS), _MIXED], case_sensitive=False),
    default=_MIXED,
    show_default=True,
    help="1 is the easiest.",
)
@_set_option("count", "How many questions.", metavar="N", type=click.IntRange(1, MAX_COUNT))
@_set_option("seed", "The same seed gives the same questions.", metavar="S")
@_set_option(
    "style",
    "exam chains tasks as the board's papers do, with their usual marks.",
    type=click.Choice(STYLES, case_sensitive=False),
)
@_set_option(
    "paper",
    "Versions of one seed, with the same tasks and marks but other numbers.",
    type=click.Choice(PAPERS, case_sensitive=False),
    metavar="[A|B|C|D]",
)
@click.option(
    "--question",
    "picks",
    metavar="N T L",
    multiple=True,
    type=(click.IntRange(1, MAX_COUNT), _TOPIC, click.IntRange(LEVELS[0], LEVELS[-1])),
    help="Give question N the topic T and the level L. May be repeated.",
)
@click.option("--test", is_flag=True, help="Print no link, QR code or seed on the question paper.")
@click.option("--full-working", is_flag=True, help="Add the full working to the answer sheet.")
@board_option
@click.option(
    "-o", "--output", metavar="SHEET.pdf", callback=_sheet, help="Write the question sheet: .pdf or .tex."
)
@click.option(
    "--answers", metavar="ANSWERS.pdf", callback=_sheet, help="Write the answer sheet: .pdf or .tex."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each question.")
@click.option("--no-room", is_flag=True, help="Save paper: leave out the lines, axes and blank tables.")
@click.option("--title", default="", help=f"The heading of both sheets.  [default: {USUAL_TITLE}]")
@click.option(
    "--address",
    "home",
    metavar="URL",
    default=USUAL_HOME,
    show_default=True,
    callback=read_with(read_home),
    help="Where students reach the app, for the link and QR code.",
)
def command(
    topics: tuple[str, ...],
    level: str,
    count: int,
    seed: str,
    style: str,
    paper: str,
    picks: tuple[tuple[int, str, int], ...],
    test: bool,
    full_working: bool,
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
    if any(number > count for number, _, _ in picks):
        raise click.UsageError(f"--question needs a number up to --count, which is {count}.")
    try:
        chosen = QuestionSet(
            seed,
            topics,
            None if level == _MIXED else int(level),
            count,
            style=style,
            paper=paper,
            picks=tuple((number - 1, topic, hardness) for number, topic, hardness in picks),
        )
    except InputError as error:
        raise click.UsageError(str(error)) from None
    sheet = Worksheet(chosen, BOARDS[board], read_title(title), home, not no_room, test, full_working)
    with working_on("Questions", no_limit=True):
        questions = sheet.questions
    for name, answering in ((output, False), (answers, True)):
        if name:
            with working_on(name):
                made = sheet.file(style_of(name) or "pdf", answers=answering)
            save(made, name)
    if output and test and seed == QuestionSet.seed:
        click.echo(
            "Anyone can make these answers, as the seed is the default. Give your own --seed.", err=True
        )
    if output and not test and is_private(home):
        click.echo("The sheet’s link works only on this computer. For a class, give --address.", err=True)
    if as_json:
        write((json.dumps(facts(question)) + "\n" for question in questions), None)
    elif not (output or answers):
        write((f"Question {k}\n\n{in_words(each)}\n\n" for k, each in enumerate(questions, 1)), None)
