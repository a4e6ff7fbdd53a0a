"""Exam answers about dominance."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from lessons.course.pairs.working import PairsExplainer
from lessons.course.unknown_entry import exam_dominance as letters
from lessons.document.blocks import Step, Text, listed, say
from lessons.document.maths import Maths, compared
from lessons.exam.sheet import Sheet, Task, commas
from lessons.steps.scene import Scene
from solver.game import Player
from solver.methods.dominance import Comparison, Dominance, Reduction, deletable, standoffs

from .by_mixture import mixture_claim
from .working import deletion_steps, nothing_dominated_step


def delete_until(
    sheet: Sheet, enough: Callable[[Reduction], bool], *, mixtures: bool = False, first: Player | None = None
) -> None:
    """Delete dominated strategies until there is `enough` or none is left. Those of `first` go first."""
    while not enough(sheet.found.reduction) and (found := _deletable(sheet, mixtures)):
        _delete(sheet, min(found, key=lambda d: (d.mixed, first not in (None, d.player))))


def _side(sheet: Sheet, player: Player) -> Reduction:
    """What is left, in the pay-offs by which `player` judges it."""
    left = sheet.found.reduction
    return sheet.pairs.side_after(left, player) if sheet.table.column_payoffs else left


def _deletable(sheet: Sheet, mixtures: bool = False) -> list[Dominance]:
    left = sheet.found.reduction
    if not sheet.table.column_payoffs:
        return list((deletable(left) or deletable(replace(left, mixtures=mixtures))).values())
    # As in the full working, all that the whole table shows to be dominated goes first.
    at_once = [d for each in sheet.pairs.rounds[1:2] for d in each.deletions]
    waiting = [d for d in at_once if {d.better, d.worse} <= {*left.kept(d.player)}]
    return waiting or [d for p in Player for d in deletable(_side(sheet, p)).values() if d.player is p]


def _compared(sheet: Sheet, player: Player, pair: Comparison) -> Maths:
    """As the entries are printed: in a table of pairs, the column player's own."""
    sign = player.sign if sheet.table.column_payoffs else 1
    return compared(*(sheet.scene.amount(sign * entry) for entry in (pair.first, pair.second)))


def _claim(sheet: Sheet, deletion: Dominance) -> Text:
    scene, player = sheet.scene, deletion.player
    comparisons = commas(_compared(sheet, player, pair) for pair in deletion.comparisons)
    if deletion.mixed:
        return mixture_claim(scene, deletion) + say("On average, {comparisons}.", comparisons=comparisons)
    return sheet.say(
        "**{Line} {better} {verb} {line} {worse}**, as {comparisons}.",
        player,
        Line=player.value.capitalize(),
        better=scene.name(player, deletion.better),
        worse=scene.name(player, deletion.worse),
        verb="dominates" if deletion.strict else "weakly dominates",
        comparisons=comparisons,
    )


def _delete(sheet: Sheet, deletion: Dominance) -> None:
    after = sheet.found.reduction = sheet.found.reduction.then(deletion)

    def why() -> list[Step]:
        if sheet.table.column_payoffs:
            return list(PairsExplainer(sheet.pairs).dominance().steps[:-1])
        return list(deletion_steps(after))[-1:]

    sheet.write(
        _claim(sheet, deletion)
        + say("Delete {worse}.", worse=sheet.scene.name(deletion.player, deletion.worse)),
        "M1 A1" if deletion.mixed else "B1",
        why,
        on_matrix=Scene.after(after).marks(),
    )


def _reduce(sheet: Sheet, *, mixtures: bool = False) -> None:
    chosen, start = sheet.given.strategies("deleting"), len(sheet.lines)
    for player, index in chosen:
        if index not in sheet.found.reduction.kept(player):
            continue
        left = replace(_side(sheet, player), mixtures=mixtures and not sheet.table.column_payoffs)
        if (deletion := deletable(left).get((player, index))) is None:
            name = sheet.game.strategies(player)[index]
            raise sheet.given.error("deleting", f"{name} is not dominated at that point.")
        _delete(sheet, deletion)
    if not chosen:
        delete_until(sheet, lambda _: False, mixtures=mixtures)
    if sheet.board.key == "ocr" and len(sheet.lines) == start + 1:  # It credits the comparisons separately.
        sheet.lines[-1] = replace(sheet.lines[-1], marks=("M1", "A1"))
    if sheet.found.reduction.deletions:
        sheet.write("The reduced game is:", figure=sheet.left.table())
    else:
        _nothing_dominated(sheet)
        if mixtures:
            left = replace(sheet.found.reduction, mixtures=True)
            sheet.write("No mixture dominates a strategy either.", "", lambda: [nothing_dominated_step(left)])


def _nothing_dominated(sheet: Sheet) -> None:
    left, only = sheet.found.reduction, sheet.given.player()

    def why() -> list[Step]:
        if sheet.table.column_payoffs:
            return list(PairsExplainer(sheet.pairs).dominance().steps)
        return [] if dominated else [nothing_dominated_step(left)]

    dominated = _deletable(sheet)
    for player in [only] if only else Player:
        if found := [d for d in dominated if d.player is player]:
            sheet.write(
                sheet.say("This is not true of the {line}s.", player) + _claim(sheet, found[0]), "B1", why
            )
        elif len(left.kept(player)) == 1:
            sheet.write(sheet.say("There is only one {line}.", player), "", why)
        else:
            for words in _counter_examples(sheet, player):
                sheet.write(words, "", why)
            sheet.write(
                sheet.say("So **no {line} dominates another**.", player), "M1 A1" if only else "B1", why
            )


def _counter_examples(sheet: Sheet, player: Player) -> Iterator[Text]:
    scene = sheet.scene
    for pair in standoffs(_side(sheet, player), player):
        wins = (
            say(
                "{name} is better against {reply} ({comparison})",
                name=scene.name(player, index),
                reply=scene.name(player.opponent, win.against),
                comparison=_compared(sheet, player, win),
            )
            for index, win in ((pair.first, pair.first_wins), (pair.second, pair.second_wins))
        )
        yield say("{wins}.", wins=listed(wins, "but"))


TASKS = (
    Task(
        "dominance",
        "Reduce by dominance",
        _reduce,
        _reduce,
        letters.dominance,
        letters.dominance,
        details=("deleting",),
        common=True,
    ),
    Task(
        "no-dominance",
        "Show that nothing is dominated",
        _nothing_dominated,
        _nothing_dominated,
        letters.no_dominance,
        letters.no_dominance,
        details=("player",),
    ),
    Task(
        "dominance-by-mix",
        "Reduce using a mixture",
        lambda sheet: _reduce(sheet, mixtures=True),
        details=("deleting",),
    ),
    Task(
        "param-dominance",
        "Find when a strategy is dominated",
        letters=letters.dominance,
        lettered_pairs=letters.dominance,
        details=("deleting",),
    ),
)
