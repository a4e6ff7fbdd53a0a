"""`playsafe simplex`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from lessons.boards import BOARDS, Board
from lessons.explain.large import explain_large
from lessons.explain.shift import with_typed_shift
from lessons.explain.simplex import explain_simplex
from lessons.render import text
from lessons.setup import Setup
from lessons.simplex_summary import simplex_summary
from solver import InputError
from solver.dominance import reduce
from solver.entries import exact, spell
from solver.form import zero_sum
from solver.game import Player
from solver.route import MAX_WORKING, has_working

from .files import board_option, read, write

_ROOM = 4_000_000  # Characters of tableaux. Only a large game of very long fractions has more.


def _shift(_: click.Context, __: click.Parameter, typed: str | None) -> str:
    try:
        if typed is not None:
            exact(typed)
    except InputError as error:
        raise click.BadParameter(str(error)) from None
    return typed or ""


@click.command("simplex")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@board_option
@click.option(
    "--shift", metavar="K", callback=_shift, help="Add K to every entry.  [default: the board’s usual shift]"
)
@click.option("--reduce", "reducing", is_flag=True, help="Delete dominated strategies first.")
@click.option(
    "--player",
    type=click.Choice([player.value for player in Player], case_sensitive=False),
    default=Player.ROW.value,
    show_default=True,
    help="Whose programme to solve.",
)
def command(
    files: tuple[str, ...], as_json: bool, board: str, shift: str, reducing: bool, player: str
) -> None:
    """Show the linear programme and every tableau for each FILE. Use - for standard input."""
    failed = []

    def chunks() -> Iterator[str]:
        gap = ""
        for file in files:
            try:
                setup, notices = _setup(file, BOARDS[board], Player(player), shift, reducing)
            except InputError as error:
                failed.append(file)
                click.echo(text.printable(f"{file}: {error}"), err=True)
                if as_json:
                    yield json.dumps({"file": file, "error": str(error)}) + "\n"
                continue
            if as_json:
                yield json.dumps({"file": file, **simplex_summary(setup), "notices": notices}) + "\n"
            else:
                small = has_working(setup.game)
                working = explain_simplex(setup, room=_ROOM) if small else explain_large(setup.game)
                title = "Simplex method" + ("" if file == "-" else f": {Path(file).name}")
                yield gap + text.render(title, working, notices)
                gap = "\n"

    write(chunks(), None)
    if failed:
        sys.exit(1)


def _setup(file: str, board: Board, player: Player, shift: str, reducing: bool) -> tuple[Setup, list[str]]:
    form, notices = read(file)
    setup = Setup(zero_sum(form), board, player)
    if form.column_payoffs and (total := form.constant_sum):
        notices = [
            *notices,
            f"Every pair adds up to {spell(total)}, so half of that was taken off each entry.",
        ]
    if not has_working(setup.game):
        notices = [*notices, f"Tableaux are given only for games up to {MAX_WORKING} × {MAX_WORKING}."]
    elif reducing:
        setup = replace(setup, reduction=reduce(setup.game, mixtures=board.mixtures))
    setup, refusal = with_typed_shift(setup, shift)
    if refusal:
        raise InputError(text.PLAIN.text(refusal))
    return setup, notices
