"""The first slide in Present: the game's story, and what is asked about it."""

from html import escape

from lessons.course.record import Lesson
from lessons.guided.drawings import drawing_img
from lessons.render.html import HTML
from lessons.stories import story_of
from lessons.views.exam import asked_in_words
from pages.ui.state import Visit

_LONG, _LONGEST = 400, 900  # Characters. Smaller type keeps such a story, and the question, on the screen.


def opening_html(lesson: Lesson, visit: Visit, *, under_switches: bool) -> str:
    """Under switches there is no room for the story's picture as well as the question."""
    question = _parts(visit) or f'<p class="ps-opening">{escape(lesson.question)}</p>'
    return _story(visit, with_picture=not under_switches) + question


def _story(visit: Visit, *, with_picture: bool) -> str:
    if not (visit.draft and (story := story_of(visit.draft))):
        return ""
    title = f"<h2>{escape(story.title)}</h2>" if story.title else ""
    size = " ps-long" * (len(story.text) > _LONG) + " ps-longest" * (len(story.text) > _LONGEST)
    picture = drawing_img(story.example) if story.example and with_picture else ""
    return f'<div class="ps-opening-story{size}">{title}{picture}<p>{escape(story.text)}</p></div>'


def _parts(visit: Visit) -> str:
    """The parts of the teacher's own question, if it has any."""
    if not (visit.form and (asked := asked_in_words(visit.settings, visit.form))):
        return ""
    parts = "".join(f"<li>{HTML.text(each)}.</li>" for each in asked)
    return f'<ol class="ps-opening" type="a">{parts}</ol>'
