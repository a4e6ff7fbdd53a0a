"""The column player's mix from the value, once the row player's programme is solved."""

from solver.algebra import support
from solver.certificate import Solution
from solver.programme import reply_equations

from ..boards import letter
from ..document import Block, Equation, Step, Text, equations, say, step
from ..maths import Sign, join, maths, numbered, separated
from .conclusion import assignments, shares
from .scene import COLUMN, ROW, Scene, plural


def opponent_step(scene: Scene, solution: Solution) -> Step:
    found = reply_equations(scene.game, solution)
    symbols = numbered(letter(COLUMN), scene.columns)
    unknowns = [symbols[j] for j in found.columns]
    slack = [j for j in range(len(symbols)) if j not in found.columns]
    unused = Text()
    if slack:
        unused = scene.say(
            plural(slack, "The constraint for {names} has", "The constraints for {names} have")
            + " room to spare. So against {who}’s mix, {either} would give {who} more than the value, "
            "and {other} never plays " + plural(slack, "it.", "them."),
            names=scene.names(COLUMN, slack),
            either=scene.names(COLUMN, slack, "or"),
        )

    def paying(row: int, relation: Sign) -> Equation:
        left = scene.sum((scene.game.payoffs[row][j] for j in found.columns), unknowns)
        return Equation(join(left, relation, solution.value), scene.against(ROW, row))

    used = support(solution.row_strategy)
    mix = assignments(unknowns, [solution.column_strategy[j] for j in found.columns])
    blocks: list[Block] = [
        unused
        + scene.say(
            "Let {other} play {shares}. In the original pay-offs, every row that {who} uses must give "
            "exactly the value:",
            shares=shares(scene, COLUMN, symbols, found.columns),
        ),
        equations(
            *(paying(i, Sign.EQUALS) for i in used),
            Equation(maths("{} = 1", separated(unknowns, Sign.PLUS)), say("Total:")),
        ),
    ]
    others = [paying(i, Sign.AT_MOST) for i in range(len(scene.rows)) if i not in used]
    if found.determined:
        blocks.append(say("Solving these gives {mix}.", mix=mix))
    else:
        also = " Each row that {who} does not use must also give at most the value:" if others else ""
        blocks += [
            scene.say("These equations have more than one solution." + also),
            *([equations(*others)] if others else []),
            say("One mix that meets every condition is {mix}.", mix=mix),
        ]
    return step(scene.say("Find {other}’s strategy from the value"), *blocks)
