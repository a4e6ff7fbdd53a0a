"""Answering several files in turn, so that one bad file does not stop the others."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from lessons.course.solve.any_table import substitution_steps
from lessons.document.blocks import Working
from lessons.formats.layout.grid import Block
from lessons.formats.read import Choices
from lessons.links.letter_values import read_values, with_values
from lessons.render.text import printable
from lessons.views.conditions import under_conditions
from solver import InputError
from solver.entries import spell
from solver.table import PayoffTable

from .io import contents, read_with
from .progress import no_limit_option, working_on
from .reading import read_table

Answer = TypeVar("Answer")


def _block(_: click.Context, __: click.Parameter, typed: str | None) -> Block | None:
    if typed is None:
        return None
    from openpyxl.utils import column_index_from_string  # Slow to import.

    found = re.fullmatch(":".join([r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})"] * 2), typed.strip().upper())
    if not found:
        raise click.BadParameter(f"“{typed}” is not a block of cells. Give two corners, such as B2:D4.")
    top, bottom = sorted(map(int, found.group(2, 4)))
    left, right = sorted(map(column_index_from_string, found.group(1, 3)))
    return Block(range(top - 1, bottom), range(left - 1, right))


def _encoding(_: click.Context, __: click.Parameter, typed: str) -> str:
    try:
        "".encode(typed or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(
            f"There is no encoding called “{typed}”. Try windows-1251 or utf-8."
        ) from None
    return typed


@dataclass(frozen=True)
class Read:
    """One file's table, ready to be answered."""

    file: str
    typed: PayoffTable
    values: Mapping[str, Fraction]  # Of those of its letters that were given one.
    table: PayoffTable  # With the values put in.
    notices: Sequence[str]

    def title(self, working: str) -> str:
        return working if self.file == "-" else f"{working}: {Path(self.file).name}"

    def stated(self, working: Working, scores: PayoffTable) -> Working:
        """Make working for `table` say what it assumes. `scores` is `typed`, as each player's gains."""
        steps = (*substitution_steps(self.typed, self.values, working), *working.steps)
        return replace(under_conditions(working, scores, self.values), steps=steps)


@dataclass
class Batch:
    files: Iterable[str]
    lets: Mapping[str, Fraction]
    no_limit: bool
    reading: Choices = field(default_factory=Choices)
    many_letters: bool = False  # Whether a table may be left with more than one letter.
    failed: list[str] = field(default_factory=list)

    def answers(self, answer: Callable[[Read], Answer]) -> Iterator[Answer]:
        """For the files that have one."""
        return (found for _, found in self._each(answer) if not isinstance(found, InputError))

    def lines(self, facts: Callable[[Read], Mapping[str, object]]) -> Iterator[str]:
        """One line of JSON for every file."""

        def stated(read: Read) -> Mapping[str, object]:
            values = {letter: spell(value) for letter, value in read.values.items()}
            return {**facts(read), **({"let": values} if values else {})}

        for file, found in self._each(stated):
            told = {"error": str(found)} if isinstance(found, InputError) else found
            yield json.dumps({"file": file, **told}) + "\n"

    def _each(self, answer: Callable[[Read], Answer]) -> Iterator[tuple[str, Answer | InputError]]:
        for file in self.files:
            try:
                data = contents(file)  # Before the clock starts: somebody may be typing.
                with working_on(file, no_limit=self.no_limit):
                    form, notices = read_table(data, self.reading)
                    table, notices = with_values(form, self.lets, notices, many=self.many_letters)
                    values = {letter: value for letter, value in self.lets.items() if letter in form.letters}
                    found = answer(Read(file, form, values, table, notices))
                yield file, found
            except InputError as error:
                self.failed.append(file)
                click.echo(printable(f"{file}: {error}"), err=True)
                yield file, error


def batch_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the files and the options for reading them, which the command receives as a `Batch`."""

    @click.argument("files", metavar="FILE...", nargs=-1, required=True)
    @click.option(
        "--let",
        "lets",
        metavar="b=1",
        multiple=True,
        callback=read_with(lambda typed: read_values(",".join(typed))),
        help="Give a letter a value. May be repeated.",
    )
    @click.option("--sheet", metavar="NAME", default="", help="Read this sheet of a workbook.")
    @click.option("--cells", metavar="B2:D4", callback=_block, help="Read only this block of the table.")
    @click.option("--encoding", metavar="NAME", default="", callback=_encoding, help="Such as windows-1251.")
    @no_limit_option
    @wraps(command)
    def with_batch(files: Iterable[str], lets: Mapping[str, Fraction], no_limit: bool, **others: Any) -> None:
        reading = Choices(others.pop("sheet"), others.pop("cells"), others.pop("encoding"))
        batch = Batch(files, lets, no_limit, reading)
        command(batch, **others)
        if batch.failed:
            sys.exit(1)

    return with_batch
