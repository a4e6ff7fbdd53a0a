"""Polite Morra: what it is worth to hear the other player's guess first."""

from lessons.document.blocks import Margin, Marks, Step, Working, equations, listed, say, step, text
from lessons.document.maths import join
from lessons.steps.conclusion import bracketed, in_words, solution_marks
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.game import Game, Player
from solver.play.expected_payoff import Advantage, Habit

from .best_reply import weighted


def explain_information(game: Game, found: Advantage) -> Working:
    scene = Scene.of(game)
    before, after, habit = found.before, found.after, found.habits[0]
    old = scene.only(ROW, (i for i in scene.rows if i not in found.extra))
    unused = [i for i in found.extra if not after.row_strategy[i]]
    steps = (
        step(
            "Ordinary Morra",
            scene.say(
                "When both guess at once, {who} has only the first {count} rows. The value is {value}, and "
                "{other}’s optimal mixes run from {ends}.",
                count=len(old.rows),
                value=before.value,
                ends=listed((bracketed(each.meeting.column_mix) for each in found.habits), "to"),
            ),
            marks=old.marks(),
        ),
        step(
            "Polite Morra",
            scene.say(
                "Now {other} guesses first. That gives {who} {count} more rows, which use what was heard.",
                count=len(found.extra),
            ),
            *(in_words(scene, player, after.strategy(player)) for player in Player),
            say("The value is now **{value}**.", value=after.value),
            marks=solution_marks(scene, after),
        ),
        step(
            "What the information is worth",
            scene.say(
                "It is worth ${new} - {old} = {worth}$ a round to {who}, who uses it with probability only "
                "{share}.",
                new=after.value,
                old=before.value,
                worth=found.worth,
                share=found.extra_share,
            ),
            *([say("There is no use for {names}.", names=scene.names(ROW, unused, "or"))] if unused else []),
        ),
        _old_mix(scene, habit),
        _punished(scene, found),
    )
    result = (
        scene.say("Hearing {other}’s guess first is worth **{worth}** a round to {who}.", worth=found.worth),
        scene.say(
            "{other}’s old mix {mix} loses **{loss}** a round to {who}’s optimal mix, but **{most}** to the "
            "best reply, {names}.",
            mix=bracketed(habit.meeting.column_mix),
            loss=habit.meeting.expected,
            most=habit.punishment,
            names=scene.names(ROW, habit.punished_by, "or"),
        ),
    )
    return Working(steps, result)


def _old_mix(scene: Scene, habit: Habit) -> Step:
    meeting = habit.meeting
    results = zip(scene.game.payoffs, meeting.against_rows, strict=True)
    lines = (weighted(scene, meeting.column_mix, row, result) for row, result in results)
    margins = {
        ROW: Margin("Expected", dict(enumerate(map(join, meeting.against_rows))), habit.punished_by),
        COLUMN: Margin("Prob.", dict(enumerate(map(join, meeting.column_mix)))),
    }
    return step(
        scene.say("If {other} keeps the old mix"),
        scene.say(
            "Against {mix}, the expected pay-off from each of {who}’s rows is:",
            mix=bracketed(meeting.column_mix),
        ),
        equations(*scene.for_each(ROW, lines)),
        scene.say(
            "So {who}’s optimal mix wins {total} a round.",
            total=weighted(scene, meeting.row_mix, meeting.against_rows, meeting.expected),
        ),
        marks=Marks(margins=margins),
    )


def _punished(scene: Scene, found: Advantage) -> Step:
    cases = (
        scene.say(
            "Against {mix}, always playing {names} wins **{most}** a round.",
            mix=bracketed(habit.meeting.column_mix),
            names=scene.names(ROW, habit.punished_by, "or"),
            most=habit.punishment,
        )
        for habit in found.habits
    )
    return step(
        scene.say("If {who} notices"),
        *cases,
        text("An optimal mix protects you. It does not set out to punish the other player’s mistakes."),
    )
