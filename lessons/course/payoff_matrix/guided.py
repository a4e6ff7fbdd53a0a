"""Guided lesson: play a game, write it as a matrix, then see it from the other side."""

from fractions import Fraction

from lessons.document.blocks import Text, say
from lessons.guided.rounds import Rounds
from lessons.guided.scenario import Scenario
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage
from lessons.guided.tasks import Choose, FillCells, Reply, TapCells
from lessons.practice.mistakes import Mistake
from solver.game import Cell, Game, Player

DRAWING = "ice-cream-vans"
vans = Scenario.of_example(DRAWING)
game = vans.game
bens_side = Scenario(game.seen_by(Player.COLUMN))
BENS_BEST = min(vans.cells, key=vans.entry)
ASHAS_BEST = max(vans.cells, key=vans.entry)
PARK = vans.line(Player.ROW, game.rows.index("Park"))
A_WIN = max(vans.line(Player.ROW, game.rows.index("Beach")), key=vans.entry)

FINGERS = (1, 2)
fingers = Scenario(
    Game(
        [[(a + b) * (-1) ** (a + b) for b in FINGERS] for a in FINGERS],
        ("One", "Two"),
        ("One", "Two"),
        game.players,
    )
)


def _days_result(cell: Cell) -> Text:
    entry = vans.entry(cell)
    result = "You win {customers} from him." if entry > 0 else "You lose {customers} to him."
    customers = say("{size} " + ("customer" if abs(entry) == 1 else "customers"), size=abs(entry))
    words = "{Ben} parked at the {column}. " + (result if entry else "It is a draw.")
    return vans.say(words, customers=customers, **vans.at(cell))


def _diary(cell: Cell) -> Text:
    return vans.say("With {Ben} at the {column}, {outcome}.", outcome=vans.outcome(cell), **vans.at(cell))


def _wrong_in_diary(cell: Cell, given: dict[Cell, Fraction]) -> Reply:
    entry = vans.entry(cell)
    if entry < 0:
        advice = "That is a loss for {Asha}, so it needs a **minus sign**."
    elif entry > 0:
        advice = "That is a gain for {Asha}, so write it as a positive number."
    else:
        advice = "So how much does {Asha} gain?"
    mistake = Mistake.NOT_NEGATED if given[cell] == -entry else None
    wrote = say("You wrote {given}.", given=given[cell])
    return Reply(wrote + _diary(cell) + vans.say(advice), (cell,), mistake)


def _not_bens_best(cell: Cell) -> Reply:
    if vans.entry(cell) < 0:
        words = "In that cell, {outcome}, which is good for him. Can you find a cell where he wins more?"
    else:
        words = (
            "In that cell, {outcome}. {Ben} wins only when {Asha} loses, so he wants a **negative** number."
        )
    return Reply(vans.say(words, outcome=vans.outcome(cell)), (cell,))


def _wrong_for_ben(cell: Cell, given: dict[Cell, Fraction]) -> Reply:
    same = cell[1], cell[0]
    words = "With {Ben} at the {column} and {Asha} at the {row}, {outcome}. "
    if given[cell] == vans.entry(same):
        words += "You copied her number. His gain is her loss, so **change the sign**."
        mistake = Mistake.NOT_NEGATED
    else:
        words += "You wrote {given}. What does he gain?"
        mistake = None
    return Reply(
        vans.say(words, outcome=vans.outcome(same), given=given[cell], **vans.at(same)), (cell,), mistake
    )


def _wrong_fingers(cell: Cell, given: dict[Cell, Fraction]) -> Reply:
    entry = fingers.entry(cell)
    words = (
        "You wrote {given} for {row} and {column}. That is {size} fingers, which is {parity}, so {outcome}."
    )
    words += " A loss for {Asha} needs a minus sign." * (entry < 0)
    said = fingers.say(
        words,
        given=given[cell],
        parity="odd" if entry % 2 else "even",
        outcome=fingers.outcome(cell),
        **fingers.at(cell),
    )
    return Reply(said, (cell,), Mistake.NOT_NEGATED if given[cell] == -entry else None)


