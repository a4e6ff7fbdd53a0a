"""Guided lesson: raise the worst column by hand, turn each column into a constraint, and shift."""

from fractions import Fraction

from lessons.document.blocks import Equation, Margin, Marks, Text, equations, listed, say, text
from lessons.document.maths import Maths, Sign, combination, join, maths, numbered, separated
from lessons.guided.dials import mix_sliders, shift_slider
from lessons.guided.scenario import Scenario, decimal
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage, Trial
from lessons.guided.tasks import Blank, Choose, FillBlanks, Reply, TapCells
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from solver import solve
from solver.game import Cell, Player, transpose
from solver.methods.programme import programme

ROW, COLUMN = Player.ROW, Player.COLUMN
DRAWING = "three-bridges"
bridges = Scenario.of_example(DRAWING)
game = bridges.game
solution = solve(game)
COLUMNS = transpose(game.payoffs)
FIRST, SECOND = 0, 1  # The column that is explained, and the one that the learner writes.
P = numbered("p", range(len(game.rows)))
CHANCES = Marks(margins={ROW: Margin("Chance", dict(enumerate(map(join, P))))})
TOTAL = separated(P, Sign.PLUS)

TOLL = Fraction(2)
tolled = Scenario(game.shifted(-TOLL))
shifted = programme(tolled.game, solve(tolled.game), ROW)
LOWEST = min(tolled.cells, key=tolled.entry)
HIGHEST = max(bridges.cells, key=bridges.entry)
LOSSES = tuple(cell for cell in tolled.cells if tolled.entry(cell) < 0)


def _average(column: int) -> Maths:
    return combination(zip(COLUMNS[column], P, strict=True))


def _watched(column: int) -> dict[str, Text]:
    return {"watched": text(bridges.name(COLUMN, column))}


def _still_losing(trial: Trial) -> Reply:
    column = trial.worst_columns[0]
    best = max(bridges.line(COLUMN, column), key=bridges.entry)
    words = (
        "The {Guard} watches {column}, and you average {worst}. "
        "To lift that bar, use {row} more: it pays {entry} there."
    )
    return Reply(
        bridges.say(words, worst=decimal(trial.worst), **bridges.at(best)), bridges.line(COLUMN, column)
    )


sliders = mix_sliders(bridges, lambda trial: trial.worst > 0, _still_losing)
BY_HAND = Trial(game, sliders.answer)  # The best that the sliders can do.


def _outside_the_column(cell: Cell) -> Reply:
    words = (
        "That {entry} happens only when he watches {column}. "
        "He is watching {watched}, so stay in that **column**."
    )
    said = say(words, **bridges.at(cell), **_watched(FIRST))
    return Reply(said, bridges.line(COLUMN, FIRST), Mistake.ALONG_ROWS if cell[0] == FIRST else None)


def _row_forgotten(cell: Cell) -> Reply:
    return Reply(
        say("You might also cross by {row}. What would you get then?", **bridges.at(cell)),
        (cell,),
    )


def _constraint_with_gaps() -> tuple[Text | Blank, ...]:
    pieces: list[Text | Blank] = [say("$V <=$")]
    for p, entry in zip(P, COLUMNS[SECOND], strict=True):
        pieces += [Blank(f"Number times p{p.index}", entry), text(p if p == P[-1] else join(p, Sign.PLUS))]
    return tuple(pieces)


def _wrong_constraint(given: Answer) -> Reply:
    look = bridges.line(COLUMN, SECOND)
    if given in game.payoffs:
        words = "You read along a row. The {Guard} fixes the **column**, so read down {watched}."
        return Reply(bridges.say(words, **_watched(SECOND)), look, Mistake.ALONG_ROWS)
    i = next(i for i, entry in enumerate(COLUMNS[SECOND]) if given[i] != entry)
    words = (
        "You put {given} with {p}, the chance of {row}. What does {row} pay when he watches {column}? "
        "Keep its sign."
    )
    return Reply(say(words, given=given[i], p=P[i], **bridges.at(look[i])), (look[i],))


def _wrong_shift(trial: Trial) -> Reply:
    least = Scenario(trial.game).entry(LOWEST)
    if least < 0:
        words = (
            "This entry is still {least}. Until none is negative, you can’t be sure of $V$ without solving "
            "the game."
        )
    else:
        words = "That would work, but the lowest entry is now {least}. You can add less."
    return Reply(say(words, least=least), (LOWEST,), nearly=least > 0)


