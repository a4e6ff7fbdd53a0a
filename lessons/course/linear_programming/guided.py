"""Guided lesson: raise the worst column by hand, turn each column into a constraint, and shift."""

from lessons.document.blocks import Equation, Margin, Marks, Text, equations, listed, say, text
from lessons.document.maths import Maths, Sign, combination, join, maths, numbered, separated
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
P = numbered("p", range(len(game.rows)))
CHANCES = Marks(margins={ROW: Margin("Chance", dict(enumerate(map(join, P))))})
TOTAL = separated(P, Sign.PLUS)

HIGHEST = max(bridges.cells, key=bridges.entry)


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


CONSTRAINTS = tuple(Equation(maths("V <= {}", _average(j))) for j in range(len(COLUMNS)))

GUIDED = GuidedLesson(
    screens=(
        Screen(
            "sliders",
            "Three bridges",
            bridges.say(
                "You are a {Smuggler}. The sliders set your chance of taking each bridge. "
                "Each bar is your average profit if the {Guard} watches that one."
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
                "The chances need rules too. None is negative, so {signs}. "
                "They add up to one, but you may write {total}, because the best mix uses it all.",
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
            Stage(game, working=(equations(*CONSTRAINTS),)),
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
                "The thing that we aim for is the **objective**. With the constraints, it makes a "
                "**linear programme**. These chances solve it, and lift every bar to $V = {value}$.",
                value=decimal(solution.value),
            ),
            after=Stage(game, trial=Trial(game, solution.row_strategy), shows_floor=True),
        ),
        *guided_shift.SCREENS,
    ),
    summary=Summary(
        (
            say("**Shift** the matrix so that no entry is negative."),
            say("Give each row a probability. They add up to one, and none is negative."),
            say("Read down each column for a **constraint**: $V$ is at most that average."),
            say("**Maximise** $V$, then take the shift off again. Some exams write $v$ or $m$ for $V$."),
        ),
        Stage(game, DRAWING),
    ),
    topic="lp",
)
