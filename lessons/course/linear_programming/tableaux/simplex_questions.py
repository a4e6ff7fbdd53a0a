"""The simplex method: pivoting in a small tableau, setting one up, and an iteration of a full-sized one."""

from fractions import Fraction

from lessons.boards import Board
from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.document.blocks import Text, listed, say, text
from lessons.document.maths import Sign, Symbol, combination, join
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.parts.mixes import mix_part, value_part
from lessons.practice.parts.programmes.initial import Starting
from lessons.practice.parts.programmes.tableaux import Stage, iteration_part, pivot_part
from lessons.practice.question import Part, Question
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import ROW
from solver import Game, solve
from solver.game import transpose
from solver.methods.programme import programme
from solver.methods.simplex import Tableau, follow, initial_tableau

from .layout import Layout
from .simplex import SimplexExplainer, explain_simplex

KEY = "simplex"


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    if level == 1:
        game = games.search(lambda: games.two_rows(dice, 2, -1), _has_traps)
    else:
        game = games.needing_a_programme(dice, 3, 3, _has_traps, 3)
    case = AskedGame(game := games.named(dice, game), board)
    setup = ProgrammeChoices(game, board)
    layout = setup.layout
    run = follow(layout.initial).finished()
    if level == 2:
        parts = starting_parts(Starting(layout))
    else:
        later = level == 3 and len(run.iterations) > 2  # The answer must not be the final tableau.
        shown = run.tableaux[later]
        words = "This is the tableau after one iteration." if later else "This is the initial tableau."
        start = Stage(layout, (shown,))
        after = start.after("iteration")
        parts = [
            pivot_part(start, "pivot", (text(words), layout.table(shown), text("Choose a pivot."))),
            iteration_part(start, "pivot", after),
        ]
        parts += [pivot_part(after, "second-pivot", (text("Choose the next pivot."),))] if level == 1 else []
    parts += reading_parts(case, layout, run.last)[: 3 if level == 3 else 2]
    stem = (*case.stem(games.story(dice, game)), setting(setup))
    return case.question(KEY, level, stem, parts, lambda: explain_simplex(setup, run))


def starting_parts(start: Starting, *opening: Text) -> list[Part]:
    return [
        start.part((*opening, text("Write the initial tableau."))),
        pivot_part(start.stage, "pivot", (text("Choose the first pivot."),)),
    ]


def setting(setup: ProgrammeChoices) -> Text:
    working = SimplexExplainer(setup).programme
    opening = working.say(
        "The game is solved by the simplex method"
        + (", from {who}’s own matrix" if setup.layout.lp.payee is not ROW else "")
        + (", after adding {shift} to every entry." if setup.layout.lp.shift else ".")
    )
    layout = setup.layout
    if layout.lp.maximising:
        slacks = working.say(
            "The slack variables are {slacks} for {other}’s strategies, in order, and {last} for the total.",
            slacks=listed(layout.slacks[:-1]),
            last=layout.slacks[-1],
        )
        less = [(-layout.lp.shift, None)] * working.objective_less_shift
        goal = join(layout.objective, Sign.EQUALS, combination([(Fraction(1), working.v), *less]))
        return opening + working.definitions() + say("The objective is {goal}.", goal=goal) + slacks
    return opening + working.say(
        "Let {v} be the value of {game} to {payee}. The variables {own} are {who}’s probabilities divided by "
        "{v}, and their sum, {goal}, is maximised. The slack variables are {slacks}, for {other}’s "
        "strategies in order.",
        own=listed(layout.own),
        goal=layout.objective,
        slacks=listed(layout.slacks),
    )


def _has_traps(game: Game) -> bool:
    """After the first pivot, the one steepest column has a negative entry and a zero ratio in it."""
    lp = programme(game, solve(game), ROW).with_shift(-min(map(min, game.payoffs)))
    tableau = initial_tableau(lp).pivoted((0, 0))
    if len(tableau.steepest) != 1 or game.payoffs == transpose(game.payoffs):
        return False
    return 0 in tableau.ratios(tableau.steepest[0]).values()


def reading_parts(case: AskedGame, layout: Layout, final: Tableau) -> list[Part]:
    player, scaled = layout.lp.player, not layout.lp.maximising
    scale = say("Then divide by {goal}.", goal=layout.objective) if scaled else Text()
    where = "It is $1$ divided by {goal}." if scaled else "It is {v}, in the tableau."
    shifted = say(where, goal=layout.objective, v=Symbol(layout.board.value))
    own = mix_part(
        case,
        player,
        (
            text("This is the final tableau."),
            layout.table(final),
            case.say("State {who}’s optimal strategy.", player),
        ),
        (
            say("A variable is basic if its column has one $1$ and is otherwise $0$. Every other is $0$."),
            say("A basic variable equals the last entry of the row with its $1$.") + scale,
        ),
        room=2,
        marks=2,
    )
    value = value_part(
        case,
        ROW,
        (case.say("Find the value of the original game to {who}."),),
        (
            text("First find the value of the game after the shift.") + shifted,
            say("Take off the {shift} that was added.", shift=layout.lp.shift),
        ),
        shifts=lambda earlier: [layout.lp.shift],
    )
    other = mix_part(
        case,
        player.opponent,
        (case.say("Use the final tableau to state {other}’s optimal strategy.", player),),
        (
            case.say(
                "The slack variable of each pay-off constraint belongs to a strategy of {other}’s.", player
            ),
            text("Read the objective row under those slack variables.") + scale,
        ),
        room=2,
        marks=2,
    )
    return [own, value, other]
