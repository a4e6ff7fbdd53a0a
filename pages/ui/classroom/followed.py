"""A game and its working as far as it has been revealed. Every phone in a class shares one drawing of it."""

from functools import lru_cache

from lessons.classroom.plans.items import Link
from lessons.curriculum import LESSONS
from lessons.practice.question import Question
from lessons.render import html
from lessons.steps.table_scene import TableScene
from lessons.stories import story_of
from lessons.views.shown import shown_by
from solver import InputError

from . import markup


def story(link: Link) -> str:
    return markup.paragraph(story_of(link.draft).text)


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
    table = table if shown.steps else story(link) + table
    steps = html.steps(shown.steps, None if shown.result else len(shown.steps))
    result = (
        f'<div class="ps-result"><h2>Result</h2>{html.blocks(shown.result)}</div>' if shown.result else ""
    )
    return markup.columns(
        table + markup.picture(shown.picture), f'<div class="ps-working">{steps}</div>{result}'
    )


@lru_cache(maxsize=64)
def question_step(question: Question, step: int) -> str:
    """One step of a question's worked solution, beside the matrix and the picture as they then stand."""
    working = question.working
    shown = min(step + 1, len(working.steps))
    table = html.block(TableScene(question.form).table(working.marks(shown)))
    steps = html.steps(working.steps[:shown], shown)
    return markup.columns(
        table + markup.picture(working.picture(shown)), f'<div class="ps-working ps-one-step">{steps}</div>'
    )