def _wrong_value(given: Answer) -> Reply:
    (value,), mistake = given, None
    if value == shifted.value:
        words, mistake = (
            "That is the value of the shifted game, in which every entry is {shift} too big.",
            Mistake.SHIFT_LEFT_ON,
        )
    elif value == shifted.value + shifted.shift:
        words = "You have added the {shift} a second time. It needs to come **off**."
    elif value == -shifted.unshifted_value:
        words = "Check the sign. Start from {shifted} and go down by {shift}."
    else:
        words = "Not {value}. Every entry here is {shift} too big, so $V$ is too."
    words += " The lit cell was {entry}, and is now {now}."
    said = say(
        words,
        value=decimal(value),
        shift=shifted.shift,
        shifted=decimal(shifted.value),
        now=shifted.shifted_least,
        entry=shifted.least,
    )
    return Reply(said, (LOWEST,), mistake)


CONSTRAINTS = tuple(Equation(maths("V <= {}", _average(j))) for j in range(len(COLUMNS)))
PROGRAMME = equations(*CONSTRAINTS)

GUIDED = GuidedLesson(
    screens=(
        Screen(
            "sliders",
            "Three bridges",
            bridges.say(
                "You are a {Smuggler}. You cross one bridge, and the {Guard} watches one. "
                "Each bar is your average profit when he watches that bridge."
            ),
            say("Mix your bridges to lift every bar above zero."),
            Stage(game, DRAWING),
            sliders,
            hint=say(
                "Use all three bridges. Then move a little at a time towards whatever lifts the lowest bar."
            ),
            then=say(
                "You make a profit whatever he does. But is that the best mix? "
                "With three rows there is no simple graph, so we need algebra."
            ),
        ),
        Screen(
            "column",
            "One bar, in algebra",
            bridges.say(
                "Call your three chances {chances}. Suppose that the {Guard} watches {watched}.",
                chances=listed(P),
                **_watched(FIRST),
            ),
            say("Tap every pay-off that you might get."),
            Stage(game, DRAWING, CHANCES),
            TapCells(bridges, bridges.line(COLUMN, FIRST), _outside_the_column, missed=_row_forgotten),
            hint=say("His choice is fixed, but you might take any of your three bridges."),
            then=say(
                "Multiply each by its chance, and add. The height of that bar is {average}. "
                "Each bar comes from reading **down a column**.",
                average=_average(FIRST),
            ),
        ),
        Screen(
            "inequality",
            "A floor under the bars",
            say("Let $V$ be the profit that you are **sure** of. It is a level that every bar must reach."),
            say("Which must be true of the {watched} bar?", **_watched(FIRST)),
            Stage(game, trial=BY_HAND, shows_floor=True),
            Choose(
                {
                    text(maths("V >= {}", _average(FIRST))): Reply(
                        say(
                            "That lets $V$ be higher than the bar. "
                            "He could watch {watched}, and you would get less than $V$.",
                            **_watched(FIRST),
                        ),
                        bridges.line(COLUMN, FIRST),
                        Mistake.INEQUALITY_REVERSED,
                    ),
                    text(maths("V = {}", _average(FIRST))): Reply(
                        say(
                            "A bar may be taller than $V$. With this mix, the {watched} bar is {height}, "
                            "but you are sure of only {worst}.",
                            height=decimal(BY_HAND.averages[FIRST]),
                            worst=decimal(BY_HAND.worst),
                            **_watched(FIRST),
                        ),
                        bridges.line(COLUMN, FIRST),
                    ),
                    text(CONSTRAINTS[FIRST].maths): None,
                }
            ),
            hint=say("Can you be sure of more than this bar gives you?"),
            then=say(
                "$V$ can be no higher than any bar. "
                "A rule like this is a **constraint**, and there is one for each column."
            ),
        ),
        Screen(
            "constraint",
            "Your turn",
            say(
                "The {watched} column gave the constraint {constraint}.",
                constraint=CONSTRAINTS[FIRST].maths,
                **_watched(FIRST),
            ),
            say("Write the constraint for the {watched} column.", **_watched(SECOND)),
            Stage(game, marks=CHANCES),
            FillBlanks((_constraint_with_gaps(),), _wrong_constraint),
            hint=say("Read down the column. Each entry goes with the chance beside its row."),
            then=say(
                "Do the same for the last column. Chances can’t be negative or add up to more than one, so "
                "we also write {signs} and {total}.",
                signs=maths("{} >= 0", separated(P, Sign.COMMA)),
                total=maths("{} <= 1", TOTAL),
            ),
        ),
        Screen(
            "objective",
            "What is the aim?",
            say(
                "Here are the constraints from the three columns. "
                "Many mixes satisfy them, and you want the best."
            ),
            say("What should you ask a computer to do?"),
            Stage(game, working=(PROGRAMME,)),
            Choose(
                {
                    say("Minimise $V$"): Reply(
                        bridges.say(
                            "That is what the {Guard} wants: he likes these losses. "
                            "But $V$ is the profit that **you** are sure of."
                        ),
                        tuple(cell for cell in bridges.cells if bridges.entry(cell) < 0),
                    ),
                    say("Maximise $V$"): None,
                    say("Maximise the tallest bar"): Reply(
                        bridges.say(
                            "Then you would always take {row}, hoping for the {entry}. "
                            "He would not watch {column}: he picks your lowest bar.",
                            **bridges.at(HIGHEST),
                        ),
                        (HIGHEST,),
                        Mistake.BEST_CASES,
                    ),
                }
            ),
            hint=say("With the sliders, you were trying to lift the lowest bar."),
            then=say(
                "This **objective** and the constraints make a **linear programme**. "
                "Its solution is {mix}, and $V = {value}$. The sliders could reach only {reached}.",
                mix=listed(solution.row_strategy),
                value=decimal(solution.value),
                reached=decimal(BY_HAND.worst),
            ),
        ),
        Screen(
            "negative",
            "A toll on every bridge",
            say(
                "Each crossing now costs {toll}, so even your best mix loses. "
                "But the **simplex method**, which solves these programmes, only allows $V >= 0$.",
                toll=TOLL,
            ),
            say("What will go wrong?"),
            Stage(tolled.game, trial=Trial(tolled.game, shifted.mix)),
            Choose(
                {
                    say("It can’t reach the true value"): None,
                    say("Nothing"): Reply(
                        say(
                            "$V$ can be no higher than the bars, and they are at {value}. "
                            "Is there a $V >= 0$ that fits?",
                            value=decimal(shifted.unshifted_value),
                        ),
                        LOSSES,
                        Mistake.NO_SHIFT,
                    ),
                    say("The chances will be negative"): Reply(
                        say(
                            "The toll is the same in every cell, so your best mix has not changed. "
                            "It is the bars that are below zero."
                        ),
                        LOSSES,
                    ),
                }
            ),
            hint=say("Where are the bars? Where is $V$ allowed to be?"),
            then=say(
                "The true value is {value}, where the method never looks. "
                "Whenever a matrix has **negative entries**, this could happen.",
                value=decimal(shifted.unshifted_value),
            ),
        ),
        Screen(
            "shift",
            "Lift the whole game",
            say("The cure is to add the same amount to every entry. Watch what that does to the bars."),
            say("Add just enough to leave no negative entry."),
            Stage(tolled.game),
            shift_slider(
                Trial(tolled.game, shifted.mix), int(shifted.shift) + 2, shifted.shift, _wrong_shift
            ),
            hint=say("Watch the most negative entry. Stop when it reaches zero."),
            then=say(
                "This is the **shift**. Every bar rose by {shift}, so the best mix is the same as before. "
                "Now $V$ can’t be negative, and the method works.",
                shift=shifted.shift,
            ),
        ),
        Screen(
            "take-off",
            "Back to the real game",
            say(
                "You added {shift} to every entry. "
                "For this shifted game, the simplex method gives $V = {value}$.",
                shift=shifted.shift,
                value=decimal(shifted.value),
            ),
            say("What is the value of the game with the toll?"),
            Stage(shifted.shifted),
            FillBlanks(((say("Value"), Blank("Value", shifted.unshifted_value)),), _wrong_value),
            hint=say("Undo what you did to every entry."),
            then=say(
                "{sum}. Always **take the shift off** the value at the end. The chances need no change.",
                sum=maths(
                    "{} - {} = {}", decimal(shifted.value), shifted.shift, decimal(shifted.unshifted_value)
                ),
            ),
            after=Stage(tolled.game),
        ),
    ),
    summary=Summary(
        (
            say("**Shift** the matrix so that no entry is negative."),
            say("Give each row a probability. They can’t be negative or add up to more than one."),
            say("Read down each column for a **constraint**: $V$ is at most that average."),
            say("**Maximise** $V$, then take the shift off again."),
        ),
        Stage(game, DRAWING),
    ),
    topic="lp",
)
