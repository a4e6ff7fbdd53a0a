"""Drawing the switches that a view offers (`lessons/views/controls.py`). Each changes the link's settings."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from lessons.course.dominance.choosing import write_deletions
from lessons.formats.draft import Draft
from lessons.render import html
from lessons.render.text import PLAIN
from lessons.stories import origin_of
from lessons.views.controls import (
    CellPicker,
    Choice,
    ConstraintsBox,
    Control,
    Conversion,
    Deleting,
    Field,
    Fields,
    Menu,
    Pivoting,
    Remark,
    Slider,
)
from pages.ui import state
from pages.ui.controls import html_buttons
from pages.ui.controls.settings import field, literal
from solver.entries import spell
from solver.game import Game, Player
from solver.table import PayoffTable, centred

from .simplex_controls import pivoting
from .unknown_controls import slider


def choice_html(choice: Choice) -> str:
    options = {
        word: (label, {choice.key: None if word == choice.default else word})
        for word, label in choice.options.items()
    }
    return html_buttons.radios(choice.label, choice.key, options, choice.value, "pick")


def remark_html(remark: Remark) -> str:
    return f'<div class="ps-refusal" role="status">{html.block(remark.words)}</div>'


def draw_widget(control: Control) -> None:
    """Draw a control that needs Streamlit's own widgets. Choices and remarks are cheaper as HTML."""
    match control:
        case Field(label, key, placeholder, width):
            field(literal(label), key, width=width, placeholder=placeholder or None)
        case Fields(prompt, boxes):
            with st.container(key="given", horizontal=True, gap="xsmall", vertical_alignment="bottom"):
                st.html(f'<span class="ps-prompt">{prompt}</span>')
                for box in boxes:
                    draw_widget(box)
        case Menu():
            _menu(control)
        case Slider():
            slider(control)
        case CellPicker():
            _cell_picker(control)
        case Conversion(form):
            st.button("Put the zero-sum matrix in the editor", "convert", on_click=_convert, args=(form,))
        case Deleting():
            _deleting(control)
        case Pivoting():
            pivoting(control)
        case ConstraintsBox():
            _constraints(control)


def _menu(menu: Menu) -> None:
    def chosen(word: str) -> None:
        state.current().set(menu.key, None if word == menu.default else word)

    st.selectbox(
        literal(menu.label),
        list(menu.options),
        format_func=menu.options.__getitem__,
        width=250,
        **state.bind(menu.key, menu.value, chosen),
    )


def _cell_picker(picker: CellPicker) -> None:
    def choose(player: Player, names: Sequence[str], index: int, held: int) -> None:
        def moved(name: str) -> None:
            if name in names:
                i, j = player.cell(names.index(name), held)
                state.current().set("cell", f"{i + 1},{j + 1}")

        label = literal(f"{game.name(player)} plays")
        st.selectbox(label, names, width=160, **state.bind(f"cell_{player.value}", names[index], moved))

    game, (row, column) = picker.game, picker.cell
    choose(Player.ROW, game.rows, row, column)
    choose(Player.COLUMN, game.columns, column, row)


def _convert(form: PayoffTable) -> None:
    visit = state.current()
    converted = Draft.showing(centred(form))
    if (old := visit.draft) is not None:  # It is the same game, so its story and question still hold.
        origin = origin_of(old)
        converted = replace(converted, title=old.title, story=old.story, origin=origin.key if origin else "")
    question = {key: visit.settings.get(key) for key in ("ask", "prob", "let")}
    visit.load(converted, ["Undo brings the points back."])
    visit.update(question)
    for key in ("total", "view", "step"):
        visit.set(key, None)


def _deleting(deleting: Deleting) -> None:
    reduction, made = deleting.reduction, deleting.made

    def keep(*chosen: tuple[Player, int]) -> None:
        state.current().set("delete", write_deletions(chosen))

    def offer(player: Player) -> None:
        st.html(f'<span class="ps-prompt">Delete a {player.value}:</span>', width="content")
        for index in reduction.kept(player):
            label = literal(reduction.original.strategies(player)[index])
            st.button(label, f"delete_{player.value}_{index}", on_click=keep, args=(*made, (player, index)))

    with st.container(key="deleting", gap="xsmall"):
        for player in Player:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                offer(player)
    st.button("Put the last one back", "undelete", on_click=keep, args=made[:-1], disabled=not made)


def _constraints(box: ConstraintsBox) -> None:
    visit = state.current()
    example = "\n".join(map(PLAIN.maths, box.example))

    def keep(written: str) -> None:
        if not box.typed and "shift" not in visit.settings:
            visit.set("shift", spell(box.example_shift))  # The one that these constraints were written with.
        visit.set("lp", written.strip())

    def load(game: Game) -> None:
        visit.load(Draft.showing(PayoffTable.of(game)), ["Undo brings the last game back."])
        visit.set("lp", None)

    # A new box for each game, or the old text would come back as an edit.
    bound = state.bind(f"constraints_{hash(example)}", box.typed or example, keep)
    with st.container(key="constraints", gap="xsmall"):
        st.text_area("Constraints: type or paste your own, one to a line", height="content", **bound)
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Find the matrix", "recover", type="primary")  # Leaving the box is what sends it.
            st.button(
                "Load it into the editor", "load", on_click=load, args=(box.game,), disabled=not box.game
            )
