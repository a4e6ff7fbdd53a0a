"""The lines that end a solution, whichever method found it: a mix in words, and the value."""

from lessons.document.blocks import Text
from lessons.document.maths import chain, maths
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN
from solver.game import Player
from solver.table import score

from .sheet import Sheet, Solved

VALUE = "value"


def state_mix(sheet: Sheet, player: Player, solved: Solved, marks: str = "B1", **by_board: str) -> None:
    """Over the original game, so that deleted strategies are named too."""
    sheet.found.mixes[player] = solved
    mix = solved.reduction.restore(solved.solution).strategy(player)
    sheet.write(
        in_words(sheet.scene, player, mix),
        marks,
        solved.why,
        figure=None,
        on_matrix=None,
        **by_board,
    )


def state_value(sheet: Sheet, solved: Solved, marks: str = "B1") -> None:
    value = solved.solution.value
    working = solved.value if sheet.is_new(VALUE) else solved.solution.value_to(solved.payee)
    words = sheet.say("The value of the game to {who} is **{value}**", solved.payee, value=working)
    ending = (
        sheet.say(", and so **{value}** to {who}.", value=value) if solved.payee is COLUMN else Text((".",))
    )
    sheet.write(Text((*words.parts, *ending.parts)) + _as_typed(sheet, solved), marks, solved.why)


def _as_typed(sheet: Sheet, solved: Solved) -> Text:
    """The value in the terms of the original table, if that held shares or costs."""
    value, total = solved.solution.value, sheet.gains.constant_sum
    if sheet.question.costs:
        return sheet.say("So {who}’s expected cost is {cost}.", cost=sheet.as_entry(value))
    if not total:
        return Text()
    back = chain(maths("{} + {}", value, sheet.scene.amount(total / 2)), score(value, total))
    return sheet.say("In the original table, {who}’s expected score is {score}.", score=back)
