"""The working that tests whether a game is stable and finds its saddle points."""

from collections.abc import Iterator
from dataclasses import replace

from lessons.course.play_safe.working import bounds, margins, promise, summary_step
from lessons.document.blocks import (
    Equation,
    Marks,
    Role,
    Step,
    Text,
    Working,
    equations,
    listed,
    say,
    step,
    text,
)
from lessons.document.maths import Sign, compared, maths, separated
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from solver import solve
from solver.game import Game, Player
from solver.methods.play_safe import PlaySafe, Switch, chase, play_safe

_NAMED_UP_TO = 12  # More saddle points than this are described by their rows and columns.


def explain_saddle_points(game: Game) -> Working:
    scene, safe = Scene.of(game), play_safe(game)
    opening = summary_step(scene, safe), stability_step(scene, safe)
    if safe.stable:
        steps = (*opening, saddle_step(scene, safe), *(_no_move_step(scene, safe, p) for p in Player))
        return Working(steps, (verdict(scene, safe), saddle_points(scene, safe) + _value(scene, safe)))
    between = maths("{} <= v <= {}", scene.amount(safe.row.level), scene.amount(safe.column.level))
    value = solve(game).value
    closing = step(
        "The value lies between maximin and minimax",
        scene.say(
            "By playing safe, {who} {row}, and {other} {column}. So the value $v$ of the game to {who} "
            "lies between the two:",
            row=promise(scene, safe.row),
            column=promise(scene, safe.column),
        ),
        equations(between),
        say(
            "To find the value exactly, at least one player must mix strategies. That gives $v = {value}$.",
            value=value,
        )
        + scene.as_a_decimal(value),
        picture=replace(bounds(scene, safe), value=value),
    )
    result = (
        verdict(scene, safe),
        scene.say("Its value to {who}, $v$, lies between them: {between}.", between=between),
    )
    return Working((*opening, *_chase_steps(scene, chase(game)), closing), result, "mixed_strategies")


def verdict(scene: Scene, safe: PlaySafe) -> Text:
    """State the maximin and the minimax, compare them and conclude, as a mark scheme requires."""
    return say(
        "The row maximin is {low} and the column minimax is {high}. "
        + (
            "They are equal, so the game **is stable**."
            if safe.stable
            else "As ${low} != {high}$, the game is **not stable**: it has no saddle point."
        ),
        low=scene.amount(safe.row.level),
        high=scene.amount(safe.column.level),
    )


def stability_step(scene: Scene, safe: PlaySafe) -> Step:
    return step("Test for a stable solution", verdict(scene, safe), picture=bounds(scene, safe))


def saddle_marks(scene: Scene, safe: PlaySafe) -> Marks:
    return Marks(
        dict.fromkeys(safe.saddle_points, (Role.SADDLE,)), margins=margins(scene, safe.row, safe.column)
    )


def saddle_step(scene: Scene, safe: PlaySafe) -> Step:
    marks = saddle_marks(scene, safe)
    return step(
        plural(safe.saddle_points, "Mark the saddle point", "Mark every saddle point"),
        text(
            "In a stable game a saddle point lies wherever a play-safe row meets a play-safe column. "
            "No entry in its row is smaller, and no entry in its column is larger."
        ),
        scene.table(Marks(marks.cells)),
        saddle_points(scene, safe) + _value(scene, safe),
        marks=marks,
    )


def saddle_points(scene: Scene, safe: PlaySafe) -> Text:
    points = safe.saddle_points
    if len(points) > _NAMED_UP_TO:
        return say(
            "There are **{count} saddle points**: wherever {rows} meets {columns}.",
            count=len(points),
            rows=scene.names(ROW, safe.row.choices, "or"),
            columns=scene.names(COLUMN, safe.column.choices, "or"),
        )
    return say(
        plural(points, "The saddle point is **{cells}**.", "The saddle points are **{cells}**."),
        cells=listed(map(scene.cell, points)),
    )


def _value(scene: Scene, safe: PlaySafe) -> Text:
    return scene.say("The value of the game to {who} is **{value}**.", value=scene.amount(safe.row.level))


def _no_move_step(scene: Scene, safe: PlaySafe, player: Player) -> Step:
    title = scene.say("Why {who} would not move", player)
    own, held = safe.of(player), safe.of(player.opponent).choices
    if len(own.worst) == 1:
        return step(title, scene.say("{who} has no other strategy to move to.", player))
    level = scene.amount(own.level)
    lines = (
        Equation(
            separated(
                (compared(scene.entry(player.cell(k, reply)), level) for k in range(len(own.worst))),
                Sign.COMMA,
            ),
            scene.against(player.opponent, reply),
        )
        for reply in held
    )
    template = (
        "Suppose {other} stays with {held}. Compare each entry of that {across} with {level}: "
        + (
            "none is larger, so {who} cannot win more"
            if player is ROW
            else "none is smaller, so {who} cannot do better"
        )
        + " by choosing another {line}."
    )
    reason = scene.say(template, player, held=scene.names(player.opponent, held, "or"), level=level)
    return step(title, reason, equations(*lines))


def _chase_steps(scene: Scene, switches: tuple[Switch, ...]) -> Iterator[Step]:
    for count, switch in enumerate(switches, start=1):
        player, side = switch.player, switch.player is COLUMN
        so_far = switches[:count]
        marks = Marks(
            cells={switch.end: (Role.FOCUS,)},
            notes={move.start: f"{number}{_arrow(move)}" for number, move in enumerate(so_far, start=1)},
        )
        names = {
            "held": scene.name(player.opponent, switch.start[not side]),
            "new": scene.name(player, switch.end[side]),
            "before": scene.amount(player.sign * scene.game.payoffs[switch.start[0]][switch.start[1]]),
            "after": scene.amount(player.sign * scene.game.payoffs[switch.end[0]][switch.end[1]]),
        }
        start = (
            say("Suppose both play safe, at {cell}.", cell=scene.cell(switch.start)) if count == 1 else Text()
        )
        move = scene.say(
            "{who} now expects {held}, so switches to {new}. That raises {who}’s own pay-off from {before} "
            "to {after}.",
            player,
            **names,
        )
        title = scene.say("The chase, move {count}: {who} switches to {new}", player, count=count, **names)
        if count < len(switches):
            yield step(title, start + move, marks=marks)
        else:
            again = say(
                "They have been at {cell} before, so the chase **goes round for ever**.",
                cell=scene.cell(switch.end),
            )
            yield step(title, move + again, scene.table(marks), marks=marks)


def _arrow(switch: Switch) -> str:
    forward = switch.end > switch.start
    return ("↓" if forward else "↑") if switch.player is ROW else ("→" if forward else "←")
