"""What the real methods give when a game is misread. An answer that matches one shows that mistake."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from lessons.document.blocks import text
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.steps.scene import COLUMN, ROW
from solver import Game, solve
from solver.algebra import spread, support
from solver.game import Player, Vector, transpose
from solver.methods.equalising import equalise
from solver.methods.graphical import Line, equate, graph

_STABLE = Slip(
    Mistake.MIXED_AT_SADDLE,
    text(
        "You have made two pay-offs equal, but this game is stable, so there is no need to mix. "
        "Compare the maximin with the minimax before anything else."
    ),
)


@dataclass(frozen=True)
class Misreading:
    slip: Slip
    mix: Vector
    value: Fraction | None = None  # To the player whose mix it is.


@lru_cache(maxsize=32)
def misreadings(case: AskedGame, player: Player) -> tuple[Misreading, ...]:
    """The answers that common misreadings lead to. Some may be optimal, so check only wrong answers."""
    ways = (
        _wrong_envelope,
        _wrong_crossings,
        _wrong_pairs,
        _all_equalised,
        _wrong_column_deleted,
        _not_negated,
    )
    return tuple(found for way in ways for found in way(case, player))


def negated(game: Game) -> Game:
    return Game([[-entry for entry in row] for row in game.payoffs], game.rows, game.columns, game.players)


def envelope_slip(case: AskedGame, player: Player) -> Slip:
    if player is ROW:
        words = (
            "That is the lowest point of the top edge of the graph. {other} will choose whichever line is "
            "worst for {who}, so follow the **lowest** lines and take their **highest** point."
        )
    else:
        words = (
            "That is the best point on the wrong edge of the graph, which is also what you get by "
            "transposing without changing the signs. With pay-offs to {who}, take the highest point of the "
            "lowest lines. With pay-offs to {other}, take the lowest point of the highest lines."
        )
    return Slip(Mistake.WRONG_ENVELOPE, case.say(words, player))


def crossing_slip(case: AskedGame, player: Player, pair: tuple[int, ...]) -> Slip:
    drawn = case.sketches[player].graph
    crossing = next((c for c in drawn.crossings if c.pair == pair), None)
    if crossing is None:
        why = "The lines for {pair} do not cross between $0$ and $1$."
    elif crossing.guarantee.height < crossing.height:
        why = "That is where the lines for {pair} cross, but another line is worse for {who} there."
    else:
        why = (
            "That is where the lines for {pair} cross. It is a corner of the envelope, but not the best one."
        )
    words = case.say(why, player, pair=case.scene.names(player.opponent, pair))
    return Slip(Mistake.WRONG_CROSSING, words)


def _placed(case: AskedGame, player: Player, p: Fraction, pair: tuple[int, ...]) -> Vector:
    return spread((p, 1 - p), pair, len(case.scene.kept(player)))


def _wrong_envelope(case: AskedGame, player: Player) -> Iterator[Misreading]:
    sketch = case.sketches.get(player)
    if sketch is None or case.safe.stable:
        return
    for lines in dict.fromkeys((sketch.needed, case.scene.kept(player.opponent))):
        part = case.scene.only(player, sketch.pair).only(player.opponent, lines)
        best = graph(negated(part.game), player).best
        mix = _placed(case, player, best.p, sketch.pair)
        playing_safe = best.p in (0, 1) and support(mix)[0] in case.safe.of(player).choices
        if not playing_safe:
            yield Misreading(envelope_slip(case, player), mix, -best.height)


def _wrong_crossings(case: AskedGame, player: Player) -> Iterator[Misreading]:
    sketch = case.sketches.get(player)
    for crossing in sketch.graph.decoys if sketch else ():
        if sketch and 0 < crossing.guarantee.p < 1:
            mix = _placed(case, player, crossing.guarantee.p, sketch.pair)
            if case.safe.stable:
                yield Misreading(_STABLE, mix, crossing.height)
                continue
            yield Misreading(crossing_slip(case, player, crossing.pair), mix, crossing.height)
            for gone in set(crossing.pair) - set(sketch.needed):
                yield Misreading(_kept(case, player.opponent, gone), mix)


def _wrong_pairs(case: AskedGame, player: Player) -> Iterator[Misreading]:
    """The player answers the opponent's graph by mixing the wrong two strategies."""
    sketch = case.sketches.get(player.opponent)
    if sketch is None:
        return
    lines = sketch.graph.lines
    for pair in combinations(range(len(lines)), 2):
        one, other = (lines[k] for k in pair)
        q = equate(Line(one.first, other.first), Line(one.second, other.second)).p
        if q is None or q in (0, 1) or not (0 < q < 1 or len(lines) == 2):
            continue
        mix = _placed(case, player, q, pair)
        if case.safe.stable:
            yield Misreading(_STABLE, mix)
        elif gone := [k for k in pair if k not in sketch.needed]:
            yield Misreading(_kept(case, player, gone[0]), mix)
        elif idle := [k for k in pair if k not in sketch.graph.best.replies]:
            words = case.say(
                "Your mix makes {other}’s pay-offs equal, but it uses {idle}, whose line misses the best "
                "point of {other}’s graph. Mix only strategies whose lines meet there.",
                player,
                idle=case.scene.names(player, idle),
            )
            yield Misreading(Slip(Mistake.UNUSED_EQUALISED, words), mix)


def _all_equalised(case: AskedGame, player: Player) -> Iterator[Misreading]:
    height, width = case.game.shape
    if height == width > 1 and (found := equalise(case.game, player)).weights:
        words = (
            "That makes every {across} give the same pay-off. But that only works when every strategy is "
            "used, and in this game at least one is never played."
        )
        slip = _STABLE if case.safe.stable else Slip(Mistake.UNUSED_EQUALISED, case.say(words, player))
        if len(support(found.weights)) > 1:
            yield Misreading(slip, found.weights, player.sign * found.value)


def _wrong_column_deleted(case: AskedGame, player: Player) -> Iterator[Misreading]:
    for deletion in case.reduction.deletions:
        if deletion.player is COLUMN and not deletion.identical:
            left = case.scene.only(COLUMN, (j for j in case.scene.columns if j != deletion.better))
            mix = spread(solve(left.game).strategy(player), left.kept(player), len(case.scene.kept(player)))
            words = case.say(
                "That is the answer if {better} is deleted in favour of {worse}. But {who} pays the entries, "
                "so the column with the **larger** ones is the one to go.",
                COLUMN,
                better=case.scene.name(COLUMN, deletion.better),
                worse=case.scene.name(COLUMN, deletion.worse),
            )
            if len(support(mix)) > 1:
                yield Misreading(Slip(Mistake.DOMINANCE_REVERSED, words), mix)


def _not_negated(case: AskedGame, player: Player) -> Iterator[Misreading]:
    """The answers from not changing the signs, which on a graph means using the wrong envelope."""
    if player is COLUMN and player not in case.sketches and not case.safe.stable:
        found = solve(transpose(case.game.payoffs))
        words = "You have transposed without changing the signs, so {who} would be playing to lose."
        if len(support(found.row_strategy)) > 1:
            yield Misreading(
                Slip(Mistake.NOT_NEGATED, case.say(words, player)), found.row_strategy, found.value
            )


def _kept(case: AskedGame, player: Player, index: int) -> Slip:
    words = "Your answer comes from keeping {name}, which dominance removes from the game."
    return Slip(Mistake.DOMINATED_KEPT, case.say(words, name=case.scene.name(player, index)))
