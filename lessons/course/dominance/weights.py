"""Finding the weights of a dominating mixture. Indices refer to the original game."""

from collections.abc import Iterator, Sequence

from lessons.document.blocks import Block, Equation, Text, equations, say
from lessons.document.maths import Maths, Piece, Symbol, join, maths, numbered, with_constant
from lessons.steps.conclusion import assignments, shares, total_line, unbracketed
from lessons.steps.inequalities import as_good, between, bounding, solved
from lessons.steps.scene import Scene
from solver.game import Vector, entries_against
from solver.methods.dominance import Dominance
from solver.methods.graphical import Line
from solver.methods.inequalities import Edge, Limit, Span, eliminate

_S, _T = Symbol("s"), Symbol("t")
_WEIGHTS: dict[int, Sequence[Piece]] = {2: (_T, maths("1 - t")), 3: (_S, _T, maths("1 - s - t"))}
_TIGHTEST = ("Here that tells us nothing more about $s$.", "The tightest case is:", "The tightest cases are:")


def finding_weights(scene: Scene, deletion: Dominance, opening: Text) -> Iterator[Block]:
    """The working that finds the weights: a range for two, elimination for three, or else a programme."""
    player, many = deletion.player, numbered("t", deletion.by)
    yield opening + scene.say(
        "Let {who} play {shares}. To be at least as good as {worse}, this needs:",
        player,
        shares=shares(scene.only(player, deletion.by), player, _WEIGHTS.get(len(many), many)),
        worse=scene.name(player, deletion.worse),
    )
    if deletion.weights:
        yield from _range(scene, deletion, deletion.weights)
    elif len(many) == 3:
        yield from _eliminating(scene, deletion)
    else:
        yield equations(*(Equation(*line) for line in _requirements(scene, deletion, many)), total_line(many))
        yield say(
            "With so many weights, this is a job for linear programming. One solution is {found}. It gives:",
            found=assignments(many, deletion.by.values()),
        )


def _range(scene: Scene, deletion: Dominance, weights: Span) -> Iterator[Block]:
    needs = _requirements(scene, deletion, (_T, maths("(1 - t)")))
    yield equations(*(solved(limit, _T, *need) for limit, need in zip(weights.limits, needs, strict=True)))
    if weights.low == weights.high:
        outcome = "**Only {found} works.** It gives:"
    else:
        strict = ", and between those ends the dominance is strict" * deletion.strict
        outcome = "**Any $t$ with {found} works**" + strict + ". Take $t = {weight}$:"
    yield say(outcome, found=between(weights, _T), weight=deletion.shares[0][1])


def _payoffs(scene: Scene, deletion: Dominance) -> Iterator[Vector]:
    """For each reply, the pay-offs of the strategies in the mixture."""
    for pair in deletion.comparisons:
        yield entries_against(scene.game.payoffs, deletion.player, deletion.by, pair.against)


def _requirements(
    scene: Scene, deletion: Dominance, weights: Sequence[Piece]
) -> Iterator[tuple[Maths, Text]]:
    """For each reply, the inequality that the weights must meet, and its label."""
    player = deletion.player
    for payoffs, pair in zip(_payoffs(scene, deletion), deletion.comparisons, strict=True):
        written = join(unbracketed(scene.sum(payoffs, weights)), as_good(player), scene.amount(pair.second))
        yield written, scene.against(player.opponent, pair.against)


def _eliminating(scene: Scene, deletion: Dominance) -> Iterator[Block]:
    targets = (pair.second for pair in deletion.comparisons)
    found = eliminate(_payoffs(scene, deletion), deletion.player.sign, targets)
    needs = _requirements(scene, deletion, (_S, _T, maths("(1 - s - t)")))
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
    return with_constant([(line.slope, _S)], line.second)


def _chosen(found: Span, symbol: Symbol, weight: Piece) -> Text:
    taken = "**{range}**" if found.low == found.high else "{range}: take **${x} = {weight}$**"
    return say(taken, range=between(found, symbol), x=symbol, weight=weight)
