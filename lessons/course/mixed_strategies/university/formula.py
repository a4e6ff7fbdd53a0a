"""The 2 × 2 formula and oddments: when they apply, and what goes wrong when they do not."""

from dataclasses import replace
from fractions import Fraction

from lessons.boards import Board
from lessons.course.dominance.working import deletion_steps
from lessons.course.mixed_strategies.graphical import GraphExplainer
from lessons.course.mixed_strategies.working import finished, no_need_to_mix
from lessons.course.play_safe.working import summary_step
from lessons.course.saddle_points.working import stability_step
from lessons.document.blocks import Step, Text, Working, equations, listed, say, step, text
from lessons.document.maths import Maths, Quotient, Symbol, chain, join, maths
from lessons.steps.conclusion import assignments
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.algebra import spread
from solver.engine.certificate import Solution
from solver.game import Game, Player
from solver.methods.dominance import Reduction, reduce
from solver.methods.graphical import Peak, graph, graph_players
from solver.methods.oddments import Formula, formula, oddments, oddments_solution
from solver.methods.play_safe import play_safe

from .oddments import oddments_steps, testing_step

_UNKNOWNS = tuple(map(Symbol, "pqv"))
_TOPS = ("{d} - {c}", "{d} - {b}", "{a} * {d} - {b} * {c}")
_BOTTOM = "{a} - {b} - {c} + {d}"
_NO_FIT = (
    "The formula is for a $2 * 2$ game, and oddments go up to $3 * 3$. "
    "**Neither fits** the ${m} * {n}$ game{left}. {method} solves it."
)


def explain_formula(game: Game, board: Board) -> Working:
    whole, safe = Scene.of(game), play_safe(game)
    if safe.stable:
        return _stable(whole)
    reduction = reduce(game, mixtures=board.mixtures)
    scene = Scene.after(reduction)
    reminder = text(
        "The short cuts below are safe only when there is no saddle point, so test for one first."
    )
    summary = summary_step(whole, safe)
    steps = [replace(summary, blocks=(reminder, *summary.blocks)), stability_step(whole, safe)]
    steps += deletion_steps(reduction)
    if scene.game.shape == (3, 3):
        return _by_oddments(reduction, steps)
    pair = scene
    if scene.game.shape != (2, 2):
        drawn = next((graph(scene.game, player) for player in graph_players(scene.game)), None)
        if drawn is None or drawn.peak is not Peak.CROSSING:
            return _no_fit(reduction, steps, "The graph" if drawn else "Linear programming")
        pair = scene.only(drawn.player.opponent, drawn.used)
        steps.append(_pair_step(GraphExplainer(scene, drawn, board), pair))
    found = formula(pair.game)
    p, q, value = found.results
    steps += [
        _formula_step(pair, found),
        *oddments_steps(pair, *(oddments(pair.game, side) for side in Player)),
    ]
    row, column = (
        spread((share, 1 - share), map(scene.kept(side).index, pair.kept(side)), len(scene.kept(side)))
        for side, share in ((ROW, p), (COLUMN, q))
    )
    return finished(reduction, steps, Solution(value, row, column))


def _by_oddments(reduction: Reduction, steps: list[Step]) -> Working:
    scene = Scene.after(reduction)
    row, column = (oddments(scene.game, player) for player in Player)
    steps += [*oddments_steps(scene, row, column), testing_step(scene, row, column)]
    if solution := oddments_solution(row, column):
        return finished(reduction, steps, solution)
    failure = say(
        "**Oddments fail for this game**: they do not give a pair of mixes that passes the check. "
        "The triangle of mixes or linear programming solves it."
    )
    return Working(tuple(steps), (failure,), "linear_programming")


def _no_fit(reduction: Reduction, steps: list[Step], method: str) -> Working:
    scene = Scene.after(reduction)
    height, width = scene.game.shape
    why = say(_NO_FIT, m=height, n=width, left=" that is left" if reduction.deletions else "", method=method)
    last = step("Choose a method", scene.table(), why, marks=scene.marks())
    return Working((*steps, last), (why,), "solve")


def _stable(scene: Scene) -> Working:
    """The warning for a stable game. For a 2 × 2 one, it shows what the formula would have given."""
    working = no_need_to_mix(scene.game)
    warning = say("**Do not use the formula or oddments** when there is a saddle point.")
    if scene.game.shape != (2, 2):
        return replace(working, result=(*working.result, warning))
    found = formula(scene.game)
    if not found.results:
        outcome = say("The formula divides by $D = a - b - c + d$, which is $0$ here.")
    elif found.impossible:
        wrong = listed(maths("{} = {}", _UNKNOWNS[k], found.results[k]) for k in found.impossible)
        outcome = say(
            "The formula would give {wrong}, but a probability lies between $0$ and $1$.", wrong=wrong
        )
    else:
        outcome = text("Here the formula happens to give a right answer, but only because of a tie.")
    tried = step(
        "See what the formula would give",
        *_formula_step(scene, found).blocks,
        outcome,
        text("Oddments ignore signs, so they can give a believable wrong answer with no warning."),
    )
    return replace(working, steps=(*working.steps, tried), result=(*working.result, warning + outcome))


def _pair_step(work: GraphExplainer, pair: Scene) -> Step:
    return step(
        say("Use the graph to pick a $2 * 2$ game"),
        work.say(
            "The formula needs two strategies each. On {who}’s graph, the {highest} point of the {lower} "
            "envelope is where the lines for {used} cross.",
            used=work.replies(work.graph.used),
        )
        + work.needed_replies(),
        pair.table(),
        marks=pair.marks(),
        picture=work.envelope_plot,
    )


def _formula_step(scene: Scene, found: Formula) -> Step:
    letters = {letter: Symbol(letter) for letter in "abcd"}
    entries = dict(zip(letters, (scene.amount(x) for row in scene.game.payoffs for x in row), strict=True))

    def in_letters(template: str) -> Maths:
        return maths(template.replace(" * ", ""), **letters)

    def line(k: int, result: Fraction) -> Maths:
        top = maths(_TOPS[k], **entries)
        figures = top if found.bottom == 1 else Quotient(top, join(scene.amount(found.bottom)))
        return chain(_UNKNOWNS[k], Quotient(in_letters(_TOPS[k]), maths("D")), figures, result)

    bottom = chain(Symbol("D"), in_letters(_BOTTOM), maths(_BOTTOM, **entries), scene.amount(found.bottom))
    p, q, _ = _UNKNOWNS
    return step(
        say("Use the $2 * 2$ formula"),
        say("Name the entries row by row: {named}.", named=assignments(letters.values(), entries.values()))
        + scene.say(
            "Let {who} play {row} with probability $p$ and {other} play {column} with probability "
            "$q$, and let $v$ be the value.",
            row=scene.name(ROW, 0),
            column=scene.name(COLUMN, 0),
        ),
        equations(bottom, *(line(k, result) for k, result in enumerate(found.results))),
        say(
            "The formula for $p$ is just $ap + c(1 - p) = bp + d(1 - p)$, solved with letters in place of "
            "numbers."
        )
        if found.results
        else Text(),
        marks=scene.marks({ROW: (p, maths("1 - p")), COLUMN: (q, maths("1 - q"))}),
    )
