"""A table of pairs, in which each player reads their own pay-offs."""

from collections.abc import Iterator

from lessons.boards import Board
from lessons.course.pairs.working import PLACE, PairsExplainer
from lessons.course.solve.any_table import explain_form
from lessons.document.blocks import Block, Text, text
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import (
    Answer,
    Box,
    Earlier,
    Faults,
    Part,
    Question,
    Room,
    Scheme,
    unless_named,
    whole,
)
from lessons.steps.scene import COLUMN, ROW
from lessons.steps.table_scene import TableScene
from solver.game import Cell, Player
from solver.methods.dominance import Dominance, Reduction, deletable
from solver.table import PayoffTable
from solver.tables.pairs import Pairs

from .deleting import choices, deleting_box
from .safety import TIE_MISSED, choosing_cells, safest


def pairs_question(topic: str, level: int, form: PayoffTable, board: Board) -> Question:
    case, pairs = AskedGame(form.game, board), Pairs(form)  # The case is the table misread as zero-sum.
    parts = [make(case, pairs, player) for player in Player for make in (_worst_part, _choice_part)]
    parts.append(_equilibria_part(case, pairs))
    return Question(topic, level, _stem(case, form), form, tuple(parts), lambda: explain_form(form, board))


def pairs_dominance_question(topic: str, level: int, form: PayoffTable, board: Board) -> Question:
    case, pairs = AskedGame(form.game, board), Pairs(form)
    parts = (_deleting_part(case, pairs),)
    return Question(topic, level, _stem(case, form), form, parts, PairsExplainer(pairs).dominance)


def _stem(case: AskedGame, form: PayoffTable) -> tuple[Block, ...]:
    opening = case.say(
        "{who} chooses a row and {other} chooses a column. The game is not zero-sum: each cell shows {who}’s "
        "pay-off and then {other}’s."
    )
    return opening, TableScene(form).table()


def _deleting_part(case: AskedGame, pairs: Pairs) -> Part:
    def dominated(made: Reduction) -> dict[tuple[Player, int], Dominance]:
        """Each player's strategies are compared by that player's own pay-offs."""
        found = ((player, deletable(pairs.side_after(made, player))) for player in Player)
        return {key: each for player, side in found for key, each in side.items() if key[0] is player}

    def attempt(given: Answer) -> tuple[Reduction, tuple[Player, int] | None]:
        """As far as the deletions are sound, and the first that is not."""
        made = Reduction(case.game)
        for choice in choices(case, given[0]):
            if not (found := dominated(made).get(choice)):
                return made, choice
            made = made.then(found)
        return made, None

    def accepts(given: Answer, _: Earlier) -> bool:
        made, refused = attempt(given)
        return refused is None and not dominated(made)

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        made, refused = attempt(given)
        if refused in deletable(made):
            yield _negated(case)

    def why(given: Answer, _: Earlier) -> Text:
        if not (refused := attempt(given)[1]):
            return text("You can delete more." if given[0] else "There is a dominated strategy. Look again.")
        player, name = refused[0], case.scene.name(*refused)
        words = "Compare the {place} numbers: no {line} that is left is as good as {name} in every {across}."
        return case.say(words, player, place=PLACE[player], name=name)

    def refused_line(given: Answer, _: Faults) -> list[Cell]:
        refused = attempt(given)[1]
        return case.cells(refused[0], refused[1:]) if refused else []

    box, answer = deleting_box(case, pairs.rounds[-1].deletions)
    return Part(
        "deleted-pairs",
        (text("Use dominance to reduce the table as far as you can. Say what you delete, in order."),),
        min(len(answer), 3) + 1,
        (box,),
        Scheme((answer,), whole(accepts), slips=slips, why=why, cells=refused_line),
        (
            text("Compare rows by their first numbers, and columns by their second numbers."),
            text("Both players want their own numbers to be large. After each deletion, look again."),
        ),
        Room(len(answer) + 2),
        text("Tap them in the order that you delete them."),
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

    method = case.say("Take the smallest of the {place} numbers in each {line}.", player, place=PLACE[player])
    return Part(
        f"worst-{player.value}",
        (case.say("Find the worst pay-off for {who} in each {line}.", player),),
        1,
        tuple(map(Box, case.names(player))),
        Scheme(
            pairs.safety(player).worst,
            slips=slips,
            why=unless_named(slips, method),
            cells=lambda _, faults: case.cells(player, faults),
        ),
        (
            case.say("Look only at the {place} number in each cell.", place=PLACE[player]),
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

    method = case.say("Find {who}’s worst pay-off in each {line}, then take the largest of those.", player)
    return Part(
        f"choice-{player.value}",
        (case.say("Find every play-safe strategy for {who}, and the pay-off that it guarantees.", player),),
        2,
        (Box(text("Play-safe"), case.pick(player, many=True)), Box(text("Guarantees"))),
        Scheme(
            (side.choices, side.level),
            follows=follows,
            slips=slips,
            why=unless_named(slips, method),
            cells=lambda given, _: case.cells(player, given[0]),
        ),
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
