"""Guided lesson: take turns to switch until nobody wants to, then meet a chase that never ends."""

from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Role, say
from lessons.document.maths import maths
from lessons.guided.marks import marking, safety_marks
from lessons.guided.rounds import TakeTurns
from lessons.guided.scenario import Scenario
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage
from lessons.guided.tasks import Blank, Choose, FillBlanks, Reply, TapCells
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from solver.game import Cell, Game, Player
from solver.methods.play_safe import play_safe

ROW, COLUMN = Player.ROW, Player.COLUMN
DRAWING = "prime-time"
tv = Scenario.of_example(DRAWING)
game = tv.game
(SADDLE,) = play_safe(game).saddle_points
NORTHS_BEST = max(tv.cells, key=tv.entry)
CROSS = (*tv.line(ROW, SADDLE[0]), *tv.line(COLUMN, SADDLE[1]))
OFF_THE_CROSS = tuple(cell for cell in tv.cells if cell not in CROSS)

# The same channels after the quiz gets a new host, which changes the one entry.
NEW_ENTRY = Fraction(7)
new_host = Scenario(
    Game(
        [
            [NEW_ENTRY if (i, j) == SADDLE else a for j, a in enumerate(row)]
            for i, row in enumerate(game.payoffs)
        ],
        game.rows,
        game.columns,
        game.players,
    )
)
unstable = play_safe(new_host.game)

market = Scenario.of_example("market-stalls")
stalls = play_safe(market.game)


def _levels(scenario: Scenario) -> FillBlanks:
    """Ask for the maximin and the minimax."""
    safe = play_safe(scenario.game)

    def wrong(given: Answer) -> Reply:
        player, name = (ROW, "maximin") if given[0] != safe.row.level else (COLUMN, "minimax")
        side, number = safe.of(player), given[player is COLUMN]
        cells = tuple(player.cell(k, replies[0]) for k, replies in enumerate(side.worst_at))
        lines = "row minima" if player is ROW else "column maxima"
        words = (
            "{number} is one of the {lines}" if number in side.worst else "{number} is not one of the {lines}"
        )
        words += ", which are lit up. The {name} is the **{end}** of them."
        end = "largest" if player is ROW else "smallest"
        return Reply(say(words, number=number, lines=lines, name=name, end=end), cells)

    levels = {"Maximin": safe.row.level, "Minimax": safe.column.level}
    return FillBlanks(tuple((say(name), Blank(name, level)) for name, level in levels.items()), wrong)


def _not_a_saddle(cell: Cell) -> Reply:
    i, j = cell
    if j not in stalls.row.worst_at[i]:
        better, player, why = (i, stalls.row.worst_at[i][0]), COLUMN, "smallest in its row"
    else:
        better, player, why = (stalls.column.worst_at[j][0], j), ROW, "largest in its column"
    words = "The {entry} at {row} and {column} is not the {why}. {who} would switch to the {better}."
    said = say(words, why=why, who=market.who(player), better=market.entry(better), **market.at(cell))
    return Reply(said, (better,))


def _saddle_missed(cell: Cell) -> Reply:
    words = "There is more to find. Look along {row} again. A tie still counts."
    return Reply(say(words, **market.at(cell)), market.line(ROW, cell[0]), Mistake.TIE_MISSED)


