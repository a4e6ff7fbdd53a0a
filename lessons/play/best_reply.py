"""The best reply to a belief: each strategy's expected pay-off, the gain, and the risk."""

from dataclasses import replace
from fractions import Fraction

from lessons.course.payoff_matrix.working import own_matrix_step
from lessons.document.blocks import (
    Equation,
    Inline,
    Marks,
    Step,
    Text,
    Working,
    equations,
    listed,
    say,
    step,
    text,
)
from lessons.document.maths import Maths, Sign, chain, join, maths
from lessons.steps.conclusion import bracketed, in_words
from lessons.steps.scene import COLUMN, Scene, plural
from solver.algebra import support
from solver.game import Game, Vector
from solver.play.best_reply import Reply


def explain_reply(game: Game, reply: Reply, *, weighing: bool = True) -> Working:
    """The working for a best reply. With `weighing` it goes on to compare the gain with the risk."""
    scene = Scene.of(game)
    steps = [_belief(scene, reply)]
    if reply.player is COLUMN:
        steps.append(own_matrix_step(scene))
    steps += [_expected(scene, reply), _choice(scene, reply)]
    result = [_verdict(scene, reply)]
    if weighing:
        steps += [_gain(scene, reply), _risk(scene, reply)]
        result.append(_balance(scene, reply))
    return Working(tuple(steps), tuple(result))


def weighted(scene: Scene, mix: Vector, payoffs: Vector, result: Fraction) -> Maths:
    """`3 × 1/2 + 0 × 1/4 - 1 × 1/4 = 5/4`: a term for every strategy in use, even if it pays nothing."""
    used = support(mix)
    if len(used) == 1:
        return join(scene.amount(result))
    first, *others = used
    terms = [maths("{} * {}", scene.amount(payoffs[first]), mix[first])]
    for k in others:
        sign = Sign.MINUS if payoffs[k] < 0 else Sign.PLUS
        terms.append(maths("{} {} * {}", sign, scene.amount(abs(payoffs[k])), mix[k]))
    return chain(join(*terms), scene.amount(result))


def _marks(scene: Scene, reply: Reply, chosen: tuple[int, ...] = ()) -> Marks:
    marks = scene.marks({reply.player.opponent: reply.belief})
    margin = scene.margin("Expected win" if reply.player is COLUMN else "Expected", reply.expected, chosen)
    return replace(marks, margins={**marks.margins, reply.player: margin})


def _belief(scene: Scene, reply: Reply) -> Step:
    other = reply.player.opponent
    return step(
        scene.say("What {who} believes", reply.player),
        in_words(scene, other, reply.belief),
        scene.say(
            "A mix only averages the results of single {line}s, so it cannot beat the best of them. "
            "It is enough to try each {line} in turn.",
            reply.player,
        ),
        marks=scene.marks({other: reply.belief}),
    )


def _expected(scene: Scene, reply: Reply) -> Step:
    title, marks = "Find each strategy’s expected pay-off", _marks(scene, reply)
    used = support(reply.belief)
    if len(used) == 1:
        wins = listed(
            say("{amount} with {name}", amount=scene.amount(amount), name=scene.name(reply.player, k))
            for k, amount in enumerate(reply.expected)
        )
        name = scene.name(reply.player.opponent, used[0])
        reading = scene.say("Against {name}, {who} gets {wins}.", reply.player, name=name, wins=wins)
        return step(title, reading, marks=marks)
    how = scene.say(
        "Multiply each pay-off to {who} by the probability that {other} makes that choice, and add.",
        reply.player,
    )
    lines = (weighted(scene, reply.belief, each.against, each.expected) for each in reply.strategies)
    return step(title, how, equations(*scene.for_each(reply.player, lines)), marks=marks)


def _say(scene: Scene, reply: Reply, template: str, **values: Inline) -> Text:
    top, gain, value = map(scene.amount, (reply.top, reply.gain, reply.value))
    best = scene.names(reply.player, reply.best)
    return scene.say(template, reply.player, best=best, top=top, gain=gain, value=value, **values)


def _choice(scene: Scene, reply: Reply) -> Step:
    found = _say(scene, reply, "The largest expected pay-off to {who} is {top}, from {best}.")
    tie = Text() if len(reply.best) == 1 else text("They tie, so any mix of them is a best reply too.")
    return step(
        "Choose the largest", found + tie, _verdict(scene, reply), marks=_marks(scene, reply, reply.best)
    )


def _verdict(scene: Scene, reply: Reply) -> Text:
    words = "{who}’s best {replies} **{best}**, with an expected pay-off to {who} of **{top}** a round."
    return _say(scene, reply, words, replies=plural(reply.best, "reply is", "replies are"))


def _gain(scene: Scene, reply: Reply) -> Step:
    optimal = reply.optimal
    which = (
        "{who}’s optimal mix is {mix}."
        if reply.only_optimum
        else "{who} has more than one optimal mix. Take {mix}, which does as well as any against this belief."
    )
    gain = maths("{} - {} = {}", *map(scene.amount, (reply.top, optimal.expected, reply.gain)))
    closing = (
        "The best reply gains **{gain}** a round, if the belief is right."
        if reply.gain
        else "The optimal mix is itself a best reply, so there is nothing to gain by leaving it."
    )
    return step(
        "Compare with the optimal mix",
        _say(scene, reply, which, mix=bracketed(optimal.mix))
        + text("Average the expected pay-offs above with those probabilities."),
        equations(
            Equation(weighted(scene, optimal.mix, reply.expected, optimal.expected), text("Optimal mix:")),
            Equation(gain, text("Gain:")),
        ),
        _say(scene, reply, closing),
    )


def _risk(scene: Scene, reply: Reply) -> Step:
    player = reply.player
    cases = [
        scene.say(
            "The worst for {name} is a pay-off of **{worst}**, if {other} plays {answers}.",
            player,
            name=scene.name(player, k),
            worst=scene.amount(reply.strategies[k].worst),
            answers=scene.names(player.opponent, reply.strategies[k].worst_at, "or"),
        )
        for k in reply.best
    ]
    if len(support(reply.safest.mix)) > 1:
        cases.append(
            say(
                "The safest way to mix the best replies is {mix}, which averages at least **{worst}**.",
                mix=bracketed(reply.safest.mix),
                worst=scene.amount(reply.safest.worst),
            )
        )
    promise = "The optimal mix averages at least {value}, the value to {who}, whatever {other} does."
    risk = maths("{} - {} = {}", *map(scene.amount, (reply.value, reply.safest.worst, reply.risk)))
    return step(
        "If the belief is wrong",
        *cases,
        _say(scene, reply, promise),
        say(
            "So {reply} risks doing worse than that by {risk} a round."
            if reply.risk
            else "So {reply} risks nothing: it is optimal as well.",
            reply=plural(reply.best, "the best reply", "the safest best reply"),
            risk=risk,
        ),
    )


def _balance(scene: Scene, reply: Reply) -> Text:
    gain = (
        "That is **{gain}** more than you would expect from the optimal mix."
        if reply.gain
        else "The optimal mix does just as well."
    )
    worst = listed(
        say(
            "**{worst}** with {name}" if len(reply.best) > 1 else "**{worst}**",
            worst=scene.amount(reply.strategies[k].worst),
            name=scene.name(reply.player, k),
        )
        for k in reply.best
    )
    risk = (
        "If the belief is wrong, the pay-off can be as low as {worst}; the optimal mix guarantees {value} "
        "on average."
    )
    return _say(scene, reply, gain) + _say(scene, reply, risk, worst=worst)
