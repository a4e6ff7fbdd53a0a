"""A game and its working as far as it has been revealed. Every phone in a class shares one drawing of it."""

from dataclasses import replace
from functools import lru_cache
from html import escape

from lessons.classroom.plans.items import Link
from lessons.classroom.records import EVERY_PART
from lessons.classroom.results.explaining import working_so_far
from lessons.curriculum import LESSONS
from lessons.document.blocks import Plot, Scored, Step, Table, Text
from lessons.practice.question import Question, label
from lessons.render import html
from lessons.steps.table_scene import TableScene
from lessons.stories import Story, story_of
from lessons.views.exam import asked_in_words
from lessons.views.place import ALL
from lessons.views.shown import Shown, shown_by
from solver import InputError

from . import markup


def story(told: Story) -> str:
    title = f"<p><strong>{escape(told.title)}</strong></p>" if told.title else ""
    return title + "".join(map(markup.paragraph, told.text.splitlines()))


@lru_cache(maxsize=64)
def worked_game(link: Link) -> str:
    """What the link shows in Present, where nothing is revealed unless its `step` says so."""
    if link.page not in LESSONS:
        return markup.aside("Look up at the projector.")
    try:
        shown = shown_by(link.page, link.having(present="1").params)
    except InputError as error:
        return markup.aside(str(error))
    table = html.block(shown.table) if shown.table else markup.aside("This game is too large for a phone.")
    table += markup.aside("The entries are costs.") * link.costs
    if not shown.steps or link.params.get("step") == ALL:
        table = story(story_of(shown.draft)) + table + _question(link, shown)
    steps = html.steps(shown.steps, None if shown.result else len(shown.steps))
    result = (
        f'<div class="ps-result"><h2>Result</h2>{html.blocks(shown.result)}</div>' if shown.result else ""
    )
    return markup.columns(
        table + markup.picture(shown.picture), f'<div class="ps-working">{steps}</div>{result}'
    )


def _question(link: Link, shown: Shown) -> str:
    """As on Present's first slide: the parts of the teacher's own question, or else the lesson's question."""
    asked = asked_in_words(link.params, shown.draft.form) if shown.draft.form else []
    parts = (f"<p><strong>{label(k)}</strong> {html.HTML.text(each)}.</p>" for k, each in enumerate(asked))
    return "".join(parts) or markup.paragraph(LESSONS[link.page].question)


@lru_cache(maxsize=64)
def question_step(question: Question, step: int, parts_shown: int = EVERY_PART) -> str:
    """One step of a question's worked solution, beside the matrix and the picture as they then stand."""
    working = working_so_far(question, parts_shown)
    if not working.steps:
        return markup.aside("The working comes after the answers.")
    shown = min(step + 1, len(working.steps))
    *before, current = working.steps[:shown]
    if current.label:  # Part of an exam answer, whose table may be one of costs or of points.
        current, graphs = _without_graphs(current)
        table = html.blocks(block for block in question.stem if isinstance(block, Table)) + graphs
    else:
        table = html.block(TableScene(question.form).table(working.marks(shown)))
    # The earlier steps are there only to keep the numbering.
    steps = html.steps((*(replace(each, title=Text(), blocks=()) for each in before), current), shown)
    return markup.columns(
        table + markup.picture(working.picture(shown)), f'<div class="ps-working ps-one-step">{steps}</div>'
    )


def _without_graphs(step: Step) -> tuple[Step, str]:
    """An exam answer's graph goes beside its lines, so that both can be large."""
    blocks, graphs = list(step.blocks), ""
    for k, block in enumerate(blocks):
        if isinstance(block, Scored) and isinstance(block.figure, Plot):
            blocks[k], graphs = replace(block, figure=None), graphs + markup.picture(block.figure)
    return replace(step, blocks=tuple(blocks)), graphs