GUIDED = GuidedLesson(
    screens=(
        Screen(
            "play",
            "Two vans, one town",
            vans.say(
                "You are {Asha}. Each morning you and {Ben} park your ice-cream vans, without telling each "
                "other where. You can only win customers by taking them from him."
            ),
            say("Where will you park? Play for three days."),
            Stage(game, DRAWING, hidden=vans.cells),
            Rounds(
                vans,
                Player.ROW,
                sample=(0, 0, 1),
                opponent=lambda moves: len(moves) - 1,
                comment=_days_result,
            ),
            hint=say("There is no wrong move here. Tap a place and see what happens."),
            then=vans.say(
                "What you win depends on **both** choices. You pick the row, and {Ben} picks the column. "
                "This table of results is a **pay-off matrix**."
            ),
            after=Stage(game, DRAWING, hidden=PARK),
        ),
        Screen(
            "fill",
            "Write it down",
            vans.say("{Asha} keeps a diary. Her notes about three days at the {Park} are under the matrix."),
            vans.say("Fill in what {Asha} gains. A loss is negative."),
            Stage(game, working=tuple(map(_diary, PARK))),
            FillCells(vans, PARK, _wrong_in_diary),
            hint=vans.say("If {Ben} wins, {Asha} loses that much. Use a minus sign."),
            then=vans.say(
                "Each number, or **entry**, is a **pay-off** to {Asha}. "
                "We always write the matrix from the side of the player who picks the row."
            ),
        ),
        Screen(
            "read",
            "One number, two players",
            vans.say(
                "Today {Asha} is at the {row} and {Ben} is at the {column}. The matrix says {entry}.",
                **vans.at(A_WIN),
            ),
            vans.say("What happens to {Ben}?"),
            Stage(game, DRAWING, played=A_WIN),
            Choose(
                {
                    vans.say("He wins {size}", **vans.at(A_WIN)): Reply(
                        vans.say(
                            "The {entry} belongs to {Asha}: she wins {size}. "
                            "Where do those customers come from?",
                            **vans.at(A_WIN),
                        ),
                        (A_WIN,),
                        Mistake.WRONG_PLAYERS_VALUE,
                    ),
                    vans.say("He loses {size}", **vans.at(A_WIN)): None,
                    say("We can’t tell"): Reply(
                        vans.say(
                            "We can. {Asha} wins {size} here, and whatever she wins comes from {Ben}.",
                            **vans.at(A_WIN),
                        ),
                        (A_WIN,),
                    ),
                }
            ),
            hint=say("Every customer that she wins is one that he had before."),
            then=vans.say(
                "She gets {entry} and he gets {his}. The two always add up to zero, so this is a "
                "**zero-sum game**, and one number in each cell is enough.",
                his=-vans.entry(A_WIN),
                **vans.at(A_WIN),
            ),
        ),
        Screen(
            "other-side",
            "Think like Ben",
            vans.say(
                "{Asha} would love to get the {best}. {Ben} reads the same matrix, and he wants to win too.",
                best=vans.entry(ASHAS_BEST),
            ),
            vans.say("Tap the cell that {Ben} would like most."),
            Stage(game, DRAWING),
            TapCells(vans, (BENS_BEST,), _not_bens_best),
            hint=vans.say("{Ben} wins when {Asha} loses. Where does she lose most?"),
            then=vans.say(
                "At {entry}, {Ben} wins {size}. The **row player** wants large numbers, and the "
                "**column player** wants small ones.",
                **vans.at(BENS_BEST),
            ),
            after=Stage(game, DRAWING, played=BENS_BEST),
        ),
        Screen(
            "swap",
            "Ben’s own matrix",
            vans.say(
                "{Ben} rewrites the matrix from his side, with his places as the rows. He has done one."
            ),
            vans.say("Fill in what {Ben} gains."),
            Stage(bens_side.game, source=game),
            FillCells(bens_side, bens_side.cells[len(game.rows) :], _wrong_for_ben),
            hint=vans.say("Find the same two places in {Asha}’s matrix, then change the sign."),
            then=say(
                "To see a game from the other side, **swap rows with columns** and **change every sign**. "
                "It is still the same game."
            ),
        ),
        Screen(
            "rules",
            "A new game",
            fingers.say(
                "After work, they each hold up one or two fingers. If the total is even, {Asha} wins that "
                "many pounds from {Ben}. If it is odd, {Ben} wins that many from her."
            ),
            fingers.say("Write the pay-off matrix for {Asha}."),
            Stage(fingers.game),
            FillCells(fingers, fingers.cells, _wrong_fingers),
            hint=fingers.say("Take one cell at a time. Add the fingers, then ask who wins."),
            then=say(
                "You have turned rules into a matrix. For each cell, ask **who wins** and **how much**."
            ),
        ),
    ),
    summary=Summary(
        (
            say("A **pay-off matrix** shows what the row player wins for each pair of choices."),
            say("In a **zero-sum game**, what one player wins the other loses."),
            say("The row player wants large numbers. The column player wants small ones."),
            say("For the column player’s own matrix, swap rows with columns and change every sign."),
        ),
        Stage(game, DRAWING),
    ),
    topic="payoff-matrix",
)
