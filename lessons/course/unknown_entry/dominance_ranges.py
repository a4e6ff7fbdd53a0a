"""The ranges of a letter over which a strategy is dominated."""

from collections.abc import Iterator, Sequence

from lessons.document.blocks import Block, Marks, Step, Text, listed, say, step, table, text
from lessons.document.maths import Sign, join
from lessons.steps.scene import ROW
from solver.game import Player
from solver.intervals import Range
from solver.tables.unknown_ranges import Condition, Rivalry

from .number_line import Lines, number_line
from .ranges_scene import UnknownScene

_TWINS_NAMED = 3


class DominanceRangesExplainer(UnknownScene):
    def _needs(self, player: Player, conditions: Sequence[Condition]) -> Text:
        sign = Sign.AT_MOST if self.flipped(player) else Sign.AT_LEAST
        return listed(
            join(self.shown(player, c.better), sign, self.shown(player, c.worse)) for c in conditions
        )

    def _obstacle(self, rivalry: Rivalry) -> Text:
        player, (first, *others) = rivalry.player, rivalry.obstacle
        if others:
            return say("{needs} cannot both hold", needs=self._needs(player, rivalry.obstacle))
        sign = Sign.GREATER if self.flipped(player) else Sign.LESS
        proof = join(self.shown(player, first.better), sign, self.shown(player, first.worse))
        return say(
            "{proof} against {reply}", proof=proof, reply=self.scene.name(player.opponent, first.against)
        )

    def comparing(self, player: Player) -> Step:
        rivalries = [rivalry for rivalry in self.unknown.rivalries if rivalry.player is player]
        title = self.say("Compare the {line}s", player)
        if not rivalries:
            return step(title, self.say("{who} has only one {line}, so it is not dominated.", player))

        def pair(rivalry: Rivalry) -> Text:
            return text(
                self.scene.name(player, rivalry.better), " over ", self.scene.name(player, rivalry.worse)
            )

        wish = "at most" if self.flipped(player) else "at least"
        whose = "{who}’s pay-offs" if self.paired else "its entries"
        blocks: list[Block] = [
            self.say(
                "One {line} dominates another if each of "
                + whose
                + " is {wish} the matching one in the other. The dominance is strict if none is equal.",
                player,
                wish=wish,
            )
        ]
        possible = [
            [
                pair(r),
                self._needs(player, r.conditions),
                self.view.range((r.weak,)),
                self.view.range((r.strict,) if r.strict else ()),
            ]
            for r in rivalries
            if r.weak
        ]
        if possible:
            blocks.append(table(["Pair", "Needs", "True for", "Strictly"], possible, prose=True))
        if hopeless := [[pair(r), self._obstacle(r)] for r in rivalries if not r.weak]:
            blocks.append(
                self.say(
                    ("No other" if possible else "No") + " pair of {line}s works, whatever {k} is:", player
                )
            )
            blocks.append(table(["Pair", "Why not"], hopeless, prose=True))
        lines = [
            line for side in ((ROW,) if player is ROW else Player) for line in self._dominated_lines(side)
        ]
        return step(title, *blocks, marks=Marks(), picture=number_line(self.view, lines))

    def _dominated(self, player: Player) -> Iterator[tuple[int, Range, Range]]:
        for index in range(len(self.scene.kept(player))):
            if found := self.unknown.dominated(player, index):
                yield index, found, self.unknown.dominated(player, index, strictly=True)

    def _dominated_lines(self, player: Player) -> Lines:
        labels = "{name} is dominated, weakly or strictly", "{name} is strictly dominated"
        return self.lines(player, self._dominated(player), *labels)

    def ranges(self) -> tuple[Block, ...]:
        said = [
            self.say(
                "{Line} {name} is **strictly dominated {found}**."
                if found == strict
                else "{Line} {name} is **dominated {found}**, "
                + ("and strictly so {strict}." if strict else "but only weakly."),
                player,
                name=self.scene.name(player, index),
                found=self.view.when(found),
                strict=self.view.when(strict),
            )
            for player in Player
            for index, found, strict in self._dominated(player)
        ]
        if not said:
            return (say("**Nothing is dominated** by another strategy, whatever {k} is.", k=self.view.k),)
        rest = text("Nothing else in the table as given is ever dominated by another strategy.")
        return (*said, *self._twins(), rest)

    def _twins(self) -> Iterator[Text]:
        for player in Player:
            for first, second, interval in self.unknown.twins(player)[:_TWINS_NAMED]:
                yield self.say(
                    "{names} give {who} the same pay-offs {when}. Then either may be deleted, but not both "
                    "for that reason.",
                    player,
                    names=self.scene.names(player, (first, second)),
                    when=self.view.when((interval,)),
                )
