"""The route through a game that a student would take by hand."""

from dataclasses import dataclass

from .engine.certificate import Certificate, Solution, certify
from .engine.solve import solve
from .game import Game, Player
from .methods.dominance import Reduction, reduce
from .methods.graphical import Graph, graph, graph_players
from .methods.play_safe import PlaySafe, play_safe

MAX_WORKING = 12


@dataclass(frozen=True)
class Route:
    """The steps of a solution: saddle point, then dominance, then a graph or a linear programme."""

    safe: PlaySafe
    reduction: Reduction  # Nothing is deleted from a stable game.
    graph: Graph | None
    reduced_solution: Solution
    certificate: Certificate  # Over the original game.

    @property
    def solution(self) -> Solution:
        return self.certificate.solution


def has_working(game: Game) -> bool:
    return max(game.shape) <= MAX_WORKING


def route(game: Game, *, mixtures: bool = False, first: Player = Player.ROW) -> Route:
    """Solve a game by the steps that a student would take. If both players have a graph, it is `first`'s.

    >>> found = route(Game([[3, -2], [-1, 2], [-2, 1]]))
    >>> print(found.safe.stable, found.reduction.game.rows, found.solution.value)
    False ('R1', 'R2') 1/2
    """
    safe = play_safe(game)
    reduction = Reduction(game) if safe.stable else reduce(game, mixtures=mixtures)
    players = () if safe.stable else graph_players(reduction.game)
    drawn = graph(reduction.game, first if first in players else players[0]) if players else None
    solution = safe.solution or (drawn.solution if drawn else solve(reduction.game))
    return Route(safe, reduction, drawn, solution, certify(game, reduction.restore(solution)))
