"""Exam answers for a table of pairs. Nash equilibria are found in the same way in a zero-sum game."""

from collections.abc import Sequence

from lessons.course.play_safe.working import choice
from lessons.course.saddle_points.working import explain_saddle_points
from lessons.document.blocks import Inline, Marks, Role, Step, Text, listed, say, text
from lessons.exam.sheet import Sheet, commas
from lessons.steps.scene import COLUMN, ROW, plural
from solver.game import Cell, Player

from .working import PairsExplainer

_KEY = {ROW: "*", COLUMN: "†"}


def choices(sheet: Sheet, players: Sequence[Player]) -> None:
    scene, explainer = sheet.scene, PairsExplainer(sheet.pairs)
    for player in players:
        safety = sheet.pairs.safety(player)

        def why(player: Player = player) -> list[Step]:
            return [explainer.play_safe().steps[player is COLUMN]]

        if sheet.is_new(("play-safe", player)):
            minima = sheet.say("{Line} minima of {who}’s pay-offs: ", player, Line=player.value.capitalize())
            marks = "M1" if player is players[0] else ""
            sheet.write(text(minima, commas(map(scene.amount, safety.worst))), marks, why)
        level = say("The maximin is {level}.", level=scene.amount(safety.level))
        sheet.write(level + choice(scene, safety), "A1", why)


def play_safe(sheet: Sheet) -> None:
    only = sheet.given.player()
    choices(sheet, [only] if only else list(Player))


def stability(sheet: Sheet) -> None:
    choices(sheet, [player for player in Player if ("play-safe", player) not in sheet.found.written])
    explainer = PairsExplainer(sheet.pairs)
    sheet.write(explainer.stability(), "B1", lambda: [explainer.stability_step()])


def nash(sheet: Sheet) -> None:
    """In the whole table, because deleting a weakly dominated strategy can lose an equilibrium."""
    pairs, scene, paired = sheet.pairs, sheet.scene, bool(sheet.table.column_payoffs)
    replying = {player: pairs.replying(player) for player in Player}

    def why() -> Sequence[Step]:
        return (
            PairsExplainer(pairs).equilibrium_steps()
            if paired
            else explain_saddle_points(sheet.game).steps[2:]
        )

    def written(cell: Cell) -> Inline:
        signs = "".join(_KEY[player] for player in Player if cell in replying[player])
        return text(sheet.view.entry(cell), signs and f" {signs}")

    ringed = Marks(dict.fromkeys(pairs.equilibria, (Role.EQUILIBRIUM,)))
    key = listed(
        sheet.say("{sign} marks {who}’s best reply in each {across}", p, sign=_KEY[p]) for p in Player
    )
    sheet.write(text("Key: ", key, "."), "M1", why, figure=scene.table(written=written))
    if not pairs.equilibria:
        words = say("No cell has both marks, so there is **no pure Nash equilibrium**.")
        meaning = text("Whichever cell is played, one player would gain by changing alone.")
        if not paired:
            meaning += text("The players’ optimal mixes form an equilibrium instead.")
    else:
        words = say(
            plural(
                pairs.equilibria,
                "**{cells}** has both marks, so it is the **Nash equilibrium**.",
                "**{cells}** have both marks, so each is a **Nash equilibrium**.",
            ),
            cells=listed(map(scene.cell, pairs.equilibria)),
        )
        meaning = text("There, neither player can gain by changing strategy while the other does not.")
        meaning += Text() if paired else text("In a zero-sum game this is the same as a saddle point.")
    sheet.write(words, "A1", why, on_matrix=ringed)
    sheet.write(meaning, "B1", why)
