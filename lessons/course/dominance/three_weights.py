"""Finding the weights of a dominating mixture of three or more. Indices refer to the original game."""

from collections.abc import Iterator, Sequence

from lessons.document.blocks import Block, Equation, Text, equations, say
from lessons.document.maths import Maths, Piece, Symbol, join, maths, numbered
from lessons.steps.conclusion import assignments, shares, total_line, unbracketed
from lessons.steps.equalising import linear
from lessons.steps.inequalities import as_good, between, bounding, solved
from lessons.steps.scene import Scene
from solver.game import Vector, entries_against
from solver.methods.dominance import Dominance
from solver.methods.equalising import Expression
from solver.methods.graphical import Line
from solver.methods.inequalities import Limit, Span
from solver.methods.three_weights import Edge, eliminate

_S, _T = Symbol("s"), Symbol("t")
_TIGHTEST = ("Here that tells us nothing more about $s$.", "The tightest case is:", "The tightest cases are:")


def finding_many(scene: Scene, deletion: Dominance, opening: Text) -> Iterator[Block]:
    """The working that finds the weights: by elimination for three, as a linear programme for more."""
    three = len(deletion.shares) == 3
    weights: Sequence[Piece] = (_S, _T, maths("1 - s - t")) if three else numbered("t", deletion.by)
    player = deletion.player
    yield opening + scene.say(
        "Let {who} play {shares}. To be at least as good as {worse}, this needs:",
        player,
        shares=shares(scene.only(player, deletion.by), player, weights),
        worse=scene.name(player, deletion.worse),
    )
    if three:
        yield from _eliminating(scene, deletion)
        return
    yield equations(
        *(Equation(*line) for line in requirements(scene, deletion, weights)), total_line(weights)
    )
    yield say(
        "With so many weights, this is a job for linear programming. One solution is {found}. It gives:",
        found=assignments(numbered("t", deletion.by), deletion.by.values()),
    )


def _payoffs(scene: Scene, deletion: Dominance) -> Iterator[Vector]:
    """For each reply, the pay-offs of the strategies in the mixture."""
    for pair in deletion.comparisons:
        yield entries_against(scene.game.payoffs, deletion.player, deletion.by, pair.against)


def requirements(scene: Scene, deletion: Dominance, weights: Sequence[Piece]) -> Iterator[tuple[Maths, Text]]:
    """For each reply, the inequality that the weights must meet, and its label."""
    player = deletion.player
    for payoffs, pair in zip(_payoffs(scene, deletion), deletion.comparisons, strict=True):
        written = join(unbracketed(scene.sum(payoffs, weights)), as_good(player), scene.amount(pair.second))
        yield written, scene.against(player.opponent, pair.against)


def _eliminating(scene: Scene, deletion: Dominance) -> Iterator[Block]:
    targets = (pair.second for pair in deletion.comparisons)
    found = eliminate(_payoffs(scene, deletion), deletion.player.sign, targets)
    needs = requirements(scene, deletion, (_S, _T, maths("(1 - s - t)")))
    yield equations(*(_solved(each, *need) for each, need in zip(found.conditions, needs, strict=True)))
    yield say(
        "No probability may be negative, so $0 <= t <= 1 - s$ too. There is room for $t$ only if each of its "
        "lower limits is at most each upper limit. " + _TIGHTEST[len(found.rooms)]
    )
    if found.rooms:
        yield equations(
            *(
                solved(room.limit, _S, maths("{} <= {}", _in_s(room.low), _in_s(room.high)), Text())
                for room in found.rooms
            )
        )
    s, t, _ = deletion.by.values()
    yield say(
        "So {first}. Then {second}. This gives:",
        first=_chosen(found.first, _S, s),
        second=_chosen(found.second(s), _T, t),
    )


def _solved(condition: Edge | Limit, written: Maths, label: Text) -> Equation:
    if isinstance(condition, Limit):
        return solved(condition, _S, written, label)
    return bounding(_T, _in_s(condition.line), written, label, lower=condition.lower)


def _in_s(line: Line) -> Maths:
    return linear(Expression((line.slope,), line.second), [_S])


def _chosen(found: Span, symbol: Symbol, weight: Piece) -> Text:
    taken = "**{range}**" if found.low == found.high else "{range}: take **${x} = {weight}$**"
    return say(taken, range=between(found, symbol), x=symbol, weight=weight)
