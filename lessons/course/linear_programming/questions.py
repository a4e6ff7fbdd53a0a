"""Linear programmes: writing one, correcting a faulty one, and writing the column player's."""

from collections.abc import Iterator
from functools import partial

from lessons.boards import Board
from lessons.document.blocks import Equation, Step, Text, Working, equations, say, step, text
from lessons.document.maths import Sign
from lessons.practice import games
from lessons.practice.answer_kinds import TYPING_SIGNS, Pick
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Slip
from lessons.practice.parts.matrix import own_matrix_part
from lessons.practice.parts.mixes import mix_part
from lessons.practice.parts.programmes.constraints import shape
from lessons.practice.parts.programmes.formulating import Formulating
from lessons.practice.parts.programmes.objective import objective_part
from lessons.practice.question import Answer, Box, Earlier, Part, Question, Room, Scheme
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.conclusion import answer
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.engine.certificate import certify
from solver.game import Vector, transpose

from .opponents_mix import opponent_step

KEY = "lp"
_FAULTY = "faulty"
_FAULTS = (
    "Its numbers come from a row of the matrix, not a column.",
    "The shift was not added to its numbers.",
    "Its inequality is the wrong way round.",
)


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    player, width = (COLUMN, dice.between(3, 4)) if level == 3 else (ROW, 3)
    own = games.needing_a_programme(dice, 3, width, _lopsided)
    case = AskedGame(game := games.named(dice, games.for_player(own, player)), board)
    lp, stem = Formulating(case, player), case.stem(games.story(dice, game))
    parts = [lp.shift_part(), lp.constraints_part(), objective_part(lp), lp.value_part()]
    mending: list[Step] = []
    if level == 2:
        line, fault = dice.below(3), dice.below(len(_FAULTS))
        faulty, found = _faulty(lp, line, fault)
        value = lp.value_part(partial(_as_mended, lp, line, fault))
        parts = [faulty, value, mix_part(case, COLUMN, second=True, room=7)]
        mending = [found]
    elif level == 3:
        parts = [own_matrix_part(case), *parts[:2], parts[-1]]

    def explain() -> Working:
        steps = [*lp.working.formulation(), *mending, *lp.working.solving()]
        steps += [opponent_step(case.scene, case.solution)] if level == 2 else []
        return Working(tuple(steps), answer(case.scene, certify(game, case.solution)))

    return case.question(KEY, level, stem, parts, explain)


def _lopsided(game: Game) -> bool:
    """No column can be taken for a row, whatever is added to it."""
    shapes = [shape(line[:3]) for line in (*game.payoffs, *transpose(game.payoffs))]
    return len(set(shapes)) == len(shapes)


def _miswritten(lp: Formulating, line: int, fault: int) -> tuple[Vector, Sign]:
    return (
        (lp.lp.shifted.payoffs[line], Sign.AT_LEAST),
        (lp.columns[line], Sign.AT_LEAST),
        (lp.lp.constraints[line], Sign.AT_MOST),
    )[fault]


def _as_mended(lp: Formulating, line: int, fault: int, earlier: Earlier) -> Answer | None:
    """The printed constraints with the student's correction, if that was wrong."""
    if _FAULTY not in earlier.wrong:
        return None
    (chosen,), correction = earlier.wrong[_FAULTY]
    changes = {line: _miswritten(lp, line, fault), chosen: correction}
    return tuple(changes.get(k, (row, Sign.AT_LEAST)) for k, row in enumerate(lp.lp.constraints))


def _faulty(lp: Formulating, line: int, fault: int) -> tuple[Part, Step]:
    """A programme with one wrong constraint to find and mend, and the step that explains it."""
    working, right = lp.working, (lp.lp.constraints[line], Sign.AT_LEAST)
    wrong = _miswritten(lp, line, fault)
    goal, printed = working.statement()
    lines = [lp.kind.maths(wrong) if k == line else each.maths for k, each in enumerate(printed.lines)]
    names = [f"Line {number}" for number in range(1, len(lines) + 1)]
    numbered = equations(*(Equation(each, text(name, ":")) for each, name in zip(lines, names, strict=True)))
    setting = working.say("A student adds {shift} to every entry, and writes a linear programme for {who}.")

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if given[1] == (right[0], Sign.AT_MOST):
            yield lp.reversed_inequality()

    def why(given: Answer, _: Earlier) -> Text:
        return text(
            "You have found the faulty line, but your correction is not right."
            if given[0] == (line,)
            else "There is nothing wrong with that line."
        )

    part = Part(
        _FAULTY,
        (
            setting + working.definitions(),
            goal,
            numbered,
            text("One line is wrong. Find it, and correct it."),
        ),
        2,
        (Box(text("Faulty line"), Pick.between(*names)), Box(text("It should be"), lp.kind)),
        Scheme(
            ((line,), right), slips=slips, why=why, cells=lambda given, _: lp.case.cells(COLUMN, given[0])
        ),
        (
            working.say("Add {shift} to every entry yourself, and compare each constraint with its column."),
            working.say(
                "Check the numbers in each line. Then check that it says the pay-off is at least {v}."
            ),
        ),
        Room(2),
        TYPING_SIGNS,
    )
    mend = text(f"{names[line]} is wrong. {_FAULTS[fault]}") + say("It should be {x}.", x=lp.kind.show(right))
    return part, step("Find the faulty line", mend)
