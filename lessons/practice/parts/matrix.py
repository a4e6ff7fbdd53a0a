"""Reading and writing a pay-off matrix."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain

from lessons.document.blocks import Text, text
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Part, Room, Scheme, blank_grid
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.game import Cell, Matrix, Player, transpose

BUILT, OWN = "built", "own"


def flat(matrix: Matrix) -> Answer:
    return tuple(chain.from_iterable(matrix))


def folded(entries: Answer, width: int) -> Matrix:
    return tuple(entries[start : start + width] for start in range(0, len(entries), width))


def cell_part(case: AskedGame, cell: Cell, player: Player) -> Part:
    won = player.sign * case.game.payoffs[cell[0]][cell[1]]
    names = {"row": case.scene.name(ROW, cell[0]), "column": case.scene.name(COLUMN, cell[1])}

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if given == (-won,):
            words = "That is what {other} gets. Whatever one player wins, the other loses."
            yield Slip(Mistake.WRONG_PLAYERS_VALUE, case.say(words, player))

    situation = case.say("{who} plays {row} and {other} plays {column}.", ROW, **names)
    return Part(
        f"cell-{player.value}",
        (situation + case.say("State the pay-off to {who}. A loss is negative.", player),),
        1,
        (Box(case.say("Pay-off to {who}", player)),),
        Scheme((won,), slips=slips, cells=lambda given, faults: [cell]),
        (
            case.say("Go along row {row} and down column {column}.", ROW, **names),
            case.say("The number there is what {who} wins, and so it is what {other} loses."),
        ),
        Room(1),
    )


def built_part(case: AskedGame, prompt: Text, hints: tuple[Text, Text], marks: int = 3) -> Part:
    """Write the matrix, from rules or from a story."""
    boxes, room = blank_grid(case.names(ROW), case.names(COLUMN))
    answer = flat(case.game.payoffs)

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if given == tuple(-entry for entry in answer):
            words = case.say("Those are the pay-offs to {other}. The matrix shows what {who} wins.")
            yield Slip(Mistake.WRONG_PLAYERS_VALUE, words)

    return Part(BUILT, (prompt,), marks, boxes, Scheme(answer, slips=slips), hints, room)


def own_matrix_part(case: AskedGame) -> Part:
    boxes, room = blank_grid(case.names(COLUMN), case.names(ROW))

    def believed(earlier: Earlier) -> Matrix:
        built = earlier.given.get(BUILT)
        return folded(built, len(case.game.columns)) if built else case.game.payoffs

    def follows(given: Answer, earlier: Earlier) -> bool:
        return given == flat(Game(believed(earlier)).seen_by(COLUMN).payoffs)

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if given in (flat(transpose(case.game.payoffs)), flat(transpose(believed(earlier)))):
            words = (
                "You have swapped the rows and columns, but those are still {other}’s winnings. "
                "Change every sign too."
            )
            yield Slip(Mistake.NOT_NEGATED, case.say(words, COLUMN))

    def why(given: Answer, earlier: Earlier) -> Text:
        if given == tuple(-entry for entry in flat(case.game.payoffs)):
            return text("You have changed the signs, but the rows and columns must change places too.")
        words = "Each column of the table becomes a row here, with every sign changed."
        return Text() if any(slips(given, earlier)) else text(words)

    return Part(
        OWN,
        (
            case.say(
                "Write the pay-off matrix from {who}’s point of view, with {who} choosing the row.", COLUMN
            ),
        ),
        2,
        boxes,
        Scheme(
            flat(case.game.seen_by(COLUMN).payoffs),
            follows=follows,
            slips=slips,
            why=why,
            cells=lambda given, faults: [divmod(k, len(case.game.rows))[::-1] for k in faults],
        ),
        (
            case.say("Two things change: the rows and columns swap over, and the winnings become losses."),
            case.say(
                "The column for {first} becomes the first row, and each number is multiplied by {minus}.",
                first=case.scene.name(COLUMN, 0),
                minus=Fraction(-1),
            ),
        ),
        room,
    )
