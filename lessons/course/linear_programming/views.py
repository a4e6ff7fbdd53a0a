"""Each tab of the lesson: the switches that it offers, and its working for them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from lessons.course.dominance.choosing import chosen_deletions, struck_at_once
from lessons.document.blocks import Working, text
from lessons.views.controls import Choice, ConstraintsBox, Field, Fields, Pivoting
from lessons.views.setup import Setup, WithSwitches
from solver.entries import spell
from solver.game import Cell
from solver.methods.dominance import reduce
from solver.methods.simplex import Run, follow
from solver.table import PayoffTable

from .choices import ProgrammeChoices
from .duality import as_duals, explain_duality
from .from_probabilities import as_a_paper_gives, explain_probabilities
from .programme_to_game import explain_recovery
from .shift import with_any_shift, with_typed_shift
from .software import explain_software
from .tableaux.layout import Layout
from .tableaux.simplex import explain_simplex
from .working import ProgrammeExplainer, explain_formulation, first_method

_ROOM = 150_000  # Characters of tableaux on one page: about 25 iterations of a 6 x 6 game.
_MAX_PIVOTS = 150


@WithSwitches
def programme(setup: Setup) -> Working:
    player = setup.player("Write the programme for")
    board = setup.signs(player)
    # A typed shift is for the matrix that the working will use.
    choices = _deleted_and_shifted(setup, ProgrammeChoices(setup.game, first_method(board, player), player))
    return _struck(explain_formulation(replace(choices, board=board)), setup, choices)


@WithSwitches
def simplex(setup: Setup) -> Working:
    # A tableau in the y form holds both players at once.
    start = _for_a_player(setup) if setup.board.own_matrix else ProgrammeChoices(setup.game, setup.board)
    choices = _deleted_and_shifted(setup, start)
    return _struck(explain_simplex(choices, _pivots(setup, choices.layout), room=_ROOM), setup, choices)


@WithSwitches
def probabilities(setup: Setup) -> Working:
    """The link keeps the given probabilities as `p1`, `p2`, ... for either player."""
    choices = _deleted_and_shifted(setup, _in_chosen_signs(setup))
    names = setup.game.strategies(choices.player)
    typed = {k: setup.settings.get(f"p{k + 1}", "").strip() for k in choices.reduced.kept(choices.player)}
    example = {} if any(typed.values()) else as_a_paper_gives(choices)
    boxes = (Field(names[k], f"p{k + 1}", spell(example[k]) if k in example else "", 100) for k in typed)
    setup.offer(Fields("Type the probabilities that you are given. Leave the rest empty.", tuple(boxes)))
    return _struck(explain_probabilities(choices, typed), setup, choices)


@WithSwitches
def matrix(setup: Setup) -> Working:
    typed = setup.settings.get("lp", "").strip()
    choices = _for_a_player(setup) if typed else _in_chosen_signs(setup)  # Typed ones have their own signs.
    shift = setup.typed("Shift", "shift", "0" if typed else spell(choices.lp.shift), 70)
    own = ProgrammeExplainer.of(with_any_shift(choices, shift))
    working, game = explain_recovery(choices, typed, shift)
    example = tuple(line.maths for line in own.statement()[1].lines[:-1])
    setup.offer(ConstraintsBox(typed, example, own.lp.shift, game if typed else None))
    return replace(working, table=PayoffTable.of(game)) if typed and game else working


@WithSwitches
def dual(setup: Setup) -> Working:
    choices = _deleted_and_shifted(setup, as_duals(ProgrammeChoices(setup.game, setup.board)))
    return _struck(explain_duality(choices), setup, choices)


@WithSwitches
def software(setup: Setup) -> Working:
    return explain_software(setup.game, setup.player("Write the programme for"))


def write_pivots(pivots: Iterable[Cell]) -> str:
    return ",".join(f"r{row + 1}c{column + 1}" for row, column in pivots) or "choose"


def _for_a_player(setup: Setup) -> ProgrammeChoices:
    return ProgrammeChoices(setup.game, setup.board, setup.player("Write the programme for"))


def _in_chosen_signs(setup: Setup) -> ProgrammeChoices:
    """The same programme as on the first tab."""
    choices = _for_a_player(setup)
    return replace(choices, board=first_method(setup.signs(choices.player), choices.player))


def _deleted_and_shifted(setup: Setup, choices: ProgrammeChoices) -> ProgrammeChoices:
    """A shift that will not do is explained, and the usual one is used."""
    typed = setup.typed("Shift", "shift", "usual", 70, extra=True)
    reduction = reduce(setup.game, mixtures=choices.board.mixtures)
    if reduction.deletions:
        modes = {"no": "Keep", "yes": "Delete first", "choose": "Let me choose"}
        mode = setup.choose("Dominated strategies", "reduce", modes, extra=True)
        if mode == "choose":
            reduction = chosen_deletions(setup, mixtures=choices.board.mixtures)
        if mode != "no":
            choices = replace(choices, reduction=reduction)
    choices, refusal = with_typed_shift(choices, typed)
    if refusal:
        setup.remark(refusal + text("The working below uses the usual shift."))
    return choices


def _struck(working: Working, setup: Setup, choices: ProgrammeChoices) -> Working:
    chosen = setup.settings.get("reduce", "").lower() == "choose"
    return struck_at_once(working, choices.reduced) if chosen else working


def _pivots(setup: Setup, layout: Layout) -> Run:
    """The whole run, or the visitor's so far, which the link keeps as in `pivots=r1c1,r2c3`."""
    typed = setup.settings.get("pivots", "").lower()
    modes = {"usual": "The usual ones", "choose": "Let me choose"}
    setup.offer(Choice("Pivots", "pivots", modes, "choose" if typed else "usual", "usual"))
    if not typed:
        return follow(layout.initial).finished()
    written = re.findall(r"r([0-9]{1,2})c([0-9]{1,2})", typed)
    cells = [(int(row) - 1, int(column) - 1) for row, column in written[:_MAX_PIVOTS]]
    run = follow(layout.initial, cells)
    # More than one left over means that they were chosen for another game, not that a choice was wrong.
    left = cells[len(run.iterations) :]
    setup.offer(Pivoting(layout, run, left[0] if len(left) == 1 else None))
    return run
