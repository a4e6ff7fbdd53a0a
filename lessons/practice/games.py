"""Generating random games with the properties that a question needs."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from lessons.document.blocks import Text
from lessons.steps.scene import ROW, Scene
from solver import Game, solve
from solver.algebra import common_denominator
from solver.engine.certificate import certify
from solver.game import Player
from solver.methods.dominance import Reduction, dominances
from solver.methods.extreme_optima import optima
from solver.methods.graphical import Peak, graph
from solver.methods.play_safe import play_safe

from .seeded_random import SeededRandom

T = TypeVar("T")
Rows = Sequence[Sequence[int | Fraction]]
MAX_DENOMINATOR = 99
_ROW_PLAYERS = ("Rose", "Ravi", "Ruth", "Reece", "Rania", "Rory", "Rina", "Raj")
_COLUMN_PLAYERS = ("Colin", "Cara", "Chen", "Cleo", "Callum", "Carmen", "Chidi", "Cathy")
_STORIES = (
    "{who} and {other} play a zero-sum game.",
    "{who} and {other} each choose a tactic in secret. Points won by one are lost by the other.",
    "{who} and {other} run rival stalls, and each picks an offer. They compete for the same customers.",
    "In a board game, {who} and {other} reveal their moves together, and one pays the other in counters.",
    "{who} and {other} captain two teams, and each picks a line-up. One team’s gain is the other’s loss.",
    "{who} and {other} stand in an election, and each picks a theme. Votes won by one are lost by the other.",
    "{who} and {other} run two radio stations, and each picks a show. They compete for the same listeners.",
    "{who} and {other} each play a card face down. The cards decide how many tokens one pays the other.",
    "{who} and {other} each plan a route for a sailing race. Every minute that one gains, the other loses.",
)


def search(draw: Callable[[], T], test: Callable[[T], object]) -> T:
    while not test(found := draw()):
        pass
    return found


def players(dice: SeededRandom) -> tuple[str, str]:
    return dice.pick(_ROW_PLAYERS), dice.pick(_COLUMN_PLAYERS)


def named(dice: SeededRandom, game: Game) -> Game:
    return Game(game.payoffs, players=players(dice))


def story(dice: SeededRandom, game: Game) -> Text:
    return Scene.of(game).say(dice.pick(_STORIES))


def any_game(dice: SeededRandom, height: int, width: int, low: int = -6, high: int = 8) -> Game:
    return Game([[dice.between(low, high) for _ in range(width)] for _ in range(height)])


def for_player(game: Game, player: Player) -> Game:
    """Rearrange `game` so that `player` takes the row player's place."""
    return Game(game.seen_by(player).payoffs)


def shuffled(dice: SeededRandom, rows: Rows) -> Game:
    order = dice.shuffled(range(len(rows[0])))
    return Game([[row[j] for j in order] for row in dice.shuffled(rows)])


def undominated(game: Game) -> bool:
    return next(dominances(Reduction(game)), None) is None


def one_tidy_answer(game: Game) -> bool:
    """Whether the game has no saddle point, and each player has one optimal mix with small denominators."""
    if play_safe(game).stable:
        return False
    solution = solve(game)
    numbers = (solution.row_strategy, solution.column_strategy, [solution.value])
    if max(map(common_denominator, numbers)) > MAX_DENOMINATOR or solution.value == 0:
        return False
    certificate = certify(game, solution)
    return all(optima(game, certificate, player).unique for player in Player)


def two_rows(dice: SeededRandom, width: int, sign: int = 0) -> Game:
    """A two-row game with no dominance, in which the usual mistakes all give different answers.

    `sign` is the sign of its value.
    """

    def draw() -> Game:
        first, second = (sorted(dice.sample(range(-6 + sign, 7 + sign), width)) for _ in range(2))
        return shuffled(dice, [first, second[::-1]])

    def telling(game: Game) -> bool:
        drawn = graph(game, ROW)
        if drawn.peak is not Peak.CROSSING or not drawn.value or drawn.value * sign < 0:
            return False
        p, q = drawn.best.p, drawn.opponent_mix[drawn.used[0]]
        places = [1 - p, q, 1 - q, *(crossing.guarantee.p for crossing in drawn.crossings)]
        return (
            len(set(places)) == len(places)
            and all(line.slope for line in drawn.lines)
            and all(abs(decoy.height) != abs(drawn.value) for decoy in drawn.decoys)
        )

    return search(draw, telling)


def with_dominated(dice: SeededRandom, game: Game, player: Player, *, weakly: bool = False) -> Game:
    """Add a strategy for `player` that is a little worse than an existing one."""
    rows = list(game.seen_by(player).payoffs)
    better = dice.pick(rows)
    tie = dice.below(len(better)) if weakly else None
    worse = tuple(entry - (0 if k == tie else dice.between(1, 3)) for k, entry in enumerate(better))
    rows.insert(dice.between(0, len(rows)), worse)
    return for_player(Game(rows), player)


def small(game: Game) -> bool:
    return all(abs(entry) <= 9 for row in game.payoffs for entry in row)


def needing_a_programme(
    dice: SeededRandom, height: int, width: int, test: Callable[[Game], bool], size: int = 5
) -> Game:
    """A game with no dominance and a negative value, so that its programme needs a shift."""

    def wanted(game: Game) -> bool:
        return undominated(game) and solve(game).value < 0 and test(game) and one_tidy_answer(game)

    def draw() -> Game:
        return Game([dice.sample(range(-size, size), width) for _ in range(height)])

    return search(draw, wanted)
