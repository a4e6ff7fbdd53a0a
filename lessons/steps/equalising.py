"""The equalising method."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Block, Equation, Step, Text, equations, listed, say, step, text
from lessons.document.maths import Maths, Number, Symbol, chain, combination, maths, with_constant
from solver.methods import equalising
from solver.methods.equalising import Equalising, Outcome

from .conclusion import in_words, shares
from .scene import Scene, plural


def equalising_steps(scene: Scene, work: Equalising) -> Iterator[Step]:
    player, opponent = work.player, work.player.opponent
    symbols = scene.symbols(player)
    *free, last = symbols
    expected = (
        chain(scene.sum(payoffs, symbols), linear(form, free, scene.amount))
        for payoffs, form in zip(work.payoffs, work.expressions, strict=True)
    )
    rest = maths("1" + " - {}" * len(free), *free)
    yield step(
        scene.say("Define {who}’s mix and write the expected pay-offs", player),
        scene.say(
            "Let {who} play {shares}. The probabilities add up to $1$, so ${last} = {rest}$. "
            "The expected pay-off to {payee} is then:",
            player,
            shares=shares(scene, player, symbols),
            last=last,
            rest=rest,
        ),
        equations(*scene.against_each(opponent, expected)),
        marks=scene.marks({player: symbols}),
    )
    yield step(
        scene.say("Make {other} indifferent", player),
        scene.say(
            "Set the pay-off against {first} equal to each of the others. "
            "Collect terms, and scale each equation to the smallest whole numbers.",
            first=scene.name(opponent, 0),
        ),
        equations(*_equated(scene, work, free)),
    )
    for index, new in work.eliminations:
        yield step(
            say("Eliminate {p}", p=symbols[index]),
            equations(*(_numbered(equation, free, _recipe(equation)) for equation in new)),
        )
    if work.dead_end:
        yield _dead_end_step(scene, work, work.dead_end)
        return
    yield replace(_substitution_step(scene, work, symbols, rest), marks=scene.marks({player: work.weights}))
    if work.outcome is Outcome.NEGATIVE:
        yield _negative_step(scene, work)


def failure(scene: Scene, work: Equalising) -> Text:
    """Why the method stops, in a sentence."""
    symbols = scene.symbols(work.player)
    if work.outcome is Outcome.NEGATIVE:
        found = listed(maths("{} = {}", symbols[k], work.weights[k]) for k in work.negative)
        return scene.say(
            "**Equalising fails**: for {who} it gives {found}, and a probability cannot be negative.",
            work.player,
            found=found,
        )
    if work.outcome is Outcome.INCONSISTENT:
        return scene.say("**Equalising fails**: {who}’s equations have no solution.", work.player)
    return scene.say(
        "**Equalising does not single out one mix**: {who}’s equations have infinitely many solutions.",
        work.player,
    )


def linear(
    form: equalising.Expression, free: Sequence[Symbol], style: Callable[[Fraction], Number] = Fraction
) -> Maths:
    return with_constant(zip(map(style, form.coefficients), free, strict=True), style(form.constant))


def _equated(scene: Scene, work: Equalising, free: list[Symbol]) -> Iterator[Equation]:
    first, *others = (linear(form, free, scene.amount) for form in work.expressions)
    for k, (other, tidied) in enumerate(zip(others, work.equations, strict=True), start=1):
        yield Equation(maths("{} = {}", first, other), text(scene.names(work.player.opponent, (0, k)), ":"))
        yield _numbered(tidied, free, Text())


def _numbered(equation: equalising.Equation, free: list[Symbol], label: Text) -> Equation:
    left = combination(zip(equation.coefficients, free, strict=True))
    return Equation(maths("{} = {}", left, equation.constant), label, text(f"[{equation.number}]"))


def _recipe(equation: equalising.Equation) -> Text:
    """How the equation was made from earlier ones, such as `2 × [1] − [2], then ÷ 3:`."""
    parts: list[Text] = []
    for multiple, number in equation.sources:
        sign = (" − " if multiple < 0 else " + ") if parts else ("−" if multiple < 0 else "")
        times = "" if abs(multiple) == 1 else text(abs(multiple), " × ")
        parts.append(text(sign, times, f"[{number}]"))
    return text(*parts, "" if equation.scale == 1 else text(", then ÷ ", 1 / equation.scale), ":")


def _substitution_step(scene: Scene, work: Equalising, symbols: tuple[Symbol, ...], rest: Maths) -> Step:
    lines: list[Equation] = []
    for done in work.substitutions:
        label, symbol = text(f"From [{done.equation.number}]:"), symbols[done.index]
        if done.known:
            left = combination([(done.equation.coefficients[done.index], symbol), (done.known, None)])
            lines.append(Equation(maths("{} = {}", left, done.equation.constant), label))
            label = Text()
        lines.append(Equation(maths("{} = {}", symbol, done.value), label))
    lines.append(Equation(chain(symbols[-1], rest, work.weights[-1]), text("Finally:")))
    blocks: list[Block] = [equations(*lines)]
    if work.outcome is Outcome.MIX:
        blocks += [
            scene.say(
                "No probability is negative, so this is a real mix. "
                "Against {first}, and so against every {across}, it gives {payee}",
                work.player,
                first=scene.name(work.player.opponent, 0),
            ),
            equations(chain(scene.sum(work.payoffs[0], work.weights), work.value)),
        ]
    return step("Substitute back", *blocks)


def _negative_step(scene: Scene, work: Equalising) -> Step:
    return step(
        plural(work.negative, "A negative probability", "Negative probabilities"),
        failure(scene, work) + _unused_strategy(scene, work),
        text(
            "Do not just change the negative number to zero: the minus sign does not tell you which strategy "
            "to drop. Linear programming finds out which ones are used."
        ),
    )


def _dead_end_step(scene: Scene, work: Equalising, equation: equalising.Equation) -> Step:
    number = f"[{equation.number}]"
    if work.outcome is Outcome.INCONSISTENT:
        why = say("Equation {number} can never be true.", number=number) + failure(scene, work)
        why += _unused_strategy(scene, work)
    else:
        why = say(
            "Equation {number} is always true, so we do not have enough equations to find the mix.",
            number=number,
        )
        why += failure(scene, work)
        why += text(
            "If you can spot an equalising mix with no negative probability for each "
            "player, both are optimal."
        )
    return step(
        "The equations do not give one mix", why, text("Linear programming solves any game, this one too.")
    )


def _unused_strategy(scene: Scene, work: Equalising) -> Text:
    return scene.say(
        "If {other}’s best mix used every {across}, {who}’s best mix would have to make all the {across}s "
        "equally good. But no mix does that. So **at least one of {other}’s strategies is never used**.",
        work.player,
    )


def both_equalised_step(scene: Scene, row: Equalising, column: Equalising) -> Step:
    return step(
        "Both mixes are optimal",
        *(in_words(scene, work.player, work.weights) for work in (row, column)),
        scene.say(
            "{who}’s mix guarantees {value}, and {other}’s mix stops {who} getting more than {value}. So "
            "neither player can do better.",
            value=row.value,
        ),
    )
