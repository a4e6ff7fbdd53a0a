"""Guided lesson: raise the worst column by hand, turn each column into a constraint, and shift.

It is written in the letters of the learner's course, so each screen is a function of the board.
"""

from lessons.boards import Board
from lessons.document.blocks import Equation, Margin, Marks, Text, equations, listed, say, text
from lessons.document.maths import Maths, Sign, Symbol, combination, join, maths, separated
from lessons.guided.dials import mix_sliders
from lessons.guided.scenario import Scenario, decimal
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage, Trial
from lessons.guided.tasks import Blank, Choose, FillBlanks, Reply, TapCells
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from solver import solve
from solver.game import Cell, Player, transpose

from . import guided_shift

ROW, COLUMN = Player.ROW, Player.COLUMN
DRAWING = "three-bridges"
bridges = Scenario.of_example(DRAWING)
game = bridges.game
solution = solve(game)
COLUMNS = transpose(game.payoffs)
FIRST, SECOND = 0, 1  # The column that is explained, and the one that the learner writes.
WATCHED = bridges.name(COLUMN, FIRST)
HIGHEST = max(bridges.cells, key=bridges.entry)


def _chances(board: Board) -> tuple[Symbol, ...]:
    return board.probabilities(ROW, tuple(range(len(game.rows))))


def _chances_in_margin(board: Board) -> Marks:
    return Marks(margins={ROW: Margin("Chance", dict(enumerate(map(join, _chances(board)))))})


def _average(board: Board, column: int) -> Maths:
    return combination(zip(COLUMNS[column], _chances(board), strict=True))


def _compared(board: Board, column: int, sign: Sign = Sign.AT_MOST) -> Maths:
    """Says that the value stands in this relation to a column's average, in the board's order."""
    v, average = Symbol(board.value), _average(board, column)
    turned = {Sign.AT_MOST: Sign.AT_LEAST, Sign.AT_LEAST: Sign.AT_MOST}.get(sign, sign)
    return join(v, sign, average) if board.value_first else join(average, turned, v)


def _still_losing(trial: Trial) -> Reply:
    column = bridges.line(COLUMN, trial.worst_columns[0])
    words = (
        "If the {Guard} watches {column}, you average {worst}, which is no profit. "
        "To lift that bar, take {row} more often: it pays {entry} there."
    )
    best = max(column, key=bridges.entry)
    return Reply(bridges.say(words, worst=decimal(trial.worst), **bridges.at(best)), column)


sliders = mix_sliders(bridges, lambda trial: trial.worst > 0, _still_losing)
BY_HAND = Trial(game, sliders.answer)  # The best that the sliders can do.

SLIDERS = Screen(
    "sliders",
    "Three bridges",
    bridges.say(
        "You are a {Smuggler}, and the sliders set how often you take each bridge. "
        "Each bar is your average profit when the {Guard} watches the bridge in that column."
    ),
    say("Move the sliders until every bar is above zero."),
    Stage(game, DRAWING),
    sliders,
    hint=say("Use all three bridges. Then move a little at a time towards whatever lifts the lowest bar."),
    then=say(
        "You make a profit whatever he does. But is that the best mix? "
        "With three rows there is no simple graph, so we need algebra."
    ),
)


def _column(board: Board) -> Screen:
    def outside(cell: Cell) -> Reply:
        words = (
            "That {entry} happens only when he watches {column}. "
            "He is watching {watched}, so stay in that **column**."
        )
        said = say(words, watched=WATCHED, **bridges.at(cell))
        return Reply(said, bridges.line(COLUMN, FIRST), Mistake.ALONG_ROWS if cell[0] == FIRST else None)

    def forgotten(cell: Cell) -> Reply:
        return Reply(say("You might also take {row}. What would you get then?", **bridges.at(cell)), (cell,))

    return Screen(
        "column",
        "One bar, in algebra",
        bridges.say(
            "Call your three chances {chances}. Tonight the {Guard} watches {watched}, "
            "and you might take any bridge.",
            chances=listed(_chances(board)),
            watched=WATCHED,
        ),
        say("Tap every pay-off that you might get."),
        Stage(game, DRAWING, _chances_in_margin(board)),
        TapCells(bridges, bridges.line(COLUMN, FIRST), outside, missed=forgotten),
        hint=say("His choice fixes the column. Which three numbers are in it?"),
        then=say(
            "Multiply each by its chance, and add. The height of that bar is {average}. "
            "Each bar comes from reading **down a column**.",
            average=_average(board, FIRST),
        ),
    )


