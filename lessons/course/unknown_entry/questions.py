"""A matrix with a letter in it: the ranges for play-safe choices, for stability and for dominance."""

from fractions import Fraction

from lessons.boards import Board
from lessons.document.blocks import Table, Text, Working, say, text
from lessons.document.maths import Symbol
from lessons.practice import games
from lessons.practice.answer_kinds import TYPING_SIGNS
from lessons.practice.parts.range_answer import Values
from lessons.practice.question import Answer, Box, Earlier, Part, Question, Room, Scheme
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.scene import COLUMN, ROW
from lessons.steps.table_scene import TableScene
from solver.game import Player
from solver.intervals import Range, pieces, union
from solver.methods.changes import stable_entries
from solver.table import Amount, PayoffTable, linear
from solver.tables.unknown_ranges import Unknown

from .ranges import RangesExplainer

KEY = "unknown-entry"


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    i, j, names = dice.below(3), dice.below(3), games.players(dice)
    slope, constant = (1, 0) if level < 3 else (dice.pick([2, -1, 1]), dice.pick([-3, -2, -1, 1, 2, 3]))
    entry = linear({"k": Fraction(slope)}, Fraction(constant))

    def draw() -> Unknown:
        game = games.any_game(dice, 3, 3, -4, 6)
        rows: list[list[Amount]] = [list(row) for row in game.payoffs]
        rows[i][j] = entry
        return Unknown(PayoffTable(tuple(map(tuple, rows)), game.rows, game.columns, names))

    def wanted(unknown: Unknown) -> bool:
        if level == 1:
            return one_stretch(unknown.caution[ROW].play_safe(i, alone=True))
        # The range for the entry is far quicker to find than that for the letter, and has the same shape.
        if not one_stretch(stable_entries(unknown.form.let({"k": Fraction(0)}).game, (i, j))):
            return False
        first = unknown.caution[COLUMN].play_safe(j) if level == 2 else unknown.dominated(COLUMN, j)
        return one_stretch(first) and first != unknown.stable

    unknown = games.search(draw, wanted)
    if level == 1:
        parts = [safe_part(unknown, ROW, i, alone=True), safe_part(unknown, ROW, i, alone=False)]
    else:
        first = (
            safe_part(unknown, COLUMN, j, alone=False) if level == 2 else dominated_part(unknown, COLUMN, j)
        )
        parts = [first, stable_part(unknown)]

    def explain() -> Working:
        working = RangesExplainer(unknown)
        if level == 1:
            return working.play_safe()
        opening, closing = working.play_safe() if level == 2 else working.dominance(), working.stability()
        steps = (*opening.steps, *(step for step in closing.steps if step not in opening.steps))
        return Working(steps, (*opening.result, *closing.result))

    return Question(KEY, level, stem(unknown), unknown.form, tuple(parts), explain)


def stem(unknown: Unknown, told: Text | None = None) -> tuple[Text | Table, ...]:
    """`told` is what is known of the letter, if it cannot simply be any real number."""
    view = TableScene(unknown.form)
    words = (
        "{who} chooses a row and {other} a column. The table shows each player’s pay-off"
        if unknown.form.column_payoffs
        else "{who} and {other} play a zero-sum game, and {who} chooses a row. The table shows the "
        "pay-offs to {who}"
    ) + (", where {k} can be any real number." if told is None else ", where {told}.")
    return view.scene.say(words, k=Symbol(unknown.letter), told=told or Text()), view.table()


def one_stretch(found: Range) -> bool:
    """One stretch with an end, which is more than a single value."""
    return len(found) == 1 and bool(found[0].ends) and found[0].point is None


def _range_part(unknown: Unknown, key: str, claim: Text, answer: Range, hints: tuple[Text, Text]) -> Part:
    k, lettered = Symbol(unknown.letter), unknown.form.lettered_cells

    def why(given: Answer, _: Earlier) -> Text:
        """A value on which the student and the truth disagree."""
        ends = [end for interval in (*given[0], *answer) for end in interval.ends]
        for piece in sorted(pieces(ends), key=lambda piece: piece.point is not None):
            theirs, true = (any(piece.sample in each for each in found) for found in (given[0], answer))
            if theirs != true:
                words = "Try ${k} = {at}$. Your answer " + (
                    "includes it, but it is **not** true then that {claim}."
                    if theirs
                    else "leaves it out, but it **is** true then that {claim}."
                )
                only = (
                    text("You are nearly there: check whether the ends are included.")
                    if piece.point in [end for interval in answer for end in interval.ends]
                    else Text()
                )
                return only + say(words, k=k, at=piece.sample, claim=claim)
        return Text()

    def follows(given: Answer, earlier: Earlier) -> bool:
        """The same wrong end as in the first part, now with the tie allowed."""
        strict = earlier.wrong.get(f"only-{key}")
        return strict is not None and given[0] == union(interval.closed() for interval in strict[0])

    return Part(
        key,
        (say("Find the values of {k} for which {claim}.", k=k, claim=claim),),
        2 if key != "stable" else 3,
        (Box(say("Values of {k}", k=k), Values(unknown.letter)),),
        Scheme((answer,), follows=follows, why=why, cells=lambda given, faults: lettered),
        hints,
        Room(3 if key != "stable" else 4),
        TYPING_SIGNS,
    )


def safe_part(unknown: Unknown, player: Player, index: int, *, alone: bool) -> Part:
    scene = TableScene(unknown.form).scene
    claim = (
        "{name} is {who}’s only play-safe strategy"
        if alone
        else "{name} is play-safe for {who}, with or without a tie"
    )
    hints = (
        scene.say(
            "Find the worst case for {who} in each {line}. It may depend on {k}.",
            player,
            k=Symbol(unknown.letter),
        ),
        scene.say(
            "The worst case of {name} must be "
            + ("better than" if alone else "at least as good as")
            + " that of every other {line}.",
            player,
            name=scene.name(player, index),
        ),
    )
    return _range_part(
        unknown,
        f"{'only-' * alone}safe-{player.value}-{index}",
        scene.say(claim, player, name=scene.name(player, index)),
        unknown.caution[player].play_safe(index, alone=alone),
        hints,
    )


def stable_part(unknown: Unknown) -> Part:
    hints = (
        text("Find what each player is sure of by playing safe. Split into cases where either one changes."),
        text("In each case, ask whether either player would leave the play-safe cell. Try the ends too."),
    )
    return _range_part(unknown, "stable", text("the game is stable"), unknown.stable, hints)


def dominated_part(unknown: Unknown, player: Player, index: int, key: str = "dominated") -> Part:
    scene = TableScene(unknown.form).scene
    pays = player is COLUMN and not unknown.form.column_payoffs
    wish = (
        "{who} wants small entries, so the dominated column has the larger ones."
        if pays
        else "{who} wants large pay-offs, so the dominated {line} has the smaller ones."
    )
    hints = (
        scene.say(wish + " A tie is allowed.", player),
        scene.say(
            "Find a {line} that is no {worse} wherever there is no {k}. Then compare the entries with {k}.",
            player,
            worse="larger" if pays else "smaller",
            k=Symbol(unknown.letter),
        ),
    )
    claim = scene.say(
        "{name} is dominated by another {line}, strictly or weakly", player, name=scene.name(player, index)
    )
    return _range_part(unknown, key, claim, unknown.dominated(player, index), hints)
