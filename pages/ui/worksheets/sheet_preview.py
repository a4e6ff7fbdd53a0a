"""A worksheet on the screen, where its questions are swapped, added and removed."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from lessons.document.blocks import Block, counted
from lessons.document.drawing import Drawing
from lessons.exam.answer import all_tasks
from lessons.exam.details import DETAILS
from lessons.export.worksheet import Worksheet
from lessons.links.choices import SOLVE_KEYS
from lessons.papers.own import OwnQuestion, Wording
from lessons.papers.question import sections_of
from lessons.practice.question import Question
from lessons.practice.sets import QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from lessons.render import html
from lessons.render.paper import Lines, Prompt, SchemeLine
from lessons.stories import story_of
from lessons.views.exam import asked
from pages.ui.controls import settings
from pages.ui.editor.grid import editor
from pages.ui.state import Visit, refresh
from solver import InputError

from .sheet_choices import change, reseeded

Shown = Prompt | SchemeLine | Block | Drawing | Lines


def preview(visit: Visit, sheet: Worksheet) -> None:
    with st.container(key="previewing", horizontal=True, vertical_alignment="bottom"):
        answers = settings.tabs({"questions": "Questions", "answers": "Answers"}) == "answers"
        st.button("New questions", key="reseed", on_click=change, args=(visit, reseeded))
    title, details = sheet.heading(answers=answers), sheet.details(answers=answers)
    st.html(f'<div class="ps-title"><h2>{escape(title)}</h2><p>{escape(details)}</p></div>')
    for place, question in enumerate(sheet.questions):
        with st.container(key=f"question_{place}"):
            _heading(visit, place, question, own=place >= sheet.chosen.count)
            asking = (item for section in sections_of(question) for item in sheet.asked(section))
            items: list[Shown] = [*question.stem, *(sheet.scheme(question) if answers else asking)]
            st.html(f'<div class="ps-working ps-paper">{"".join(_shown(items, answers))}</div>')


def own_game(visit: Visit, sheet: Worksheet) -> None:
    def add(chosen: QuestionSet) -> QuestionSet:
        own = _in_editor(refresh())
        return chosen.add(own.table, own.wording) if own else chosen

    st.html(
        '<h2 id="own-game">Add your own question</h2><p class="ps-aside">Type its table. Under My question '
        "you can give it a title, a story, a letter and its parts.</p>"
    )
    editor(visit)
    tasks = (all_tasks()[slug] for slug in asked(visit.settings))
    # The other details follow the game from Solve. These mean something else on other pages, so they do not.
    if needed := dict.fromkeys(key for task in tasks for key in task.details if key in SOLVE_KEYS):
        with st.expander("Details of its parts", type="compact"):
            for key in needed:
                settings.field(DETAILS[key].label, key, placeholder=DETAILS[key].example)
    obstacle = _obstacle(visit, sheet.chosen)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Add to the sheet", key="add", on_click=change, args=(visit, add), disabled=bool(obstacle))
        st.html(f'<p class="ps-aside" role="status">{escape(obstacle)}</p>')


def _in_editor(visit: Visit) -> OwnQuestion | None:
    draft = visit.draft
    if not (draft and draft.form):
        return None
    story = story_of(draft)
    return OwnQuestion(draft.form, Wording.of(story.title, story.text, visit.settings))


def _obstacle(visit: Visit, chosen: QuestionSet) -> str:
    if not (visit.draft and (own := _in_editor(visit))):
        return "Fill in every cell first."
    if own in chosen.added:
        return f"This is question {chosen.count + chosen.added.index(own) + 1}."
    try:
        chosen.add(own.table, own.wording)
    except InputError as error:
        return str(error)
    return visit.draft.story_problem or ""


def _heading(visit: Visit, place: int, question: Question, *, own: bool) -> None:
    about = "Your own · " * own + counted(question.marks, "mark")
    action = QuestionSet.remove if own else QuestionSet.swap
    named = f"*question {place + 1}*"  # For a screen reader. The styles hide it.
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(f'<div class="ps-asked"><h3>Question {place + 1}</h3><span>{about}</span></div>')
        if not own:
            _topic_and_level(visit, place, question, named)
        st.button(
            f"{'Remove' if own else 'Swap'} {named}",
            key=f"swap_{place}",
            on_click=change,
            args=(visit, lambda chosen: action(chosen, place)),
        )


def _topic_and_level(visit: Visit, place: int, question: Question, named: str) -> None:
    topic = st.menu_button(
        f"{TOPICS[question.topic].title} {named}",
        list(TOPICS),
        format_func=lambda key: TOPICS[key].title,
        key=f"swap_topic_{place}",
    )
    level = st.menu_button(
        f"Level {question.level} {named}", LEVELS, format_func="Level {}".format, key=f"swap_level_{place}"
    )
    if topic or level:
        change(visit, lambda chosen: chosen.pick(place, topic or question.topic, level or question.level))
        st.rerun()


def _shown(items: Iterable[Shown], answers: bool) -> Iterable[str]:
    """Room to work is only named, so that several questions are in view at once."""
    for item in items:
        match item:
            case Prompt(label, words, marks):
                yield f'<div class="ps-part"><b>{label}</b>{html.block(words)}<b>{marks}</b></div>'
            case SchemeLine(label, words, marks, total):
                aside = f"<b>{marks} <span>{total}</span></b>"
                yield f'<div class="ps-part"><b>{label}</b>{html.block(words)}{aside}</div>'
            case Drawing() if not answers:
                yield '<p class="ps-room">Blank axes are printed here.</p>'
            case Lines():
                yield '<p class="ps-lines"></p>'
            case _:
                yield html.block(item)
