"""Dominance by a mixture, and the proof that there is none. Indices refer to the original game."""

from collections.abc import Iterator

from lessons.document.blocks import Block, Equation, Inline, Text, equations, listed, table, text
from lessons.document.maths import chain, join
from lessons.steps.scene import Scene
from solver.game import Player, entries_against
from solver.methods.dominance import Comparison, Dominance, Reduction, Shares, defence

from .weights import finding_weights


def mixture_blocks(before: Reduction, deletion: Dominance, opening: Text, closing: Text) -> list[Block]:
    scene, player = Scene.of(before.original), deletion.player
    worse = scene.name(player, deletion.worse)
    opening += scene.say(
        "No single {line} " + "strictly " * deletion.strict + "dominates {worse}, so try a mixture.",
        player,
        worse=worse,
    )
    if deletion.strict:
        verdict = "On average it is better against every {across}, so {who} never needs to play {worse}."
    elif deletion.identical:
        verdict = "Its averages are the same as {worse}’s entries, so {worse} adds nothing."
    else:
        verdict = "On average it is never worse, though sometimes they tie."
    return [
        *finding_weights(scene, deletion, opening),
        equations(*(_comparison(scene, deletion, pair) for pair in deletion.comparisons)),
        mixture_claim(scene, deletion) + scene.say(verdict, player, worse=worse) + closing,
    ]


def mixture_claim(scene: Scene, deletion: Dominance) -> Text:
    player = deletion.player
    return scene.say(
        "**The mixture {mix} " + "weakly " * (not deletion.strict) + "dominates {line} {worse}.**",
        player,
        mix=_mix(scene, player, deletion.shares),
        worse=scene.name(player, deletion.worse),
    )


def defence_blocks(reduction: Reduction, player: Player) -> list[Block]:
    """The proof that no mixture dominates any of `player`'s strategies. Empty for fewer than three."""
    scene, kept = Scene.of(reduction.original), reduction.kept(player)
    if len(kept) < 3:
        return []
    rows: Iterator[list[Inline]] = (
        [
            scene.name(player, found.strategy),
            _mix(scene, player.opponent, found.shares),
            scene.compared(found.payoff, found.next_best),
        ]
        for index in kept
        if (found := defence(reduction, player, index))
    )
    reason = scene.say(
        "No mixture dominates a {line} either. Each {line} is {who}’s only best reply to something that "
        "{other} can play, and there it beats any average of the others:",
        player,
    )
    head = [player.value.capitalize(), "Best against", "Compared with the next best"]
    return [reason, table(head, rows, prose=True)]


def defence_reason(reduction: Reduction, player: Player, index: int) -> Text:
    """Why no mixture dominates this strategy. Empty if there is no mixture to try."""
    found = defence(reduction, player, index) if len(reduction.kept(player)) > 2 else None
    if found is None:
        return Text()
    scene = Scene.of(reduction.original)
    return scene.say(
        "**{name} is not dominated, even by a mixture.** If {other} plays {mix}, then {name} gives {payoff} "
        "and {who}’s next best {line} gives {next_best}. No average of the others can do as well there.",
        player,
        name=scene.name(player, index),
        mix=_mix(scene, player.opponent, found.shares),
        payoff=scene.amount(found.payoff),
        next_best=scene.amount(found.next_best),
    )


def _mix(scene: Scene, player: Player, shares: Shares) -> Text:
    """`1/3 of R1 and 2/3 of R2`."""
    if len(shares) == 1:
        return text(scene.name(player, shares[0][0]))
    return listed(text(weight, " of ", scene.name(player, index)) for index, weight in shares)


def _comparison(scene: Scene, deletion: Dominance, pair: Comparison) -> Equation:
    player = deletion.player
    payoffs = entries_against(scene.game.payoffs, player, deletion.by, pair.against)
    total = scene.sum(payoffs, deletion.by.values())
    average, relation, entry = scene.compared(pair.first, pair.second).tokens
    line = chain(total, average)
    label = scene.against(player.opponent, pair.against)
    if pair.first == pair.second:
        return Equation(line, label, text("a tie"))
    return Equation(join(line, relation, entry), label)
