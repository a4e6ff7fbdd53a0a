"""Why the entries are shifted, and why some shifts will not do."""

from dataclasses import replace

from lessons.boards import Board
from lessons.document.blocks import Text, text
from lessons.steps.scene import Scene
from solver import InputError
from solver.entries import exact
from solver.methods.programme import Programme, Shift

from .choices import ProgrammeChoices

_SIMPLEX = "The value is one of our variables, and in the simplex method no variable can be negative. "
_DIVIDING = "We will divide by the value, so it must be positive. "


def shift_reason(scene: Scene, lp: Programme, board: Board) -> Text:
    if lp.shift != lp.usual_shift:
        why = (_DIVIDING if board.positive else _SIMPLEX) + (
            "Here we choose to **add {shift} to every entry**. " if lp.shift else "Here we **add nothing**. "
        )
        why += (
            "That leaves a negative entry, {lowest}, so we cannot tell yet whether the value is positive. "
            "Luckily it is, so the method works. In an exam, use a shift of {usual} to be sure."
            if lp.verdict is Shift.LUCKY
            else "The least entry is then {lowest}, and the value is positive, which is all that is needed."
        )
    elif not lp.shift and board.positive:
        why = _DIVIDING + "Here every entry is positive, so the value is too and **no shift is needed**."
    elif not lp.shift:
        why = (
            _SIMPLEX + "Here no entry is negative and every column has a positive one, so the value is "
            "positive and **no shift is needed**."
        )
    elif board.positive:
        why = (
            _DIVIDING + "We can make sure of that by making every entry positive. "
            "The least entry is {least}, so **add {shift} to every entry**."
        )
    elif lp.zero_column is None:
        why = (
            _SIMPLEX
            + "The least entry is {least}, so **add {shift} to every entry** to make sure that none is "
            "negative."
        )
    else:
        why = (
            (
                "If the value were $0$, the programme could set every probability to $0$. "
                if lp.maximising
                else _DIVIDING
            )
            + "Every entry of column {column} is the least one, {least}, so we must raise that above $0$ to "
            "make the value positive: **add {shift} to every entry**."
        )
    return _say(scene, lp, why)


def shift_refusal(scene: Scene, lp: Programme, board: Board | None = None) -> Text:
    """Why the programme's shift is not valid. Empty if it is."""
    if lp.verdict.valid:
        return Text()
    if board and (board.positive or not lp.maximising):
        harm = "The method divides by that value, so it must be positive."
    elif lp.verdict is Shift.ZERO_VALUE:
        harm = "The programme could then set every probability to $0$, and that is not a mix."
    else:
        harm = "In the simplex method no variable can be negative, so it would stop at $0$, which is wrong."
    left = "It leaves a negative entry, {lowest}, and the" if lp.shifted_least < 0 else "The"
    return _say(
        scene,
        lp,
        f"**A shift of {{shift}} is too small.** {left} value of the shifted game to {{payee}} is {{value}}. "
        f"{harm} A shift of {{usual}} is sure to work.",
    )


def with_typed_shift(setup: ProgrammeChoices, typed: str) -> tuple[ProgrammeChoices, Text]:
    """The choices with the typed shift. If it is not valid, they come back unchanged with the reason."""
    if not typed.strip():
        return setup, Text()
    try:
        wanted = replace(setup, shift=exact(typed))
    except InputError as error:
        return setup, text(f"The shift: {error}")
    refusal = shift_refusal(Scene.after(setup.reduced), wanted.lp, setup.board)
    return (setup if refusal else wanted), refusal


def with_any_shift(setup: ProgrammeChoices, typed: str) -> ProgrammeChoices:
    """The choices with the typed shift, valid or not. They are unchanged if it is not a number."""
    try:
        return replace(setup, shift=exact(typed))
    except InputError:
        return setup


def _say(scene: Scene, lp: Programme, template: str) -> Text:
    return scene.say(
        template,
        shift=scene.amount(lp.shift),
        usual=scene.amount(lp.usual_shift),
        least=scene.amount(lp.least),
        lowest=scene.amount(lp.shifted_least),
        value=lp.value,
        payee=scene.who(lp.payee),
        column=scene.name(lp.payee.opponent, lp.zero_column or 0),
    )
