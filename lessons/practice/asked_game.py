"""A game that is being asked about, with what the solver says of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from lessons.boards import Board
from lessons.document.blocks import Block, Inline, Text, Working, text
from lessons.steps.scene import ROW, Scene
from solver import Game, Solution, solve
from solver.cached import cached_property
from solver.game import Cell, Player, Vector
from solver.methods.dominance import Reduction, dominances, reduce
from solver.methods.graphical import Graph, graph
from solver.methods.play_safe import PlaySafe, play_safe
from solver.table import PayoffTable

from .answer_kinds import Pick
from .question import Part, Question

_MAX_REDUCTIONS = 60


@dataclass(frozen=True)
class Sketch:
    """The graph of a player's two strategies `pair`, with a line for every strategy of the opponent."""

    pair: tuple[int, ...]
    graph: Graph
    needed: tuple[int, ...]  # The lines that are left after any deletions.


@dataclass(frozen=True)
class AskedGame:
    game: Game
    board: Board
    costs: bool = (
        False  # The student's table held the negatives of these pay-offs, and they may work in those.
    )
    drawn_to_fit: Vector = ()  # Pay-offs that a graph must have room for, in place of the game's own.

    @cached_property
    def scene(self) -> Scene:
        return Scene.of(self.game)

    @cached_property
    def safe(self) -> PlaySafe:
        return play_safe(self.game)

    @cached_property
    def solution(self) -> Solution:
        return self.safe.solution or solve(self.game)

    @cached_property
    def reduction(self) -> Reduction:
        return reduce(self.game)

    @cached_property
    def reductions(self) -> list[Reduction]:
        """The games that a student's deletions can leave, the whole one first. If there are many, some."""
        full = reduce(self.game, mixtures=True) if self.board.mixtures else self.reduction
        found = [full.after(count) for count in range(len(full.deletions) + 1)]
        seen = {tuple(map(each.kept, Player)) for each in found}
        for reduction in found:  # It grows as it is read.
            for smaller in map(reduction.then, dominances(reduction)):
                if len(found) >= _MAX_REDUCTIONS:
                    return found
                if (kept := tuple(map(smaller.kept, Player))) not in seen:
                    seen.add(kept)
                    found.append(smaller)
        return found

    @cached_property
    def sketches(self) -> dict[Player, Sketch]:
        """For each player who has two strategies, or is left with two."""
        found = {}
        for player in Player:
            pair = self.scene.kept(player)
            if len(pair) != 2:
                pair = self.reduction.kept(player)
            if len(pair) == 2:
                drawn = graph(self.scene.only(player, pair).game, player)
                found[player] = Sketch(pair, drawn, self.reduction.kept(player.opponent))
        return found

    def either_sign(self, player: Player) -> bool:
        """Whether `player`'s working may be in losses, as well as in winnings."""
        return player is not ROW or self.costs

    def say(self, template: str, player: Player = ROW, /, **values: Inline) -> Text:
        return self.scene.say(template, player, **values)

    def names(self, player: Player) -> list[Text]:
        return [text(self.scene.name(player, k)) for k in self.scene.kept(player)]

    def cells(self, player: Player, strategies: Iterable[int]) -> list[Cell]:
        """Every cell in these rows, or in these columns."""
        return [player.cell(k, other) for k in strategies for other in self.scene.kept(player.opponent)]

    def pick(self, player: Player, *, many: bool = False) -> Pick:
        return Pick(tuple(self.names(player)), self.game.strategies(player), many)

    def stem(self, story: Text | None = None) -> tuple[Block, ...]:
        opening = story or self.say("{who} and {other} play a zero-sum game.")
        return opening + self.say(
            "The table shows the pay-offs to {who}, who chooses a row."
        ), self.scene.table()

    def question(
        self,
        topic: str,
        level: int,
        stem: tuple[Block, ...],
        parts: Iterable[Part],
        explain: Callable[[], Working],
    ) -> Question:
        return Question(topic, level, stem, PayoffTable.of(self.game), tuple(parts), explain)
