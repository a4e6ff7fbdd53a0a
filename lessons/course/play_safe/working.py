"""The working that finds each player's play-safe strategies."""

from collections.abc import Iterator
from dataclasses import replace

from lessons.document.blocks import Bounds, Margin, Marks, Role, Step, Text, Working, listed, say, step, text
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from solver.game import Game, Player
from solver.methods.play_safe import PlaySafe, Safety, play_safe

_TITLES = {ROW: "Row min", COLUMN: "Col max"}
_ROLES = {ROW: Role.ROW_MINIMUM, COLUMN: Role.COLUMN_MAXIMUM}
_STEPS = {
    ROW: ("Find the minimum of each row", "Take the largest row minimum"),
    COLUMN: ("Find the maximum of each column", "Take the smallest column maximum"),
}
_WORST = {
    ROW: "The worst that can happen to {who} in a row is its **smallest** entry.",
    COLUMN: "The entries are what {who} pays, so the worst that can happen to {who} in a column is its "
    "**largest** entry.",
}
_FOUND = {
    ROW: ("The row minimum is {values}.", "The row minima are {values}."),
    COLUMN: ("The column maximum is {values}.", "The column maxima are {values}."),
}
_LEVEL = {
    ROW: "The largest of the row minima is the **maximin**, {level}.",
    COLUMN: "The smallest of the column maxima is the **minimax**, {level}.",
}


def explain_play_safe(game: Game) -> Working:
    scene, safe = Scene.of(game), play_safe(game)
    rows, columns = safe.row, safe.column
    both = margins(scene, rows, columns)
    steps = (
        *_steps(scene, rows),
        *_steps(scene, columns, rows),
        step(
            "If both play safe",
            scene.table(meeting := Marks(dict.fromkeys(safe.meetings, (Role.FOCUS,)), margins=both)),
            _meeting(scene, safe),
            marks=meeting,
            picture=bounds(scene, safe),
        ),
    )
    result = (
        choice(scene, rows) + say("The maximin is {level}.", level=scene.amount(rows.level)),
        choice(scene, columns) + say("The minimax is {level}.", level=scene.amount(columns.level)),
    )
    return Working(steps, result)


def summary_step(scene: Scene, safe: PlaySafe) -> Step:
    """The whole of the play-safe working, as short as it would be on paper."""
    marks = Marks(margins=margins(scene, safe.row, safe.column))
    return step(
        "Find the play-safe strategies",
        scene.table(marks),
        *(_level(scene, safe.of(player)) + choice(scene, safe.of(player)) for player in Player),
        marks=marks,
    )


def choice(scene: Scene, side: Safety) -> Text:
    return scene.say(
        plural(
            side.choices,
            "{who}’s play-safe strategy is **{names}**.",
            "{who}’s play-safe strategies are **{names}**.",
        ),
        side.player,
        names=scene.names(side.player, side.choices),
    )


def margins(scene: Scene, *sides: Safety) -> dict[Player, Margin]:
    return {side.player: scene.margin(_TITLES[side.player], side.worst, side.choices) for side in sides}


def bounds(scene: Scene, safe: PlaySafe) -> Bounds:
    return Bounds(
        scene.amount(safe.row.level),
        scene.say("Maximin: {who} can be sure of at least this"),
        scene.amount(safe.column.level),
        scene.say("Minimax: {who} never has to pay more than this", COLUMN),
    )


def promise(scene: Scene, side: Safety) -> Text:
    """What playing safe guarantees, in words such as “cannot lose more than 2”."""
    own = side.player.sign * side.level
    template = (
        "wins at least {size}" if own > 0 else "cannot lose more than {size}" if own < 0 else "cannot lose"
    )
    return say(template, size=scene.amount(abs(own)))


def _level(scene: Scene, side: Safety) -> Text:
    return say(_LEVEL[side.player], level=scene.amount(side.level))


def _steps(scene: Scene, side: Safety, *done: Safety) -> Iterator[Step]:
    """List one player's worst cases, then choose among them. The margins of those `done` stay on show."""
    player, (listing, choosing) = side.player, _STEPS[side.player]
    cells = {
        player.cell(own, reply): (_ROLES[player],)
        for own, replies in enumerate(side.worst_at)
        for reply in replies
    }
    values = listed(
        say("{value} for {name}", value=scene.amount(value), name=scene.name(player, k))
        for k, value in enumerate(side.worst)
    )
    yield step(
        listing,
        scene.say(_WORST[player], player) + say(plural(side.worst, *_FOUND[player]), values=values),
        marks=Marks(cells, margins=margins(scene, *done, replace(side, choices=()))),
    )
    tie = text("There is a tie, so name all the tied strategies.") if len(side.choices) > 1 else Text()
    yield step(
        choosing,
        _level(scene, side) + tie + choice(scene, side),
        scene.say("By playing safe, {who} {promise}.", player, promise=promise(scene, side)),
        marks=Marks(cells, margins=margins(scene, *done, side)),
    )


def _meeting(scene: Scene, safe: PlaySafe) -> Text:
    if len(safe.meetings) == 1:
        (cell,) = safe.meetings
        outcome = scene.say(
            "They meet at {cell}, where the pay-off to {who} is {entry}.",
            cell=scene.cell(cell),
            entry=scene.entry(cell),
        )
    else:
        outcome = text("They meet in one of the marked cells.")
    if safe.stable:
        return outcome + text(
            "The maximin equals the minimax, so neither player could do better by switching."
        )
    return outcome + text(
        "The maximin is less than the minimax, so at least one player could do better by switching."
    )
