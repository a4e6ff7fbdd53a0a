"""The working for deleting dominated strategies. Indices refer to the original game."""

from collections.abc import Iterator
from dataclasses import replace

from lessons.document.blocks import (
    Block,
    Marks,
    Role,
    Step,
    Table,
    Text,
    Working,
    listed,
    say,
    step,
    table,
    text,
)
from lessons.steps.optima import losses_by
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.game import Player
from solver.methods.dominance import (
    Comparison,
    Dominance,
    Reduction,
    advantage,
    by_mixture,
    deletable,
    reduce,
    standoffs,
)

from .by_mixture import defence_blocks, defence_reason, mixture_blocks, mixture_claim


def explain_dominance(reduction: Reduction) -> Working:
    """The deletions so far, then either a proof that no more are possible or a prompt to go on."""
    scene, left = Scene.of(reduction.original), Scene.after(reduction)
    remaining = deletable(reduction)
    height, width = left.game.shape
    reduced = replace(left.table(), caption=text("What is left")) if reduction.deletions else None
    if not remaining:
        even = ", even by a mixture" if reduction.mixtures else ""
        status = say(
            "Nothing else is dominated{even}." if reduction.deletions else "**Nothing is dominated{even}.**",
            even=even,
        )
        closing = replace(nothing_dominated_step(reduction), picture=reduced)
    else:
        strict = bool(reduce(left.game, strict_only=True, mixtures=reduction.mixtures).deletions)
        status = say(
            "**There is a dominated strategy to delete.**"
            if strict
            else "Nothing here is strictly dominated, but at least one strategy is **weakly** dominated."
        )
        closing = step(
            "What is left" if reduction.deletions else "The game so far",
            left.table(),
            status,
            marks=left.marks(),
            picture=reduced,
        )
    result: list[Block] = [status]
    if reduction.deletions:
        gone = listed(map(scene.deleted, reduction.deletions), "and then")
        size = say("Delete {gone}. That leaves a **${m} * {n}$ game**.", gone=gone, m=height, n=width)
        result = [size, *(mixture_claim(scene, d) for d in reduction.deletions if d.mixed), status]
        result += losses_by(reduction)
    stuck = not reduction.deletions and not remaining
    return Working((*deletion_steps(reduction), closing), tuple(result), "solve" if stuck else None)


def deletion_steps(reduction: Reduction) -> Iterator[Step]:
    scene = Scene.of(reduction.original)
    for count, deletion in enumerate(reduction.deletions):
        player = deletion.player
        before, after = Scene.after(reduction.after(count)), Scene.after(reduction.after(count + 1))
        better = {
            player.cell(index, pair.against): (Role.FOCUS,)
            for index in deletion.by
            for pair in deletion.comparisons
        }
        local = Marks(
            {
                player.cell(before.kept(player).index(index), k): (Role.FOCUS,)
                for index in deletion.by
                for k in range(len(deletion.comparisons))
            },
            struck={player: (before.kept(player).index(deletion.worse),)},
        )
        earlier = reduction.after(count)
        opening, warning = _reminders(scene, earlier, deletion)
        reason = (
            mixture_blocks(earlier, deletion, opening, warning)
            if deletion.mixed
            else [opening + _reason(scene, deletion) + warning]
        )
        title = "Delete {line} {worse}" + ", using a mixture" * deletion.mixed
        yield step(
            scene.say(title, player, worse=scene.name(player, deletion.worse)),
            *reason,
            before.table(local),
            marks=replace(after.marks(), cells=better),
        )


def nothing_dominated_step(reduction: Reduction) -> Step:
    scene = Scene.of(reduction.original)
    blocks: list[Block] = []
    for player in Player:
        if len(reduction.kept(player)) == 1:
            blocks.append(scene.say("{who} has only one {line} left to play.", player))
            continue
        wish = "larger" if player is ROW else "smaller"
        blocks.append(
            scene.say(
                "No {line} dominates another. {who} wants {wish} entries, and in every pair each {line} "
                "wins at least one comparison:",
                player,
                wish=wish,
            )
        )
        blocks.append(standoff_table(scene, reduction, player))
        if reduction.mixtures:
            blocks += defence_blocks(reduction, player)
    title = "Show that nothing else is dominated" if reduction.deletions else "Show that nothing is dominated"
    return step(title, *blocks, marks=Scene.after(reduction).marks())


def refusal(reduction: Reduction, player: Player, index: int) -> Text:
    """Why a strategy that is not dominated cannot be deleted."""
    scene = Scene.of(reduction.original)
    name = scene.name(player, index)
    if reduction.mixtures and (reason := defence_reason(reduction, player, index)):
        return reason
    reasons = [
        say(
            "better than {rival} against {proof}",
            rival=scene.name(player, rival),
            proof=_proof(scene, player, pair),
        )
        for rival in reduction.kept(player)
        if (pair := advantage(reduction, player, index, rival))
    ]
    if not reasons:
        return scene.say("{name} is the only {line} left, so it must stay.", player, name=name)
    claim = "**{name} is not dominated.** For {who} it is {reasons}."
    if by_mixture(reduction, player, index):
        claim = (
            "**No single {line} dominates {name}.** For {who} it is {reasons}. A mixture of {line}s does "
            "dominate it, but that is a university method."
        )
    return scene.say(claim, player, name=name, reasons=listed(reasons))


def _reminders(scene: Scene, before: Reduction, deletion: Dominance) -> tuple[Text, Text]:
    """What to say before the reason for a deletion, and after it."""
    player = deletion.player
    opening, warning = Text(), Text()
    if player is COLUMN and not deletion.identical:
        opening += scene.say("{who} wants small entries.", player)
    if any(earlier.player is not player for earlier in before.deletions):
        opening += scene.say("Compare only the {across}s that are left.", player)
    if not deletion.strict and all(earlier.strict for earlier in before.deletions):
        warning = say(
            "Deleting {worse} does not change the value, but we may lose some other optimal strategies.",
            worse=scene.name(player, deletion.worse),
        )
    return opening, warning


def _reason(scene: Scene, deletion: Dominance) -> Text:
    player = deletion.player
    if deletion.strict:
        claim = "**{Line} {better} dominates {line} {worse}**, because {comparisons}. "
        claim += "So {who} never needs to play {worse}."
    else:
        claim = "**{Line} {better} weakly dominates {line} {worse}**, because {comparisons}: "
        claim += (
            "they are the same, so we only need one of them."
            if deletion.identical
            else "it is never worse, though sometimes they tie."
        )
    return scene.say(
        claim,
        player,
        better=scene.name(player, deletion.better),
        worse=scene.name(player, deletion.worse),
        comparisons=listed(scene.compared(pair.first, pair.second) for pair in deletion.comparisons),
    )


def _proof(scene: Scene, player: Player, pair: Comparison, sign: int = 1) -> Text:
    comparison = scene.compared(sign * pair.first, sign * pair.second)
    return text(scene.name(player.opponent, pair.against), " (", comparison, ")")


def standoff_table(scene: Scene, reduction: Reduction, player: Player, sign: int = 1) -> Table:
    """Where each of two strategies beats the other, for every pair. Pay-offs are shown times `sign`."""
    rows = (
        [
            scene.names(player, (standoff.first, standoff.second)),
            _proof(scene, player, standoff.first_wins, sign),
            _proof(scene, player, standoff.second_wins, sign),
        ]
        for standoff in standoffs(reduction, player)
    )
    return table(["Pair", "First is better against", "Second is better against"], rows, prose=True)
