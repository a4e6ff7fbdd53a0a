"""The last screens of the guided lesson: why the entries are shifted, and taking the shift off again."""

from fractions import Fraction

from lessons.document.blocks import Margin, Marks, say
from lessons.document.maths import join, maths
from lessons.guided.dials import shift_slider
from lessons.guided.scenario import Scenario, decimal
from lessons.guided.screen import Screen
from lessons.guided.stage import Stage, Trial
from lessons.guided.tasks import Blank, Choose, FillBlanks, Reply
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from solver import Game, solve
from solver.game import Player
from solver.methods.programme import programme

ROW, COLUMN = Player.ROW, Player.COLUMN
game = Scenario.of_example("three-bridges").game

TOLL = Fraction(2)
tolled = Scenario(game.shifted(-TOLL))
for_toll = programme(tolled.game, solve(tolled.game), ROW)
BEST_WITH_TOLL = Trial(tolled.game, for_toll.mix)
LOWEST = min(tolled.cells, key=tolled.entry)
LOSSES = tuple(cell for cell in tolled.cells if tolled.entry(cell) < 0)

# New numbers for the last screen, in which the first column is not the lowest.
winter = Game([[-1, 2, -4], [-3, -2, -2], [1, -4, 2]], game.rows, game.columns, game.players)
for_winter = programme(winter, solve(winter), ROW)
shifted = Scenario(for_winter.shifted)
solved = Trial(shifted.game, for_winter.mix)


def _wrong_shift(trial: Trial) -> Reply:
    least = Scenario(trial.game).entry(LOWEST)
    if least < 0:
        words = "This entry is still {least}. While any entry is negative, $V$ might be negative too."
    else:
        words = "That would work, but the lowest entry is now {least}. You can add less."
    return Reply(say(words, least=least), (LOWEST,), nearly=least > 0)


def _wrong_value(given: Answer) -> Reply:
    *averages, lowest, value = given
    for j, average in enumerate(averages):
        if average != solved.averages[j]:
            words = (
                "{name} does not average {given}. "
                "Multiply each entry in its column by the chance beside it, and add."
            )
            return Reply(
                say(words, name=shifted.name(COLUMN, j), given=decimal(average)), shifted.line(COLUMN, j)
            )
    mistake = None
    if lowest != solved.worst:
        words = "Your averages are right, but $V$ is not {lowest}. The {Guard} picks the **lowest** of them."
    elif value == solved.worst:
        words = "Your $V$ is right, but it is for the shifted game. Every entry here is {shift} too big."
        mistake = Mistake.SHIFT_LEFT_ON
    elif value == solved.worst + for_winter.shift:
        words = "You have added the {shift} a second time. It needs to come **off**."
    else:
        words = "Your $V$ is right, but the value is not {value}. Start from {lowest} and go down by {shift}."
    said = shifted.say(words, lowest=decimal(lowest), value=decimal(value), shift=for_winter.shift)
    return Reply(said, shifted.line(COLUMN, solved.worst_columns[0]), mistake)


SCREENS = (
    Screen(
        "negative",
        "A toll on every bridge",
        say(
            "Each crossing now costs {toll}, so even your best mix loses. "
            "A computer solves these by the **simplex method**, which can’t give a negative $V$.",
            toll=TOLL,
        ),
        say("What will go wrong?"),
        Stage(tolled.game, trial=BEST_WITH_TOLL),
        Choose(
            {
                say("It can’t reach the true value"): None,
                say("Nothing"): Reply(
                    say(
                        "$V$ can be no higher than the bars, and they are at {value}. "
                        "So $V$ must be negative.",
                        value=decimal(BEST_WITH_TOLL.worst),
                    ),
                    LOSSES,
                    Mistake.NO_SHIFT,
                ),
                say("The chances will be negative"): Reply(
                    say("The toll does not change your best mix. It is the bars that are below zero."), LOSSES
                ),
            }
        ),
        hint=say("Where are the bars? Where is $V$ allowed to be?"),
        then=say(
            "The true value is {value}, and the method can’t give that. "
            "This could happen in any matrix with **negative entries**.",
            value=decimal(BEST_WITH_TOLL.worst),
        ),
    ),
    Screen(
        "shift",
        "Lift the whole game",
        say("The cure is to add the same amount to every entry. Watch what that does to the bars."),
        say("Add just enough to leave no negative entry."),
        Stage(tolled.game),
        shift_slider(BEST_WITH_TOLL, int(for_toll.shift) + 2, for_toll.shift, _wrong_shift),
        hint=say("Watch the most negative entry. Stop when it reaches zero."),
        then=say(
            "This is the **shift**. Every bar rose by {shift}, so the best mix is the same as before. "
            "The true value is now the height of the bars, **minus** {shift}.",
            shift=for_toll.shift,
        ),
    ),
    Screen(
        "take-off",
        "Take the shift off",
        say(
            "Here is a new game, after a shift of {shift}. A computer has found the best chances.",
            shift=for_winter.shift,
        ),
        say("Find each column’s average, then $V$, then the true value."),
        Stage(
            shifted.game,
            marks=Marks(
                margins={ROW: Margin("Chance", dict(enumerate(join(decimal(p)) for p in solved.mix)))}
            ),
        ),
        FillBlanks(
            (
                (
                    say("Averages"),
                    *map(Blank, (f"Average for {name}" for name in game.columns), solved.averages),
                ),
                (
                    say("$V =$"),
                    Blank("V", solved.worst),
                    say("True value"),
                    Blank("True value", for_winter.unshifted_value),
                ),
            ),
            _wrong_value,
        ),
        hint=say(
            "Multiply down each column by the chances, and add. $V$ is the lowest. Then undo the shift."
        ),
        then=say(
            "$V$ is the lowest average, and {sum}. Always **take the shift off** the value at the end. "
            "The chances need no change.",
            sum=maths("{} - {} = {}", solved.worst, for_winter.shift, for_winter.unshifted_value),
        ),
    ),
)
