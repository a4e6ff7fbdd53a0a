"""The choices behind a linear programme: the player, the notation, the deletions and the shift."""

from dataclasses import dataclass
from fractions import Fraction

from lessons.boards import Board
from lessons.document.blocks import Text
from lessons.large.time_limit import certified_in_time
from lessons.steps.conclusion import answer
from lessons.steps.scene import Scene
from solver import solve
from solver.cached import cached_property
from solver.engine.certificate import Certificate, Solution, certify
from solver.game import Game, Player
from solver.methods.dominance import Reduction
from solver.methods.programme import Programme
from solver.route import has_working

from .tableaux.layout import Layout


@dataclass(frozen=True)
class ProgrammeChoices:
    game: Game
    board: Board
    player: Player = Player.ROW
    shift: Fraction | None = None  # None means the board's usual shift.
    reduction: Reduction | None = None

    @property
    def reduced(self) -> Reduction:
        return self.reduction or Reduction(self.game)

    @cached_property
    def solution(self) -> Solution:
        """The solution of the reduced game."""
        game = self.reduced.game
        return solve(game) if has_working(game) else certified_in_time(game).solution

    @cached_property
    def lp(self) -> Programme:
        return self.programme(self.player)

    @cached_property
    def layout(self) -> Layout:
        player = self.board.tableau_player(self.player)
        return Layout(self.board, self.programme(player), self.reduced.kept(player))

    def programme(self, player: Player) -> Programme:
        return self.board.programme(self.reduced.game, self.solution, player, self.shift)

    def certify(self, solution: Solution) -> Certificate:
        """A solution of the reduced game, checked against the original."""
        return certify(self.game, self.reduced.restore(solution))

    def answer(self, solution: Solution) -> tuple[Text, ...]:
        """State a solution of the reduced game as the answer to the original game."""
        return answer(Scene.of(self.game), self.certify(solution))
