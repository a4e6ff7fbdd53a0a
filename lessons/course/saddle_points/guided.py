"""Guided lesson: take turns to switch until nobody wants to, then meet a chase that never ends."""

from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Marks, Role, say
from lessons.document.maths import maths
from lessons.guided.rounds import TakeTurns
from lessons.guided.scenario import Scenario
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage
from lessons.guided.tasks import Blank, Choose, FillBlanks, Reply, TapCells
from lessons.guided.worst_cases import FillMargins, levels_task, safety_marks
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
DRAW = min(tv.cells, key=lambda cell: abs(tv.entry(cell)))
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

_stalls = Scenario.of_example("market-stalls").game
market = Scenario(Game(_stalls.payoffs, _stalls.rows, ("East", "Centre", "West"), _stalls.players))
stalls = play_safe(market.game)


def _starred(*cells: Cell) -> Marks:
    return Marks(dict.fromkeys(cells, (Role.SADDLE,)))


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
    words = "There are more. Look along {row} again. A tie still counts."
    return Reply(say(words, **market.at(cell)), market.line(ROW, cell[0]), Mistake.TIE_MISSED)


def _wrong_gain(given: Answer) -> Reply:
    value, mistake = stalls.row.level, None
    if given[0] != value:
        words = "You wrote {hers} for {Jo}. They will be at a starred cell, so what does she win there?"
    else:
        words = "You wrote {his} for {Sam}, but {Jo} wins her {hers} from him. So he **loses** that much."
        mistake = Mistake.WRONG_PLAYERS_VALUE if given[1] == value else None
    return Reply(market.say(words, hers=given[0], his=given[1]), stalls.saddle_points, mistake)


GUIDED = GuidedLesson(
    screens=(
        Screen(
            "switch",
            "Saturday night",
            tv.say(
                "Two TV channels each pick a show, then take turns to change their minds. "
                "The matrix shows the viewers that {North} wins from {South}, in thousands."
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
            after=Stage(game, DRAWING, _starred(SADDLE)),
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
                    say("It is the closest to a draw"): Reply(
                        tv.say("The {entry} is closer, but {North} would not stay there.", **tv.at(DRAW)),
                        (DRAW,),
                    ),
                }
            ),
            hint=say("Compare it with the rest of its row. Then compare it with the rest of its column."),
            then=tv.say(
                "It is the **smallest in its row**, so {South} stays. It is the **largest in its column**, "
                "so {North} stays. The seat of a horse’s saddle is like that too."
            ),
            after=Stage(game, "saddle", _starred(SADDLE), faded=OFF_THE_CROSS),
        ),
        Screen(
            "test",
            "A quicker way",
            say(
                "You don’t have to chase round the matrix. "
                "The maximin is the largest row minimum, and the minimax is the smallest column maximum."
            ),
            say("Find them both."),
            Stage(game, marks=safety_marks(game, ROW, COLUMN)),
            levels_task(game),
            hint=say("Take the largest number on the right, and the smallest number along the bottom."),
            then=say(
                "They are equal. When **maximin = minimax** the game is **stable**, and the play-safe "
                "choices meet at a saddle point."
            ),
            after=Stage(game, marks=safety_marks(game, ROW, COLUMN, chosen=True), played=SADDLE),
        ),
        Screen(
            "find-all",
            "Hunt for saddle points",
            market.say(
                "{Jo} and {Sam} each pick a spot for a market stall. The matrix shows the customers that "
                "she wins from him. A game can have more than one saddle point."
            ),
            say("Tap every saddle point."),
            Stage(market.game),
            TapCells(market, stalls.saddle_points, _not_a_saddle, missed=_saddle_missed),
            hint=say("Find the smallest numbers in each row. Is each one also the largest in its column?"),
            then=say(
                "There are {count}. However many saddle points a game has, they all have the "
                "**same pay-off**.",
                count=len(stalls.saddle_points),
            ),
            after=Stage(market.game, marks=_starred(*stalls.saddle_points)),
        ),
        Screen(
            "value",
            "What is the game worth?",
            market.say("If {Jo} and {Sam} both play well, they end up at a saddle point."),
            say("What does each of them gain? A loss is negative."),
            Stage(market.game, marks=_starred(*stalls.saddle_points)),
            FillBlanks(
                tuple(
                    (
                        market.say("{who}", who=market.who(each)),
                        Blank(market.game.name(each), each.sign * stalls.row.level),
                    )
                    for each in Player
                ),
                _wrong_gain,
            ),
            hint=market.say("Read a starred cell for {Jo}. Whatever she wins, {Sam} loses."),
            then=market.say(
                "The pay-off when both play well is the **value** of the game. "
                "Its value is {hers} to {Jo}, and so {his} to {Sam}.",
                hers=stalls.row.level,
                his=-stalls.row.level,
            ),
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
            "margins",
            "Show your working",
            say("Going round in circles is not a proof. In an exam, start with each player’s worst cases."),
            say("Fill in the row minima and column maxima."),
            Stage(new_host.game),
            FillMargins(new_host),
            hint=say("Write the smallest number beside each row, and the largest under each column."),
            then=say(
                "Always write these **in the margins**. They earn a mark, and the rest follows from them."
            ),
            after=Stage(new_host.game, marks=safety_marks(new_host.game, ROW, COLUMN)),
        ),
        Screen(
            "unstable",
            "Is it stable?",
            say("A game is stable only if its maximin and its minimax are equal."),
            say("Find them both."),
            Stage(new_host.game, marks=safety_marks(new_host.game, ROW, COLUMN)),
            levels_task(new_host.game),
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
