"""What a visitor may set on the linear programming page. Everything is kept in the link."""

from dataclasses import replace

import streamlit as st

from lessons.course.linear_programming.choices import ProgrammeChoices
from lessons.course.linear_programming.from_probabilities import as_a_paper_gives
from lessons.course.linear_programming.programme_to_game import explain_recovery
from lessons.course.linear_programming.shift import with_any_shift, with_typed_shift
from lessons.course.linear_programming.working import ProgrammeExplainer
from lessons.document.blocks import Text, Working, text
from lessons.formats.draft import Draft
from lessons.render import html
from lessons.render.text import PLAIN
from pages.ui import components, state
from pages.ui.controls.settings import field, literal, pick
from solver import Game
from solver.entries import spell
from solver.methods.dominance import reduce
from solver.table import PayoffTable

from .dominance_controls import choose_deletions


def pick_deletions_and_shift(setup: ProgrammeChoices) -> ProgrammeChoices:
    """A shift that will not do is explained, and the usual one is used."""
    components.style("lesson/simplex.css")
    game, mixtures = setup.game, setup.board.mixtures
    shift_box, reduction = st.container(width="content"), reduce(game, mixtures=mixtures)
    if reduction.deletions:
        mode = pick(
            "Dominated strategies", "reduce", {"no": "Keep", "yes": "Delete first", "choose": "Choose"}
        )
        if mode != "no":
            chosen = reduction if mode == "yes" else choose_deletions(game, mixtures=mixtures)
            setup = replace(setup, reduction=chosen)
    with shift_box:
        typed = _shift_field(spell(setup.lp.shift))
    setup, refusal = with_typed_shift(setup, typed)
    if refusal:
        remark(refusal + text("The working below uses the usual shift."))
    return setup


def ask_probabilities(setup: ProgrammeChoices) -> dict[int, str]:
    """One box for each strategy still in play, kept in the link as `p1`, `p2`, ... for either player."""
    kept, names = setup.reduced.kept(setup.player), setup.game.strategies(setup.player)
    untouched = not any(state.current().settings.get(f"p{k + 1}", "").strip() for k in kept)
    example = {k: spell(p) for k, p in as_a_paper_gives(setup).items()} if untouched else {}
    with st.container(key="given", horizontal=True, gap="xsmall", vertical_alignment="bottom"):
        st.html(
            '<span class="ps-prompt">Type the probabilities that you are given. Leave the rest empty.</span>'
        )
        return {k: field(literal(names[k]), f"p{k + 1}", width=100, placeholder=example.get(k)) for k in kept}


def ask_programme(setup: ProgrammeChoices) -> Working:
    """The constraints start as those of the game in the editor, and follow it until they are edited."""
    components.style("lesson/simplex.css")
    visit = state.current()
    typed = visit.settings.get("lp", "").strip()
    shift = _shift_field("0" if typed else spell(setup.lp.shift))
    own = ProgrammeExplainer.of(with_any_shift(setup, shift))
    example = "\n".join(PLAIN.maths(line.maths) for line in own.statement()[1].lines[:-1])

    def keep(written: str) -> None:
        if not typed and not shift:
            visit.set("shift", spell(own.lp.shift))  # The one that the edited constraints were written with.
        visit.set("lp", written.strip())

    def load(game: Game) -> None:
        visit.load(Draft.showing(PayoffTable.of(game)), ["Undo brings the last game back."])
        visit.set("lp", None)

    box = (
        f"constraints_{hash(example)}"  # A new box for each game, or the old text would come back as an edit.
    )
    working, game = explain_recovery(setup, typed, shift)
    with st.container(key="constraints", gap="xsmall"):
        st.text_area(
            "Constraints: type or paste your own, one to a line",
            height="content",
            **state.bind(box, typed or example, keep),
        )
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Find the matrix", "recover", type="primary")  # Leaving the box is what sends it.
            st.button(
                "Load it into the editor", "load", on_click=load, args=(game,), disabled=not (typed and game)
            )
    return working


def remark(words: Text) -> None:
    st.html(f'<div class="ps-refusal" role="status">{html.block(words)}</div>')


def _shift_field(placeholder: str) -> str:
    return field("Shift", "shift", width=60, placeholder=placeholder)
