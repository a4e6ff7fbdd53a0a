"""The two players' programmes side by side, as primal and dual."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from lessons.course.dominance.working import deletion_steps
from lessons.document.blocks import Beside, Block, Inline, Step, Table, Text, Working, say, step, table, text
from lessons.document.maths import Sign, join, maths
from lessons.steps.conclusion import solved_step
from lessons.steps.scene import COLUMN, ROW, plural
from solver.algebra import support

from .choices import ProgrammeChoices
from .working import ProgrammeExplainer


def as_duals(setup: ProgrammeChoices) -> ProgrammeChoices:
    """The choices that make the programmes duals: one positive matrix, and probabilities that total 1."""
    board = replace(
        setup.board,
        objective=None,
        objective_less_shift=False,
        total=Sign.EQUALS,
        letters="",
        own_matrix=False,
        positive=True,
    )
    return replace(setup, board=board, player=ROW)


def explain_duality(setup: ProgrammeChoices) -> Working:
    primal = ProgrammeExplainer.of(as_duals(setup))
    dual = replace(primal, player=COLUMN)
    scene, solution = primal.scene, setup.solution

    def both(blocks: Callable[[ProgrammeExplainer], Iterable[Block]]) -> Beside:
        return Beside(
            tuple(
                (side.say("**{kind}: {who}**", kind=kind), *blocks(side))
                for kind, side in (("Primal", primal), ("Dual", dual))
            )
        )

    steps = (
        *deletion_steps(setup.reduced),
        primal.shift_step(),
        step(
            "Write both programmes",
            both(lambda side: (side.definitions(), *side.statement())),
            marks=scene.marks({ROW: primal.symbols, COLUMN: dual.symbols}),
        ),
        _mirror_step(primal, dual),
        solved_step(
            "Solve both",
            scene,
            solution,
            both(lambda side: (say("The optimum is {optimum}.", optimum=side.optimum()), _payoffs(side))),
            primal.say(
                "So **{equal}**: the primal and the dual have the same optimum. That is the minimax theorem."
                + (
                    " Taking off the shift, the value of the game to {who} is {value}."
                    if primal.lp.shift
                    else ""
                ),
                equal=maths("{} = {} = {}", primal.v, dual.v, primal.lp.value),
                value=primal.value_to_row(),
            ),
        ),
        step(
            "Check complementary slackness",
            text(
                "Each variable in one programme belongs to a constraint in the other. At the optimum, "
                "either the variable is zero or its constraint holds with equality."
            ),
            both(lambda side: (_slackness(side),)),
        ),
        step(
            "Divide both programmes by the value",
            primal.say(
                "Divide the primal’s probabilities by {v} and the dual’s by {w}. This gives the pair in the "
                "standard form, and each objective reaches {total}.",
                w=dual.v,
                total=maths("1 / {} = {}", primal.v, primal.lp.scaled_total),
            ),
            both(ProgrammeExplainer.scaled_statement),
        ),
    )
    return Working(steps, setup.answer(solution))


def _mirror_step(primal: ProgrammeExplainer, dual: ProgrammeExplainer) -> Step:
    return step(
        "Compare the two programmes",
        table(
            ["", "Primal", "Dual"],
            [
                ["Aim", say("maximise {v}", v=primal.v), say("minimise {w}", w=dual.v)],
                ["A variable for", "each row", "each column"],
                ["A constraint for", "each column", "each row"],
                ["Each pay-off is", say("at least {v}", v=primal.v), say("at most {w}", w=dual.v)],
            ],
            prose=True,
        ),
        primal.say(
            "Take any mixes that meet the constraints. When they play each other, the expected pay-off is at "
            "least {v} by the primal and at most {w} by the dual. So ${v} <= {w}$ always, and if they are "
            "equal then both mixes are optimal.",
            w=dual.v,
        ),
    )


def _payoffs(side: ProgrammeExplainer) -> Table:
    lp, opponent = side.lp, side.player.opponent
    rows: list[list[Inline]] = [
        [side.scene.name(opponent, k), join(payoff, side.relation(k), side.v)]
        for k, payoff in enumerate(lp.payoffs)
    ]
    return table(["Against", "Pay-off"], rows, prose=True)


def _slackness(side: ProgrammeExplainer) -> Text:
    lp, opponent = side.lp, side.player.opponent
    used = support(side.solution.strategy(opponent))
    loose = [k for k in range(len(lp.constraints)) if k not in lp.tight]
    tight = side.say(
        "{other} plays {names}, so "
        + plural(used, "that constraint holds", "those constraints hold")
        + " with equality.",
        names=side.scene.names(opponent, used),
    )
    if not loose:
        return tight
    return tight + side.say(
        "There is room to spare against {names}, so {other} never plays " + plural(loose, "it.", "them."),
        names=side.scene.names(opponent, loose),
    )
