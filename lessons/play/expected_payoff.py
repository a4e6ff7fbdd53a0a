"""One mix against another: x'Gy term by term, and what to expect over many rounds."""

from dataclasses import replace

from lessons.document.blocks import (
    Equation,
    Step,
    Table,
    Text,
    Working,
    counted,
    equations,
    listed,
    say,
    step,
    table,
    text,
)
from lessons.document.maths import chain, join, maths
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.algebra import support
from solver.game import Game, Player
from solver.play.expected_payoff import Meeting

from .best_reply import weighted


def explain_meeting(game: Game, meeting: Meeting, player: Player = ROW) -> Working:
    """The working for one mix against another, and for `player`'s mix against each opposing strategy."""
    scene = Scene.of(game)
    mixes = step(
        "The two mixes",
        *(in_words(scene, side, meeting.mix(side)) for side in Player),
        scene.say("Call {who}’s mix $x$, {other}’s mix $y$, and the matrix $G$."),
        marks=scene.marks({side: meeting.mix(side) for side in Player}),
    )
    steps = (mixes, _terms(scene, meeting), _by_strategy(scene, meeting, player), _rounds(scene, meeting))
    average = scene.say(
        "The expected pay-off is **{row}** a round to {who}, and {column} to {other}.",
        row=scene.amount(meeting.expected),
        column=scene.amount(-meeting.expected),
    )
    return Working(steps, (average, _over_rounds(scene, meeting)))


def _terms(scene: Scene, meeting: Meeting) -> Step:
    lines = [
        Equation(
            maths(
                "{} * {} * {} = {}",
                meeting.row_mix[term.cell[0]],
                scene.entry(term.cell),
                meeting.column_mix[term.cell[1]],
                scene.amount(term.contribution),
            ),
            say("{cell}:", cell=scene.cell(term.cell)),
        )
        for term in meeting.terms
    ]
    total = chain(
        scene.sum((term.contribution for term in meeting.terms), [None] * len(lines)),
        scene.amount(meeting.expected),
    )
    height, width = scene.game.shape
    return step(
        "Work out x’Gy, term by term",
        scene.say(
            "The players choose independently, so each cell adds {who}’s probability × the entry × "
            "{other}’s probability."
        )
        + (text("A cell that never comes up adds nothing.") if len(lines) < height * width else Text()),
        equations(*lines),
        scene.say("The total is the expected pay-off to {who}: {total}.", total=total),
    )


def _by_strategy(scene: Scene, meeting: Meeting, player: Player) -> Step:
    results = meeting.results(player)
    replies = zip(scene.game.lines(player.opponent), results, strict=True)
    lines = (weighted(scene, meeting.mix(player), payoffs, result) for payoffs, result in replies)
    return step(
        scene.say("Check it, one {across} at a time", player),
        scene.say("With {who}’s mix, the expected pay-off to {payee} is:", player),
        equations(*scene.against_each(player.opponent, lines)),
        scene.say(
            "Averaging these with {other}’s probabilities gives the same answer: {total}.",
            player,
            total=weighted(scene, meeting.mix(player.opponent), results, meeting.expected),
        ),
    )


def _rounds(scene: Scene, meeting: Meeting) -> Step:
    def plays(player: Player) -> Text:
        mix, counts = meeting.mix(player), meeting.counts(player)
        times = listed(
            say(
                "{name} in ${n} * {p} = {count}$",
                name=scene.name(player, k),
                n=meeting.rounds,
                p=mix[k],
                count=counts[k],
            )
            for k in support(mix)
        )
        return scene.say("{who} expects to play {times} of the rounds.", player, times=times)

    total = maths("{} * {} = {}", meeting.rounds, scene.amount(meeting.expected), scene.amount(meeting.total))
    return step(
        f"Over {rounds_of(meeting.rounds)}",
        text("Multiply each probability by the number of rounds."),
        *map(plays, Player),
        _counts(scene, meeting),
        scene.say("The expected total pay-off to {who} is {total}.", total=total),
        text("These are averages, so they need not be whole numbers, and a real match will stray from them."),
    )


def _counts(scene: Scene, meeting: Meeting) -> Table:
    counts = {term.cell: term.count for term in meeting.terms}
    grid = table(
        ["", *(scene.name(COLUMN, j) for j in scene.columns)],
        ([scene.name(ROW, i), *(join(counts.get((i, j), 0)) for j in scene.columns)] for i in scene.rows),
    )
    return replace(grid, caption=text("Expected number of rounds in each cell"))


def _over_rounds(scene: Scene, meeting: Meeting) -> Text:
    if meeting.total == 0:
        return say("Over {rounds}, both players expect to **break even**.", rounds=rounds_of(meeting.rounds))
    return scene.say(
        "Over {rounds}, {who} expects to win **{total}** from {other}.",
        ROW if meeting.total > 0 else COLUMN,
        rounds=rounds_of(meeting.rounds),
        total=scene.amount(abs(meeting.total)),
    )


def rounds_of(count: int) -> str:
    return counted(count, "round")
