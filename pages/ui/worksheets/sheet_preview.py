"""A worksheet on the screen, where its questions are swapped, added and removed."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from lessons.document.blocks import Block, counted
from lessons.document.drawing import Drawing
from lessons.export.worksheet import Worksheet, answered, topic_of
from lessons.practice.question import Question
from lessons.practice.sets import QuestionSet
from lessons.render import html
from lessons.render.paper import Lines, Prompt
from pages.ui.controls import settings
from pages.ui.editor.grid import editor
from pages.ui.state import Visit, refresh
from solver import InputError

from .sheet_choices import change, reseeded


def preview(visit: Visit, sheet: Worksheet) -> None:
    with st.container(key="previewing", horizontal=True, vertical_alignment="bottom"):
        answers = settings.tabs({"questions": "Questions", "answers": "Answers"}) == "answers"
        st.button("New questions", key="reseed", on_click=change, args=(visit, reseeded))
    title = f"{sheet.title}: answers" if answers else sheet.title
    st.html(f'<div class="ps-title"><h2>{escape(title)}</h2><p>{escape(sheet.details)}</p></div>')
    for place, question in enumerate(sheet.questions):
        with st.container(key=f"question_{place}"):
            _heading(visit, place, question, own=place >= sheet.chosen.count)
            items: list[Prompt | Block | Drawing | Lines] = [*question.stem]
            for k, part in enumerate(question.parts):
                items += answered(k, part) if answers else sheet.part(k, part)
            st.html(f'<div class="ps-working ps-paper">{"".join(_shown(items))}</div>')


def own_game(visit: Visit, sheet: Worksheet) -> None:
    def add(chosen: QuestionSet) -> QuestionSet:
        draft = refresh().draft
        form = draft and draft.form
        return chosen.add(form) if form else chosen

    st.html('<h2 id="own-game">Add a game of your own</h2>')
    editor(visit)
    obstacle = _obstacle(visit, sheet.chosen)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Add this game", key="add", on_click=change, args=(visit, add), disabled=bool(obstacle))
        st.html(f'<p class="ps-aside" role="status">{escape(obstacle)}</p>')


def _obstacle(visit: Visit, chosen: QuestionSet) -> str:
    form = visit.draft and visit.draft.form
    if not form:
        return "Fill in every cell first."
    tables = [own.table for own in chosen.added]
    if form in tables:
        return f"This game is question {chosen.count + tables.index(form) + 1}."
    try:
        chosen.add(form)
    except InputError as error:
        return str(error)
    return ""


def _heading(visit: Visit, place: int, question: Question, *, own: bool) -> None:
    about = "Your own game" if own else f"{topic_of(question)} · Level {question.level}"
    action = QuestionSet.remove if own else QuestionSet.swap
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.html(
            f'<div class="ps-asked"><h3>Question {place + 1}</h3>'
            f"<span>{escape(about)} · {counted(question.marks, 'mark')}</span></div>"
        )
        st.button(
            f"{'Remove' if own else 'Swap'} *question {place + 1}*",  # The styles hide all but the verb.
            key=f"swap_{place}",
            on_click=change,
            args=(visit, lambda chosen: action(chosen, place)),
        )


def _shown(items: Iterable[Prompt | Block | Drawing | Lines]) -> Iterable[str]:
    """Room to work is only named, so that several questions are in view at once."""
    for item in items:
        match item:
            case Prompt(label, words, marks):
                yield f'<div class="ps-part"><b>{label}</b>{html.block(words)}<b>{marks}</b></div>'
            case Drawing():
                yield '<p class="ps-room">Blank axes are printed here.</p>'
            case Lines():
                yield '<p class="ps-lines"></p>'
            case _:
                yield html.block(item)
