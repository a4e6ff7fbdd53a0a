"""The only list of pages. Each lesson's record is in `course/<slug>/lesson.py`."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from .course.record import Activity, Lesson, Page, Topic
from .examples import GALLERY
from .play import reply_questions

# In teaching order, which also numbers them.
_SLUGS = (
    "payoff_matrix",
    "play_safe",
    "saddle_points",
    "dominance",
    "mixed_strategies",
    "linear_programming",
    "solve",
)


def _load(slug: str, number: int) -> Lesson:
    lesson: Lesson = import_module(f"lessons.course.{slug}.lesson").LESSON
    if lesson.slug != slug:
        raise ValueError(f"The lesson in lessons/course/{slug}/ must have that slug, not “{lesson.slug}”.")
    if lesson.example not in GALLERY:
        raise ValueError(f"The lesson “{slug}” opens on “{lesson.example}”, which is in no examples.toml.")
    return replace(lesson, number=number)


LESSONS = {slug: _load(slug, number) for number, slug in enumerate(_SLUGS, start=1)}
ACTIVITIES = {
    page.slug: page
    for page in (
        Activity("practice", "Practice", "Endless questions, marked as on paper."),
        Activity(
            "play",
            "Play",
            "Can you beat the computer?",
            views={"computer": "Play the computer", "reply": "Best reply", "counters": "Counters"},
            modes={
                "computer": {
                    "match": "Match",
                    "simulate": "Simulate",
                    "learners": "Learners",
                    "dice": "Dice",
                },
                "reply": {"best": "One belief", "both": "Both mixes", "morra": "Polite Morra"},
            },
            own_topics=(Topic(reply_questions.KEY, "Best replies", reply_questions.question),),
        ),
        Activity("worksheets", "Worksheets", "A homework sheet and its answers, to print."),
        Activity("teach", "Plans and classes", "Run a lesson, and see the class’s answers."),
        Activity("join", "Join a class", "Type the code on your teacher’s screen."),
        Activity("examples", "Examples", "Games with a story, to open in any lesson."),
        Activity("glossary", "Glossary", "What each term means."),
        Activity("check", "Where should I start?", "A five-minute check."),
    )
}
PAGES: dict[str, Page] = {**LESSONS, **ACTIVITIES}
# The menu's groups. A page that is in none is reached from Home.
MENU: dict[str, tuple[Page, ...]] = {
    "Learn": tuple(LESSONS.values()),
    "Practise": (ACTIVITIES["practice"], ACTIVITIES["play"], ACTIVITIES["join"]),
    "Teach": (ACTIVITIES["teach"], ACTIVITIES["worksheets"]),
    "Look up": (ACTIVITIES["examples"], ACTIVITIES["glossary"]),
}


def every_view() -> Iterator[tuple[Page, dict[str, str]]]:
    """Every view of every page, as the page and the settings that open it."""
    return ((page, settings) for page in PAGES.values() for settings in page.view_settings())
