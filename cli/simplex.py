"""`playsafe simplex`."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import click

from lessons.boards import BOARDS
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.shift import shift_refusal
from lessons.course.linear_programming.tableaux.simplex import explain_simplex
from lessons.course.solve.large_game import explain_large
from lessons.export.simplex_json import simplex_summary
from lessons.render import text
from lessons.steps.scene import Scene
from solver import InputError
from solver.entries import exact, spell
from solver.game import Game, Player
from solver.methods.dominance import reduce
from solver.route import MAX_WORKING, has_working
from solver.table import PayoffTable, zero_sum

from .batch import Batch, Read, batch_options
from .io import board_option, read_with, write

_ROOM = 4_000_000  # Characters of tableaux. Only a large game of very long fractions has more.


@click.command("simplex")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@board_option
@click.option(
    "--shift",
    metavar="K",
    callback=read_with(exact),
    help="Add K to every entry.  [default: the board’s usual shift]",
)
@click.option("--reduce", "reducing", is_flag=True, help="Delete dominated strategies first.")
@click.option(
    "--player",
    type=click.Choice([player.value for player in Player], case_sensitive=False),
    default=Player.ROW.value,
    show_default=True,
    help="Whose programme to solve.",
)
@batch_options
def command(
    batch: Batch,
    as_json: bool,
    board: str,
    shift: Fraction | None,
    reducing: bool,
    player: str,
) -> None:
    """Show the linear programme and every tableau for each FILE. Use - for standard input."""

    def prepared(form: PayoffTable) -> ProgrammeChoices:
        return _prepared(ProgrammeChoices(_game(form), BOARDS[board], Player(player), shift), reducing)

    def facts(read: Read) -> dict[str, object]:
        return {**simplex_summary(prepared(read.table)), "notices": [*read.notices, *_notices(read.table)]}

    def worked(read: Read) -> str:
        setup = prepared(read.table)
        working = explain_simplex(setup, room=_ROOM) if has_working(setup.game) else explain_large(setup.game)
        notices = [*read.notices, *_notices(read.table)]
        return text.render(read.title("Simplex method"), read.stated(working, read.typed), notices)

    if as_json:
        write(batch.lines(facts), None)
    else:
        write(("\n" * (k > 0) + one for k, one in enumerate(batch.answers(worked))), None)


def _game(form: PayoffTable) -> Game:
    if form.letters:
        raise InputError(
            f"A tableau needs a number in every cell. Give the letter a value: --let {form.letters[0]}=1"
        )
    return zero_sum(form)


def _prepared(setup: ProgrammeChoices, reducing: bool) -> ProgrammeChoices:
    if reducing and has_working(setup.game):
        setup = replace(setup, reduction=reduce(setup.game, mixtures=setup.board.mixtures))
    if setup.shift is not None and (
        refusal := shift_refusal(Scene.after(setup.reduced), setup.lp, setup.board)
    ):
        raise InputError(text.PLAIN.text(refusal))
    return setup


def _notices(form: PayoffTable) -> Iterator[str]:
    if total := form.constant_sum:
        yield f"Every pair adds up to {spell(total)}, so half of that was taken off each entry."
    if max(form.shape) > MAX_WORKING:
        yield f"Tableaux are given only for games up to {MAX_WORKING} × {MAX_WORKING}."
