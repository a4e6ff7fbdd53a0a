"""The opponent's mix from the value, once one player's programme is solved."""

from lessons.document.blocks import Block, Equation, Step, Text, equations, say, step
from lessons.document.maths import Sign, join
from lessons.steps.conclusion import assignments, shares, total_line
from lessons.steps.scene import ROW, Scene, plural
from solver.algebra import support
from solver.engine.certificate import Solution
from solver.game import Player
from solver.methods.programme import reply_equations


def opponent_step(scene: Scene, solution: Solution, player: Player = ROW) -> Step:
    """Find the opponent's mix from `player`'s. The equations always use the row player's pay-offs."""
    opponent = player.opponent
    found = reply_equations(scene.game.seen_by(player), solution.seen_by(player))
    symbols = scene.symbols(opponent)
    lines = scene.game.lines(player)
    bound, limit = (Sign.AT_MOST, "at most") if player is ROW else (Sign.AT_LEAST, "at least")
    unknowns = [symbols[j] for j in found.columns]
    slack = [j for j in range(len(symbols)) if j not in found.columns]
    unused = Text()
    if slack:
        unused = scene.say(
            plural(slack, "The constraint for {names} has", "The constraints for {names} have")
            + " room to spare. So against {who}’s mix, {either} would give {payee} {more} than the value, "
            "and {other} never plays " + plural(slack, "it.", "them."),
            player,
            names=scene.names(opponent, slack),
            either=scene.names(opponent, slack, "or"),
            more="more" if player is ROW else "less",
        )

    def paying(own: int, relation: Sign) -> Equation:
        left = scene.sum((lines[own][j] for j in found.columns), unknowns)
        return Equation(join(left, relation, solution.value), scene.against(player, own))

    used = support(solution.strategy(player))
    mix = assignments(unknowns, [solution.strategy(opponent)[j] for j in found.columns])
    blocks: list[Block] = [
        unused
        + scene.say(
            "Let {other} play {shares}. In the original pay-offs, every {line} that {who} uses must give "
            "exactly the value:",
            player,
            shares=shares(scene.only(opponent, found.columns), opponent, unknowns),
        ),
        equations(*(paying(i, Sign.EQUALS) for i in used), total_line(unknowns)),
    ]
    others = [paying(i, bound) for i in range(len(lines)) if i not in used]
    if found.determined:
        blocks.append(say("Solving these gives {mix}.", mix=mix))
    else:
        also = " Each {line} that {who} does not use must also give {limit} the value:" if others else ""
        blocks += [
            scene.say("These equations have more than one solution." + also, player, limit=limit),
            *([equations(*others)] if others else []),
            say("One mix that meets every condition is {mix}.", mix=mix),
        ]
    return step(scene.say("Find {other}’s strategy from the value", player), *blocks)
