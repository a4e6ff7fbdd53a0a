"""The last screens of the guided lesson: why the entries are shifted, and taking the shift off again."""

from fractions import Fraction

from lessons.boards import Board
from lessons.document.blocks import Margin, Marks, say, text
from lessons.document.maths import Symbol, join, maths
from lessons.guided.dials import shift_slider
from lessons.guided.scenario import Scenario, decimal
from lessons.guided.screen import Screen
from lessons.guided.stage import Stage, Trial
from lessons.guided.tasks import Blank, Choose, FillBlanks, Reply
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from solver import Game, solve
from solver.game import Player

ROW, COLUMN = Player.ROW, Player.COLUMN
game = Scenario.of_example("three-bridges").game

TOLL = Fraction(2)
tolled = Scenario(game.shifted(-TOLL))
with_toll = solve(tolled.game)
BEST_WITH_TOLL = Trial(tolled.game, with_toll.row_strategy)
LOWEST = min(tolled.cells, key=tolled.entry)
LOSSES = tuple(cell for cell in tolled.cells if tolled.entry(cell) < 0)

# New numbers for the last screen, in which the first column is not the lowest.
winter = Game([[-1, 2, -4], [-3, -2, -2], [1, -4, 2]], game.rows, game.columns, game.players)


def aim(board: Board) -> str:
    """What the board's shift is to achieve."""
    return "every entry is positive" if board.positive else "no entry is negative"


def _negative(board: Board) -> Screen:
    v, value = Symbol(board.value), decimal(with_toll.value)
    no_higher = say(
        "{v} can be no higher than the bars, and they are at {value}. So {v} must be negative.",
        v=v,
        value=value,
    )
    same_mix = say("The toll does not change your best mix. It is the bars that are below zero.")
    return Screen(
        "negative",
        "A toll on every bridge",
        say(
            "Each crossing now costs {toll}, so even your best mix loses. "
            "The computer uses the **simplex method**, which never lets {v} go below zero.",
            toll=TOLL,
            v=v,
        ),
        say("What will go wrong?"),
        Stage(tolled.game, trial=BEST_WITH_TOLL, floor=board.value),
        Choose(
            {
                say("It can’t find the true value"): None,
                say("Nothing"): Reply(no_higher, LOSSES, Mistake.NO_SHIFT),
                say("The chances will be negative"): Reply(same_mix, LOSSES),
            }
        ),
        hint=say("Where are the bars? Where is {v} allowed to be?", v=v),
        then=say(
            "The true value is {value}, and the method can’t give that. "
            "Any matrix with **negative entries** might have this problem.",
            value=value,
        ),
    )


def _shift(board: Board) -> Screen:
    shift = board.programme(tolled.game, with_toll, ROW).shift

    def wrong(trial: Trial) -> Reply:
        least = Scenario(trial.game).entry(LOWEST)
        if least < 0:
            words = "This entry is still {least}. While any entry is negative, {v} might be negative too."
        elif not least:
            words = "None is negative now, but this entry is {least}, and that is not positive."
        else:
            words = "That would work, but the lowest entry is now {least}. You can add less."
        return Reply(say(words, least=least, v=Symbol(board.value)), (LOWEST,), nearly=least >= 0)

    return Screen(
        "shift",
        "Lift the whole game",
        say("The cure is to add the same amount to every entry. Watch what that does to the bars."),
        say("Add just enough that {aim}.", aim=aim(board)),
        Stage(tolled.game),
        shift_slider(BEST_WITH_TOLL, int(shift) + 2, shift, wrong),
        hint=say("Watch the lowest entry. Stop as soon as {aim}.", aim=aim(board)),
        then=say(
            "The amount that you added is the **shift**. Every bar rose by {shift}, so the best mix is the "
            "same as before. The true value is the height of the bars, **minus** {shift}.",
            shift=shift,
        ),
    )


def _take_off(board: Board) -> Screen:
    v, lp = Symbol(board.value), board.programme(winter, solve(winter), ROW)
    shifted = Scenario(lp.shifted)
    solved = Trial(shifted.game, lp.mix)

    def wrong(given: Answer) -> Reply:
        *averages, lowest, value = given
        for j, average in enumerate(averages):
            if average != solved.averages[j]:
                words = (
                    "{name} does not average {given}. "
                    "Multiply each entry in its column by the chance beside it, and add."
                )
                said = say(words, name=shifted.name(COLUMN, j), given=decimal(average))
                return Reply(said, shifted.line(COLUMN, j))
        mistake = None
        if lowest != solved.worst:
            words = "Your averages are right, but {v} is not {lowest}. The {Guard} picks the **lowest** one."
        elif value == solved.worst:
            words = "Your {v} is right, but it is for the shifted game. Every entry here is {shift} too big."
            mistake = Mistake.SHIFT_LEFT_ON
        elif value == solved.worst + lp.shift:
            words = "You have added the {shift} a second time. It needs to come **off**."
        else:
            words = "Your {v} is right, but the value is not {value}. Start at {lowest} and go down {shift}."
        said = shifted.say(words, v=v, lowest=decimal(lowest), value=decimal(value), shift=lp.shift)
        return Reply(said, shifted.line(COLUMN, solved.worst_columns[0]), mistake)

    averages = (
        piece
        for j, name in enumerate(game.columns)
        for piece in (text(shifted.name(COLUMN, j)), Blank(f"Average for {name}", solved.averages[j]))
    )
    lines = (
        tuple(averages),
        (say("${v} =$", v=v), Blank(board.value, solved.worst)),
        (say("True value"), Blank("True value", lp.unshifted_value)),
    )
    chances = Margin("Chance", dict(enumerate(join(decimal(p)) for p in solved.mix)))
    in_exams = "Your exam does it in the objective: “Maximise {goal}”."
    return Screen(
        "take-off",
        "Take the shift off",
        say(
            "Here is a new game, with {shift} already added to every entry. "
            "The computer has found your best chances.",
            shift=lp.shift,
        ),
        say("Find each column’s average, then {v}, then the true value.", v=v),
        Stage(shifted.game, marks=Marks(margins={ROW: chances})),
        FillBlanks(lines, wrong),
        hint=say(
            "Multiply down each column by the chances, and add. {v} is the lowest. Then undo the shift.", v=v
        ),
        then=say(
            "{v} is the lowest average, and {sum}. Always **take the shift off** the value. "
            + (in_exams if board.objective_less_shift else "The chances need no change."),
            v=v,
            sum=maths("{} - {} = {}", solved.worst, lp.shift, lp.unshifted_value),
            goal=board.goal(maths("{} - {}", v, lp.shift)),
        ),
    )


def screens(board: Board) -> tuple[Screen, ...]:
    return _negative(board), _shift(board), _take_off(board)
