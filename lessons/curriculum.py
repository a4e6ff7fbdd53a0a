"""The lessons, in teaching order. Their prose is in `course/<slug>/text.md`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Page:
    number: int
    slug: str
    title: str
    question: str  # What the page answers, for the home page.

    @property
    def label(self) -> str:
        """For a menu."""
        return self.title


@dataclass(frozen=True)
class Lesson(Page):
    example: str  # What it opens on when no game has been chosen.

    @property
    def label(self) -> str:
        return f"{self.number}\u2002{self.title}"

    @property
    def idea(self) -> str:
        return _sections(self.slug)["Idea"]

    @property
    def why(self) -> str:
        return _sections(self.slug)["Why this works"]

    @property
    def mistake(self) -> str:
        return _sections(self.slug)["Common mistake"]


@cache
def _sections(slug: str) -> dict[str, str]:
    source = (Path(__file__).parent / "course" / slug / "text.md").read_text(encoding="utf-8")
    sections = (section.partition("\n") for section in f"\n{source}".split("\n# ")[1:])
    return {heading: body.strip() for heading, _, body in sections}


LESSONS = {
    slug: Lesson(number, slug, *details)
    for number, (slug, *details) in enumerate(
        (
            ("payoff_matrix", "Pay-off matrix", "Who pays whom, and how much?", "ice-cream-vans"),
            ("play_safe", "Play-safe strategies", "Which choice has the best worst case?", "quiz-captains"),
            ("saddle_points", "Saddle points", "Would either player change their mind?", "prime-time"),
            ("dominance", "Dominance", "Which choices are never worth making?", "election-week"),
            ("mixed_strategies", "Mixed strategies", "How often should each choice be made?", "tennis-serve"),
            (
                "linear_programming",
                "Linear programming",
                "What if there is no graph to draw?",
                "three-bridges",
            ),
            ("solve", "Solve", "The whole route, worked for any game.", "cup-final"),
        ),
        start=1,
    )
}
ACTIVITIES = {
    page.slug: page
    for page in (
        Page(8, "practice", "Practice", "Endless questions, marked as on paper."),
        Page(9, "play", "Play", "Can you beat the computer?"),
        Page(10, "worksheets", "Worksheets", "A homework sheet and its answers, to print."),
    )
}
PAGES: dict[str, Page] = {**LESSONS, **ACTIVITIES}
