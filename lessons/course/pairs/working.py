"""A table of pairs that is not zero-sum: play-safe choices, dominance, best replies and Nash equilibria."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from lessons.course.dominance.working import standoff_table
from lessons.course.payoff_matrix.points_table import unconvertible_step
from lessons.course.play_safe.working import choice
from lessons.document.blocks import Block, Marks, Role, Step, Text, Working, listed, say, step, table, text
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from lessons.steps.table_scene import TableScene
from solver.cached import cached_property
from solver.game import Cell, Player
from solver.methods.dominance import Dominance, Reduction
from solver.route import MAX_WORKING
from solver.tables.mixed_pairs import mixed_equilibrium
from solver.tables.pairs import Pairs

from .mixing import MixedEquilibriumExplainer

NOT_ZERO_SUM = say(
    "This game is **not zero-sum**, so the zero-sum methods do not apply: it has no saddle point or value to "
    "find."
)
_REPLY_MARKS = {ROW: Role.ROW_REPLY, COLUMN: Role.COLUMN_REPLY}
_MINIMA = {ROW: "Row min", COLUMN: "Col min"}
PLACE = {ROW: "first", COLUMN: "second"}  # Of a player's number in a pair.
_NAMED_UP_TO = 24


@dataclass(frozen=True)
class PairsExplainer:
    pairs: Pairs

    @cached_property
    def view(self) -> TableScene:
        return TableScene(self.pairs.form)

    @property
    def scene(self) -> Scene:
        return self.view.scene

    def reading(self) -> Working:
        return Working((unconvertible_step(self.view),), (NOT_ZERO_SUM,))

    def play_safe(self) -> Working:
        return Working(tuple(map(self._safety, Player)), (*map(self._choice, Player), NOT_ZERO_SUM))

    def equilibria(self) -> Working:
        steps = (*self.equilibrium_steps(), self.stability_step(), *(each.step() for each in self._mixing))
        return Working(steps, (*self._all_found(), self.stability(), NOT_ZERO_SUM))

    def equilibrium_steps(self) -> tuple[Step, ...]:
        return (*map(self._replies, Player), self._equilibria())

    @property
    def _mixing(self) -> tuple[MixedEquilibriumExplainer, ...]:
        """One for a 2 × 2 table, and none for any other."""
        square = self.pairs.form.shape == (2, 2)
        return (MixedEquilibriumExplainer(self.scene, mixed_equilibrium(self.pairs)),) if square else ()

    def _all_found(self) -> tuple[Text, ...]:
        return self._found(), *(each.conclusion() for each in self._mixing if each.found.exists)

    def dominance(self) -> Working:
        rounds = self.pairs.rounds
        steps = [self._round(before, after) for before, after in pairwise(rounds)]
        gone = list(map(self.scene.deleted, rounds[-1].deletions))
        found = (
            say("Dominance deletes **{gone}**.", gone=listed(gone))
            if gone
            else say("**Nothing is dominated.**")
        )
        return Working((*steps, self._undominated(rounds[-1])), (found, NOT_ZERO_SUM))

    def no_method(self) -> Working:
        advice = text(
            "Each player’s play-safe choices, dominance and the Nash equilibria can still be found."
        )
        return Working(self.reading().steps, (NOT_ZERO_SUM, advice), "solve")

    def everything(self) -> Working:
        result = (NOT_ZERO_SUM, *map(self._choice, Player), *self._all_found(), self.stability())
        if max(self.pairs.form.shape) > MAX_WORKING:
            size = say("Working is shown up to ${n} * {n}$, so here is the answer alone.", n=MAX_WORKING)
            return Working((step("The answer", size, *result),), result)
        parts = self.reading(), self.play_safe(), self.dominance(), self.equilibria()
        return Working(tuple(each for part in parts for each in part.steps), result)

    def _choice(self, player: Player) -> Text:
        safety = self.pairs.safety(player)
        return choice(self.scene, safety) + self.scene.say(
            "Playing safe makes sure of at least {level}.", level=self.scene.amount(safety.level)
        )

    def _safety(self, player: Player) -> Step:
        scene, done = self.scene, map(self.pairs.safety, (ROW,) if player is ROW else Player)
        margins = {side.player: scene.margin(_MINIMA[side.player], side.worst, side.choices) for side in done}
        method = (
            "{who}’s pay-offs are the **{place}** numbers, so the worst case in each {line} is the "
            "smallest {place} number."
        )
        how = scene.say(method, player, place=PLACE[player])
        if player is COLUMN:
            how += scene.say("Do not negate {other}’s pay-offs: they tell us nothing about {who}’s.", player)
        level = scene.amount(self.pairs.safety(player).level)
        return step(
            scene.say("Find {who}’s play-safe strategy", player),
            how,
            self.view.table(Marks(margins={player: margins[player]})),
            say("The largest of these minima is {level}.", level=level) + self._choice(player),
            marks=Marks(margins=margins),
        )

    def _reply_marks(self, *players: Player) -> dict[Cell, tuple[Role, ...]]:
        cells: dict[Cell, tuple[Role, ...]] = {}
        for player in players:
            for cell in self.pairs.replying(player):
                cells[cell] = (*cells.get(cell, ()), _REPLY_MARKS[player])
        return cells

    def _replies(self, player: Player) -> Step:
        rows = (
            [
                self.scene.name(player.opponent, k),
                self.scene.names(player, best, "or"),
                self.scene.amount(self.pairs.payoff(player, player.cell(best[0], k))),
            ]
            for k, best in enumerate(self.pairs.best_replies(player))
        )
        head = self.scene.say("If {other} plays", player), "Best reply", self.scene.say("{who} gets", player)
        return step(
            self.scene.say("Find {who}’s best replies", player),
            self.scene.say(
                "In each {across}, look for the largest {place} number.", player, place=PLACE[player]
            ),
            table(head, rows, prose=True),
            marks=Marks(self._reply_marks(*((ROW,) if player is ROW else Player))),
        )

    def _equilibria(self) -> Step:
        ringed = dict.fromkeys(self.pairs.equilibria, (Role.EQUILIBRIUM,))
        return step(
            "Find the Nash equilibria",
            say(
                "A **Nash equilibrium** is a cell in which each choice is a best reply to the other, so "
                "neither player gains by switching alone."
            ),
            *([self.view.table(Marks(ringed))] if ringed else []),
            self._found(),
            marks=Marks(self._reply_marks(*Player) | ringed),
        )

    def _found(self) -> Text:
        found = self.pairs.equilibria
        if not found:
            return say("No cell is a best reply for both, so there is **no pure Nash equilibrium**.")
        if len(found) > _NAMED_UP_TO:
            return say(
                "There are **{count} pure Nash equilibria**, such as {cell}.",
                count=len(found),
                cell=self.scene.cell(found[0]),
            )
        each = plural(found, "**{cell}**, paying {entry}", "**{cell}** paying {entry}")
        cells = listed(say(each, cell=self.scene.cell(c), entry=self.view.entry(c)) for c in found)
        return say(
            plural(
                found, "The only pure Nash equilibrium is {cells}.", "The pure Nash equilibria are {cells}."
            ),
            cells=cells,
        )

    def stability_step(self) -> Step:
        return step(
            "Test for a stable solution",
            *map(self._worst_cases, Player),
            self.stability(),
            marks=Marks(dict.fromkeys(self.pairs.safe_cells, (Role.FOCUS,))),
        )

    def _worst_cases(self, player: Player) -> Text:
        safety = self.pairs.safety(player)
        worst = listed(
            say("{least} with {name}", least=self.scene.amount(least), name=self.scene.name(player, k))
            for k, least in enumerate(safety.worst)
        )
        said = self.scene.say("At worst {who} gets {worst}.", player, worst=worst)
        return said + choice(self.scene, safety)

    def stability(self) -> Text:
        if self.pairs.stable:
            return say(
                "Both players can play safe at {cell}, which is an equilibrium, so the game is stable.",
                cell=self.scene.cell(self.pairs.safe_equilibria[0]),
            )
        meetings = self.pairs.safe_cells
        switch = self.pairs.switch(meetings[0])
        return self.scene.say(
            plural(
                meetings,
                "If both play safe they meet at {cell}, where ",
                "No pair of play-safe choices is an equilibrium. At {cell}, for example, ",
            )
            + "{who} would gain by switching to {best} ({gain}). So the game is not stable.",
            switch.player,
            cell=self.scene.cell(meetings[0]),
            best=self.scene.name(switch.player, switch.best),
            gain=self.scene.compared(switch.after, switch.before),
        )

    def _deletion(self, deletion: Dominance) -> Text:
        player = deletion.player
        return self.scene.say(
            "For {who}, **{line} {better} {verb} {line} {worse}**, because in the {place} numbers "
            "{comparisons}.",
            player,
            better=self.scene.name(player, deletion.better),
            worse=self.scene.name(player, deletion.worse),
            verb="dominates" if deletion.strict else "weakly dominates",
            place=PLACE[player],
            comparisons=listed(
                self.scene.compared(player.sign * pair.first, player.sign * pair.second)
                for pair in deletion.comparisons
            ),
        )

    def _round(self, before: Reduction, after: Reduction) -> Step:
        new = after.deletions[len(before.deletions) :]
        marks = Scene.after(after).marks()
        weak = not all(deletion.strict for deletion in new)
        return step(
            "Look again, at what is left"
            if before.deletions
            else "Look for dominance, by each player’s own pay-offs",
            *map(self._deletion, new),
            self.view.table(marks),
            text(
                "Deleting a weakly dominated strategy can lose a Nash equilibrium, so look for those in the "
                "whole table."
            )
            if weak
            else Text(),
            marks=marks,
        )

    def _undominated(self, reduction: Reduction) -> Step:
        title = (
            "Show that nothing else is dominated" if reduction.deletions else "Show that nothing is dominated"
        )
        return step(title, *(block for player in Player for block in self._standoffs(reduction, player)))

    def _standoffs(self, reduction: Reduction, player: Player) -> Iterator[Block]:
        proofs = standoff_table(self.scene, self.pairs.side_after(reduction, player), player, player.sign)
        if not proofs.rows:
            yield self.scene.say("{who} has only one {line} left to play.", player)
            return
        yield self.scene.say("In every pair of {line}s, each wins at least one comparison for {who}:", player)
        yield proofs
