"""What the app knows about a page. To write a lesson's record, see `docs/adding-a-lesson.md`.

The menus, Practice, "Check my own answer" and the tests all read these records. Where a field is None or
empty, the lesson offers nothing: it never borrows from another.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lessons.boards import Board
from lessons.document.blocks import Working
from lessons.exam.sheet import Task
from lessons.practice.asked_game import AskedGame
from lessons.practice.question import Part, Question
from lessons.practice.seeded_random import SeededRandom
from solver.cached import cached_property
from solver.game import Game, Player
from solver.table import PayoffTable
from solver.tables.unknown_ranges import Unknown

from .pairs.working import PairsExplainer
from .unknown_entry.ranges import RangesExplainer

LETTER_VIEW = "unknown"  # The key of the view that a lesson gains when the table has a letter in it.
UNIVERSITY = ("university",)  # For `View.courses`.
EXAM_VIEW = "exam"
SECTIONS = ("Idea", "Why this works", "Common mistake")

# The parts of a question on the visitor's own game, and a function that makes its worked solution.
Homework = tuple[Sequence[Part], Callable[[], Working]]


@dataclass(frozen=True)
class Topic:
    """A kind of practice question."""

    key: str  # Links and stored progress name it, so it never changes.
    title: str
    question: Callable[[SeededRandom, int, Board], Question]  # Takes a level from 1 to 3.


@dataclass(frozen=True)
class View:
    """One tab of a lesson."""

    key: str  # As in `?view=simplex`.
    label: str
    explain: Callable[[Game, Board], Working]  # To offer switches, see `WithSwitches`.
    topics: tuple[Topic, ...] = ()  # What "Answer a question" asks.
    homework: Callable[[AskedGame, Player | None], Homework] | None = None  # "Check my own answer".
    courses: tuple[str, ...] | None = (
        None  # The boards that teach it, if not all. Others see it under "More".
    )
    # If "Check my own answer" can be for either player: the one that it starts with.
    first_player: Callable[[Game, Board], Player] | None = None

    def is_on(self, board: Board) -> bool:
        return self.courses is None or board.key in self.courses


@dataclass(frozen=True)
class ForPairs:
    """What a lesson does with a table of pairs that is not zero-sum."""

    explain: Callable[[PairsExplainer], Working]
    homework: Callable[[str, int, PayoffTable, Board], Question] | None = None  # Takes a topic and a level.


@dataclass(frozen=True)
class ForLetter:
    """What a lesson's extra view does with a table that has a letter in it."""

    ranges: Callable[[RangesExplainer], Working] | None  # None gives the solution in terms of the letter.
    topics: tuple[Topic, ...] = ()
    homework: Callable[[Unknown], Sequence[Part]] | None = None


@dataclass(frozen=True, eq=False)
class Page:
    slug: str  # Its address, and the name of its script in `pages/`.
    title: str
    question: str  # What the page answers, for the home page.

    @property
    def label(self) -> str:
        """Its name in the menu."""
        return self.title

    @property
    def topics(self) -> tuple[Topic, ...]:
        return ()

    def view_settings(self) -> Iterator[dict[str, str]]:
        """For each view of the page, the settings in a link that open it."""
        yield {}


@dataclass(frozen=True, eq=False)
class Activity(Page):
    """A page that is not a lesson. Its first view, and each view's first mode, open by default."""

    views: Mapping[str, str] = field(default_factory=dict)  # The label for each key.
    modes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # For each view.
    own_topics: tuple[Topic, ...] = ()

    @property
    def topics(self) -> tuple[Topic, ...]:
        return self.own_topics

    def view_settings(self) -> Iterator[dict[str, str]]:
        yield {}
        for view in self.views:
            yield from [{"view": view, "mode": mode} for mode in self.modes.get(view, ())] or [{"view": view}]


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson(Page):
    example: str  # The key of the game that it opens on.
    views: tuple[View, ...]  # The first opens by default.
    pairs: ForPairs | None = None
    letter: ForLetter | None = None
    notation: bool = False  # Its working follows the course's notation, which "More" offers to change.
    exam: tuple[Task, ...] = ()  # The tasks of its "Exam answer" tab. Solve offers every lesson's.
    number: int = 0  # The curriculum fills this in.

    @property
    def label(self) -> str:
        return f"{self.number}\u2002{self.title}"

    @property
    def topics(self) -> tuple[Topic, ...]:
        return tuple(topic for each in (*self.views, self.letter) if each for topic in each.topics)

    def view(self, key: str) -> View:
        """The view called `key`. A link with no view, or with nonsense, gets the first."""
        return next((view for view in self.views if view.key == key), self.views[0])

    def view_settings(self) -> Iterator[dict[str, str]]:
        for view in self.views:
            yield {"view": view.key}
            yield from [{"view": view.key, "try": "question"}] if view.topics else []
            yield from [{"view": view.key, "try": "own"}] if view.homework else []
        if self.letter:
            yield {"view": LETTER_VIEW}
        if self.has_exam:
            yield {"view": EXAM_VIEW}

    @property
    def has_exam(self) -> bool:
        return bool(self.exam) or self.slug == "solve"

    @cached_property
    def prose(self) -> dict[str, str]:
        """The Markdown under each heading of the lesson's `text.md`."""
        source = (Path(__file__).parent / self.slug / "text.md").read_text(encoding="utf-8")
        sections = (section.partition("\n") for section in f"\n{source}".split("\n# ")[1:])
        found = {heading.strip(): body.strip() for heading, _, body in sections}
        if missing := [heading for heading in SECTIONS if not found.get(heading)]:
            raise ValueError(f"lessons/course/{self.slug}/text.md needs a section “# {missing[0]}”.")
        return found
