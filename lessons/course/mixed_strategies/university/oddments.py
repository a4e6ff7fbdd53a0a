"""The method of oddments."""

from collections.abc import Iterator

from lessons.document.blocks import Block, Equation, Marks, Step, Text, equations, say, step, table, text
from lessons.document.maths import Maths, chain, maths
from lessons.steps.conclusion import bracketed
from lessons.steps.scene import Scene
from solver.game import transpose
from solver.methods.oddments import Oddments, oddments_solution


def oddments_steps(scene: Scene, row: Oddments, column: Oddments) -> Iterator[Step]:
    if len(row.sizes) == 2:
        margins = {work.player: scene.margin("Oddment", work.sizes) for work in (row, column)}
        yield step(
            "Or use oddments",
            say(
                "Each strategy’s **oddment** is the difference between the entries of the **other** "
                "one, without its sign."
            ),
            equations(*_oddment_lines(scene, row), *_oddment_lines(scene, column)),
            scene.table(Marks(margins=margins)),
            _dividing(scene, row),
            _dividing(scene, column),
            text("These agree with the formula."),
        )
        return
    for work in (row, column):
        player = work.player
        gaps = [
            text(scene.name(player.opponent, k), " − ", scene.name(player.opponent, k + 1)) for k in range(2)
        ]
        rows = ([scene.name(player, k), *map(scene.amount, line)] for k, line in enumerate(work.differences))
        yield step(
            scene.say("Find the oddments of the {line}s", player),
            scene.say("In each {line}, subtract each entry from the one before it.", player),
            table(["", *gaps], rows),
            scene.say(
                "Cover up one {line}’s differences, and cross-multiply the other four. The result, "
                "without its sign, is the **oddment** of the covered {line}.",
                player,
            ),
            equations(*_oddment_lines(scene, work)),
            _dividing(scene, work),
            marks=scene.marks({player: work.mix} if work.mix else None),
        )


def testing_step(scene: Scene, row: Oddments, column: Oddments) -> Step:
    """Test the mixes that oddments give for a 3 × 3 game. They fail if a strategy should be unused."""
    solution = oddments_solution(row, column)
    totals = {"a": scene.amount(row.total), "b": scene.amount(column.total)}
    blocks: list[Block] = []
    if row.mix and column.mix:
        blocks.append(
            say(
                "Both sets of oddments add up to {a}. That is a good sign, but not a proof."
                if row.total == column.total
                else "The row oddments add up to {a} and the column oddments to {b}. Unequal totals "
                "are a warning.",
                **totals,
            )
        )
        for work in (row, column):
            sums = (scene.sum(line, work.mix) for line in transpose(work.payoffs))
            blocks += [
                scene.say("With {who}’s mix, {payee} expects:", work.player),
                equations(*scene.against_each(work.player.opponent, map(chain, sums, work.results))),
            ]
        blocks.append(
            scene.say(
                "{who}’s mix guarantees {low} and {other}’s gives away at most {high}. "
                + (
                    "These are equal, so **the method is valid here**."
                    if solution
                    else "These are not equal, so **the method is not valid here**."
                ),
                low=row.guarantee,
                high=column.guarantee,
            )
        )
    else:
        blocks.append(say("There is no pair of mixes to test, so **the method is not valid here**."))
    if not solution:
        blocks.append(
            text(
                "Oddments are sure to work only if the game has just one solution, and it uses all "
                "three rows and all three columns. This game is not like that."
            )
        )
    marks = scene.marks({work.player: work.mix for work in (row, column)} if solution else None)
    return step("Test whether oddments are valid", *blocks, marks=marks)


def _oddment_lines(scene: Scene, work: Oddments) -> Iterator[Equation]:
    for k, (signed, size) in enumerate(zip(work.signed, work.sizes, strict=True)):
        line = chain(_difference(scene, work, k), scene.amount(signed))
        yield Equation(
            line, text(scene.name(work.player, k), ":"), say("oddment {size}", size=scene.amount(size))
        )


def _difference(scene: Scene, work: Oddments, index: int) -> Maths:
    if len(work.sizes) == 2:
        return maths("{} - {}", *map(scene.amount, work.payoffs[1 - index]))
    (a, b), (c, d) = (map(scene.amount, line) for line in work.minor(index))
    return maths("{} * {} - {} * {}", a, d, b, c)


def _dividing(scene: Scene, work: Oddments) -> Text:
    if not work.mix:
        return scene.say("Every oddment is $0$, so they give no mix for {who}.", work.player)
    return scene.say(
        "The {line} oddments add up to {total}. Divide each by that to get {who}’s mix, {mix}.",
        work.player,
        total=scene.amount(work.total),
        mix=bracketed(work.mix),
    )
