"""What the subcommands share: reading their files, the board, and writing their output."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from lessons.boards import BOARDS, DEFAULT_BOARD
from lessons.formats.text.read import MAX_BYTES
from lessons.render.text import printable
from solver import InputError

board_option = click.option(
    "--board",
    type=click.Choice(list(BOARDS), case_sensitive=False),
    default=DEFAULT_BOARD.key,
    show_default=True,
    help="Whose notation to use.",
)


def read_with(read: Callable[[Any], object]) -> Callable[[click.Context, click.Parameter, Any], object]:
    """A callback that reads an option, if it was given, and reports an `InputError` as click does."""

    def callback(_: click.Context, __: click.Parameter, typed: Any) -> object:
        try:
            return None if typed is None else read(typed)
        except InputError as error:
            raise click.BadParameter(printable(str(error))) from None

    return callback


def same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other) != os.path.realpath("-")


def contents(file: str) -> bytes:
    try:
        with click.open_file(file, "rb") as source:
            data: bytes = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"The file cannot be opened: {(error.strerror or 'no reason given').lower()}."
        ) from None
    return data


def write(chunks: Iterator[str], output: str | None) -> None:
    """Always UTF-8. An output file is left alone unless there is something to put in it."""
    if output in (None, "-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        for chunk in chunks:
            click.echo(chunk, nl=False)
    elif content := "".join(chunks):
        save(content.encode(errors="replace"), output)


def save(data: bytes, output: str | None) -> None:
    if output in (None, "-"):
        click.echo(data, nl=False)
        return
    try:
        Path(str(output)).write_bytes(data)
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None


def keep_off_terminal(style: str, output: str | None) -> None:
    if style == "pdf" and output in (None, "-") and sys.stdout.isatty():
        raise click.UsageError("A PDF cannot be shown in a terminal. Name a file for it with -o.")
