"""The working that reads a pay-off matrix and writes it from the column player's side."""

from dataclasses import replace

from lessons.document.blocks import Marks, Role, Step, Text, Working, step, text
from lessons.document.maths import Maths, maths
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.game import Cell, Game, Player, transpose


def explain_payoffs(game: Game, cell: Cell) -> Working:
    scene = Scene.of(game)
    reading = _reading(scene, cell)
    swapped = Game(transpose(game.payoffs), game.columns, game.rows)
    own = scene.own_table(COLUMN)
    theirs = scene.amount(game.seen_by(COLUMN).payoffs[cell[1]][cell[0]])

    def both_payoffs(at: Cell) -> Maths:
        return maths("({}, {})", scene.entry(at), scene.amount(-game.payoffs[at[0]][at[1]]))

    steps = (
        step(
            "Who chooses what",
            scene.say("{who} chooses a row: {rows}.", rows=scene.names(ROW, word="or"))
            + scene.say("{other} chooses a column: {columns}.", columns=scene.names(COLUMN, word="or"))
            + text("Neither sees the other’s choice first."),
            scene.say(
                "Each entry is what {who} wins. If it is positive, {other} pays {who}. If it is negative, "
                "{who} pays {other}."
            ),
        ),
        step(
            "Read one cell",
            scene.say(
                "Go along row {row} and down column {column}. They meet at {entry}.",
                row=scene.name(ROW, cell[0]),
                column=scene.name(COLUMN, cell[1]),
                entry=scene.entry(cell),
            ),
            reading,
            marks=Marks(cells={cell: (Role.FOCUS,)}),
        ),
        step(
            "Why the game is zero-sum",
            scene.say(
                "In that cell {who} gets {a} and {other} gets {b}, and ${a} + {b} = 0$. "
                "The same goes for every cell: **whatever one player wins, the other loses**, so the two "
                "pay-offs always add up to zero.",
                a=scene.entry(cell),
                b=theirs,
            ),
            replace(
                scene.table(written=both_payoffs), caption=scene.say("(pay-off to {who}, pay-off to {other})")
            ),
            text("The second number tells us nothing new, so a pay-off matrix leaves it out."),
        ),
        step(
            scene.say("{other}’s own matrix"),
            scene.say("First **transpose**, so that {other}’s strategies become the rows."),
            scene.table(game=swapped, owner=COLUMN),
            scene.say("Those are still {who}’s winnings, so now **change every sign**."),
            own,
            picture=own,
        ),
    )
    return Working(steps, (reading,))


def own_matrix_step(scene: Scene, player: Player = COLUMN) -> Step:
    return step(
        scene.say("Write the game from {who}’s side", player),
        scene.say(
            "Transpose the matrix and change every sign, so that the entries are {who}’s winnings.", player
        ),
        scene.own_table(player),
    )


def kept_signs_step(scene: Scene, aim: str) -> Step:
    """For a board whose first method leaves the column player's working in the row player's signs."""
    return step(
        scene.say("Keep {other}’s signs", COLUMN),
        scene.say(
            "Leave the entries as they are. They are what {who} pays, so {who} wants them small, and {aim}.",
            COLUMN,
            aim=aim,
        ),
        scene.say(
            "**Or change the signs.** You may instead transpose the matrix, change every sign and maximise "
            "{who}’s own winnings. That gives the same strategy and earns the same marks.",
            COLUMN,
        ),
    )


def _reading(scene: Scene, cell: Cell) -> Text:
    entry = scene.game.payoffs[cell[0]][cell[1]]
    choices = scene.say(
        "If {who} plays {row} and {other} plays {column},",
        row=scene.name(ROW, cell[0]),
        column=scene.name(COLUMN, cell[1]),
    )
    if entry == 0:
        return choices + scene.say("**neither player wins or loses anything**.")
    winner = ROW if entry > 0 else COLUMN
    return choices + scene.say("**{other} pays {size} to {who}**.", winner, size=scene.amount(abs(entry)))