def _inequality(board: Board) -> Screen:
    v, look = Symbol(board.value), bridges.line(COLUMN, FIRST)
    too_high = say(
        "That lets {v} be higher than the bar. He could watch {watched}, and you would get less than {v}.",
        v=v,
        watched=WATCHED,
    )
    not_equal = say(
        "A bar may be taller than {v}. With this mix, the {watched} bar is {height}, "
        "but you are sure of only {worst}.",
        v=v,
        watched=WATCHED,
        height=decimal(BY_HAND.averages[FIRST]),
        worst=decimal(BY_HAND.worst),
    )
    return Screen(
        "inequality",
        "What are you sure of?",
        bridges.say(
            "The {Guard} will pick your lowest bar, so that is all you can be **sure** of. Call it {v}. "
            "The {watched} bar’s height is {average}.",
            v=v,
            watched=WATCHED,
            average=_average(board, FIRST),
        ),
        say("Which of these is always true?"),
        Stage(game, trial=BY_HAND, floor=board.value),
        Choose(
            {
                text(_compared(board, FIRST, Sign.AT_LEAST)): Reply(
                    too_high, look, Mistake.INEQUALITY_REVERSED
                ),
                text(_compared(board, FIRST, Sign.EQUALS)): Reply(not_equal, look),
                text(_compared(board, FIRST)): None,
            }
        ),
        hint=say("Look at the dashed line. Can a bar be above it? Can a bar be below it?"),
        then=say(
            "Every bar is at least as high as {v}. "
            "A rule like this is a **constraint**, and there is one for each column.",
            v=v,
        ),
    )


def _constraint(board: Board) -> Screen:
    v, chances, look = Symbol(board.value), _chances(board), bridges.line(COLUMN, SECOND)
    watched = bridges.name(COLUMN, SECOND)

    def wrong(given: Answer) -> Reply:
        if given in game.payoffs:
            words = "You read along a row. The {Guard} fixes the **column**, so read down {watched}."
            return Reply(bridges.say(words, watched=watched), look, Mistake.ALONG_ROWS)
        i = next(i for i, entry in enumerate(COLUMNS[SECOND]) if given[i] != entry)
        words = "You put {given} with {p}, the chance of {row}. What does {row} pay when he watches {column}?"
        words += " Keep the minus sign." * (COLUMNS[SECOND][i] < 0)
        return Reply(say(words, given=given[i], p=chances[i], **bridges.at(look[i])), (look[i],))

    gaps: list[Text | Blank] = [text(join(v, Sign.AT_MOST))] if board.value_first else []
    ending = () if board.value_first else (Sign.AT_LEAST, v)
    for p, entry in zip(chances, COLUMNS[SECOND], strict=True):
        after = join(p, *ending) if p == chances[-1] else join(p, Sign.PLUS)
        gaps += [Blank(f"Number times {p}", entry), text(after)]
    total = (
        "They add up to one, so {total}."
        if board.total is Sign.EQUALS
        else "They add up to one, but your exam writes {total}, to suit the method that solves it."
    )
    return Screen(
        "constraint",
        "Your turn",
        say("The {watched} column gave the constraint {x}.", watched=WATCHED, x=_compared(board, FIRST)),
        say("Write the constraint for the {watched} column.", watched=watched),
        Stage(game, marks=_chances_in_margin(board)),
        FillBlanks((tuple(gaps),), wrong),
        hint=say("Read down the column. Each entry goes with the chance beside its row."),
        then=say(
            "The chances need constraints too. None is negative, so {signs}. " + total,
            signs=maths("{} >= 0", separated(chances, Sign.COMMA)),
            total=join(separated(chances, Sign.PLUS), board.total, 1),
        ),
    )


def _objective(board: Board) -> Screen:
    v = Symbol(board.value)
    constraints = (Equation(_compared(board, j)) for j in range(len(COLUMNS)))
    his_aim = bridges.say(
        "That is what the {Guard} wants. {v} is the profit that **you** are sure of, "
        "so do you want it small?",
        v=v,
    )
    too_greedy = bridges.say(
        "Then you would always take {row}, hoping for the {entry}. "
        "But he would not watch {column}. He picks your lowest bar.",
        **bridges.at(HIGHEST),
    )
    return Screen(
        "objective",
        "What is the aim?",
        say("Here are the constraints from the three columns. Many mixes fit them, and you want the best."),
        say("What should you ask a computer to do?"),
        Stage(game, marks=_chances_in_margin(board), working=(equations(*constraints),)),
        Choose(
            {
                say("Minimise {v}", v=v): Reply(
                    his_aim, tuple(cell for cell in bridges.cells if bridges.entry(cell) < 0)
                ),
                say("Maximise {v}", v=v): None,
                say("Maximise the highest average"): Reply(too_greedy, (HIGHEST,), Mistake.BEST_CASES),
            }
        ),
        hint=say("With the sliders, you were trying to lift the lowest bar."),
        then=say(
            "{aim} is the **objective**. With the constraints, it makes a **linear programme**. "
            "The computer finds these chances, which lift every bar to {value}.",
            aim=say("“Maximise {goal}”", goal=board.goal(join(v))),
            value=decimal(solution.value),
        ),
        after=Stage(game, trial=Trial(game, solution.row_strategy), floor=board.value),
    )


def guided(board: Board) -> GuidedLesson:
    v = Symbol(board.value)
    points = (
        say("**Shift** the matrix so that {aim}.", aim=guided_shift.aim(board)),
        say("Give each row a probability. They add up to one, and none is negative."),
        say("Read down each column for a **constraint**: that average is at least {v}.", v=v),
        say("**Maximise** {v}, then take the shift off again.", v=v),
    )
    writing = (screen(board) for screen in (_column, _inequality, _constraint, _objective))
    return GuidedLesson(
        (SLIDERS, *writing, *guided_shift.screens(board)), Summary(points, Stage(game, DRAWING)), topic="lp"
    )
