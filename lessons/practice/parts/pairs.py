"""A table of pairs, in which each player reads their own pay-offs."""

from collections.abc import Iterator

from lessons.boards import Board
from lessons.course.solve.any_table import explain_form
from lessons.document.blocks import Text, text
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Part, Question, Room, Scheme
from lessons.steps.scene import COLUMN, ROW
from lessons.steps.table_scene import TableScene
from solver.game import Cell, Player
from solver.table import PayoffTable
from solver.tables.pairs import Pairs

from .safety import TIE_MISSED, choosing_cells, safest

_PLACE = {ROW: "first", COLUMN: "second"}


def pairs_question(topic: str, level: int, form: PayoffTable, board: Board) -> Question:
    case, pairs = AskedGame(form.game, board), Pairs(form)  # The case is the table misread as zero-sum.
    opening = case.say(
        "{who} chooses a row and {other} chooses a column. The game is not zero-sum: each cell shows {who}’s "
        "pay-off and then {other}’s."
    )
    parts = [make(case, pairs, player) for player in Player for make in (_worst_part, _choice_part)]
    return Question(
        topic,
        level,
        (opening, TableScene(form).table()),
        form,
        (*parts, _equilibria_part(case, pairs)),
        lambda: explain_form(form, board),
        (Mistake.PAIRS_NEGATED,),
    )


def _negated(case: AskedGame) -> Slip:
    words = (
        "You have worked from {who}’s pay-offs, as if {other} lost them. That holds only in a zero-sum game. "
        "Here {other}’s pay-off is the **second** number in each cell."
    )
    return Slip(Mistake.PAIRS_NEGATED, case.say(words))


def _worst_part(case: AskedGame, pairs: Pairs, player: Player) -> Part:
    maxima = case.safe.column.worst

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if player is COLUMN and given in (maxima, tuple(-x for x in maxima)):
            yield _negated(case)
        if given == tuple(max(row) for row in pairs.sides[player].seen_by(player).payoffs):
            words = "These are {who}’s own winnings, so the worst case is the **smallest** of them."
            yield Slip(Mistake.BEST_CASES, case.say(words, player))

    return Part(
        f"worst-{player.value}",
        (case.say("Find the worst pay-off for {who} in each {line}.", player),),
        1,
        tuple(map(Box, case.names(player))),
        Scheme(pairs.safety(player).worst, slips=slips),
        (
            case.say("Look only at the {place} number in each cell.", place=_PLACE[player]),
            case.say("Those are {who}’s own winnings, so take the smallest in each {line}.", player),
        ),
        Room(1),
    )


def _choice_part(case: AskedGame, pairs: Pairs, player: Player) -> Part:
    side, key, mistaken = pairs.safety(player), f"worst-{player.value}", case.safe.column

    def follows(given: Answer, earlier: Earlier) -> bool:
        if key not in earlier.wrong:
            return False
        as_losses = player is COLUMN and earlier.wrong[key] == mistaken.worst
        found = mistaken if as_losses else safest(earlier.wrong[key], ROW)
        return given == (found.choices, found.level)

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if given[1] == side.level and set(given[0]) < set(side.choices):
            yield TIE_MISSED
        elif player is COLUMN and given[0] == mistaken.choices and abs(given[1]) == abs(mistaken.level):
            yield from [] if earlier.right(key) else [_negated(case)]

    return Part(
        f"choice-{player.value}",
        (case.say("Find every play-safe strategy for {who}, and the pay-off that it guarantees.", player),),
        2,
        (Box(text("Play-safe"), case.pick(player, many=True)), Box(text("Guarantees"))),
        Scheme((side.choices, side.level), follows=follows, slips=slips),
        (
            case.say("A play-safe strategy has the best worst case for {who}.", player),
            case.say("Take the largest of {who}’s worst pay-offs.", player),
        ),
        Room(1),
    )


def _equilibria_part(case: AskedGame, pairs: Pairs) -> Part:
    def why_not(cell: Cell) -> Text:
        player = COLUMN if cell in pairs.replying(ROW) else ROW
        words = "At {cell}, {who} would gain by choosing another {line}."
        return case.say(words, player, cell=case.scene.cell(cell))

    return Part(
        "equilibria",
        (text("Find every pure Nash equilibrium, or say that there is none."),),
        2,
        *choosing_cells(case, "Equilibria", pairs.equilibria, why_not),
        (
            text("At an equilibrium, neither player gains by changing alone."),
            text(
                "Mark the largest first number in each column, and the largest second number in each row. "
                "Look for cells with both marks."
            ),
        ),
        Room(3),
    )