GUIDED = GuidedLesson(
    screens=(
        Screen(
            "switch",
            "Saturday night",
            tv.say(
                "Two TV channels each pick a show. The matrix shows the viewers that {North} wins from "
                "{South}, in thousands. They take turns to change their minds."
            ),
            say("Make the best move for each channel in turn."),
            Stage(game, DRAWING),
            TakeTurns(tv, NORTHS_BEST),
            hint=tv.say("{North} wants the largest number that it can reach. {South} wants the smallest."),
            then=tv.say(
                "The switching stops at {row} and {column}. "
                "Neither channel can do better by changing alone. A cell like this is a **saddle point**.",
                **tv.at(SADDLE),
            ),
            after=Stage(game, DRAWING, marking(Role.SADDLE, (SADDLE,))),
        ),
        Screen(
            "why",
            "Why does it stop there?",
            tv.say(
                "From the {entry}, {South} can move along the row, and {North} up or down the column.",
                **tv.at(SADDLE),
            ),
            tv.say("What is special about the {entry}?", **tv.at(SADDLE)),
            Stage(game, played=SADDLE, faded=OFF_THE_CROSS),
            Choose(
                {
                    say("Largest in its row, smallest in its column"): Reply(
                        say(
                            "Look along its row. The {larger} is larger than the {entry}.",
                            larger=max(game.payoffs[SADDLE[0]]),
                            **tv.at(SADDLE),
                        ),
                        tv.line(ROW, SADDLE[0]),
                        Mistake.BEST_CASES,
                    ),
                    say("Smallest in its row, largest in its column"): None,
                    say("It is in the middle of the matrix"): Reply(
                        say(
                            "That is just luck: a saddle point can be anywhere. "
                            "Compare the {entry} with the numbers that each channel could move to.",
                            **tv.at(SADDLE),
                        ),
                        tuple(cell for cell in CROSS if cell != SADDLE),
                    ),
                }
            ),
            hint=say("Compare it with the rest of its row. Then compare it with the rest of its column."),
            then=tv.say(
                "It is the **smallest in its row**, so {South} stays. It is the **largest in its column**, "
                "so {North} stays. The seat of a horse’s saddle is like that too."
            ),
            after=Stage(game, "saddle", marking(Role.SADDLE, (SADDLE,)), faded=OFF_THE_CROSS),
        ),
        Screen(
            "test",
            "A quicker way",
            say(
                "You need not chase round the matrix. "
                "The maximin is the largest row minimum, and the minimax is the smallest column maximum."
            ),
            say("Find them both."),
            Stage(game, marks=safety_marks(game, ROW, COLUMN)),
            _levels(tv),
            hint=say("Take the largest number on the right, and the smallest number along the bottom."),
            then=say(
                "They are equal. When **maximin = minimax** the game is **stable**, and the play-safe "
                "choices meet at a saddle point. Its pay-off, {entry}, is the **value** of the game.",
                **tv.at(SADDLE),
            ),
            after=Stage(game, marks=safety_marks(game, ROW, COLUMN, chosen=True), played=SADDLE),
        ),
        Screen(
            "find-all",
            "Hunt for saddle points",
            market.say(
                "{Jo} and {Sam} each choose where to put a market stall. "
                "A game can have more than one saddle point."
            ),
            say("Tap every saddle point."),
            Stage(market.game),
            TapCells(market, stalls.saddle_points, _not_a_saddle, missed=_saddle_missed),
            hint=say("Find the smallest numbers in each row. Is each one also the largest in its column?"),
            then=say(
                "There are {count}, and each pays {value}. "
                "However many saddle points a game has, they all have the **same value**.",
                count=len(stalls.saddle_points),
                value=stalls.row.level,
            ),
            after=Stage(market.game, marks=marking(Role.SADDLE, stalls.saddle_points)),
        ),
        Screen(
            "chase",
            "A new host",
            new_host.say(
                "{North}’s {row} gets a famous host. Against the {column} it now wins {entry}, not {old}. "
                "Nothing else has changed.",
                old=tv.entry(SADDLE),
                **new_host.at(SADDLE),
            ),
            say("Take turns again. Where does it stop?"),
            Stage(new_host.game, DRAWING),
            TakeTurns(new_host, SADDLE),
            hint=tv.say("{North} wants the largest number that it can reach. {South} wants the smallest."),
            then=say(
                "You are back where you began, so the chase goes on for ever. "
                "In every cell someone wants to switch. This game has **no saddle point**."
            ),
        ),
        Screen(
            "unstable",
            "Prove it",
            say("Going round in circles is not a proof. In an exam, compare the maximin with the minimax."),
            say("Find the row minima and column maxima, then fill these in."),
            Stage(new_host.game),
            _levels(new_host),
            hint=say("The maximin is the largest row minimum. The minimax is the smallest column maximum."),
            then=say(
                "Write: “{compared}, so the game is **not stable**.” In a game like this, it pays to keep "
                "your opponent guessing.",
                compared=maths("{} != {}", unstable.row.level, unstable.column.level),
            ),
            after=Stage(new_host.game, marks=safety_marks(new_host.game, ROW, COLUMN, chosen=True)),
        ),
    ),
    summary=Summary(
        (
            say("At a **saddle point**, neither player gains by changing alone."),
            say("It is the smallest in its row and the largest in its column."),
            say("If maximin = minimax, the game is **stable** and that number is its **value**."),
            say("If they differ, there is no saddle point."),
        ),
        Stage(
            game, marks=replace(safety_marks(game, ROW, COLUMN, chosen=True), cells={SADDLE: (Role.SADDLE,)})
        ),
    ),
    topic="saddle-point",
)
