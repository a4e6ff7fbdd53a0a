"""From a programme's coefficients and its shift back to the pay-off matrix."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from lessons.course.payoff_matrix.working import own_matrix_step
from lessons.document.blocks import Equation, Step, Text, Working, equations, say, step, text
from lessons.steps.scene import COLUMN, ROW, Scene, plural
from lessons.typed.constraints import Constraints, read_constraints
from solver import Game, InputError
from solver.entries import exact
from solver.game import transpose
from solver.methods.programme_to_game import Recovery

from .choices import ProgrammeChoices
from .shift import shift_refusal
from .working import ProgrammeExplainer


def explain_recovery(setup: ProgrammeChoices, typed: str, shift: str) -> tuple[Working, Game | None]:
    """The working, and the game if there is one. With nothing typed, the programme is that of the setup."""
    try:
        found = _programme(setup, typed, shift)
    except InputError as error:
        fault = text(str(error))
        return Working((step("Read the constraints", fault),), (fault,)), None
    recovery = Recovery(found.rows, found.shift or Fraction(0), setup.player, bool(found.maximising))
    game = Game(recovery.payoffs, players=setup.game.players) if typed else setup.game
    scene = Scene.of(game)
    steps = (*_steps(scene, found, recovery), *(_comparison(setup, game, recovery) if typed else ()))
    return Working(steps, (scene.say("The pay-off matrix for {who} is:"), scene.table())), game


def _programme(setup: ProgrammeChoices, typed: str, shift: str) -> Constraints:
    """With its direction and its shift settled. An objective that shows the shift has the last word."""
    try:
        given = exact(shift) if shift.strip() else None
    except InputError as error:
        raise InputError(f"The shift: {error}") from None
    if not typed:
        own = ProgrammeExplainer.of(replace(setup, shift=given))
        return Constraints(own.symbols, own.lp.constraints, own.lp.maximising, own.lp.shift)
    found = read_constraints(typed)
    maximising = setup.lp.maximising if found.maximising is None else found.maximising
    if not maximising and setup.player is ROW:
        raise InputError(
            "These constraints keep each pay-off at most the value, which is what the column player wants. "
            "Choose that player, or reverse the inequalities: the row player wants each to be at least the "
            "value."
        )
    return Constraints(
        found.variables or setup.board.probabilities(setup.player, tuple(range(len(found.rows[0])))),
        found.rows,
        maximising,
        given if found.shift is None else found.shift,
    )


def _steps(scene: Scene, found: Constraints, recovery: Recovery) -> Iterator[Step]:
    player, owner = recovery.player, recovery.owner
    values = {"payee": scene.who(owner), "shift": scene.amount(recovery.shift)}
    own = scene.game.seen_by(owner)
    lines = (
        Equation(scene.sum(row, found.variables), scene.against(player.opponent, k))
        for k, row in enumerate(found.rows)
    )
    yield step(
        "Read the constraints",
        scene.say(
            "There is one variable for each of {who}’s strategies, and one constraint for each of {other}’s. "
            "Each constraint contains an expected pay-off to {payee}:",
            player,
            **values,
        ),
        equations(*lines),
    )
    caption = "Pay-offs to {payee}, plus {shift}" if recovery.shift else "Pay-offs to {payee}"
    yield step(
        "Write the coefficients as a matrix",
        say(
            "Each constraint becomes a **column**, and each variable a row."
            if recovery.maximising
            else "Each constraint becomes a **row**, and each variable a column."
        ),
        replace(scene.table(game=own.shifted(recovery.shift), owner=owner), caption=say(caption, **values)),
    )
    if recovery.shift:
        yield step(
            "Take the shift off",
            say("The programme added {shift} to every entry, so **subtract {shift} from each**.", **values),
            scene.own_table(owner),
        )
    else:
        yield step("Check for a shift", text("Nothing was added, so there is nothing to take off."))
    if owner is COLUMN:
        yield own_matrix_step(scene, ROW)


def _comparison(setup: ProgrammeChoices, game: Game, recovery: Recovery) -> Iterator[Step]:
    """For checking, or correcting, a programme that was meant for the game on show."""
    board = replace(setup.board, own_matrix=recovery.maximising)
    right = ProgrammeExplainer.of(replace(setup, board=board, shift=recovery.shift, reduction=None))
    title, wanted = "Compare with the game in the editor", right.lp.constraints
    if (shift := right.lp.shift_giving(recovery.constraints)) is not None:
        yield step(title, *_right_coefficients(right, shift))
        return
    if transpose(recovery.constraints) == wanted:
        fault = say("its constraints are read the wrong way across the matrix")
    elif game.shape == setup.game.shape:
        wrong = [k for k, row in enumerate(wanted) if row != recovery.constraints[k]]
        fault = say(
            plural(wrong, "the constraint for {names} is wrong", "the constraints for {names} are wrong"),
            names=right.scene.names(setup.player.opponent, wrong),
        )
    else:
        return
    opening = right.say(
        "If the programme was meant for that game, {fault}. With a shift of {shift}, it should be:",
        fault=fault,
    )
    yield step(title, opening, *right.statement(), shift_refusal(right.scene, right.lp, right.board))


def _right_coefficients(right: ProgrammeExplainer, shift: Fraction) -> tuple[Text, Text]:
    """The typed coefficients are those of `right` with this `shift`, which may not be the one given."""
    lp = right.lp.with_shift(shift)
    verdict = right.say(
        "If the programme was meant for that game, its coefficients are right, but **the shift is "
        "{true}**, not {shift}."
        if shift != right.lp.shift
        else "It is the same game, so these coefficients are right for it.",
        true=right.scene.amount(lp.shift),
    )
    return verdict, shift_refusal(right.scene, lp, right.board)
